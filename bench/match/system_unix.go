//go:build unix

package match

import (
	"os"
	"os/signal"
	"syscall"
)

// obeysEscapes reports whether a terminal can move its cursor.
func obeysEscapes(*os.File) bool { return os.Getenv("TERM") != "dumb" }

// notifyContinued relays the signal with which a stopped process goes on.
func notifyContinued(to chan<- os.Signal) { signal.Notify(to, syscall.SIGCONT) }
