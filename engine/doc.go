// Package engine is oddboard as a Go library: find a Variant, play a Game of it, and let an
// Engine search it. Make the Engine with New(eval.For).
package engine
