package search

import (
	"slices"

	"oddboard/engine/rules"
)

// The margins and depths of the pruning. A round of four armies is four plies, so the margins grow
// more slowly with depth than between two.
const (
	meleeAspiration = 100 // scores swing widely as the horizon passes from army to army

	standingDepth  = 7 // reverse futility, up to this depth
	standingPerPly = 60
	standingOurs   = 100 // more for the searching player, whose pieces several armies may be attacking
	passDepth      = 4   // null move, from this depth
	passReduction  = 4

	fewestMoves       = 4
	futilityBase      = 100
	futilityPerPly    = 60
	captureLossPerPly = 50
	quietLossPerPly   = 20
	checksDepth       = 5 // from this depth no check is pruned unseen
)

// turn holds what the heuristics ask about a position of a melee.
type turn struct {
	*frame
	ply, depth  int
	alpha, beta int
	survey      rules.Survey
	width       width
	ours        bool // the searching player is to move
	onPV        bool
	role        role
	likely      rules.Move // the move that costs an opponent no width

	scores tally
	best   rules.Move
	count  int // of the moves searched
	tried  [64]rules.Move
}

// searchFor is search, with the window and the score those of one side, whoever is to move.
func (s *melee) searchFor(ours bool, ply, depth int, w width, alpha, beta int) int {
	if s.ours.Has(s.frames[ply].state.Turn) == ours {
		return s.search(ply, depth, w, alpha, beta)
	}
	return -s.search(ply, depth, w, -beta, -alpha)
}

// search returns the score of the position at a ply for the side to move, failing soft.
func (s *melee) search(ply, depth int, w width, alpha, beta int) int {
	f, survey := &s.frames[ply], s.board.Survey()
	ours := s.ours.Has(f.state.Turn)
	if score, over := s.result(ply, survey.Living); over {
		return signed(score, ours)
	}
	if s.drawn(f.state) {
		return signed(s.drawScore(survey.Living), ours)
	}
	// Mate distance: the searching player can win no sooner than this.
	if soonest := mate + 1 - s.distance[ply] - 2*one(ours); ours && soonest <= alpha || !ours && -soonest >= beta {
		return signed(soonest, ours)
	}
	if depth <= 0 || ply >= maxPly {
		return s.quiesce(ply, 0, noEval, survey, alpha, beta)
	}
	t := &s.turns[ply]
	t.frame, t.ply, t.depth, t.alpha, t.beta, t.survey, t.ours, t.onPV = f, ply, depth, alpha, beta, survey, ours, beta-alpha > 1
	t.scores, t.best, t.likely, t.count = newTally(-infinity, s.outvoted(survey, ours)), rules.NoMove, rules.NoMove, 0
	f.eval, s.frames[ply+2].killers = noEval, [2]rules.Move{}
	if s.cast(t, w); t.role == bystander {
		return s.searchNarrow(t)
	}

	key := s.key(f.state, t.width)
	prefetch(s.table.bucket(key))
	// While a King is attacked, an army may be about to fall, and the static score says little.
	if survey.Attacked == 0 && !s.exact {
		f.eval = signed(s.evaluate(survey.Living), ours)
	}
	known := s.table.probe(key)
	if score := known.score(s.distance[ply]); !t.onPV && known.depth() >= depth && known.bound().settles(score, beta) {
		return score
	}
	if score, pruned := s.pruneNode(t); pruned {
		return score
	}
	switch {
	case survey.Urgent:
		s.searchAnswers(t, known.move())
	case t.role == plotter:
		s.searchPlots(t, known.move())
	default:
		if m := s.board.Retreat(s.targets(ours)); m != rules.NoMove && m != f.killers[0] {
			f.killers = [2]rules.Move{m, f.killers[0]}
		}
		s.searchWide(t, picker{hashMove: known.move()})
	}
	score := s.searchRest(t)
	if !s.stopped {
		s.table.store(key, s.distance[ply], finding{move: t.best, score: score, depth: depth, bound: boundOf(score, alpha, beta)})
	}
	return score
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
		score = s.searchFor(t.ours, t.ply+1, t.depth-passReduction-t.depth/4, t.width, t.beta-1, t.beta)
		s.ascend()
		s.trail.Unfence(fence)
		return unproved(score, t.ply), score >= t.beta || s.stopped
	}
	return 0, false
}

// mayPrune reports whether moves may be left out. None is while the mover's side is lost without
// it, so a proved score is a proof at full width.
func (s *melee) mayPrune(t *turn) bool { return t.scores.value > -decisive && !s.exact }

// settled reports whether the node needs no more moves.
func (s *melee) settled(t *turn) bool { return t.scores.value >= t.beta || s.stopped }

