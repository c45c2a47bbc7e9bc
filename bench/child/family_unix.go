//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// startFamily starts a program in a process group of its own, which also keeps the terminal's
// Ctrl-C from it, and returns the function that kills the group.
func startFamily(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	return func() {
		// Either may be gone already. The second call is for a program that left its group.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, cmd.Start()
}
