package rules

import "slices"

// Reason says why a game ended.
type Reason string

// The reasons that several games share.
const (
	Checkmate            Reason = "checkmate"
	Stalemate            Reason = "stalemate"
	Repetition           Reason = "threefold repetition"
	PerpetualCheck       Reason = "perpetual check"
	PerpetualChase       Reason = "perpetual chase"
	Impasse              Reason = "impasse"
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

// Winners returns the players in first place.
func (o Outcome) Winners(v *Variant) (players []int) {
	for army, place := range o.Places {
		if player := v.Seats[army].Player; place == 1 && !slices.Contains(players, player) {
			players = append(players, player)
		}
	}
	return players
}

// Share returns a player's part of first place.
func (o Outcome) Share(v *Variant, player int) float64 {
	winners := o.Winners(v)
	if !slices.Contains(winners, player) {
		return 0
	}
	return 1 / float64(len(winners))
}

// Result derives the outcome of a game that has reached pos along the trail.
func Result(v *Variant, pos Position, trail *Trail) Outcome {
	state := pos.State()
	judge, hasJudge := pos.(Judge)
	_, alwaysMoves := pos.(Melee)
	end := func(verdict Verdict, reason Reason) Outcome {
		outcome := Outcome{Reason: reason, Places: []int{1, 1}}
		if hasJudge {
			outcome = judge.Outcome(reason)
		}
		if verdict != Draw {
			outcome.Places = verdict.Places(state.Turn)
		}
		return outcome
	}
	switch {
	case state.Is(Decided):
		return judge.Outcome("")
	case alwaysMoves || HasMoves(v, pos):
	case state.Is(InCheck):
		return end(v.WithoutMoves(state), Checkmate)
	default:
		return end(v.WithoutMoves(state), Stalemate)
	}
	if state.Is(Declared) {
		return end(Win, Impasse)
	}
	if first, repeated := trail.Occurs(v.Repetition.Times()); repeated {
		return end(v.OnRepetition(pos, trail, first))
	}
	switch {
	case state.Is(Barren):
		return end(Draw, InsufficientMaterial)
	case state.Is(Exhausted):
		return end(Draw, MoveCount)
	}
	return Outcome{}
}
