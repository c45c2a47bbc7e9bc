package depthfirst

import "golang.org/x/sys/cpu"

func bestBelow(list []Ranked, limit Ranked) Ranked {
	const lanes = 4
	if cpu.X86.HasAVX2 && len(list) >= lanes {
		return bestBelowVector(list, limit)
	}
	return bestBelowPortable(list, limit)
}

//go:noescape
func bestBelowVector(list []Ranked, limit Ranked) Ranked
