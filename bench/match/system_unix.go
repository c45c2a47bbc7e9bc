//go:build unix

package match

import (
	"errors"
	"os"
	"syscall"
)

// lockedByAnother locks a file until it is closed. A file system without locks, as on some
// clusters, is no reason to refuse a match.
func lockedByAnother(file *os.File) bool {
	return errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}

// obeysEscapes reports whether a terminal can move its cursor.
func obeysEscapes(*os.File) bool { return os.Getenv("TERM") != "dumb" }
