package dialect

import "testing"

// AsOnWindows makes the front end WinBoard, or XBoard, until a test ends.
func AsOnWindows(t *testing.T, is bool) {
	was := inWinBoard
	inWinBoard = is
	t.Cleanup(func() { inWinBoard = was })
}
