// Package paranoid searches a game of more than two armies, as if all the others were one side. It serves the oddboard binary.
package paranoid

import (
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
)

// maxMeleeEval leaves room below search.MaxEval for the results that are likely but unproved.
const maxMeleeEval = search.MaxEval - 2*search.MaxPly

// melee is a thread's search of a game with more than two armies. It is paranoid: all the other
// players are taken for one side, so the score changes sign only when the turn crosses between
// that side and the searching player's.
type melee struct {
	depthfirst.Worker
	board  rules.Melee
	judge  rules.MeleeEvaluator
	sides  [rules.MaxArmies]rules.Armies // by army: all those of its player
	rivals [1 << rules.MaxArmies]uint8   // by set of living armies: the number of other players among them

	army     rules.Army   // of the searching player
	ours     rules.Armies // all of that player's
	salt     uint64       // keeps apart the records of searches that score differently
	living   rules.Armies // at the root
	reported int          // how many lines or proposals to report

	enterprising bool
	// distance holds twice the searching player's moves up to each ply. It stands in for the ply
	// in a proved score, which then reads as it would between two players.
	distance [search.MaxPly + 2]int
	turns    [search.MaxPly]turn
	// habits holds, by army, the quiet moves lately made for it as its likely move.
	habits    [rules.MaxArmies][4]rules.Move
	nextHabit int

	conference
}

// New returns one thread's search of a rules.Melee.
func New(v *rules.Variant) search.Algorithm { return &melee{Worker: depthfirst.NewWorker(v)} }

// begin readies the search for the player to act.
func (s *melee) begin(army rules.Army) {
	s.board, s.judge = s.Pos.(rules.Melee), s.Evaluator.(rules.MeleeEvaluator)
	s.living, s.conference = s.board.Survey().Living, conference{}
	s.habits, s.nextHabit = [rules.MaxArmies][4]rules.Move{}, 0
	for seat := range s.Variant.Seats {
		s.sides[seat] = s.Variant.Side(rules.Army(seat))
	}
	s.adopt(army)
}

// adopt takes the view of an army's player.
func (s *melee) adopt(army rules.Army) {
	s.army, s.ours = army, s.sides[army]
	for living := range 1 << len(s.Variant.Seats) {
		s.rivals[living] = 0
		for rest := rules.Armies(living) &^ s.ours; rest != 0; rest &^= s.sides[rest.First()] {
			s.rivals[living]++
		}
	}
	source := rules.KeySource(s.ours)<<16 | rules.KeySource(s.rivals[s.living])<<8 | rules.KeySource(one(s.bold())<<1)
	s.salt = source.Next()
}

// key hashes the searching player and the width left with the position.
func (s *melee) key(state rules.State, w width) uint64 {
	return state.Key ^ s.salt*(uint64(w.turns)<<9|uint64(w.plotters)<<1|1)
}

// signed turns a score for the searching player into one for the side to move, or back.
func signed(score int, ours bool) int {
	if ours {
		return score
	}
	return -score
}

// drawScore is the searching player's score for a draw, in which the survivors share first place.
// Against several rivals a paranoid score is too gloomy, and without contempt every draw would tempt.
func (s *melee) drawScore(living rules.Armies) int {
	return s.level(living) - s.Params.DrawAversion*(int(s.rivals[living])-1)
}

// level is the score of standing equal with the living rivals.
func (s *melee) level(living rules.Armies) int {
	return s.Params.PlaceWorth * (int(s.rivals[s.living]) - int(s.rivals[living]))
}

// evaluate returns the static score for the searching player.
func (s *melee) evaluate(living rules.Armies) int {
	return max(-maxMeleeEval, min(s.judge.EvaluateFor(s.army)+s.level(living), maxMeleeEval))
}

// result returns the searching player's score if the game is over for it. A better place ranks
// above a longer life.
func (s *melee) result(ply int, living rules.Armies) (score int, over bool) {
	state, ahead := s.Frames[ply].State, int(s.rivals[living])
	switch {
	case living&s.ours == 0:
	case !state.Is(rules.Decided):
		return 0, false
	case s.ours.Has(state.Turn):
		return search.Mate - s.distance[ply] + 1, true
	default:
		ahead = 1
	}
	return s.distance[ply] + (search.Places-ahead)*search.PlaceBand - search.Mate, true
}

// finalScore scores a game that is over before the search begins.
func (s *melee) finalScore() int {
	if s.board.Outcome("").Places[s.army] == 1 {
		return search.MaxEval
	}
	return -search.Mate
}

// unproved turns a proved score into one that is only likely.
func unproved(score, ply int) int { return max(ply-search.MaxEval, min(score, search.MaxEval-ply)) }

// advance is Play with the distance kept up.
func (s *melee) advance(ply int, m rules.Move, ours bool) *depthfirst.Frame {
	s.distance[ply+1] = s.distance[ply] + 2*one(ours)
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

// outvoted reports whether the other side decides a vote on the mover's proposal. Two or more
// rivals always carry their own against the searching player, since a tie goes to the proposer.
func (s *melee) outvoted(survey rules.Survey, ours bool) bool {
	return survey.Debated && (ours || s.rivals[survey.Living] == 1)
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
