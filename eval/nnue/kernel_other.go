//go:build !amd64 && !arm64

package nnue

var (
	vectorised, avx512 = false, false
	advanceVector      = advancePortable
	rateVector         = ratePortable
)
