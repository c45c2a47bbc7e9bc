// Command worker is the engine of the static site. It answers the page's requests inside a Worker, whose script
// gives it the object "host".
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"syscall/js"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/eval/networks"
	"oddboard/protocol/table"
	"oddboard/protocol/web/api"
)

// searches lets the engine's move, a hint, the analysis and the graph take turns.
const searches = 4

var host = js.Global().Get("host")

func main() {
	networks.Names, networks.Read = strings.Fields(host.Get("networks").String()), fetchNetwork
	routes := api.New(api.Config{
		NewEngine: func() *engine.Engine { return engine.New(eval.For) }, Searches: searches, Manner: table.Manner{MoveTime: table.DefaultMoveTime},
	}).Routes()
	running := map[int]context.CancelFunc{} // there is only one thread
	ask := js.FuncOf(func(_ js.Value, args []js.Value) any {
		id, path, body := args[0].Int(), args[1].String(), bytesOf(args[2])
		ctx, cancel := context.WithCancel(context.Background())
		running[id] = cancel
		go func() {
			defer cancel()
			defer delete(running, id)
			write := func(status int, value any) {
				text, _ := json.Marshal(value) // the answers are plain data
				host.Call("write", id, status, arrayOf(append(text, '\n')))
			}
			if err := answer(ctx, routes, path, body, func(value any) { write(statusOK, value) }); err != nil {
				write(api.Explain(err))
			}
			host.Call("end", id)
		}()
		return nil
	})
	stop := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if cancel := running[args[0].Int()]; cancel != nil {
			cancel()
		}
		return nil
	})
	host.Call("ready", ask, stop)
	select {}
}

const statusOK = 200

func answer(ctx context.Context, routes map[string]api.Route, path string, body []byte, send func(any)) error {
	name, rawQuery, _ := strings.Cut(strings.TrimPrefix(path, "api/"), "?")
	query, err := url.ParseQuery(rawQuery)
	switch route, found := routes[name]; {
	case err != nil:
		return err
	case !found:
		return fmt.Errorf("%.32q needs oddboard serve", name)
	case int64(len(body)) > route.MaxBody:
		return api.TooLarge(route.MaxBody)
	default:
		return route.Answer(&api.Request{Context: ctx, Query: query, Body: body, Send: send})
	}
}

func fetchNetwork(name string) ([]byte, error) {
	fetched := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		fetched <- args[0]
		return nil
	})
	defer settle.Release()
	host.Call("fetch", name).Call("then", settle, settle)
	result := <-fetched
	if result.InstanceOf(js.Global().Get("Error")) {
		return nil, errors.New(result.Get("message").String())
	}
	return networks.Unpack(bytesOf(result))
}

func bytesOf(array js.Value) []byte {
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}

func arrayOf(content []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}
