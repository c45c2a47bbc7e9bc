//go:build !amd64

package search

func bestBelow(list []ranked, limit ranked) ranked { return bestBelowPortable(list, limit) }
