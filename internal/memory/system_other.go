//go:build !linux

package memory

// available is no limit here: Windows refuses to map what it lacks, and macOS swaps.
func available() uint64 { return unlimited }

// FitAddressLimit has nothing to do without glibc.
func FitAddressLimit() {}
