package rules

// Reason says why a game ended.
type Reason string

// The reasons that several games share.
const (
	Checkmate            Reason = "checkmate"
	Stalemate            Reason = "stalemate"
	Repetition           Reason = "threefold repetition"
	PerpetualCheck       Reason = "perpetual check"
	MoveCount            Reason = "fifty-move rule"
	InsufficientMaterial Reason = "insufficient material"
)

// Outcome is the result of a game. The zero Outcome is a game that goes on.
type Outcome struct {
	Reason Reason
	// Places holds each army's place, from 1. The armies of one player share a place. Players
	// who tie share the best of the places they fill, so a two-player draw is 1, 1.
	Places []int
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Places != nil }

// Result derives the outcome of a game that has reached pos along the trail.
func Result(v *Variant, pos Position, trail *Trail) Outcome {
	state := pos.State()
	judge, hasJudge := pos.(Judge)
	draw := func(reason Reason) Outcome {
		if hasJudge {
			return judge.Outcome(reason)
		}
		return Outcome{Reason: reason, Places: []int{1, 1}}
	}
	switch {
	case state.Is(Decided):
		return judge.Outcome("")
	case len(LegalMoves(v, pos)) > 0:
	case state.Is(InCheck):
		return loss(state.Turn, Checkmate)
	case v.NoMovesLoses:
		return loss(state.Turn, Stalemate)
	default:
		return draw(Stalemate)
	}
	if first, repeated := trail.Repeats(trail.Len()); repeated {
		if checker, found := trail.PerpetualChecker(first); found && v.PerpetualCheckLoses {
			return loss(checker, PerpetualCheck)
		}
		return draw(Repetition)
	}
	switch {
	case state.Is(Barren):
		return draw(InsufficientMaterial)
	case state.Is(Exhausted):
		return draw(MoveCount)
	}
	return Outcome{}
}

func loss(loser Army, reason Reason) Outcome {
	places := []int{1, 1}
	places[loser] = 2
	return Outcome{Reason: reason, Places: places}
}
