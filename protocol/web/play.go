package web

import (
	"encoding/json"
	"errors"
	"net/http"

	"oddboard/engine"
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
func sendTable(w http.ResponseWriter, t *table.Table, err error) error {
	return update{}.send(w, t, err)
}

// send is sendTable with more to tell.
func (u update) send(w http.ResponseWriter, t *table.Table, err error) error {
	if err != nil {
		return err
	}
	u.Game, u.Position, u.Warnings = viewGame(t), viewPosition(t), t.Warnings()
	if err := checkSize(u.Game.PGN); err != nil {
		return err
	}
	send(w, u)
	return nil
}

// checkSize refuses a game that could not come back as a string in JSON, and so would be lost to the page.
func checkSize(game string) error {
	if quoted, _ := json.Marshal(game); len(quoted) > maxRequest { // a string always marshals
		return tooLarge(maxRequest)
	}
	return nil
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

// show sends one position of a game, or without a ply or a node the whole game.
func show(c *call) error {
	if c.Ply == nil && c.At == "" {
		return sendTable(c.w, c.table, nil)
	}
	send(c.w, update{Position: viewPosition(c.table)})
	return nil
}

func move(c *call) error {
	return enter(c, c.table.Read, func(move engine.Move) error { return c.table.Play(move, c.spent()) })
}

// enter makes a person's move, unless it is only half a proposal or has to be confirmed.
func enter(c *call, read func(string) (table.Entry, error), play func(engine.Move) error) error {
	entry, err := read(c.Move)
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
	return sendTable(c.w, c.table, play(entry.Move))
}

func takeBack(c *call) error {
	if c.Sparing && c.table.TakeBackErases() {
		return errors.New("taking back would now erase a result or a note, so nothing was done")
	}
	spent, err := c.table.TakeBack(c.spent())
	return update{Spent: spent.Milliseconds()}.send(c.w, c.table, err)
}

func resign(c *call) error {
	player := c.table.Resigner()
	if c.Player != nil {
		player = *c.Player
	}
	return sendTable(c.w, c.table, c.table.Resign(player, c.spent()))
}

func seat(c *call) error { return sendTable(c.w, c.table, c.table.Seat(c.Levels)) }

func flag(c *call) error {
	c.table.Flag(c.spent())
	return sendTable(c.w, c.table, nil)
}
