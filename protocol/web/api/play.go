package api

import (
	"encoding/json"
	"errors"

	"oddboard/engine"
	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

// update is the answer to a request that may change a game.
type update struct {
	Game     *gameView     `json:"game,omitempty"`
	Position *positionView `json:"position,omitempty"`
	Half     *choiceView   `json:"half,omitempty"`     // the first move of a proposal, not yet made
	Warning  string        `json:"warning,omitempty"`  // why the move was not made; ask again, confirmed
	Warnings []string      `json:"warnings,omitempty"` // on what a file held that could not be played

	ResultChange string `json:"resultChange,omitempty"` // what promoting or deleting a line has done to the results
	Spent        int64  `json:"spent,omitempty"`        // milliseconds of the turn that a take-back has returned to
}

// sendTable sends a game with the position on its board, unless there is an error.
func (r *Request) sendTable(t *table.Table, err error) error {
	return update{}.send(r, t, err)
}

// send is sendTable with more to tell.
func (u update) send(r *Request, t *table.Table, err error) error {
	if err != nil {
		return err
	}
	return u.sendAfter(r, t, t.PGN(), nil)
}

// sendAfter sends a game with its saved form. Given the last node of the main line that has stayed, it sends only the tail.
func (u update) sendAfter(r *Request, t *table.Table, saved string, stayed *pgn.Node) error {
	if err := checkSize(saved); err != nil {
		return err
	}
	if u.Position = viewPosition(t); stayed == nil {
		u.Game, u.Warnings = viewGame(t, saved), t.Warnings()
	} else {
		u.Game = viewTail(t, saved, stayed)
	}
	r.Send(u)
	return nil
}

// checkSize refuses a game that could not come back as a string in JSON, and so would be lost to the page.
func checkSize(game string) error {
	if quoted, _ := json.Marshal(game); len(quoted) > MaxRequest { // a string always marshals
		return TooLarge(MaxRequest)
	}
	return nil
}

func newGame(r *Request) error {
	t, err := NewTable(r)
	return r.sendTable(t, err)
}

// NewTable starts the game that a request describes.
func NewTable(r *Request) (*table.Table, error) {
	var form struct {
		Variant string        `json:"variant"`
		FEN     string        `json:"fen"`
		Levels  []table.Level `json:"levels"`
		Clock   string        `json:"clock"`
	}
	if err := r.ReadJSON(&form); err != nil {
		return nil, err
	}
	v, err := engine.FindVariant(form.Variant)
	if err != nil {
		return nil, err
	}
	control, err := table.ParseControl(form.Clock)
	if err != nil {
		return nil, err
	}
	return table.New(table.Setup{Variant: v, FEN: form.FEN, Levels: form.Levels, Control: control})
}

// show sends one position of a game, or without a ply or a node the whole game.
func show(c *call) error {
	if c.Ply == nil && c.At == "" {
		return c.sendTable(c.table, nil)
	}
	c.Send(update{Position: viewPosition(c.table)})
	return nil
}

func move(c *call) error {
	return enter(c, c.table.Read, func(move engine.Move) error { return c.table.Play(move, c.spent()) })
}

// enter makes a person's move, unless it has to wait.
func enter(c *call, read func(string) (table.Entry, error), play func(engine.Move) error) error {
	entry, err := read(c.Move)
	if err != nil {
		return err
	}
	if entry.Waits(c.Confirmed) {
		c.Send(ViewEntry(entry))
		return nil
	}
	return c.extend(func() error { return play(entry.Move) })
}

// extend makes a move and sends the game.
func (c *call) extend(play func() error) error {
	t := c.table
	from, wasAtEnd := t.At(), t.AtEnd()
	if err := play(); err != nil {
		return err
	}
	if !wasAtEnd || !t.AtEnd() || t.At().Parent != from {
		return c.sendTable(t, nil)
	}
	return c.sendNewEnd(update{}, from)
}

// sendNewEnd sends a game that has changed only after a node of its main line, in a time that hardly grows with the game.
func (c *call) sendNewEnd(u update, stayed *pgn.Node) error {
	saved := c.table.PGN()
	defer c.shelf.put(saved, c.table) // once nothing more is asked of it
	if !c.Brief {
		stayed = nil
	}
	return u.sendAfter(c.Request, c.table, saved, stayed)
}

// ViewEntry returns the answer for a move that waits.
func ViewEntry(entry table.Entry) any {
	if entry.Half {
		return update{Half: new(viewChoice(entry.First))}
	}
	return update{Warning: entry.Warning}
}

func takeBack(c *call) error {
	wasAtEnd, erases := c.table.AtEnd(), c.table.TakeBackErases()
	if c.Sparing && erases {
		return errors.New("taking back would now erase a result or a note, so nothing was done")
	}
	spent, err := c.table.TakeBack(c.spent())
	u := update{Spent: spent.Milliseconds()}
	if err != nil || !wasAtEnd || erases {
		return u.send(c.Request, c.table, err)
	}
	return c.sendNewEnd(u, c.table.At())
}

func resign(c *call) error {
	player := c.table.Resigner()
	if c.Player != nil {
		player = *c.Player
	}
	return c.sendTable(c.table, c.table.Resign(player, c.spent()))
}

func seat(c *call) error { return c.sendTable(c.table, c.table.Seat(c.Levels)) }

func flag(c *call) error {
	c.table.Flag(c.spent())
	return c.sendTable(c.table, nil)
}
