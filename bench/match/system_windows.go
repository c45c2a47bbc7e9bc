package match

import (
	"errors"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// lockedByAnother locks a file until it is closed. The lock is on a byte far past the end, so
// that others can still read the games.
func lockedByAnother(file *os.File) bool {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: math.MaxInt32})
	return errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}

// obeysEscapes reports whether a terminal can move its cursor, having asked it to.
func obeysEscapes(terminal *os.File) bool {
	var mode uint32
	handle := windows.Handle(terminal.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
