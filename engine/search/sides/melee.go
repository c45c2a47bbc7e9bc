// Package sides searches a game of more than two armies by alpha-beta, once it is between two players. It serves the oddboard binary.
package sides

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
	"oddboard/internal/boolean"
)

// maxMeleeEval leaves room below search.MaxEval for the results that are likely but unproved.
const maxMeleeEval = search.MaxEval - 2*search.MaxPly

// melee is a thread's search. A side may move twice running, so the score changes sign only when the
// turn crosses from one to the other.
type melee struct {
	depthfirst.Worker
	board rules.Melee
	judge rules.MeleeEvaluator

	army   rules.Army   // of the searching player
	ours   rules.Armies // all of that player's
	salt   uint64       // keeps apart the records of the two players, who score differently
	living rules.Armies // at the root

	// distance holds twice the searching player's moves up to each ply. It stands in for the ply
	// in a proved score, which then reads as it would between two armies.
	distance [search.MaxPly + 2]int
	turns    [search.MaxPly]turn
}

// New returns one thread's search of a rules.Melee.
func New(v *rules.Variant) search.Algorithm { return &melee{Worker: depthfirst.NewWorker(v)} }

// signed turns a score for the searching player into one for the side to move, or back.
func signed(score int, ours bool) int {
	if ours {
		return score
	}
	return -score
}

// evaluate returns the static score for the searching player.
func (s *melee) evaluate() int {
	return max(-maxMeleeEval, min(s.judge.EvaluateFor(s.army), maxMeleeEval))
}

// result returns the searching player's score if the game is over.
func (s *melee) result(ply int) (score int, over bool) {
	switch state := s.Frames[ply].State; {
	case !state.Is(rules.Decided):
		return 0, false
	case s.ours.Has(state.Turn):
		return search.Mate - s.distance[ply] + 1, true
	}
	return s.distance[ply] - search.Mate, true
}

// unproved turns a proved score into one that is only likely.
func unproved(score, ply int) int { return max(ply-search.MaxEval, min(score, search.MaxEval-ply)) }

// advance is Play with the distance kept up.
func (s *melee) advance(ply int, m rules.Move, ours bool) *depthfirst.Frame {
	s.distance[ply+1] = s.distance[ply] + 2*boolean.Int(ours)
	return s.Play(ply, m)
}

// pass hands the turn to the next army, which mates as after any move. The caller unmakes it.
func (s *melee) pass(ply int) *depthfirst.Frame {
	next := &s.Frames[ply+1]
	next.State, _ = s.board.MakeNull()
	next.Arrival, next.Line = rules.NoMove, next.Line[:0]
	next.Continuations = [2]*depthfirst.Continuation{&s.History.Unprompted, s.Frames[ply].Continuations[0]}
	s.distance[ply+1] = s.distance[ply]
	return next
}

// tally keeps the value of a node as its moves are scored: the best score, or where the other side
// chooses between two proposed moves, the second best.
type tally struct {
	best, value int
	debated     bool
}

func newTally(floor int, debated bool) tally { return tally{floor, floor, debated} }

func (t *tally) add(score int) {
	if t.debated {
		t.value, t.best = max(t.value, min(t.best, score)), max(t.best, score)
	} else {
		t.value = max(t.value, score)
	}
}

// final returns the value once every move is in. A sole move is made without a vote.
func (t *tally) final() int {
	if t.value == -search.Infinity {
		return t.best
	}
	return t.value
}
