package search

import "oddboard/engine/rules"

// The widths of opponent-pruning paranoid search. Between two turns of the searching player,
// wideTurns of its opponents may choose freely, and the others among their first narrowWidth moves.
const (
	wideTurns   = 1
	narrowWidth = 1
)

// The margins and depths of the pruning.
const (
	standingDepth     = 7
	standingPerPly    = 60
	standingOurs      = 100
	passDepth         = 4
	passReduction     = 4
	captureLossPerPly = 50
	fewestMoves       = 4
	widthGrowth       = 8
	futilityBase      = 100
	futilityPerPly    = 60
	checksDepth       = 5
	quietLossPerPly   = 20
	reductionScale    = 16
)

// turn holds what the heuristics ask about a position of a melee.
type turn struct {
	*frame
	ply, depth  int
	alpha, beta int
	survey      rules.Survey
	wide        int  // how many more opponents may choose freely in this round
	ours        bool // the searching player is to move
	onPV        bool
}

// searchFor is search, with the window and the score those of one side, whoever is to move.
func (s *melee) searchFor(ours bool, ply, depth, wide, alpha, beta int) int {
	if s.ours.Has(s.frames[ply].state.Turn) == ours {
		return s.search(ply, depth, wide, alpha, beta)
	}
	return -s.search(ply, depth, wide, -beta, -alpha)
}

// search returns the score of the position at a ply for the side to move, failing soft.
func (s *melee) search(ply, depth, wide, alpha, beta int) int {
	f, survey := &s.frames[ply], s.board.Survey()
	ours := s.ours.Has(f.state.Turn)
	if score, over := s.result(ply, survey.Living); over {
		return signed(score, ours)
	}
	if s.drawn(f.state) {
		return signed(s.level(survey.Living), ours)
	}
	// Mate distance: the searching player can win no sooner than this.
	if soonest := mate + 1 - s.distance[ply] - 2*one(ours); ours && soonest <= alpha || !ours && -soonest >= beta {
		return signed(soonest, ours)
	}
	if depth <= 0 || ply >= maxPly {
		return s.quiesce(ply, 0, noEval, survey, alpha, beta)
	}
	if ours || s.rivals[survey.Living] == 1 {
		wide = wideTurns
	}
	t := turn{frame: f, ply: ply, depth: depth, alpha: alpha, beta: beta, survey: survey, wide: wide, ours: ours, onPV: beta-alpha > 1}

	key := s.key(f.state, wide)
	prefetch(s.table.bucket(key))
	// While a King is attacked, an army may be about to fall, and the static score says little.
	if f.eval = noEval; survey.Attacked == 0 && !s.exact {
		f.eval = signed(s.evaluate(survey.Living), ours)
	}
	known := s.table.probe(key)
	if score := known.score(s.distance[ply]); !t.onPV && known.depth() >= depth && known.bound().settles(score, beta) {
		return score
	}
	if score, pruned := s.pruneNode(&t); pruned {
		return score
	}
	best := s.searchMoves(&t, known.move())
	if !s.stopped {
		s.table.store(key, s.distance[ply], best)
	}
	return best.score
}

// drawn takes a first repetition within the search for a draw, except in a proof.
func (s *melee) drawn(state rules.State) bool {
	searched := s.rootPlies
	if s.exact {
		searched = s.trail.Len()
	}
	_, repeated := s.trail.Repeats(searched)
	return repeated || state.Is(rules.Exhausted)
}

// pruneNode ends a node off the principal variation before any move is tried.
func (s *melee) pruneNode(t *turn) (score int, pruned bool) {
	if t.onPV || isDecisive(t.beta) || t.eval < t.beta {
		return 0, false
	}
	// Reverse futility: so far ahead that a few plies will not change it.
	if t.depth <= standingDepth && t.eval-standingPerPly*t.depth-standingOurs*one(t.ours) >= t.beta {
		return (t.eval + t.beta) / 2, true
	}
	// Null move: ahead even after passing. One of several rivals has the others to move for it.
	if t.depth >= passDepth && t.arrival != rules.NoMove && (t.ours || s.rivals[t.survey.Living] == 1) {
		fence := s.trail.Fence()
		s.trail.Push(s.pass(t.ply).state)
		score = s.searchFor(t.ours, t.ply+1, t.depth-passReduction-t.depth/4, wideTurns, t.beta-1, t.beta)
		s.ascend()
		s.trail.Unfence(fence)
		return unproved(score, t.ply), score >= t.beta || s.stopped
	}
	return 0, false
}

