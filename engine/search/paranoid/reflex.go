package paranoid

import (
	"math"
	"slices"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
)

// Reflex plays a rules.Melee by one ply, quiescence and a look at the rivals' checks. It works on the game's
// own position, and needs no Job or table, so it is quick enough to play the millions of moves that
// reinforcement learning takes.
type Reflex struct {
	melee
	hopes []depthfirst.Ranked
}

// NewReflex returns one that serves every variant of a game's family.
func NewReflex(v *rules.Variant, p *search.Parameters) *Reflex {
	s := &Reflex{melee: melee{Worker: depthfirst.NewWorker(v)}}
	s.Params, s.NextPoll = *p, math.MaxUint64
	return s
}

// Temper is what sets one player of a Reflex apart from another.
type Temper struct {
	Evaluator    rules.Evaluator // of the position that is played on
	Noise        search.Noise
	Enterprising bool
}

// Choose returns a move in a game that is not over. It leaves the position and its trail as they were.
func (s *Reflex) Choose(v *rules.Variant, pos rules.Position, trail *rules.Trail, t Temper) rules.Move {
	s.Variant, s.Pos, s.Evaluator, s.enterprising = v, pos, t.Evaluator, t.Enterprising
	s.SetRoot()
	s.begin(pos.State().Turn)
	moves := s.Room[:pos.Generate(rules.AllMoves, s.Room)]
	best, alpha := moves[0], -search.Infinity
	s.listHopes(moves, t.Noise)
	for hopes := s.hopes; len(hopes) > 0 && slices.Max(hopes).Score() > alpha; hopes = hopes[1:] {
		m := depthfirst.TakeBest(hopes)
		if score := s.scoreMove(m, trail, t.Noise.Of(m), alpha); score > alpha {
			best, alpha = m, score
		}
	}
	return best
}

// listHopes ranks the safe moves by the most that quiescence is likely to give them. The rivals can
// stand pat, so that is the static score, unless a King is attacked.
func (s *Reflex) listHopes(moves []rules.Move, noise search.Noise) {
	const blunder = 250 // a move that loses more in the exchange is not worth evaluating
	standing := s.evaluate(s.living)
	s.hopes = s.hopes[:0]
	for _, m := range moves {
		if !s.board.Safe(m) {
			continue
		}
		hope := standing - blunder
		if s.board.Exchange(m, -blunder) {
			hope = s.hopeAfter(m) + noise.Of(m)
		}
		s.hopes = append(s.hopes, depthfirst.Rank(m, hope))
	}
}

func (s *Reflex) hopeAfter(m rules.Move) int {
	state := s.board.Make(m)
	defer s.board.Unmake()
	survey := s.board.Survey()
	if survey.Attacked != 0 || state.Is(rules.Decided) || survey.Living&s.ours == 0 {
		return search.Mate
	}
	return s.evaluate(survey.Living)
}

// scoreMove marks down repeats. With no lookahead, a player would otherwise soon be stuck in its best position.
func (s *Reflex) scoreMove(m rules.Move, trail *rules.Trail, bias, alpha int) int {
	state := s.advance(0, m, true).State
	defer s.board.Unmake()
	trail.Push(state)
	defer trail.Pop()
	if _, thrice := trail.Occurs(3); !state.Is(rules.Decided) && (thrice || state.Is(rules.Exhausted)) {
		return s.drawScore(s.living)
	}
	if _, again := trail.Occurs(2); again {
		bias -= staleness
	}
	alpha = depthfirst.Biased(alpha, -bias)
	return depthfirst.Biased(s.beware(s.quiesceFor(true, 1, 0, search.NoEval, alpha, search.Infinity), alpha), bias)
}
