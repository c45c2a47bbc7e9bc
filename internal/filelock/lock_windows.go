package filelock

import (
	"errors"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// heldByAnother locks a byte far past the end, so that others can still read the file.
func heldByAnother(file *os.File) bool {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: math.MaxInt32})
	return errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
