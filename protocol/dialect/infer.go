package dialect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"oddboard/engine"
)

// maxReadings bounds the ways in which one game is followed at once.
const maxReadings = 1 << 12

// Record reads the moves of a Fivequarters game that XBoard saved. XBoard writes no promotion there,
// so what a piece became is inferred from the rest of the game: the letter under which it moves
// again, the room left for later promotions, and the end.
type Record struct {
	dialect  Dialect
	inferred map[occasion]inference
}

// occasion is a written move in a position.
type occasion struct{ fen, san string }

type inference struct {
	occasion
	move    engine.Move
	others  []engine.Move // that fit the rest of the game as well
	matters bool          // the last position depends on which it was
}

// reading is one way to take the moves so far.
type reading struct {
	game    *engine.Game
	choices []inference // at each move that could be taken in several ways
}

// NewRecord studies a main line. Readings that reach a last position which fitsEnd are preferred.
func (d Dialect) NewRecord(start *engine.Game, line []string, fitsEnd func(*engine.Game) bool) *Record {
	readings := []reading{{game: start.Clone()}}
	whole := true
	for _, san := range line {
		next := d.extend(readings, san)
		if len(next) == 0 || len(next) > maxReadings {
			// If no reading goes on, any will do to reach the fault. If too many do, none can be chosen.
			whole = false
			if len(next) == 0 {
				readings = readings[:1]
			}
			break
		}
		readings = next
	}
	if fitting := slices.DeleteFunc(slices.Clone(readings), func(r reading) bool { return !whole || !fitsEnd(r.game) }); len(fitting) > 0 {
		readings = fitting
	}
	record := &Record{dialect: d, inferred: map[occasion]inference{}}
	for _, choice := range combine(readings, true).choices {
		record.inferred[choice.occasion] = choice
	}
	return record
}

// extend plays a move in every reading, in every way. Those that come to the same position become one.
func (d Dialect) extend(readings []reading, san string) []reading {
	var positions []string
	reached := map[string][]reading{}
	for _, r := range readings {
		moves, _ := d.meanings(r.game, san)
		for i, move := range moves {
			branch := r
			if len(moves) > 1 {
				branch.choices = append(slices.Clip(r.choices), inference{occasion: occasion{r.game.FEN(), san}, move: move})
			}
			if i < len(moves)-1 {
				branch.game = r.game.Clone()
			}
			if branch.game.Play(move) == nil {
				fen := branch.game.FEN()
				if reached[fen] == nil {
					positions = append(positions, fen)
				}
				reached[fen] = append(reached[fen], branch)
			}
		}
	}
	var next []reading
	for _, fen := range positions {
		next = append(next, combine(reached[fen], false))
	}
	return next
}

// combine returns the first reading, with a note of the first move at which each of the others parts from it.
func combine(readings []reading, matters bool) reading {
	first := readings[0]
	first.choices = slices.Clone(first.choices)
	for _, other := range readings[1:] {
		for i := range min(len(first.choices), len(other.choices)) {
			if choice := &first.choices[i]; choice.move != other.choices[i].move {
				choice.others = append(slices.Clip(choice.others), other.choices[i].move)
				choice.matters = choice.matters || matters
				break
			}
		}
	}
	return first
}

// meanings returns the legal moves that a text may stand for, with and without a promotion.
func (d Dialect) meanings(g *engine.Game, san string) (moves []engine.Move, err error) {
	text := strings.TrimRight(san, "+#")
	if text == "--" {
		text = pass
	} else if text != "" && text[0] <= 'Z' {
		text = cmp.Or(translate(text[:1], teamLooks[g.Turn()], firstLook), text[:1]) + text[1:]
	}
	move, err := g.ParseMove(text)
	if err == nil {
		moves = append(moves, move)
	}
	if !mayPromote(text) {
		return moves, err
	}
	for _, kind := range d.promotions {
		if promotion, refusal := g.ParseMove(text + "=" + kind.Letter); refusal == nil && promotion != move {
			moves = append(moves, promotion)
		}
	}
	if len(moves) > 0 {
		return moves, nil
	}
	return nil, err
}

// mayPromote reports whether a move ends on the edge of the cross, where the end ranks are.
func mayPromote(san string) bool {
	cell := strings.TrimRight(san, "0123456789")
	rank := san[len(cell):]
	return rank == "1" || rank == "12" || strings.HasSuffix(cell, "a") || strings.HasSuffix(cell, "l")
}

// Read returns the move that a text means in a position. If the file leaves the promotion open, the
// move is refused as ambiguous, unless the game ends alike whichever it was: then doubt says so.
func (r *Record) Read(g *engine.Game, san string) (move engine.Move, doubt, err error) {
	moves, err := r.dialect.meanings(g, san)
	switch {
	case err != nil:
		return "", nil, err
	case len(moves) == 1:
		return moves[0], nil, nil
	}
	found, inferred := r.inferred[occasion{g.FEN(), san}]
	if inferred {
		moves = append([]engine.Move{found.move}, found.others...)
	}
	slices.Sort(moves)
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = string(m)
	}
	open := "it may be a promotion, which XBoard does not record in this game, and the later moves fit " +
		strings.Join(slices.Compact(names), " or ")
	switch {
	case !inferred || found.matters:
		return "", nil, fmt.Errorf("%w %q: %s", engine.ErrAmbiguousMove, san, open)
	case len(found.others) > 0:
		doubt = fmt.Errorf("%q is read as %s: %s; the game ends alike in each case", san, found.move, open)
	}
	return found.move, doubt, nil
}
