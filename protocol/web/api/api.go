// Package api answers what the page asks about games, whether that comes over HTTP or from the page's own Worker.
// It keeps no games: the page holds each as PGN, and sends it with every request. It serves the oddboard binary.
package api

import (
	"context"
	"errors"
	"fmt"
	"net/url"

	"oddboard/engine"
	"oddboard/protocol/table"
)

// The limits on a request's body, in bytes.
const (
	MaxRequest = 2 << 20
	maxFile    = 32 << 20
)

// Config is what a Service needs.
type Config struct {
	NewEngine func() *engine.Engine
	Searches  int // how many may run at once
	table.Manner
	// MayAdvise, if it is not nil, can refuse any search of a game.
	MayAdvise func(*table.Table) error
}

// Service has the routes, and the engines that they share.
type Service struct {
	Config
	Engines *Pool
	shelf   shelf
}

// New makes no engine until one is needed.
func New(c Config) *Service { return &Service{Config: c, Engines: newPool(c.Searches, c.NewEngine)} }

// Request is one use of a Route.
type Request struct {
	Context context.Context
	Query   url.Values
	Body    []byte
	Send    func(any) // writes one line of JSON, at once; a long answer is many
}

// Route is one thing that the page can ask.
type Route struct {
	MaxBody int64 // zero if it takes none
	Answer  func(*Request) error
}

// Routes returns them by their paths under "api/".
func (s *Service) Routes() map[string]Route {
	return map[string]Route{
		"catalogue": {0, listGames},
		"variant":   {0, describeVariant},
		"define":    {engine.MaxDefinitionBytes, define},
		"import":    {maxFile, listFile},
		"open":      {maxFile, openFile},
		"new":       {MaxRequest, newGame},
		"show":      s.onTable(show),
		"move":      s.onTable(playingOn(move)),
		"undo":      s.onTable(playingOn(takeBack)),
		"resign":    s.onTable(playingOn(resign)),
		"flag":      s.onTable(playingOn(flag)),
		"seat":      s.onTable(playingOn(seat)),
		"reply":     s.onTable(playingOn(s.reply)),
		"try":       s.onTable(try),
		"note":      s.onTable(writeNote),
		"promote":   s.onTable(promote),
		"mainline":  s.onTable(makeMain),
		"delete":    s.onTable(deleteLine),
		"continue":  s.onTable(continueGame),
		"branch":    s.onTable(branch),
		"hint":      s.onTable(s.hint),
		"analyse":   s.onTable(s.analyse),
		"assess":    s.onTable(s.assess),
		"review":    s.onTable(s.review),
	}
}

// These are HTTP's. Its package would add a megabyte to the Worker.
const (
	statusBadRequest  = 400
	statusTooLarge    = 413
	statusUnavailable = 503
)

type refusal struct {
	status int
	error
}

// Refuse gives an error a status of its own. Any other is the fault of the request.
func Refuse(status int, cause error) error { return refusal{status, cause} }

// TooLarge refuses a body that is over a limit.
func TooLarge(limit int64) error {
	return Refuse(statusTooLarge, fmt.Errorf("that is more than the limit of %.3g MiB", float64(limit)/(1<<20)))
}

// Fault is the answer to a request that is refused.
type Fault struct {
	Error string `json:"error"`
}

// Explain returns the answer for an error, with its status.
func Explain(err error) (status int, fault Fault) {
	r := refusal{statusBadRequest, err}
	errors.As(err, &r)
	return r.status, Fault{table.Sentence(r.error)}
}
