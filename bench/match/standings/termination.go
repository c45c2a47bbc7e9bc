package standings

import (
	"cmp"
	"slices"
)

// Termination is the kind of a game's end.
type Termination string

// Every Termination but the first two is a forfeit by the player who comes last, unless it
// is a draw on time.
const (
	Normal       Termination = "normal"
	Adjudication Termination = "adjudication"
	TimeForfeit  Termination = "time forfeit"
	IllegalMove  Termination = "illegal move"
	Dispute      Termination = "rules infraction"
	Crash        Termination = "abandoned"
	Hang         Termination = "stalled connection"
	Flood        Termination = "output flood"
)

// IsForfeit reports whether an engine's fault ended the game.
func (t Termination) IsForfeit() bool {
	return slices.Contains([]Termination{TimeForfeit, IllegalMove, Dispute, Crash, Hang, Flood}, t)
}

// Explain says how a game ended, given its details.
func (t Termination) Explain(details string) string {
	if t == Adjudication && details != "" {
		return "adjudication on " + details
	}
	return cmp.Or(details, string(t), "not stated")
}
