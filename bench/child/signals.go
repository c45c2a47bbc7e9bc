package child

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// Outlast keeps this program alive until it has ended those it started, which it could not do if a
// signal killed it. SIGHUP and SIGTERM end the context instead, however often they come, and a write
// to a closed pipe just fails.
func Outlast(ctx context.Context) (_ context.Context, release func()) {
	endings := []os.Signal{syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(ctx, endings...)
	pipes := make(chan os.Signal, 1)
	signal.Notify(pipes, syscall.SIGPIPE)
	return ctx, func() {
		signal.Stop(pipes)
		stop()
	}
}

// wasToldToEnd reports whether a program ended on a request from outside: by such a signal, or with
// the status by which shells and programs that catch one report it.
func wasToldToEnd(state *os.ProcessState) bool {
	status, _ := state.Sys().(syscall.WaitStatus)
	for _, request := range []syscall.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM} {
		if status.Signaled() && status.Signal() == request || state.ExitCode() == 128+int(request) {
			return true
		}
	}
	return false
}
