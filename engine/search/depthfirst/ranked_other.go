//go:build !amd64

package depthfirst

func bestBelow(list []Ranked, limit Ranked) Ranked { return bestBelowPortable(list, limit) }
