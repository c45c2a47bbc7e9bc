package sides

import (
	"slices"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
	"oddboard/internal/boolean"
)

// turn holds what the heuristics ask about a position of a melee.
type turn struct {
	*depthfirst.Frame
	ply, depth  int
	alpha, beta int
	survey      rules.Survey
	ours        bool // the searching player is to move
	onPV        bool

	scores tally
	best   rules.Move
	count  int // of the moves searched
	tried  [64]rules.Move
}

// searchFor is search, with the window and the score those of one side, whoever is to move.
func (s *melee) searchFor(ours bool, ply, depth, alpha, beta int) int {
	if s.ours.Has(s.Frames[ply].State.Turn) == ours {
		return s.search(ply, depth, alpha, beta)
	}
	return -s.search(ply, depth, -beta, -alpha)
}

// search returns the score of the position at a ply for the side to move, failing soft.
func (s *melee) search(ply, depth, alpha, beta int) int {
	f, survey := &s.Frames[ply], s.board.Survey()
	ours := s.ours.Has(f.State.Turn)
	if score, over := s.result(ply); over {
		return signed(score, ours)
	}
	if s.drawn(f.State) {
		return 0
	}
	// Mate distance: the searching player can win no sooner than this.
	if soonest := search.Mate + 1 - s.distance[ply] - 2*boolean.Int(ours); ours && soonest <= alpha || !ours && -soonest >= beta {
		return signed(soonest, ours)
	}
	if depth <= 0 || ply >= search.MaxPly {
		return s.quiesce(ply, 0, search.NoEval, survey, alpha, beta)
	}
	t := &s.turns[ply]
	t.Frame, t.ply, t.depth, t.alpha, t.beta, t.survey, t.ours, t.onPV = f, ply, depth, alpha, beta, survey, ours, beta-alpha > 1
	t.scores, t.best, t.count = newTally(-search.Infinity, survey.Debated), rules.NoMove, 0
	f.Eval, s.Frames[ply+2].Killers = search.NoEval, [2]rules.Move{}

	key := f.State.Key ^ s.salt
	s.Table.Prefetch(key)
	// While a King is attacked, an army may be about to fall, and the static score says little.
	if survey.Attacked == 0 {
		f.Eval = signed(s.evaluate(), ours)
	}
	known := s.Table.Probe(key)
	stored := known.Score(s.distance[ply])
	if !t.onPV && known.Depth() >= depth && known.Bound().Settles(stored, beta) && (!search.IsDecisive(stored) || s.MateStands(known, f.State)) {
		return stored
	}
	if score, pruned := s.pruneNode(t); pruned {
		return score
	}
	if survey.Urgent {
		s.searchAnswers(t, known.Move())
	} else {
		if m := s.board.Retreat(s.targets(ours)); m != rules.NoMove && m != f.Killers[0] {
			f.Killers = [2]rules.Move{m, f.Killers[0]}
		}
		s.searchWide(t, depthfirst.Picker{HashMove: known.Move()})
	}
	score := s.searchRest(t)
	if !s.Stopped {
		s.Table.Store(key, s.distance[ply], search.Finding{Move: t.best, Score: score, Depth: depth, Bound: search.BoundOf(score, alpha, beta)})
	}
	return score
}

// drawn takes a first repetition within the search for a draw.
func (s *melee) drawn(state rules.State) bool {
	_, repeated := s.Trail.Repeats(s.RootPlies)
	return repeated || state.Is(rules.Exhausted)
}

// pruneNode ends a node off the principal variation before any move is tried.
func (s *melee) pruneNode(t *turn) (score int, pruned bool) {
	if t.onPV || search.IsDecisive(t.beta) || t.Eval < t.beta {
		return 0, false
	}
	p := &s.Params
	// Reverse futility pruning (RFP): so far ahead that a few plies will not change it.
	if t.depth <= p.RFPDepth && t.Eval-p.RFPMargin*t.depth-p.RFPOwnMargin*boolean.Int(t.ours) >= t.beta {
		return (t.Eval + t.beta) / 2, true
	}
	// Null-move pruning: ahead even after passing.
	if t.depth >= p.NullDepth && t.Arrival != rules.NoMove {
		fence := s.Trail.Fence()
		s.Trail.Push(s.pass(t.ply).State)
		score = s.searchFor(t.ours, t.ply+1, t.depth-p.NullReduction-t.depth/p.NullDivisor, t.beta-1, t.beta)
		s.Ascend()
		s.Trail.Unfence(fence)
		return unproved(score, t.ply), score >= t.beta || s.Stopped
	}
	return 0, false
}

// mayPrune reports whether moves may be left out. None is while the mover's side is lost without
// it, so a proved score is a proof at full width.
func (s *melee) mayPrune(t *turn) bool { return t.scores.value > -search.Decisive }

// settled reports whether the node needs no more moves.
func (s *melee) settled(t *turn) bool { return t.scores.value >= t.beta || s.Stopped }

