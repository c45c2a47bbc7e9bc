package engine

import (
	"fmt"

	"oddboard/engine/notation"
	"oddboard/engine/rules"
)

// NullMove stands for a Pass in Moves and History. It is never a legal move, so Play refuses it.
const NullMove Move = notation.Null

// Pass skips the mover's turn, as a study does to show a threat. It is refused in check, during a
// vote, at the end of the game, and while the rules demand a certain kind of move. The positions
// before a pass do not count towards a repetition after it.
func (g *Game) Pass() error {
	if cause := g.whyNoPass(); cause != "" {
		return fmt.Errorf("%w %q: %s", ErrIllegalMove, NullMove, cause)
	}
	g.perform(act{text: NullMove})
	return nil
}

// PlayOrPass is PlayOrLeave for a study, or for replaying Moves. It also takes a null move, written as
// "--", "Z0", "@@@@" or "0000".
func (g *Game) PlayOrPass(move Move) error {
	err := g.PlayOrLeave(move)
	if err != nil && notation.IsNull(string(move)) {
		return g.Pass()
	}
	return err
}

func (g *Game) whyNoPass() string {
	_, canPass := g.position.(rules.Passer)
	name := g.variant.Seats[g.Turn()].Name
	switch {
	case !canPass:
		return "this game has no null move"
	case len(g.legal()) == 0:
		return "the game is over"
	case g.ballot().open():
		return name + " must vote"
	case g.InCheck():
		return name + " cannot pass while in check"
	}
	return g.Scene().Duty
}

func (a act) isPass() bool { return a.text == NullMove }

// changesBoard is false for a proposal, and for every vote but the last.
func (a act) changesBoard() bool { return a.made != rules.NoMove || a.isPass() || a.departure != nil }