// searchMoves tries the moves that keep the mover's King safe, and then the others if it must.
// No move is left out while the mover's side is lost without it, so a proved score is a proof
// at full width.
func (s *melee) searchMoves(t *turn, hashMove rules.Move) finding {
	s.frames[t.ply+2].killers = [2]rules.Move{}
	best := finding{depth: t.depth, bound: AtMost}
	scores := newTally(-infinity, s.outvoted(t.survey, t.ours))
	var tried [24]rules.Move
	count := 0
	for _, safe := range [...]bool{true, false} {
		if !safe && !s.exact && scores.value > -decisive && !s.mayLeaveToAlly(t) {
			break
		}
		moves := picker{hashMove: hashMove}
		for m := moves.next(s.worker, t.frame); m != rules.NoMove; m = moves.next(s.worker, t.frame) {
			if !s.exact && (count == 0 || scores.value > -decisive) {
				if choice := s.choose(t, &moves, m, count, safe); choice == skip {
					continue
				} else if choice == finish {
					break
				}
			}
			if s.board.Safe(m) != safe {
				continue
			}
			count++
			if scores.add(s.searchMove(t, m, count)); s.stopped {
				return finding{}
			}
			if scores.value > t.alpha {
				t.alpha, best.move, best.bound = scores.value, m, Exact
				if t.onPV {
					s.extendLine(t.ply, m)
				}
				if t.alpha >= t.beta {
					s.learn(t.frame, m, tried[:min(count-1, len(tried))], t.depth)
					return finding{move: m, score: t.alpha, depth: t.depth, bound: AtLeast}
				}
			}
			if count <= len(tried) {
				tried[count-1] = m
			}
		}
	}
	best.score = scores.final()
	if scores.value == -infinity {
		best.bound = boundOf(best.score, t.alpha, t.beta)
	}
	return best
}

// mayLeaveToAlly reports whether an attacked mover has an ally, who may answer the attack for it.
func (s *melee) mayLeaveToAlly(t *turn) bool {
	return t.survey.Urgent && t.wide > 0 && t.survey.Living&s.sides[t.state.Turn%8] != t.state.Turn.Set()
}

// choice is what to do with a move.
type choice uint8

const (
	try    choice = iota
	skip          // this move
	finish        // this move and all after it
)

// choose prunes the moves of a node, count of which have been searched.
func (s *melee) choose(t *turn, moves *picker, m rules.Move, count int, safe bool) choice {
	switch {
	case !safe && count > 0 && !s.mayLeaveToAlly(t):
		return finish
	case count == 0 || t.survey.Urgent && safe:
		return try
	case t.wide == 0 && count >= narrowWidth:
		// Out of width, an opponent still gets the moves that may mate at once: a discovered
		// attack for an army that moves sooner, or a second attack on the King.
		if t.survey.Attacked&s.ours == 0 && !s.board.Screens(s.ours) {
			return finish
		}
		if s.board.Checks(m, s.ours) {
			return try
		}
		return skip
	case m.IsNoisy():
		// A capture that loses more than the depth left could win back.
		if moves.phase == pickBadNoisy && !s.pos.Exchange(m, -captureLossPerPly*t.depth) {
			return skip
		}
		return try
	}
	// Late moves: the ordering is rarely this wrong. Futility: too far behind for a quiet move.
	late := count >= fewestMoves+t.depth*t.depth*widthGrowth/16
	if late || t.survey.Attacked == 0 && t.eval+futilityBase+futilityPerPly*t.depth <= t.alpha {
		if !t.ours && (t.survey.Attacked&s.ours != 0 || s.board.Screens(s.ours)) || t.depth >= checksDepth {
			if s.board.Checks(m, s.targets(t.ours)) {
				return try
			}
			return skip
		}
		moves.noisyOnly = true
		return skip
	}
	if !s.pos.Exchange(m, -quietLossPerPly*t.depth) {
		return skip
	}
	return try
}

// targets returns the armies of the other side.
func (s *melee) targets(ours bool) rules.Armies {
	if ours {
		return s.living &^ s.ours
	}
	return s.ours
}

// searchMove is principal-variation search of the count'th move tried.
func (s *melee) searchMove(t *turn, m rules.Move, count int) (score int) {
	wide, depth, child := t.wide, t.depth-1, t.ply+1
	switch {
	case t.ours || s.exact:
		wide = wideTurns
	case count > narrowWidth && !t.survey.Urgent:
		wide = max(wide-1, 0)
	}
	reduced := depth
	if count > 1 && depth > 1 && !s.exact {
		reduced = max(1, depth-s.reduction(t, m, count))
	}
	s.trail.Push(s.advance(t.ply, m, t.ours).state)
	if count > 1 {
		score = s.searchFor(t.ours, child, reduced, wide, t.alpha, t.alpha+1)
		if score > t.alpha && reduced < depth && !s.stopped {
			score = s.searchFor(t.ours, child, depth, wide, t.alpha, t.alpha+1)
		}
	}
	if count == 1 || score > t.alpha && t.onPV && !s.stopped {
		score = s.searchFor(t.ours, child, depth, wide, t.alpha, t.beta)
	}
	s.ascend()
	return score
}

// reduction returns the plies by which a late move is first searched less deeply.
func (s *melee) reduction(t *turn, m rules.Move, count int) int {
	r := baseReduction(t.depth, count)*reductionScale/16 - wholePly*(one(t.onPV)+one(m.IsNoisy())+one(t.survey.Urgent))
	if !m.IsNoisy() {
		r -= s.quietMerit(t.frame, m) / 8
	}
	return max(r/wholePly, 0)
}
