package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"oddboard/protocol/table"
)

// The limits on a request's body, in bytes.
const (
	maxRequest = 2 << 20
	maxFile    = 32 << 20
)

// maxStall is how long a body may take to arrive, or a line of an answer to leave.
const maxStall = time.Minute

// refusal is an error with a status of its own. Any other is the fault of the request.
type refusal struct {
	status int
	error
}

func tooLarge(limit int64) refusal {
	return refusal{http.StatusRequestEntityTooLarge, fmt.Errorf("that is more than the limit of %d MiB", limit>>20)}
}

func refuse(w http.ResponseWriter, err error) {
	r := refusal{http.StatusBadRequest, err}
	errors.As(err, &r)
	if overflow, found := errors.AsType[*http.MaxBytesError](err); found {
		r = tooLarge(overflow.Limit)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(r.status)
	send(w, struct {
		Error string `json:"error"`
	}{table.Sentence(r.error)})
}

// send writes a value as one line of JSON, at once. A long answer is many such lines.
func send(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	controller := http.NewResponseController(w)
	// These fail only if the page has gone or stopped reading, which ends the request's context too.
	_ = controller.SetWriteDeadline(time.Now().Add(maxStall))
	_ = json.NewEncoder(w).Encode(value)
	_ = controller.Flush()
}

// answer is a handler that may refuse.
type answer func(w http.ResponseWriter, r *http.Request) error

func (a answer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := a(w, r); err != nil && r.Context().Err() == nil {
		refuse(w, err)
	}
}

// readBody reads to the end, after which the server notices a page that has gone.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	controller := http.NewResponseController(w)
	// A writer without deadlines has no connection to be slow.
	_ = controller.SetReadDeadline(time.Now().Add(maxStall))
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	_ = controller.SetReadDeadline(time.Time{})
	return body, err
}

func readJSON(w http.ResponseWriter, r *http.Request, value any) error {
	body, err := readBody(w, r, maxRequest)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(body, value); err != nil {
		return fmt.Errorf("the request is not the JSON expected: %w", err)
	}
	return nil
}

// call is a request about one game. Each route reads the fields that it needs.
type call struct {
	Game      string           `json:"game"` // PGN
	Ply       *int             `json:"ply"`  // of the main line; left out for the last
	At        string           `json:"at"`   // the id of any node, in place of a ply
	Move      string           `json:"move"`
	Confirmed bool             `json:"confirmed"` // play the move despite a warning
	Spent     uint32           `json:"spent"`     // milliseconds of this turn
	Levels    []table.Level    `json:"levels"`
	Lines     int              `json:"lines"`
	Plies     []int            `json:"plies"`
	Nodes     []string         `json:"nodes"`
	Player    *int             `json:"player"`  // who resigns
	Sparing   bool             `json:"sparing"` // take back only bare moves
	Note      table.Annotation `json:"note"`

	ctx   context.Context
	w     http.ResponseWriter
	table *table.Table // at the position that the request names
}

func (c *call) spent() time.Duration { return time.Duration(c.Spent) * time.Millisecond }

// onTable opens the game of a request for a handler.
func (s *server) onTable(handle func(*call) error) answer {
	return func(w http.ResponseWriter, r *http.Request) (err error) {
		c := &call{ctx: r.Context(), w: w}
		err = readJSON(w, r, c)
		if err != nil {
			return err
		}
		c.table, err = table.Load(strings.NewReader(c.Game), 1)
		if err != nil {
			return err
		}
		c.table.Cautious = s.Cautious
		if c.At != "" {
			err = gotoID(c.table, c.At)
		} else if c.Ply != nil {
			err = c.table.GotoPly(*c.Ply)
		}
		if err != nil {
			return err
		}
		return handle(c)
	}
}

// inPlay is onTable for a route that plays on. Given a ply, it plays on from there as if nothing had followed.
func (s *server) inPlay(handle func(*call) error) answer {
	return s.onTable(func(c *call) error {
		if c.Ply != nil && c.At == "" {
			c.table.Cut()
		}
		return handle(c)
	})
}

func gotoID(t *table.Table, id string) error {
	for n, name := range t.IDs() {
		if name == id {
			t.Goto(n)
			return nil
		}
	}
	return fmt.Errorf("the game has no move with the id %.32q", id)
}
