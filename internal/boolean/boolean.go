// Package boolean lets a condition take part in arithmetic.
package boolean

// Int returns 1 for true and 0 for false.
func Int(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
