package search

import "oddboard/engine/rules"

// maxMeleeEval leaves room below maxEval for the results that are likely but unproved.
const maxMeleeEval = maxEval - 2*maxPly

// melee is a thread's search of a game with more than two armies. It is paranoid: all the other
// players are taken for one side, so the score changes sign only when the turn crosses between
// that side and the searching player's.
type melee struct {
	worker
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
	distance [maxPly + 2]int
	turns    [maxPly]turn
	// habits holds, by army, the quiet moves lately made for it as its likely move.
	habits    [rules.MaxArmies][4]rules.Move
	nextHabit int

	conference
}

// begin readies the search for the player to act.
func (s *melee) begin(army rules.Army) {
	s.board, s.judge = s.pos.(rules.Melee), s.evaluator.(rules.MeleeEvaluator)
	s.living, s.conference = s.board.Survey().Living, conference{}
	s.habits, s.nextHabit = [rules.MaxArmies][4]rules.Move{}, 0
	for seat := range s.variant.Seats {
		s.sides[seat] = s.variant.Side(rules.Army(seat))
	}
	s.adopt(army)
}

// adopt takes the view of an army's player.
func (s *melee) adopt(army rules.Army) {
	s.army, s.ours = army, s.sides[army]
	for living := range 1 << len(s.variant.Seats) {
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
	return s.level(living) - s.params.DrawAversion*(int(s.rivals[living])-1)
}

// level is the score of standing equal with the living rivals.
func (s *melee) level(living rules.Armies) int {
	return s.params.PlaceWorth * (int(s.rivals[s.living]) - int(s.rivals[living]))
}

// evaluate returns the static score for the searching player.
func (s *melee) evaluate(living rules.Armies) int {
	return max(-maxMeleeEval, min(s.judge.EvaluateFor(s.army)+s.level(living), maxMeleeEval))
}

// result returns the searching player's score if the game is over for it. A better place ranks
// above a longer life.
func (s *melee) result(ply int, living rules.Armies) (score int, over bool) {
	state, ahead := s.frames[ply].state, int(s.rivals[living])
	switch {
	case living&s.ours == 0:
	case !state.Is(rules.Decided):
		return 0, false
	case s.ours.Has(state.Turn):
		return mate - s.distance[ply] + 1, true
	default:
		ahead = 1
	}
	return s.distance[ply] + (places-ahead)*placeBand - mate, true
}

// finalScore scores a game that is over before the search begins.
func (s *melee) finalScore() int {
	if s.board.Outcome("").Places[s.army] == 1 {
		return maxEval
	}
	return -mate
}

// unproved turns a proved score into one that is only likely.
func unproved(score, ply int) int { return max(ply-maxEval, min(score, maxEval-ply)) }

// advance is play with the distance kept up.
func (s *melee) advance(ply int, m rules.Move, ours bool) *frame {
	s.distance[ply+1] = s.distance[ply] + 2*one(ours)
	return s.play(ply, m)
}

// pass hands the turn to the next army, which mates as after any move. The caller unmakes it.
func (s *melee) pass(ply int) *frame {
	next := &s.frames[ply+1]
	next.state, _ = s.board.MakeNull()
	next.arrival, next.line = rules.NoMove, next.line[:0]
	next.continuations = [2]*continuation{&s.history.unprompted, s.frames[ply].continuations[0]}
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
	if t.value == -infinity {
		return t.best
	}
	return t.value
}

// outvoted reports whether the other side decides a vote on the mover's proposal. Two or more
// rivals always carry their own against the searching player, since a tie goes to the proposer.
func (s *melee) outvoted(survey rules.Survey, ours bool) bool {
	return survey.Debated && (ours || s.rivals[survey.Living] == 1)
}
