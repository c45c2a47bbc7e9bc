//go:build !linux

package await

import (
	"os"
	"os/exec"
	"sync/atomic"
	"time"
)

// Exit is cmd.Wait.
func Exit(cmd *exec.Cmd) (err error) {
	withTimer(func() { err = cmd.Wait() })
	return err
}

func inputOf(*os.File) waiter { return withTimer }

// withTimer makes a call with a timer pending, whose expiry wakes the runtime's monitor to release the
// collector. Only the entry to the call is at risk, so the timers grow longer.
func withTimer(call func()) {
	var returned atomic.Bool
	defer returned.Store(true)
	wakeUntil(&returned, 5*time.Millisecond)
	call()
}

func wakeUntil(returned *atomic.Bool, after time.Duration) {
	time.AfterFunc(after, func() {
		if !returned.Load() {
			wakeUntil(returned, 2*after)
		}
	})
}
