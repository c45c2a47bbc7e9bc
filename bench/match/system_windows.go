package match

import (
	"os"

	"golang.org/x/sys/windows"
)

// obeysEscapes reports whether a terminal can move its cursor, having asked it to.
func obeysEscapes(terminal *os.File) bool {
	var mode uint32
	handle := windows.Handle(terminal.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// notifyContinued has no signal to relay here.
func notifyContinued(chan<- os.Signal) {}
