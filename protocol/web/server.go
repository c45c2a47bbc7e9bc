// Package web serves the board to a browser, with its routes and its rooms. It serves the oddboard binary.
package web

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"oddboard/engine"
	"oddboard/protocol/room"
	"oddboard/protocol/table"
	"oddboard/protocol/web/api"
)

//go:embed page
var page embed.FS

// Config is what a server needs.
type Config struct {
	NewEngine func() *engine.Engine
	Searches  int // how many may run at once
	table.Manner
	HostName string      // a name by which browsers may ask for the server, besides its address and localhost
	Origin   *url.URL    // at which a proxy offers it, if one does
	Data     string      // the folder of the rooms
	Log      func(error) // of faults in that folder
}

// newHandler returns the page and all that it asks for, with the rooms that are to be closed.
func newHandler(c Config) (http.Handler, *room.Hall) {
	service := api.New(api.Config{NewEngine: c.NewEngine, Searches: c.Searches, Manner: c.Manner})
	hall := room.NewHall(room.Config{Folder: c.Data, Manner: c.Manner, Lend: service.Engines.Lend, Log: c.Log})
	service.MayAdvise = hall.MayAdvise
	files, err := fs.Sub(page, "page")
	if err != nil {
		panic(err) // the folder is embedded
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	mux.HandleFunc("GET /rules/{family}", serveRules)
	for name, route := range service.Routes() {
		method := http.MethodPost
		if route.MaxBody == 0 {
			method = http.MethodGet
		}
		mux.Handle(method+" /api/"+name, overHTTP(route))
	}
	rooms{hall, c.Origin}.register(mux)
	return guard(c.HostName, c.Origin, mux), hall
}

// Serve answers on a listener until the context ends, which also stops every search.
func Serve(ctx context.Context, listener net.Listener, c Config) error {
	handler, hall := newHandler(c)
	defer hall.Close()
	srv := &http.Server{
		Handler: handler, BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	defer context.AfterFunc(ctx, func() { _ = srv.Close() })() // no game is lost with a connection
	if err := srv.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Rules returns those of a family of games, as HTML.
func Rules(family string) ([]byte, error) {
	markdown, err := table.RulesPage(family)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(markdown, &html)
	return html.Bytes(), err
}

func serveRules(w http.ResponseWriter, r *http.Request) {
	html, err := Rules(r.PathValue("family"))
	if err != nil {
		refuse(w, api.Refuse(http.StatusNotFound, err))
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write(html) // it fails only if the page has gone
}
