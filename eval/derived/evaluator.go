package derived

import (
	"math"

	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
)

// evaluator keeps a tally for each ply, and brings that up to date from the moves only when asked for a score.
type evaluator struct {
	finisher
	plies   []known
	network rules.Evaluator // whose score is added, unless it is nil

	sides  [2]side
	forces [2]int16
	pawns  [][2]pawnPlane // by word and army; those of the position being scored
	caches
	stored int // scores, so far
}

// known is the tally of the position with a key.
type known struct {
	key uint64
	tally
	relations int // the rest of its score, for White, or of the last one before it that has that
}

// caches start small, since an evaluator lasts for one search, and that may be very short.
type caches struct {
	scores     []scored       // each iteration of a search meets the last one's positions again
	structures []structure    // and few moves change the pawns
	pawnPlanes [][2]pawnPlane // of each structure
}

const fewSlots, manySlots = 1 << 8, 1 << 13

func newCaches(slots, words int) caches {
	const perStructure = 16
	return caches{make([]scored, slots), make([]structure, slots/perStructure), make([][2]pawnPlane, slots/perStructure*words)}
}

type scored struct {
	check uint32 // of the key
	lead  int32
}

func (w *weights) newEvaluator(pos rules.Position) *evaluator {
	e := &evaluator{finisher: finisher{w, pos.(*defined.Position)}, caches: newCaches(fewSlots, w.words)}
	for army := range e.sides {
		e.sides[army].sights, e.sides[army].counts = make([]defined.Sight, w.cells), make([]counts, w.cells)
	}
	return e
}

// Evaluate implements rules.Evaluator.
func (e *evaluator) Evaluate() int { return e.EvaluateNear(math.MinInt, math.MaxInt) }

// EvaluateNear implements rules.LazyEvaluator. Its estimate takes the relations to be as they last were on the way here.
func (e *evaluator) EvaluateNear(low, high int) int {
	f := e.pos.Board()
	now := e.catchUp(0)
	if now == nil {
		now = e.sumAfresh()
	}
	us, phase := f.Turn(), int(now.phases[0]+now.phases[1])
	placed := (now.score.Times(sign(us)) + e.tempo).Blend(phase, e.fullPhase)
	if e.network != nil {
		placed += e.network.Evaluate()
	}
	lead, cached := placed+now.relations*sign(us), &e.scores[f.Key()&uint64(len(e.scores)-1)]
	switch {
	case cached.check == ^uint32(f.Key()>>32):
		lead = int(cached.lead)
	case lead >= low && lead <= high || e.isEnding(now.phases):
		lead = e.finish(placed+e.weighRelations(&now.tally).Blend(phase, e.fullPhase), now.phases)
		*cached = scored{^uint32(f.Key() >> 32), int32(lead)}
		if e.stored++; e.stored == 4*fewSlots {
			e.caches = newCaches(manySlots, e.words)
		}
	}
	now.relations = (lead - placed) * sign(us)
	return e.fade(lead)
}

// weighRelations returns all that is in no tally, for the army to move.
func (e *evaluator) weighRelations(sum *tally) taper.Score {
	f := e.pos.Board()
	us := f.Turn()
	e.forces = sum.forces
	score := e.weighStructure(sum.pawnKey)
	score = (score + e.weighAttacks()).Times(sign(us))
	if e.countsChecks {
		score += e.checks.Times(urgency(f.ChecksLeft(us)) - urgency(f.ChecksLeft(us.Other())))
	}
	if e.runsOut {
		score += e.scarcity.Percent(e.pos.Scarcity(us) - e.pos.Scarcity(us.Other()))
	}
	return score
}

// catchUp returns what is known of the position so many moves back, or nil unless that or one shortly before it has a tally.
func (e *evaluator) catchUp(back int) *known {
	const furthest = 8 // plies, beyond which it is quicker to start afresh
	before, after, ply := e.pos.MoveAt(back)
	if ply == 0 || ply >= len(e.plies) || back == furthest || e.plies[ply-1].key != before.Key() && e.catchUp(back+1) == nil {
		return nil
	}
	now := &e.plies[ply]
	*now = e.plies[ply-1]
	now.key = after.Key()
	for _, change := range after.Changes() {
		now.add(e.of(change.On, change.Place), 1)
		now.add(e.of(change.Off, change.Place), -1)
	}
	return now
}

func (e *evaluator) sumAfresh() *known {
	_, board, ply := e.pos.MoveAt(0)
	if ply >= len(e.plies) {
		e.plies = append(e.plies, make([]known, ply+16)...)
	}
	now := &e.plies[ply]
	*now = known{key: board.Key()}
	for piece, place := range e.pos.Pieces {
		now.add(e.of(piece, place), 1)
	}
	return now
}

func (w *weights) of(piece rules.Piece, place rules.Cell) *tally {
	return &w.tallies[int(piece)*w.places+int(place)]
}
