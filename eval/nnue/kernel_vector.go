//go:build amd64 || arm64

package nnue

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// vectorised chooses the kernel. Every arm64 processor has NEON.
var vectorised = cpu.X86.HasAVX2 || runtime.GOARCH == "arm64"

// avx512 lets advanceVector use that. The processors before VBMI2 slow their clocks for it.
var avx512 = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI2

//go:noescape
func advanceVector(to, from, even, odd, head *int16, lanes int, swaps []Swap) int64

//go:noescape
func rateVector(sums []int16, rows *int16, traits []Traits, outputs []int32)
