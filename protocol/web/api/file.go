package api

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"

	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

const maxListed = 20_000

// entryView is one game of a file. Its moves are checked only if it is to be kept, since that is slow.
type entryView struct {
	Title  string `json:"title"`
	PGN    string `json:"pgn,omitempty"`
	Fault  string `json:"fault,omitempty"`
	Status string `json:"status,omitempty"` // of one that is checked
}

// listFile splits a PGN file, in any encoding, into its games. With "check" it opens each, and gives its saved form.
func listFile(r *Request) error {
	var entries []entryView
	for game, err := range pgn.Games(bytes.NewReader(r.Body)) {
		if game == nil || r.Context.Err() != nil {
			return cmp.Or(r.Context.Err(), err)
		}
		if len(entries) == maxListed {
			return fmt.Errorf("the file has more than the limit of %d games", maxListed)
		}
		entry := viewEntry(game, err)
		if entry.Fault == "" && r.Query.Has("check") {
			entry = checkEntry(game, entry.Title)
		}
		entries = append(entries, entry)
	}
	if entries == nil {
		return pgn.ErrNoGames
	}
	r.Send(entries)
	return nil
}

// openFile opens one game of a file, so that a fault is told with the file's own numbers.
func openFile(r *Request) error {
	asked := cmp.Or(r.Query.Get("game"), "1")
	number, err := strconv.Atoi(asked)
	if err != nil {
		return fmt.Errorf("%.32q is not a game's number", asked)
	}
	t, err := table.Load(bytes.NewReader(r.Body), number)
	return r.sendTable(t, err)
}

func viewEntry(game *pgn.Game, fault error) entryView {
	v, err := game.Variant()
	err = cmp.Or(fault, err)
	if err != nil {
		return entryView{Title: fmt.Sprintf("%d. Unreadable", game.Index), Fault: table.Sentence(err)}
	}
	return entryView{PGN: game.String(), Title: fmt.Sprintf("%d. %s, %s, %s, %d plies",
		game.Index, table.Title(game, v), v.Title(), cmp.Or(game.Tag("Result"), game.Ending, "*"), len(game.Moves))}
}

func checkEntry(game *pgn.Game, title string) entryView {
	t, err := table.Open(game)
	if err == nil {
		err = t.CheckResult()
	}
	if err != nil {
		return entryView{Title: title, Fault: table.Sentence(err)}
	}
	saved := t.PGN()
	if err := checkSize(saved); err != nil {
		return entryView{Title: title, Fault: table.Sentence(&pgn.Fault{Game: game.Index, Line: game.Line, Cause: err})}
	}
	return entryView{Title: title, PGN: saved, Status: t.Status()}
}
