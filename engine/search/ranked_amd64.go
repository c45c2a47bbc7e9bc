package search

import "golang.org/x/sys/cpu"

func bestBelow(list []ranked, limit ranked) ranked {
	const lanes = 4
	if cpu.X86.HasAVX2 && len(list) >= lanes {
		return bestBelowVector(list, limit)
	}
	return bestBelowPortable(list, limit)
}

//go:noescape
func bestBelowVector(list []ranked, limit ranked) ranked
