package meggido

import (
	_ "embed"

	game "oddboard/engine/meggido"
	"oddboard/engine/rules"
	"oddboard/eval/terms"
)

const (
	// The bounds of a King's danger, which is in the units of a piece's share times its nearness.
	maxHeld     = 160 // there are only so many cells to drop on
	maxDanger   = 440
	dangerScale = 160 // the square of the danger over this is the penalty

	// reach is the distance from a King beyond which a piece counts for nothing.
	reach = 6
)

// weights are the terms, laid out for speed.
type weights struct {
	pieces      [2 * game.Kinds]shares
	tempo       int
	doubledPawn int // it costs its owner the choice of a move, which the other side can use
	// What the friends and the enemies near a King are worth besides its danger, in 64ths.
	shelter, siege int

	// The other parts of the danger.
	held                 int // the nearness at which a piece in hand counts, in eighths
	aimedCannon          int
	openLine, cannonLine int // for a cell from which a drop would check, in eighths
	sheltered            int // what the shelter takes away, in 64ths
}

// shares is what one army's piece of one kind adds to a tally. A capture takes a piece off the
// board and puts it in the hand, so to win a pawn is worth its two values together.
type shares struct {
	worth     [game.Cells]int16
	sieges    [2][reach + 2]siege // by the King's army and the distance from it
	arsenal   arsenal
	heldWorth int32
}

func (w *weights) of(piece game.Token) *shares { return &w.pieces[piece%(2*game.Kinds)] }

//go:embed terms.txt
var termsText string

// Tunable is the evaluation.
var Tunable = &terms.Tunable{
	Terms: terms.Parse(termsText),
	With: func(t terms.List) func(rules.Position) rules.Evaluator {
		w := newWeights(t)
		return func(pos rules.Position) rules.Evaluator { return &evaluator{pos: pos.(*game.Position), weights: w} }
	},
}

func newWeights(t terms.List) *weights {
	measureDistances()
	lines := t.Values("danger-open-line", 2)
	w := &weights{
		tempo: t.Int("tempo"), doubledPawn: t.Int("doubled-pawn"), shelter: t.Int("shelter"), siege: t.Int("siege"),
		held: t.Int("danger-held"), aimedCannon: t.Int("danger-aimed-cannon"), sheltered: t.Int("danger-shelter"),
		openLine: lines[0], cannonLine: lines[1],
	}
	for kind := range game.Kind(game.Kinds) {
		for army := range rules.Army(2) {
			*w.of(game.NewToken(army, kind)) = newShares(t, army, kind)
		}
	}
	return w
}

func newShares(t terms.List, army rules.Army, kind game.Kind) shares {
	name, style, sign := kinds[kind].name, kinds[kind].style, 1-2*int(army)
	var onBoard, inHand int
	if kind < game.HandKinds {
		values := t.Values(name, 2)
		onBoard, inHand = values[0], values[1]
	} else if kind != game.King {
		onBoard = t.Int(name)
	}
	danger := t.Values("danger-"+name, 2)
	attack, defence := danger[0], danger[1]

	s := shares{heldWorth: int32(sign * inHand), arsenal: arsenal(attack)}
	switch style {
	case cannon:
		s.arsenal += heldCannon
	case lance, slider:
		s.arsenal += heldSlider
	}
	for c := range rules.Cell(game.Cells) {
		s.worth[c] = int16(sign * (onBoard + placement(t, style, game.SquareOf(c).File, game.Advance(army, c))))
	}
	for i, nearness := range t.Values("danger-defence-nearness", reach/2) {
		s.sieges[army][1+i] = newSiege(0, defence*nearness)
	}
	for i, nearness := range t.Values("danger-attack-nearness", reach) {
		s.sieges[army.Other()][1+i] = newSiege(attack*nearness, 0)
	}
	return s
}
