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
}

// OnRepetition returns the verdict on a game of two whose trail has come back to the position at index first.
func (v *Variant) OnRepetition(t *Trail, first int) (verdict Verdict, reason Reason) {
	turn := t.steps[len(t.steps)-1].turn
	if v.PerpetualCheckLoses {
		checker, found := t.PerpetualChecker(first)
		switch {
		case found && checker == turn:
			return Loss, PerpetualCheck
		case found:
			return Win, PerpetualCheck
		}
	}
	return v.Repetition.Verdicts[turn&1], Repetition
}
