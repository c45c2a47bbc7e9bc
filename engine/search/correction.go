package search

const correctionSlots = 1 << 14

// decidedEval is where correcting stops. Beyond it an evaluation only points the way to mate, in
// steps smaller than the corrections' noise.
const decidedEval = 3000

// corrections is the correction history: by how much the search has lately disagreed with the static
// evaluation, for each side, in positions that share some part with this one.
type corrections struct {
	byPart  [2][3][correctionSlots]historyScore
	byMoves [correctionSlots]historyScore // the last two
}

// correctionsAt returns the entries of the position at a ply.
func (s *duel) correctionsAt(ply int) (a, b, c, d *historyScore) {
	const odd = 0x9e3779b1
	f := &s.frames[ply]
	moves := uint32(f.arrival) * odd
	if ply > 0 {
		moves = (moves ^ uint32(s.frames[ply-1].arrival)) * odd
	}
	var first, second, third uint16
	if s.divisible != nil {
		first, second, third = s.divisible.Parts()
	}
	tables := &s.corrections.byPart[f.state.Turn&1]
	return &tables[0][first%correctionSlots], &tables[1][second%correctionSlots], &tables[2][third%correctionSlots],
		&s.corrections.byMoves[moves>>18]
}

// correctedEval is the static evaluation, with what the correction history knows of it.
func (s *duel) correctedEval(ply int) int {
	value := s.evaluate()
	if max(value, -value) >= decidedEval {
		return value
	}
	a, b, c, d := s.correctionsAt(ply)
	correction := (int(*a)+int(*b)+int(*c))*s.params.CorrectionByPart + int(*d)*s.params.CorrectionByMoves
	return value + correction/historyLimit
}

// updateCorrections learns from a searched node, unless a capture or a mere bound explains the difference.
func (s *duel) updateCorrections(n *node, best finding) {
	if n.inCheck || best.move.IsNoisy() || !best.bound.settles(best.score, n.eval) {
		return
	}
	bonus := max(-historyLimit/4, min((best.score-n.eval)*n.depth*s.params.CorrectionRate/16, historyLimit/4))
	a, b, c, d := s.correctionsAt(n.ply)
	a.add(bonus)
	b.add(bonus)
	c.add(bonus)
	d.add(bonus)
}
