//go:build unix && !linux

package child

import "syscall"

// dieWithParent has no means here: an orphan learns of its parent's death when its input ends.
func dieWithParent(*syscall.SysProcAttr) {}
