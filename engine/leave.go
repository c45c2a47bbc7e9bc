package engine

import (
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/rules"
)

// Reason says why a game ended, or why a player left it.
type Reason = rules.Reason

// The reasons for a Departure.
const (
	Resignation Reason = "resignation"
	TimeForfeit Reason = "time forfeit"
)

// departureWords come before the army's name, as in "resign@blue".
var departureWords = map[Reason]string{Resignation: "resign@", TimeForfeit: "timeout@"}

// Departure is a player's leaving a game of more than two armies, which the rest play on. It stands
// in Moves and History and can be undone, but it is never a legal move, so Play refuses it.
type Departure struct {
	Move   Move // such as "resign@blue" or "timeout@red"
	Army   int  // the player's first
	Reason Reason
}

// Resigns returns the Departure's Move by which an army's player resigns.
func Resigns(seat Seat) Move { return departureMove(Resignation, seat) }

// TimesOut returns the Departure's Move by which an army's player runs out of time.
func TimesOut(seat Seat) Move { return departureMove(TimeForfeit, seat) }

func departureMove(reason Reason, seat Seat) Move {
	return Move(departureWords[reason] + strings.ToLower(seat.Name))
}

// IsDeparture reports whether the text is written as a Departure, whether or not any game allows it.
func (m Move) IsDeparture() bool {
	reason, _ := m.cutDeparture()
	return reason != ""
}

func (m Move) cutDeparture() (reason Reason, army string) {
	if word, army, found := strings.Cut(string(m), "@"); found {
		for reason, known := range departureWords {
			if strings.EqualFold(word+"@", known) {
				return reason, army
			}
		}
	}
	return "", ""
}

// ParseDeparture returns the Departure that a text means, if it can be made now. The text may be in
// any case, and name either of a player's armies.
func (g *Game) ParseDeparture(text Move) (Departure, error) {
	refuse := func(fault error, cause string) (Departure, error) {
		return Departure{}, fmt.Errorf("%w %.64q: %s", fault, text, cause)
	}
	if _, goesOn := g.position.(rules.Leaver); !goesOn {
		return refuse(ErrIllegalMove, "in a game of two armies, leaving is written as the result")
	}
	seats := g.variant.Seats
	reason, name := text.cutDeparture()
	army := slices.IndexFunc(seats, func(s Seat) bool { return strings.EqualFold(s.Name, name) })
	if army < 0 {
		return refuse(ErrUnreadableMove, fmt.Sprintf("name the army that leaves, as in %s or %s", Resigns(seats[0]), TimesOut(seats[1])))
	}
	side := g.variant.Side(rules.Army(army))
	switch {
	case g.position.State().Is(rules.Decided):
		return refuse(ErrIllegalMove, "the game is over")
	case side&g.living() == 0:
		return refuse(ErrIllegalMove, seats[army].Name+" is already out of the game")
	}
	first := side.First()
	return Departure{Move: departureMove(reason, seats[first]), Army: int(first), Reason: reason}, nil
}

// PlayOrLeave is Play that also takes a Departure, whoever's turn it is. The player's armies leave
// the board as if they were mated, and any open proposal lapses.
func (g *Game) PlayOrLeave(move Move) error {
	if !move.IsDeparture() {
		return g.Play(move)
	}
	d, err := g.ParseDeparture(move)
	if err != nil {
		return err
	}
	leaving := g.variant.Side(rules.Army(d.Army)) & g.living()
	rest := g.living() &^ leaving
	g.perform(act{text: d.Move, departure: &departure{
		Departure: d, armies: leaving, concedes: rest&^g.variant.Side(rest.First()) == 0,
	}})
	return nil
}

// departure is a Departure with what it does.
type departure struct {
	Departure
	armies   rules.Armies
	concedes bool // it leaves one player, who wins without a mate
}
