package api

import (
	"encoding/json"
	"fmt"
	"time"

	"oddboard/protocol/table"
)

// ReadJSON decodes the body.
func (r *Request) ReadJSON(value any) error {
	if err := json.Unmarshal(r.Body, value); err != nil {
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
	Brief     bool             `json:"brief"`   // a move or a take-back at the end may be answered with only the game's tail
	Note      table.Annotation `json:"note"`

	*Request `json:"-"`
	shelf    *shelf
	table    *table.Table // at the position that the request names
}

func (c *call) spent() time.Duration { return time.Duration(c.Spent) * time.Millisecond }

// onTable opens the game of a request for a handler.
func (s *Service) onTable(handle func(*call) error) Route {
	return Route{MaxRequest, func(r *Request) (err error) {
		c := &call{Request: r, shelf: &s.shelf}
		err = r.ReadJSON(c)
		if err != nil {
			return err
		}
		c.table, err = s.shelf.open(c.Game)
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
	}}
}

// playingOn has a handler that is given a ply play on from there, as if nothing had followed.
func playingOn(handle func(*call) error) func(*call) error {
	return func(c *call) error {
		if c.Ply != nil && c.At == "" {
			c.table.Cut()
		}
		return handle(c)
	}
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
