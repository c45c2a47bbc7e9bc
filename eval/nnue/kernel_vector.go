//go:build amd64 || arm64

package nnue

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// vectorised chooses the kernel. Every arm64 processor has NEON.
var vectorised = cpu.X86.HasAVX2 || runtime.GOARCH == "arm64"

//go:noescape
func advanceVector(to, from, even, odd, head *int16, lanes int, swaps []Swap) int64
