package standings

import (
	"maps"
	"slices"

	"oddboard/engine"
)

// Seat is how a colour or army did, whichever engine moved it.
type Seat struct {
	Record
	// WinPlies is the mean length of the games that it won.
	WinPlies Number `json:"win_plies"`
}

func (l ledger) summariseSeats(v engine.Variant) (seats []Seat) {
	for _, seat := range v.Seats() {
		tally := l.seats[seat.Player]
		record := tally.record()
		record.Name = seat.Name
		seats = append(seats, Seat{record, Number(float64(tally.winPlies) / float64(record.Wins))})
	}
	return seats
}

// Lengths describes how long games lasted, in plies with those of the opening.
type Lengths struct {
	Shortest      int    `json:"shortest"`
	LowerQuartile int    `json:"lower_quartile"`
	Median        int    `json:"median"`
	UpperQuartile int    `json:"upper_quartile"`
	Longest       int    `json:"longest"`
	Mean          Number `json:"mean"`
}

func (l ledger) summariseLengths() Lengths {
	plies := slices.Sorted(maps.Keys(l.lengths))
	quantile := func(quarters int) int {
		games := 0
		for _, length := range plies {
			games += l.lengths[length]
			if 4*games >= quarters*l.games {
				return length
			}
		}
		return 0
	}
	total := 0
	for length, games := range l.lengths {
		total += length * games
	}
	return Lengths{quantile(0), quantile(1), quantile(2), quantile(3), quantile(4), Number(float64(total) / float64(l.games))}
}
