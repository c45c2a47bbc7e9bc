package plain

import (
	"strings"

	"oddboard/engine/rules"
	"oddboard/eval/terms"
)

// Terms returns an evaluation by material and nearness to the centre. A piece's value starts from
// the number of cells that it reaches.
func Terms(v *rules.Variant) *terms.Tunable {
	b := newBoard(v)
	var list terms.List
	for _, piece := range b.guide.Pieces {
		name := strings.ToLower(strings.ReplaceAll(piece.Name, " ", "-"))
		list = append(list, terms.Term{Name: name, Values: []int{worth(piece)}})
	}
	list = append(list, terms.Term{Name: "centre", Values: []int{20}})
	return &terms.Tunable{Terms: list, With: func(values terms.List) func(rules.Position) rules.Evaluator {
		return func(pos rules.Position) rules.Evaluator { return &evaluator{b, values, pos} }
	}}
}

func worth(piece rules.PieceGuide) (value int) {
	const perCell = 40
	for _, reach := range piece.Reach {
		if reach.Manner == rules.Walks || reach.Manner == rules.Captures {
			value += perCell / 2
		} else {
			value += perCell
		}
	}
	return value
}

// evaluator is a rules.MeleeEvaluator.
type evaluator struct {
	*board
	terms terms.List // one for each kind, then that of the centre
	pos   rules.Position
}

func (e *evaluator) Evaluate() int { return e.EvaluateFor(e.pos.State().Turn) }

// EvaluateFor sets an army's player against the mean of the others.
func (e *evaluator) EvaluateFor(army rules.Army) int {
	ours, theirs, side := 0, 0, e.Side(army)
	e.visitPieces(e.pos, func(owner rules.Army, kind, place int) {
		if side.Has(owner) {
			ours += e.value(kind, place)
		} else {
			theirs += e.value(kind, place)
		}
	})
	return ours - theirs/max(e.Players()-1, 1)
}

func (e *evaluator) value(kind, place int) int {
	value := e.terms[kind].Values[0]
	if place == e.hand() || e.guide.Pieces[kind].Letter == e.guide.Royal {
		return value
	}
	sq := e.square(place)
	fromEdges := min(sq.File, e.Files-1-sq.File) + min(sq.Rank, e.Ranks-1-sq.Rank)
	return value + e.terms[len(e.terms)-1].Values[0]*2*fromEdges/(e.Files+e.Ranks)
}