// searchWide tries the safe moves.
func (s *melee) searchWide(t *turn, moves depthfirst.Picker) {
	for m := moves.Next(&s.Worker, t.Frame); m != rules.NoMove; m = moves.Next(&s.Worker, t.Frame) {
		if s.mayPrune(t) && s.losesTooMuch(t, &moves, m) || !s.board.Safe(m) {
			continue
		}
		s.try(t, m)
		if s.settled(t) {
			return
		}
		moves.NoisyOnly = moves.NoisyOnly || s.mayPrune(t) && s.quietsAreFutile(t)
	}
	if s.mayPrune(t) && (t.depth >= s.Params.AllChecksDepth || s.mayMate(t)) {
		s.searchChecks(t)
	}
}

// mayMate reports whether the rival's checks may leave no answer: by adding to an attack on
// the King, or by uncovering that of an army that moves sooner.
func (s *melee) mayMate(t *turn) bool {
	return !t.ours && (t.survey.Attacked&s.ours != 0 || s.board.Screens(s.ours))
}

// losesTooMuch is SEE pruning: it reports whether a move gives up more than the depth left could win back.
func (s *melee) losesTooMuch(t *turn, moves *depthfirst.Picker, m rules.Move) bool {
	if m.IsNoisy() {
		return moves.Phase == depthfirst.PickBadNoisy && !s.board.Exchange(m, -s.Params.SEECaptureMargin*t.depth)
	}
	return !s.board.Exchange(m, -s.Params.SEEQuietMargin*t.depth)
}

// searchChecks tries the checks that have been pruned. They are there for the sake of mates, so
// each must first beat alpha in quiescence.
func (s *melee) searchChecks(t *turn) {
	for _, check := range s.listChecks(t.Frame, t.ours) {
		if s.settled(t) || t.count > len(t.tried) {
			return
		}
		m := check.Move()
		if !slices.Contains(t.tried[:t.count], m) && s.beats(t.ply, m, t.alpha) {
			s.try(t, m)
		}
	}
}

// quietsAreFutile reports whether to give up on quiet moves: the ordering is rarely this wrong (LMP),
// or the side is so far behind that none will do (futility pruning).
func (s *melee) quietsAreFutile(t *turn) bool {
	p := &s.Params
	return t.count >= p.LateMoves(t.depth) || t.Eval != search.NoEval && t.Eval+p.FutilityBase+p.FutilityMargin*t.depth <= t.alpha
}

// searchAnswers tries every move that answers an attack on a King.
func (s *melee) searchAnswers(t *turn, hashMove rules.Move) {
	for list := s.listAnswers(t.Frame, hashMove); len(list) > 0 && !s.settled(t); list = list[1:] {
		if m := depthfirst.TakeBest(list); s.board.Safe(m) {
			s.try(t, m)
		}
	}
}

// searchRest tries the moves that leave the mover's King attacked, if its side is lost without
// them or an ally may answer the attack. It returns the score of the node.
func (s *melee) searchRest(t *turn) int {
	allied := t.survey.Urgent && t.survey.Living&^s.targets(t.ours) != t.State.Turn.Set()
	var moves depthfirst.Picker
	for !s.settled(t) && (!s.mayPrune(t) || allied && !s.quietsAreFutile(t)) {
		m := moves.Next(&s.Worker, t.Frame)
		if m == rules.NoMove {
			break
		}
		if !s.board.Safe(m) {
			s.try(t, m)
		}
	}
	return t.scores.final()
}

// try searches one more move of a node, and takes its score into account.
func (s *melee) try(t *turn, m rules.Move) {
	const blamed = 24 // the most moves that a cut counts against
	t.count++
	t.scores.add(s.searchMove(t, m))
	if t.scores.value > t.alpha && !s.Stopped {
		t.alpha, t.best = t.scores.value, m
		if t.onPV {
			s.ExtendLine(t.ply, m)
		}
		if t.alpha >= t.beta {
			s.UpdateHistory(t.Frame, m, t.tried[:min(t.count-1, blamed)], t.depth)
		}
	}
	if t.count <= len(t.tried) {
		t.tried[t.count-1] = m
	}
}

// searchMove is principal-variation search of the node's latest move.
func (s *melee) searchMove(t *turn, m rules.Move) (score int) {
	depth, child := t.depth-1, t.ply+1
	reduced := depth
	if t.count > 1 && depth > 1 {
		reduced = max(1, depth-s.reduction(t, m))
	}
	s.Trail.Push(s.advance(t.ply, m, t.ours).State)
	if t.count > 1 {
		score = s.searchFor(t.ours, child, reduced, t.alpha, t.alpha+1)
		if score > t.alpha && reduced < depth && !s.Stopped {
			score = s.searchFor(t.ours, child, depth, t.alpha, t.alpha+1)
		}
	}
	if t.count == 1 || score > t.alpha && t.onPV && !s.Stopped {
		score = s.searchFor(t.ours, child, depth, t.alpha, t.beta)
	}
	s.Ascend()
	return score
}

// reduction is LMR: the plies by which a late move is first searched less deeply.
func (s *melee) reduction(t *turn, m rules.Move) int {
	p := &s.Params
	r := p.BaseReduction(t.depth, t.count) - p.LMRPV*boolean.Int(t.onPV) - p.LMRNoisy*boolean.Int(m.IsNoisy()) - p.LMRCheck*boolean.Int(t.survey.Urgent)
	if !m.IsNoisy() {
		r -= s.QuietHistory(t.Frame, m) / p.LMRHistory
	}
	return max(r/search.WholePly, 0)
}
