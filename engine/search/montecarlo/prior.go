package montecarlo

import (
	"math"

	"oddboard/engine/rules"
	"oddboard/engine/search/depthfirst"
	"oddboard/internal/boolean"
)

// expansion is the children that a node is to have.
type expansion struct {
	moves   []candidate
	chooser uint8
	flags   flags
}

type candidate struct {
	move  rules.Move
	prior float32
}

// listChildren fills the expansion with the most promising moves of the board.
func (s *thread) listChildren(width int) {
	moves := s.Room[:s.board.Generate(rules.AllMoves, s.Room)]
	s.moves = s.moves[:0]
	for _, m := range moves {
		if s.board.Safe(m) {
			s.moves = append(s.moves, m)
		}
	}
	survey, mover := s.board.Survey(), s.Frames[s.ply].State.Turn
	e := &s.expansion
	e.chooser, e.flags = s.playerOf[mover], 0
	// A lone safe move may be outvoted, and an ally may come to the rescue.
	if len(s.moves) <= boolean.Int(survey.Debated) || survey.Urgent && survey.Living&s.sides[mover] != mover.Set() {
		s.moves = append(s.moves[:0], moves...)
	}
	if len(s.moves) <= width {
		e.flags |= complete
	}
	if survey.Debated && len(s.moves) > 1 {
		e.flags |= debated
	}
	s.setPriors(width, s.Params.PolicyTemperature)
}

// setPriors takes the best of the listed moves for the expansion. Their priors are the softmax of their logits.
func (s *thread) setPriors(width, temperature int) {
	if s.logits = s.logits[:0]; s.tactician != nil {
		s.logits = s.tactician.RateMoves(s.moves, s.logits)
	} else {
		s.rateStatically()
	}
	s.ranked = s.ranked[:0]
	for i, m := range s.moves {
		s.ranked = append(s.ranked, depthfirst.Rank(m, s.logits[i]+s.reward(m)*100/s.Params.PriorSpread))
	}
	e, total := &s.expansion, float32(0)
	e.moves = e.moves[:0]
	for i := range min(width, len(s.ranked)) {
		const least = 1e-3 // so that every move is tried in the end
		m := depthfirst.TakeBest(s.ranked[i:])
		prior := least + exp(float32(s.ranked[i].Score()-s.ranked[0].Score())/float32(temperature))
		e.moves, total = append(e.moves, candidate{m, prior}), total+prior
	}
	for i := range e.moves {
		e.moves[i].prior /= total
	}
}

// rateStatically stands in for a policy head. It goes by the score after each move, less what that loses in the exchange.
func (s *thread) rateStatically() {
	const blunder = 300
	mover := s.Frames[s.ply].State.Turn
	for _, m := range s.moves {
		score := 0
		if !s.board.Exchange(m, 0) {
			score -= blunder + s.board.Gain(m)
		}
		if !s.Stopped {
			if s.Play(s.ply, m); s.board.Survey().Living&s.sides[mover] != 0 {
				score += s.judge.EvaluateFor(mover)
			}
			s.board.Unmake()
		}
		s.logits = append(s.logits, score*100/s.Params.PriorSpread)
	}
}

// exp is good to a few parts in a million, and gives the same bits on any processor.
func exp(x float32) float32 {
	const bias, most = 127, 80
	twos := float32(max(-most, min(x, most))*math.Log2E) + bias + 0.5
	whole := uint32(twos)
	r := float32((twos - float32(whole) - 0.5) * math.Ln2)
	series := 1 + float32(r*(1+float32(r*(0.5+float32(r*(1.0/6+float32(r*(1.0/24+float32(r*(1.0/120))))))))))
	return series * math.Float32frombits(whole<<23)
}
