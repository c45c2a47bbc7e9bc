package pgn

import (
	"fmt"
	"slices"

	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/engine/rules"
)

// checkResult refuses a result that cannot be read, or that is not that of a position with no move left.
func (g *Game) checkResult(end *engine.Game) error {
	stated, err := g.Places(end.Variant())
	if outcome := end.Outcome(); stated != nil && outcome.Over() && len(end.LegalMoves()) == 0 {
		return g.compare(stated, outcome, "")
	}
	return err
}

// CheckEnding refuses a result that the rules contradict, though there were moves left: as after a
// perpetual check. It takes the board after the main line. An error is a *Fault.
func (g *Game) CheckEnding(end *engine.Game) error {
	stated, err := g.Places(end.Variant())
	if stated == nil {
		return err
	}
	outcome, where := end.Outcome(), ""
	if !isFinal(outcome) && drawsAreClaimed(end.Variant()) {
		outcome = engine.Outcome{}
	}
	for board := end.Clone(); board.Undo() == nil; {
		if earlier := board.Outcome(); isFinal(earlier) {
			outcome, where = earlier, fmt.Sprint(" before move ", board.Round())
		}
	}
	if outcome.Over() {
		return g.compare(stated, outcome, where)
	}
	return g.checkWinners(stated, end)
}

// isFinal tells an ending that stands whatever follows from a draw or an impasse, which players may play on past.
func isFinal(o engine.Outcome) bool {
	return o.Reason == rules.InsufficientMaterial || len(o.Places) == 2 && o.Places[0] != o.Places[1] && o.Reason != rules.Impasse
}

// drawsAreClaimed is true of chess and its like, where a player may yet resign or lose on time in a
// position that has been repeated.
func drawsAreClaimed(v engine.Variant) bool {
	_, isDefined := defined.GameOf(v.Rules())
	return v.Name() == "chess" || isDefined && !v.Rules().PerpetualCheckLoses
}

func (g *Game) compare(stated []int, outcome engine.Outcome, where string) error {
	if slices.Equal(stated, outcome.Places) {
		return nil
	}
	return g.fault(fmt.Errorf("the result is given as %s, but the game ends %s by %s%s",
		resultText(stated), resultText(outcome.Places), outcome.Reason, where))
}

// checkWinners refuses the first place to a player who is out of a game that others could play on.
func (g *Game) checkWinners(stated []int, end *engine.Game) error {
	v, fallen := end.Variant(), end.Scene().Fallen
	for army, seat := range v.Seats() {
		if stated[army] == 1 && v.Rules().Side(rules.Army(army))&^fallen == 0 {
			return g.fault(fmt.Errorf("the result is given as %s, but %s is out of the game", resultText(stated), seat.Name))
		}
	}
	return nil
}
