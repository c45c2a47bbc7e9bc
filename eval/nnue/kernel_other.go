//go:build !amd64 && !arm64

package nnue

var (
	vectorised    = false
	advanceVector = advancePortable
)
