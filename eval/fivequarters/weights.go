package fivequarters

import (
	_ "embed"

	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
	"oddboard/eval/terms"
)

// weights are the terms, laid out for speed.
type weights struct {
	material [game.Kinds]int
	inHand   int
	mobility [game.Kinds]int // the worth of each move, by the ways a piece moves
	// By rank. An open lane is one whose facing army is gone.
	pawnAdvance, openLane, kingAdvance [game.Side]int
	// The 64ths of a promotion's gain that a piece has in prospect: if its own end rank is a move
	// away, if it is out of its quarter, and if it can leave.
	promotionReady, promotionAbroad, promotionFree int

	// The pressure on a King.
	perCheck, perFlightCovered int
	perAccomplice              int // for each army after the first that could check
	perOpenCell                int // of the lines from it
	// What makes a lone King easy to mate.
	hunted        [game.Cells]int
	perStepCloser int
}

const (
	armyWorth    = 800 // for being in the game at all, which counts for a player with two armies
	fallenWeight = 12  // in sixteenths

	fullPower   = 4096 // the enemy material at which a King's danger counts in full
	dangerCurve = 64
	unguarded   = 800 // the material below which a King can be hunted
	huntingLead = 400

	ringHeld  = 200
	perEscort = 15
)

// questWorth is the worth of a Red or Green bearer by its steps from Blue's end rank.
var questWorth = [...]int{1500, 900, 640, 480, 370, 290, 230, 180, 140, 105, 75, 50, 30, 15, 0}

//go:embed terms.txt
var termsText string

// Tunable is the evaluation.
var Tunable = &terms.Tunable{
	Terms: terms.Parse(termsText),
	With: func(t terms.List) func(rules.Position) rules.Evaluator {
		r := newRuleSets(t)
		return func(pos rules.Position) rules.Evaluator { return r.newEvaluator(pos.(*game.Position)) }
	},
}

// ruleSets holds the weights for the games without hands and for those with.
type ruleSets struct{ plain, bishogi weights }

func newRuleSets(t terms.List) *ruleSets { return &ruleSets{newWeights(t, false), newWeights(t, true)} }

func newWeights(t terms.List, bishogi bool) weights {
	promotion, hunt := t.Values("promotion", 3), t.Values("hunt", 3)
	w := weights{
		promotionReady: promotion[0], promotionAbroad: promotion[1], promotionFree: promotion[2],
		perCheck: t.Int("danger-check"), perFlightCovered: t.Int("danger-covered-flight"),
		perAccomplice: t.Int("danger-accomplice"), perOpenCell: t.Int("danger-open-cell"), perStepCloser: hunt[2],
	}
	for i, name := range []string{"knight", "bishop", "cardinal", "rook", "marshal", "queen", "ace", "pawn"} {
		w.material[int(game.Knight)+i] = t.Int(name)
	}
	t.Ints("mobility", w.mobility[game.Knight:game.Ace+1])
	t.Ints("pawn-advance", w.pawnAdvance[3:game.Side-1])
	t.Ints("open-lane", w.openLane[:game.Side-1])
	advance := t.Values("king-advance", 5)
	for rank := 1; rank < game.Side; rank++ {
		w.kingAdvance[rank] = advance[min(rank, len(advance))-1]
	}
	for c := range rules.Cell(game.Cells) {
		w.hunted[c] = hunt[0]*outward(c) + hunt[1]*(8-game.KingAttacks(c).Count())
	}
	// In Bishogi every piece is a Queen in the making, and a drop can check along any open line.
	if bishogi {
		t.Ints("bishogi-pieces", w.material[game.Knight:game.Pawn+1])
		t.Ints("bishogi-promoted", w.material[game.Pawn+1:game.King])
		t.Ints("bishogi-pawn-advance", w.pawnAdvance[3:game.Side-1])
		w.inHand, w.perOpenCell = t.Int("bishogi-in-hand"), t.Int("danger-bishogi-open-cell")
	}
	return w
}
