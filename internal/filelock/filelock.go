// Package filelock keeps two runs from writing one file. It serves the oddboard binary.
package filelock

import "os"

// HeldByAnother locks a file until it is closed, and reports whether another run got there first.
// A file system without locks, as on some clusters, is no reason to refuse a run.
func HeldByAnother(file *os.File) bool { return heldByAnother(file) }
