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
}

// sendTable sends a game with the position on its board, unless there is an error.
func sendTable(w http.ResponseWriter, t *table.Table, err error) error {
	if err != nil {
		return err
	}
	game := viewGame(t)
	// The game comes back as a string in JSON, and one that could not would be lost to the page.
	if quoted, _ := json.Marshal(game.PGN); len(quoted) > maxRequest { // a string always marshals
		return &http.MaxBytesError{Limit: maxRequest}
	}
	send(w, update{Game: game, Position: viewPosition(t), Warnings: t.Warnings()})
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
	return sendTable(c.w, c.table, c.table.TakeBack())
}

func resign(c *call) error {
	player := table.Anyone
	if c.Player != nil {
		player = *c.Player
	}
	return sendTable(c.w, c.table, c.table.Resign(player))
}

func seat(c *call) error { return sendTable(c.w, c.table, c.table.Seat(c.Levels)) }

func flag(c *call) error {
	c.table.Flag(c.spent())
	return sendTable(c.w, c.table, nil)
}
