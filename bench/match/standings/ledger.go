package standings

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// set is the games of one opening, from each seat.
type set []entry

// entry is what the statistics need of a game.
type entry struct {
	result
	ending string
	names  []string // by player
	debuts []debut  // likewise
	// line is the same for two games just when their start, moves and result are, and key if their players are too.
	line, key uint64
	// bare says that another program gave just the result, so that nothing shows whether the game repeats.
	bare                bool
	replayed, namesakes bool
	counted             func() // nil if nobody watches
}

// debut is a match, a set and a position in its line-up. It orders the engines as their match did.
type debut [3]int

func newEntry(game *pgn.Game, v engine.Variant, places []int, in setKey, round Round) entry {
	e := entry{
		result: result{places, Termination(strings.ToLower(game.Tag(TerminationTag))), len(game.Moves)},
		names:  game.Players(v), bare: len(game.Moves) == 0 && game.Tag(MatchTag) == "", replayed: in.run > 0,
	}
	e.namesakes = len(slices.Compact(slices.Clone(e.names))) == 1 && game.Tag("Event") != SurveyEvent
	e.ending = e.termination.Explain(game.Tag(DetailsTag))
	if e.termination.IsForfeit() { // whose details differ from game to game
		e.ending = string(e.termination)
	}
	for player := range places {
		e.debuts = append(e.debuts, debut{in.match, in.set, round.Position(player, len(places))})
	}
	hash := fnv.New64a()
	fmt.Fprint(hash, withoutMoveNumber(game.StartFEN(v)), places)
	for _, move := range game.Moves {
		fmt.Fprint(hash, " ", move.Text)
	}
	e.line = hash.Sum64()
	fmt.Fprintf(hash, "%q", e.names)
	e.key = hash.Sum64()
	return e
}

func withoutMoveNumber(fen string) string { return strings.TrimRight(fen, "0123456789") }

// ledger sums up sets. Summary explains its counts.
type ledger struct {
	games    int
	endings  map[string]int
	lengths  map[int]int // games by their plies
	entrants map[string]*entrant
	seats    []*tally // by player

	sets, twins                            int // of those that are complete and have several games
	repeats, partners, replayed, namesakes int
}

type entrant struct {
	*tally
	debut debut
}

func newLedger(players int) ledger {
	l := ledger{endings: map[string]int{}, lengths: map[int]int{}, entrants: map[string]*entrant{}}
	for range players {
		l.seats = append(l.seats, newTally("", players))
	}
	return l
}

func (l ledger) clone() ledger {
	l.endings, l.lengths, l.entrants, l.seats = maps.Clone(l.endings), maps.Clone(l.lengths), maps.Clone(l.entrants), slices.Clone(l.seats)
	for name, e := range l.entrants {
		l.entrants[name] = &entrant{e.clone(), e.debut}
	}
	for player, seat := range l.seats {
		l.seats[player] = seat.clone()
	}
	return l
}

// enter counts a set, unless one of its games is known. Then the others go with it: alone they would
// give an engine more of one seat than of another, and that seat's edge would pass for its strength.
func (l *ledger) enter(s set, known func(key uint64) bool) (counts bool) {
	repeats := 0
	for _, e := range s {
		if !e.bare && known(e.key) {
			repeats++
		}
	}
	if repeats > 0 {
		l.repeats += repeats
		l.partners += len(s) - repeats
		return false
	}
	shares := map[*tally]share{}
	for _, e := range s {
		l.note(e)
		for player, name := range e.names {
			for _, tally := range []*tally{l.entrant(cmp.Or(name, "?"), e.debuts[player]).tally, l.seats[player]} {
				shares[tally] = tally.place(shares[tally], e.result, player)
			}
		}
	}
	if len(s) == len(l.seats) {
		l.sets++
		if !slices.ContainsFunc(s, func(e entry) bool { return e.line != s[0].line }) {
			l.twins++
			for _, seat := range l.seats { // for which the set is a single game
				shares[seat] = share{1, shares[seat].points / float64(len(s)), shares[seat].depth / float64(len(s))}
			}
		}
	}
	for tally, share := range shares {
		tally.add(share)
	}
	return true
}

func (l *ledger) note(e entry) {
	l.games++
	l.lengths[e.plies]++
	l.endings[e.ending]++
	if e.replayed {
		l.replayed++
	}
	if e.namesakes {
		l.namesakes++
	}
}

func (l *ledger) entrant(name string, at debut) *entrant {
	e := l.entrants[name]
	if e == nil {
		e = &entrant{newTally(name, len(l.seats)), at}
		l.entrants[name] = e
	}
	if slices.Compare(at[:], e.debut[:]) < 0 {
		e.debut = at
	}
	return e
}

func (l ledger) incomparable() bool { return len(l.entrants) == 1 || l.sets > 0 && l.twins == l.sets }
