// Package rate turns a count and a time into a speed.
package rate

import "time"

// PerSecond returns a speed, or zero if no time has passed: Windows's clock moves in steps of up to 16 ms.
func PerSecond(count uint64, elapsed time.Duration) uint64 {
	if elapsed <= 0 {
		return 0
	}
	return uint64(float64(count) / elapsed.Seconds())
}
