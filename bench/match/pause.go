package match

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"time"
)

// pauseWatch notices that the runner was not running for a while: it was stopped or frozen, or its
// machine slept. Engines that seem late after that are not to blame.
type pauseWatch struct {
	mutex     sync.Mutex
	lastBeat  time.Time
	lastPause time.Time // when it ended
}

const (
	heartbeat = 100 * time.Millisecond
	// shortestPause is the gap between beats that counts as a pause, where no signal tells of one.
	shortestPause = time.Second
)

// watchPauses watches until the context ends.
func watchPauses(ctx context.Context) *pauseWatch {
	w := &pauseWatch{lastBeat: wallClock()}
	continued := make(chan os.Signal, 1)
	notifyContinued(continued)
	go func() {
		defer signal.Stop(continued)
		for beats := time.Tick(heartbeat); ; {
			select {
			case <-ctx.Done():
				return
			case <-beats:
				w.beat(false)
			case <-continued:
				w.beat(true)
			}
		}
	}()
	return w
}

// wallClock leaves out the monotonic clock, which stands still while a machine sleeps.
func wallClock() time.Time { return time.Now().Round(0) }

func (w *pauseWatch) beat(continued bool) (lastPause time.Time) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	now := wallClock()
	if continued || now.Sub(w.lastBeat) > shortestPause {
		w.lastPause = now
	}
	w.lastBeat = now
	return w.lastPause
}

// mark returns a function that reports whether there has been a pause since this call.
func (w *pauseWatch) mark() (paused func() bool) {
	before := w.beat(false)
	return func() bool { return !w.beat(false).Equal(before) }
}
