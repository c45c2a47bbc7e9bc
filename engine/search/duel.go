package search

import "oddboard/engine/rules"

// duel is a thread's search of a game of two armies: alpha-beta under iterative deepening.
type duel struct {
	worker
	divisible   rules.Divisible // pos, if it is one
	corrections corrections
	// nullFrom is the first ply at which a null move may be tried. It is raised while one is being verified.
	nullFrom int
}

func (s *duel) forget() {
	s.worker.forget()
	s.corrections = corrections{}
}

func (s *duel) listRoots(r *Request) {
	s.divisible, _ = s.pos.(rules.Divisible)
	root := &s.frames[0]
	eval := s.evaluate()
	root.eval = eval
	if root.state.Is(rules.InCheck) {
		root.eval = noEval
	}
	s.roots = s.rootMoves(r, s.tt.probe(root.state.Key).move(), eval)
}

func (s *duel) run(leads bool) {
	s.deepen(s, leads)
	if leads && s.lacksMates(s.lines) && s.proveMates(s.frames[0].state.Turn, s.lines) > 0 {
		s.reportLines(min(s.lines, len(s.roots)))
	}
}

func (s *duel) best() Line {
	if len(s.roots) == 0 {
		return Line{Score: min(s.scoreWithoutMoves(0), perpetualWin), Bound: Exact} // "mate 0" would say lost
	}
	return s.roots[0].honestLine()
}

func (s *duel) searchRootMove(m rules.Move, count, depth, alpha, beta int) int {
	n := node{frame: &s.frames[0], depth: depth, onPV: true, wasPV: true, improving: true, alpha: alpha, beta: beta}
	history := 0
	if !m.IsNoisy() {
		history = s.quietHistory(n.frame, m)
	}
	return s.searchMove(&n, m, count, history, 0)
}

func (s *duel) evaluate() int { return max(-maxEval, min(s.evaluator.Evaluate(), maxEval)) }

// scoreWithoutMoves is for a side that cannot move.
func (s *duel) scoreWithoutMoves(ply int) int {
	return int(s.variant.WithoutMoves(s.frames[ply].state)) * (mate - ply)
}

// ruledOver scores a position that ends the game although there may be moves.
func (s *duel) ruledOver(ply int) (score int, over bool) {
	state := s.frames[ply].state
	if state.Is(rules.Exhausted | rules.Barren | rules.Decided | rules.Declared) {
		switch {
		case !s.hasMoves():
			return s.scoreWithoutMoves(ply), true
		case state.Is(rules.Declared):
			return mate - ply, true
		}
		return 0, true
	}
	first, repeated := s.trail.Repeats(s.rootPlies)
	if !repeated {
		return 0, false
	}
	verdict, _ := s.variant.OnRepetition(s.pos, &s.trail, first)
	return int(verdict) * perpetualWin, true
}
