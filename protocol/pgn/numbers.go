package pgn

import (
	"errors"
	"fmt"
	"math"

	"oddboard/engine"
)

// CheckNumbers refuses a main line whose move numbers skip or go back, as when moves are missing or
// two games have run together. After a FEN they may start anywhere. An error is a *Fault.
func (g *Game) CheckNumbers(v engine.Variant) error {
	_, err := g.firstMisnumbered(v)
	return err
}

func (g *Game) firstMisnumbered(v engine.Variant) (index int, err error) {
	// With two moves to a number, move i has the number (start+i)/2. These bound the start.
	low, high := 2, 2
	if g.Tag("FEN") != "" {
		high = math.MaxInt32
	}
	last := 0
	for i, move := range g.Moves {
		if move.Number == 0 {
			continue
		}
		least, most := (low+i)/2, (high+i)/2
		if len(v.Seats()) > 2 { // a round has two moves or more
			least = last
			if !move.Continues {
				least++
			}
		}
		if move.Number < least || move.Number > most {
			return i, g.misnumbered(move, least, most)
		}
		last, low, high = move.Number, max(low, 2*move.Number-i), min(high, 2*move.Number+1-i)
	}
	return 0, nil
}

func (g *Game) misnumbered(move Move, least, most int) error {
	cause := fmt.Sprintf("%.32q is numbered %d, but is move %d", move.Text, move.Number, most)
	if least != most {
		cause = fmt.Sprintf("%.32q is numbered %d, which does not follow from the moves before it", move.Text, move.Number)
	}
	if move.Number == 1 {
		cause += "; if another game starts here, end the one before with a result or *"
	}
	return &Fault{Game: g.Index, Line: move.Line, Cause: errors.New(cause)}
}
