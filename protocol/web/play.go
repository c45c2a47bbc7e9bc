package web

import (
	"net/http"

	"oddboard/engine"
	"oddboard/protocol/table"
)

// update is the answer to a request that may change a game.
type update struct {
	Game     *gameView     `json:"game,omitempty"`
	Position *positionView `json:"position,omitempty"`
	Half     *choiceView   `json:"half,omitempty"`    // the first move of a proposal, not yet made
	Warning  string        `json:"warning,omitempty"` // why the move was not made; ask again, confirmed
}

// sendTable sends a game with its last position, unless there is an error.
func sendTable(w http.ResponseWriter, t *table.Table, err error) error {
	if err != nil {
		return err
	}
	game, err := viewGame(t)
	if err == nil {
		send(w, update{Game: game, Position: viewPosition(t)})
	}
	return err
}

func newGame(w http.ResponseWriter, r *http.Request) error {
	var form struct {
		Variant string        `json:"variant"`
		FEN     string        `json:"fen"`
		Levels  []table.Level `json:"levels"`
		Clock   string        `json:"clock"`
	}
	if err := readJSON(w, r, &form); err != nil {
		return err
	}
	v, err := engine.FindVariant(form.Variant)
	if err != nil {
		return err
	}
	control, err := table.ParseControl(form.Clock)
	if err != nil {
		return err
	}
	t, err := table.New(table.Setup{Variant: v, FEN: form.FEN, Levels: form.Levels, Control: control})
	return sendTable(w, t, err)
}

// show sends one position of a game, or without a ply the whole game.
func show(c *call) error {
	if c.Ply == nil {
		return sendTable(c.w, c.table, nil)
	}
	send(c.w, update{Position: viewPosition(c.table)})
	return nil
}

// move plays a person's move. From an earlier ply it drops those after.
func move(c *call) error {
	entry, err := c.table.Read(c.Move)
	switch {
	case err != nil:
		return err
	case entry.Half:
		choice, err := c.table.Board().ParseChoice(string(entry.Move))
		if err == nil {
			send(c.w, update{Half: new(viewChoice(choice))})
		}
		return err
	case entry.Warning != "" && !c.Confirmed:
		send(c.w, update{Warning: entry.Warning})
		return nil
	}
	return sendTable(c.w, c.table, c.table.Play(entry.Move, c.spent()))
}

func takeBack(c *call) error { return sendTable(c.w, c.table, c.table.TakeBack()) }

func resign(c *call) error { return sendTable(c.w, c.table, c.table.Resign()) }

func seat(c *call) error { return sendTable(c.w, c.table, c.table.Seat(c.Levels)) }

func flag(c *call) error {
	c.table.Flag(c.spent())
	return sendTable(c.w, c.table, nil)
}
