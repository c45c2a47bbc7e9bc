// Package web serves the board to a browser. It keeps no games: the page holds each as PGN, and
// sends it with every request. It serves the oddboard binary.
package web

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"oddboard/engine"
	"oddboard/protocol/table"
)

//go:embed page
var page embed.FS

// Config is what a server needs.
type Config struct {
	NewEngine func() *engine.Engine
	Searches  int // how many may run at once
	table.Manner
	HostName string // a name by which browsers may ask for the server, besides its address and localhost
}

type server struct {
	Config
	engines *pool
}

// newHandler returns the page and all that it asks for.
func newHandler(c Config) http.Handler {
	s := &server{Config: c, engines: newPool(c.Searches, c.NewEngine)}
	files, err := fs.Sub(page, "page")
	if err != nil {
		panic(err) // the folder is embedded
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	mux.HandleFunc("GET /rules/{family}", serveRules)
	mux.Handle("GET /api/catalogue", answer(listGames))
	mux.Handle("GET /api/variant", answer(describeVariant))
	mux.Handle("POST /api/import", answer(listFile))
	mux.Handle("POST /api/open", answer(openFile))
	mux.Handle("POST /api/new", answer(newGame))
	mux.Handle("POST /api/show", s.onTable(show))
	mux.Handle("POST /api/move", s.inPlay(move))
	mux.Handle("POST /api/undo", s.inPlay(takeBack))
	mux.Handle("POST /api/resign", s.inPlay(resign))
	mux.Handle("POST /api/flag", s.inPlay(flag))
	mux.Handle("POST /api/seat", s.inPlay(seat))
	mux.Handle("POST /api/reply", s.inPlay(s.reply))
	mux.Handle("POST /api/try", s.onTable(try))
	mux.Handle("POST /api/note", s.onTable(writeNote))
	mux.Handle("POST /api/promote", s.onTable(promote))
	mux.Handle("POST /api/mainline", s.onTable(makeMain))
	mux.Handle("POST /api/delete", s.onTable(deleteLine))
	mux.Handle("POST /api/continue", s.onTable(continueGame))
	mux.Handle("POST /api/branch", s.onTable(branch))
	mux.Handle("POST /api/hint", s.onTable(s.hint))
	mux.Handle("POST /api/analyse", s.onTable(s.analyse))
	mux.Handle("POST /api/assess", s.onTable(s.assess))
	mux.Handle("POST /api/review", s.onTable(s.review))
	return guard(c.HostName, mux)
}

// Serve answers on a listener until the context ends, which also stops every search.
func Serve(ctx context.Context, listener net.Listener, c Config) error {
	srv := &http.Server{
		Handler: newHandler(c), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	defer context.AfterFunc(ctx, func() { _ = srv.Close() })() // no game is lost with a connection
	if err := srv.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func serveRules(w http.ResponseWriter, r *http.Request) {
	markdown, err := table.RulesPage(r.PathValue("family"))
	if err != nil {
		refuse(w, refusal{http.StatusNotFound, err})
		return
	}
	var html bytes.Buffer
	if err := goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(markdown, &html); err != nil {
		refuse(w, refusal{http.StatusInternalServerError, err})
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = html.WriteTo(w) // it fails only if the page has gone
}
