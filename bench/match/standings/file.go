package standings

import (
	"context"
	"fmt"
	"io"
	"strconv"

	"oddboard/protocol/pgn"
)

// Read counts the games of a PGN file by their results, without replaying them. A match's last
// game may be cut short, as when the match was killed or is running; it counts as unfinished.
func (t *Table) Read(ctx context.Context, r io.Reader) error {
	var (
		ours bool  // the file is a match's
		torn error // why the last game seems cut short
	)
	for game, err := range pgn.Games(r) {
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case torn != nil:
			return torn
		case game == nil:
			return err
		}
		ours = ours || game.Tag(MatchTag) != ""
		if err == nil && ours {
			err = whole(game)
		}
		if err == nil && len(game.Tags) == 0 && game.Ending == "" {
			err = fmt.Errorf("line %d: text with neither tags nor a result is not a game", game.Line)
		}
		if err == nil {
			err = t.Add(game)
		}
		if err != nil && ours && !EndsWithResult(game) {
			torn = err
		} else if err != nil {
			return err
		}
	}
	if torn != nil {
		t.unfinished++
	}
	return nil
}

// EndsWithResult is false for a result that is itself cut short, such as "1-3-2" of "1-3-2-4".
func EndsWithResult(game *pgn.Game) bool {
	return game.Ending != "" && len(game.Ending) >= len(game.Tag("Result"))
}

// whole refuses a match's game that has fewer moves than its tags promise.
func whole(game *pgn.Game) error {
	plies, _ := strconv.Atoi(game.Tag("PlyCount"))
	if game.Ending == "" && (len(game.Moves) == 0 || len(game.Moves) < plies) {
		return &pgn.Fault{Game: game.Index, Line: game.Line, Cause: io.ErrUnexpectedEOF}
	}
	return nil
}
