// Package alphabeta is principal-variation search, for a game of two armies. It serves the oddboard binary.
package alphabeta

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
)

// duel is a thread's search of a game of two armies: alpha-beta under iterative deepening.
type duel struct {
	depthfirst.Worker
	divisible   rules.Divisible     // Pos, if it is one
	lazy        rules.LazyEvaluator // Evaluator, if it is one
	corrections corrections
	// decided is where correcting stops. Beyond it an evaluation only points the way to mate, in
	// steps smaller than the corrections' noise.
	decided int
	// nullFrom is the first ply at which a null move may be tried. It is raised while one is being verified.
	nullFrom int
}

// New returns one thread's search of a game of two armies.
func New(v *rules.Variant) search.Algorithm { return &duel{Worker: depthfirst.NewWorker(v)} }

func (s *duel) Forget() {
	s.Worker.Forget()
	s.corrections = corrections{}
}

func (s *duel) Prepare(job *search.Job, r *search.Request) {
	s.TakeUp(job, r)
	s.decided = r.Decided
	s.lazy, _ = s.Evaluator.(rules.LazyEvaluator)
	if s.divisible, _ = s.Pos.(rules.Divisible); s.divisible == nil {
		s.Params.CorrectionByPart = 0 // or all positions would share one drifting offset
	}
	root := &s.Frames[0]
	eval := s.evaluate()
	root.Eval = eval
	if root.State.Is(rules.Forced) {
		root.Eval = search.NoEval
	}
	s.Roots = s.RootMoves(r, s.Table.Probe(root.State.Key).Move(), eval)
}

func (s *duel) Run(leads bool) {
	defer s.Publish()
	s.Deepen(s, leads)
	if leads && s.LacksMates(s.Lines) && s.ProveMates(s.Frames[0].State.Turn, s.Lines) > 0 {
		s.ReportLines(min(s.Lines, len(s.Roots)))
	}
}

func (s *duel) Best() search.Line {
	if len(s.Roots) == 0 {
		return search.Line{Score: min(s.scoreWithoutMoves(0), search.PerpetualWin), Bound: search.Exact} // "mate 0" would say lost
	}
	return s.Roots[0].HonestLine()
}

func (s *duel) SearchRootMove(m rules.Move, count, depth, alpha, beta int) int {
	n := node{Frame: &s.Frames[0], depth: depth, onPV: true, wasPV: true, improving: true, alpha: alpha, beta: beta}
	history := 0
	if !m.IsNoisy() {
		history = s.QuietHistory(n.Frame, m)
	}
	return s.searchMove(&n, m, count, history, 0)
}

func (s *duel) evaluate() int { return clamp(s.Evaluator.Evaluate()) }

func clamp(value int) int { return max(-search.MaxEval, min(value, search.MaxEval)) }

// scoreWithoutMoves is for a side that cannot move.
func (s *duel) scoreWithoutMoves(ply int) int {
	return int(s.Variant.WithoutMoves(s.Frames[ply].State)) * (search.Mate - ply)
}

// ruledOver scores a position that ends the game although there may be moves.
func (s *duel) ruledOver(ply int) (score int, over bool) {
	state := s.Frames[ply].State
	if state.Is(rules.Exhausted | rules.Barren | rules.Decided | rules.Declared) {
		switch {
		case !s.HasMoves():
			return s.scoreWithoutMoves(ply), true
		case state.Is(rules.Declared):
			return search.Mate - ply, true
		}
		return 0, true
	}
	first, repeated := s.Trail.Repeats(s.RootPlies)
	if !repeated {
		return 0, false
	}
	verdict, _ := s.Variant.OnRepetition(s.Pos, &s.Trail, first)
	return int(verdict) * search.PerpetualWin, true
}
