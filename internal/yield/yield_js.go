package yield

import (
	"sync"
	"syscall/js"
	"time"
)

const slice = 10 * time.Millisecond

var (
	resumed time.Time
	waiting []chan struct{} // there is only one thread
)

// port wakes the first that waits, once the Worker has seen to its other messages. A timer would be held back for 4 ms.
var port = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(waiting[0])
		waiting = waiting[1:]
		return nil
	}))
	return channel.Get("port2")
})

// IfDue returns to the browser for a moment, if the goroutine has had its slice of time.
func IfDue() {
	if time.Since(resumed) < slice {
		return
	}
	turn := make(chan struct{})
	waiting = append(waiting, turn)
	port().Call("postMessage", nil)
	<-turn
	resumed = time.Now()
}
