package alphabeta

import (
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
)

const correctionSlots = 1 << 14

// corrections is the correction history: by how much the search has lately disagreed with the static
// evaluation, for each side, in positions that share some part with this one.
type corrections struct {
	byPart  [2][3][correctionSlots]depthfirst.HistoryScore
	byMoves [correctionSlots]depthfirst.HistoryScore // the last two
}

// correctionsAt returns the entries of the position at a ply.
func (s *duel) correctionsAt(ply int) (a, b, c, d *depthfirst.HistoryScore) {
	const odd = 0x9e3779b1
	f := &s.Frames[ply]
	moves := uint32(f.Arrival) * odd
	if ply > 0 {
		moves = (moves ^ uint32(s.Frames[ply-1].Arrival)) * odd
	}
	var first, second, third uint16
	if s.divisible != nil {
		first, second, third = s.divisible.Parts()
	}
	tables := &s.corrections.byPart[f.State.Turn&1]
	return &tables[0][first%correctionSlots], &tables[1][second%correctionSlots], &tables[2][third%correctionSlots],
		&s.corrections.byMoves[moves>>18]
}

// correctedEval is the static evaluation, with what the correction history knows of it. Far outside a window it may be rough.
func (s *duel) correctedEval(ply, depth, alpha, beta int) (value int) {
	a, b, c, d := s.correctionsAt(ply)
	correction := ((int(*a)+int(*b)+int(*c))*s.Params.CorrectionByPart + int(*d)*s.Params.CorrectionByMoves) / depthfirst.HistoryLimit
	if s.lazy == nil {
		value = s.evaluate()
	} else {
		margin := s.Params.LazyMargin + s.Params.LazySlope*depth
		value = clamp(s.lazy.EvaluateNear(alpha-margin-correction, beta+margin-correction))
	}
	if max(value, -value) >= s.decided {
		return value
	}
	return value + correction
}

// updateCorrections learns from a searched node, unless a capture or a mere bound explains the difference.
func (s *duel) updateCorrections(n *node, best search.Finding) {
	if n.forced || best.Move.IsNoisy() || !best.Bound.Settles(best.Score, n.Eval) {
		return
	}
	bonus := max(-depthfirst.HistoryLimit/4, min((best.Score-n.Eval)*n.depth*s.Params.CorrectionRate/16, depthfirst.HistoryLimit/4))
	a, b, c, d := s.correctionsAt(n.ply)
	a.Add(bonus)
	b.Add(bonus)
	c.Add(bonus)
	d.Add(bonus)
}