// searchWide tries the safe moves of an army that may choose freely.
func (s *melee) searchWide(t *turn, moves picker) {
	for m := moves.next(s.worker, t.frame); m != rules.NoMove; m = moves.next(s.worker, t.frame) {
		if m == t.likely || s.mayPrune(t) && s.losesTooMuch(t, &moves, m) || !s.board.Safe(m) {
			continue
		}
		if s.try(t, m); s.settled(t) {
			return
		}
		moves.noisyOnly = moves.noisyOnly || s.mayPrune(t) && t.quietsAreFutile()
	}
	if s.mayPrune(t) && (t.depth >= checksDepth || s.mayMate(t)) {
		s.searchChecks(t)
	}
}

// mayMate reports whether the last rival's checks may leave no answer: by adding to an attack on
// the King, or by uncovering that of an army that moves sooner.
func (s *melee) mayMate(t *turn) bool {
	return !t.ours && t.role == principal && (t.survey.Attacked&s.ours != 0 || s.board.Screens(s.ours))
}

// losesTooMuch reports whether a move gives up more than the depth left could win back.
func (s *melee) losesTooMuch(t *turn, moves *picker, m rules.Move) bool {
	if m.IsNoisy() {
		return moves.phase == pickBadNoisy && !s.board.Exchange(m, -captureLossPerPly*t.depth)
	}
	return !s.board.Exchange(m, -quietLossPerPly*t.depth)
}

// searchChecks tries the checks that have been pruned. They are there for the sake of mates, so
// each must first beat alpha in quiescence.
func (s *melee) searchChecks(t *turn) {
	for _, check := range s.listChecks(t.frame, t.ours) {
		if s.settled(t) || t.count > len(t.tried) {
			return
		}
		m := check.move()
		if !slices.Contains(t.tried[:t.count], m) && s.beats(t.ply, m, t.alpha) {
			s.try(t, m)
		}
	}
}

// quietsAreFutile reports whether to give up on quiet moves: the ordering is rarely this wrong, or
// the side is so far behind that none will do.
func (t *turn) quietsAreFutile() bool {
	return t.count >= fewestMoves+t.depth*t.depth/2 || t.eval != noEval && t.eval+futilityBase+futilityPerPly*t.depth <= t.alpha
}

// searchAnswers tries every move that answers an attack on a King, whatever the width.
func (s *melee) searchAnswers(t *turn, hashMove rules.Move) {
	for list := s.listAnswers(t.frame, hashMove); len(list) > 0 && !s.settled(t); list = list[1:] {
		if m := takeBest(list); s.board.Safe(m) {
			s.try(t, m)
		}
	}
}

// searchRest tries the moves that leave the mover's King attacked, if its side is lost without
// them or an ally may answer the attack. It returns the score of the node.
func (s *melee) searchRest(t *turn) int {
	allied := t.survey.Urgent && t.role == principal && t.survey.Living&s.sides[t.state.Turn%maxArmies] != t.state.Turn.Set()
	var moves picker
	for !s.settled(t) && (!s.mayPrune(t) || allied && !t.quietsAreFutile()) {
		m := moves.next(s.worker, t.frame)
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
	if t.scores.add(s.searchMove(t, m)); t.scores.value > t.alpha && !s.stopped {
		t.alpha, t.best = t.scores.value, m
		if t.onPV {
			s.extendLine(t.ply, m)
		}
		if t.alpha >= t.beta && m != t.likely {
			s.learn(t.frame, m, t.tried[:min(t.count-1, blamed)], t.depth)
		}
	}
	if t.count <= len(t.tried) {
		t.tried[t.count-1] = m
	}
}

// searchMove is principal-variation search of the node's latest move.
func (s *melee) searchMove(t *turn, m rules.Move) (score int) {
	w, depth, child := s.widthAfter(t, m), t.depth-1, t.ply+1
	reduced := depth
	if t.count > 1 && depth > 1 && !s.exact && m != t.likely {
		reduced = max(1, depth-s.reduction(t, m))
	}
	s.trail.Push(s.advance(t.ply, m, t.ours).state)
	if t.count > 1 {
		score = s.searchFor(t.ours, child, reduced, w, t.alpha, t.alpha+1)
		if score > t.alpha && reduced < depth && !s.stopped {
			score = s.searchFor(t.ours, child, depth, w, t.alpha, t.alpha+1)
		}
	}
	if t.count == 1 || score > t.alpha && t.onPV && !s.stopped {
		score = s.searchFor(t.ours, child, depth, w, t.alpha, t.beta)
	}
	s.ascend()
	return score
}

// reduction returns the plies by which a late move is first searched less deeply.
func (s *melee) reduction(t *turn, m rules.Move) int {
	r := s.baseReduction(t.depth, t.count) - wholePly*(one(t.onPV)+one(m.IsNoisy())+one(t.survey.Urgent))
	if !m.IsNoisy() {
		r -= s.quietMerit(t.frame, m) / 8
	}
	return max(r/wholePly, 0)
}
