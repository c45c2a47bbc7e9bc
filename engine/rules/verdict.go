package rules

// Verdict is the result of a game of two, for the army to move.
type Verdict int8

// The verdicts. Negating one gives the other army's.
const (
	Loss Verdict = iota - 1
	Draw
	Win
)

// Places returns each army's place, given the army whose verdict it is.
func (v Verdict) Places(army Army) []int {
	places := []int{1, 1}
	switch v {
	case Loss:
		places[army] = 2
	case Win:
		places[army.Other()] = 2
	}
	return places
}

// Ending returns the fact by which a Status tells the verdict.
func (v Verdict) Ending() Status { return [...]Status{EndsLost, EndsDrawn, EndsWon}[v-Loss] }

// WithoutMoves returns the verdict on a position of two armies that has no legal move.
func (v *Variant) WithoutMoves(s State) Verdict {
	switch {
	case s.Is(EndsWon):
		return Win
	case s.Is(EndsDrawn):
		return Draw
	case s.Is(EndsLost|InCheck) || v.NoMovesLoses:
		return Loss
	}
	return Draw
}

// RepetitionRule says when a repetition ends a game, and how. Its zero value is the rule of chess.
type RepetitionRule struct {
	// Leeway is how many more occurrences than three it takes. It is -1 for a twofold repetition.
	Leeway   int
	Verdicts [2]Verdict // by the army to move
	// Overrules keeps the verdict where it would else be a draw: on the ply on which the move count
	// runs out, and after a perpetual check by both sides.
	Overrules bool
}

// Chaser is a Position of a game in which PerpetualChaseLoses.
type Chaser interface {
	// Pursuit returns for how many of the last plies, up to most, each of an army's moves has chased one and
	// the same piece. Moves before those that are known count as chases.
	Pursuit(chaser Army, most int) (plies int)
}

// OnRepetition returns the verdict on a game of two whose trail has come back, at pos, to the position at index first.
func (v *Variant) OnRepetition(pos Position, t *Trail, first int) (verdict Verdict, reason Reason) {
	state, yields := pos.State(), !v.Repetition.Overrules
	if yields && state.Is(Exhausted) {
		return Draw, Repetition
	}
	var offends [2]bool
	if v.PerpetualCheckLoses {
		offends, reason = t.PerpetualCheckers(first), PerpetualCheck
	}
	if v.PerpetualChaseLoses && offends == [2]bool{} {
		plies := t.Len() - first // with the move to the first position
		for army := range Army(2) {
			offends[army], reason = pos.(Chaser).Pursuit(army, plies) == plies, PerpetualChase
		}
	}
	switch us, them := offends[state.Turn&1], offends[state.Turn.Other()&1]; {
	case us && !them:
		return Loss, reason
	case them && !us:
		return Win, reason
	case us && yields:
		return Draw, Repetition
	}
	return v.Repetition.Verdicts[state.Turn&1], Repetition
}

// RepetitionCanLose reports whether a repetition can ever be a loss for an army.
func (v *Variant) RepetitionCanLose(army Army) bool {
	return v.PerpetualCheckLoses || v.PerpetualChaseLoses || v.Repetition.canLose(army)
}

func (r RepetitionRule) canLose(army Army) bool {
	return r.Verdicts[army&1] == Loss || r.Verdicts[army.Other()&1] == Win
}

// LosingCycleStart returns the earliest index of a trail from which a repetition, now or later, could
// be a loss for an army. No position before it can help the other side to win.
func (v *Variant) LosingCycleStart(pos Position, t *Trail, army Army) int {
	if v.Repetition.canLose(army) {
		return 0
	}
	// A cycle comes back to its first position, so the move to that must offend as well.
	start := t.Len()
	for start > 0 && (t.steps[start-1].turn == army || t.steps[start-1].inCheck) {
		start--
	}
	if v.PerpetualChaseLoses {
		start = min(start, t.Len()-pos.(Chaser).Pursuit(army, t.Len()))
	}
	return min(start, t.Len()-1)
}

// PathKey hashes the positions of the trail from an index on, in their order.
func (t *Trail) PathKey(from int) (key uint64) {
	for _, s := range t.steps[from:] {
		key = key*0x9e3779b97f4a7c15 + s.key
	}
	return key
}

// Brink hashes the set of positions that would end the game by occurring once more. It is zero if there are none.
func (r RepetitionRule) Brink(t *Trail) (key uint64) {
	if r.Times()-1 > t.Len() {
		return 0
	}
	for _, s := range t.steps[t.fence:] {
		times := 1
		for link := s.older; link > t.fence && times < r.Times(); link = t.steps[link-1].older {
			if t.steps[link-1].key == s.key {
				times++
			}
		}
		if times == r.Times()-1 {
			key += s.key
		}
	}
	return key
}

// Times returns how many occurrences of a position end the game.
func (r RepetitionRule) Times() int { return 3 + r.Leeway }
