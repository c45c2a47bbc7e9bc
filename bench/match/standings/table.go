// Package standings turns games into statistics. A running match and a report on its files both
// count through it, from the same tags, so the two agree.
// It serves the oddboard binary and is not part of the Go library.
package standings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"oddboard/bench/match/stats"
	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// The tags that a match adds for the sake of its statistics.
const (
	MatchTag       = "MatchID"
	StartTimeTag   = "GameStartTime"
	TerminationTag = "Termination"
	DetailsTag     = "TerminationDetails"
)

// Termination is the kind of a game's end.
type Termination string

// Every Termination but the first two is a forfeit by the player who comes last.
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

// Round places a game in its match. A set is the games of one opening, one for each rotation of
// the seats. Both count from zero.
type Round struct{ Set, Rotation int }

// String returns the Round tag, which counts from one.
func (r Round) String() string { return fmt.Sprintf("%d.%d", r.Set+1, r.Rotation+1) }

// Position returns where in the set's line-up the engine stands that moves for a player.
func (r Round) Position(player, players int) int { return (player + players - r.Rotation) % players }

// RoundOf returns the round of a game that a match wrote.
func RoundOf(game *pgn.Game, players int) (Round, bool) {
	before, after, _ := strings.Cut(game.Tag("Round"), ".")
	set, _ := strconv.Atoi(before)
	rotation, _ := strconv.Atoi(after)
	return Round{set - 1, rotation - 1}, game.Tag(MatchTag) != "" && set >= 1 && rotation >= 1 && rotation <= players
}

// Table counts the games of one variant. The zero Table is empty.
type Table struct {
	variant    engine.Variant
	games      int
	unfinished int
	endings    map[string]int
	entrants   map[string]*entrant
	matches    map[string]int // numbered as they appear
	open       map[setKey]*set
	rotates    bool // some games come in sets

	played           map[playKey][]string // the start times of the games in a round
	copies, replayed int
}

type (
	playKey struct {
		match int
		round Round
	}
	// setKey tells apart the sets of a match that was run more than once.
	setKey struct{ match, set, run int }
	set    struct {
		games  int
		shares map[*entrant]share
	}
	// share is what an engine got from the seats it had in a set.
	share struct {
		seats         int
		points, depth float64 // depth is the place, from 0 for first to 1 for last
	}
)

type entrant struct {
	Engine               // the counts
	debut         [3]int // match, set and position; it orders the engines as their match did
	points, depth stats.Sample
}

// Add counts a game. One without a result, or one that has been counted before, is left out.
func (t *Table) Add(game *pgn.Game) error {
	v, err := game.Variant()
	if err != nil {
		return err
	}
	if t.entrants == nil {
		t.variant, t.endings, t.entrants = v, map[string]int{}, map[string]*entrant{}
		t.matches, t.open, t.played = map[string]int{}, map[setKey]*set{}, map[playKey][]string{}
	}
	if v.Name() != t.variant.Name() {
		return fmt.Errorf("game %d is of %s, but the games before it are of %s", game.Index, v.Name(), t.variant.Name())
	}
	byArmy, err := game.Places(v)
	if err != nil {
		return err
	}
	if byArmy == nil {
		t.unfinished++
		return nil
	}
	places := make([]int, v.Players())
	for army, seat := range v.Seats() {
		places[seat.Player] = byArmy[army]
	}
	t.count(game, places)
	return nil
}

func (t *Table) count(game *pgn.Game, places []int) {
	id := game.Tag(MatchTag)
	if _, known := t.matches[id]; !known {
		t.matches[id] = len(t.matches)
	}
	key, size := setKey{match: t.matches[id], set: t.games, run: -1}, 1
	round, rotates := RoundOf(game, len(places))
	if rotates {
		play, start := playKey{key.match, round}, game.Tag(StartTimeTag)
		earlier := t.played[play]
		if slices.Contains(earlier, start) {
			t.copies++
			return
		}
		t.replayed += min(len(earlier), 1)
		t.played[play] = append(earlier, strings.Clone(start))
		key.set, key.run, size, t.rotates = round.Set, len(earlier), len(places), true
	} else {
		round = Round{}
	}
	s := cmp.Or(t.open[key], &set{shares: map[*entrant]share{}})
	t.open[key] = s
	t.games++
	s.games++

	termination := Termination(strings.ToLower(game.Tag(TerminationTag)))
	if termination.IsForfeit() { // whose details differ from game to game
		t.endings[string(termination)]++
	} else {
		t.endings[termination.Explain(game.Tag(DetailsTag))]++
	}
	for player, name := range game.Players(t.variant) {
		e := t.enter(cmp.Or(name, "?"), [3]int{key.match, key.set, round.Position(player, len(places))})
		s.shares[e] = e.place(s.shares[e], places, player, termination)
	}
	if s.games == size {
		delete(t.open, key)
		for e, share := range s.shares {
			share.addTo(&e.points, &e.depth)
		}
	}
}

func (t *Table) enter(name string, debut [3]int) *entrant {
	e := t.entrants[name]
	if e == nil {
		e = &entrant{Engine: Engine{Name: name, Places: make([]int, t.variant.Players())}, debut: debut}
		t.entrants[name] = e
	}
	if slices.Compare(debut[:], e.debut[:]) < 0 {
		e.debut = debut
	}
	return e
}

// place counts one seat's result. Players who tie divide the win, and the places they fill.
func (e *entrant) place(s share, places []int, player int, termination Termination) share {
	var ahead, level int
	for _, place := range places {
		if place < places[player] {
			ahead++
		} else if place == places[player] {
			level++
		}
	}
	e.Games++
	e.Places[ahead]++
	switch {
	case ahead > 0:
		e.Losses++
	case level > 1:
		e.Draws++
	default:
		e.Wins++
	}
	if ahead == 0 {
		s.points += 1 / float64(level)
	}
	if ahead == len(places)-1 && termination.IsForfeit() {
		e.Forfeits++
	}
	s.seats++
	s.depth += (float64(ahead) + float64(level-1)/2) / float64(len(places)-1)
	return s
}

func (s share) addTo(points, depth *stats.Sample) {
	points.Add(s.seats, s.points, 1)
	depth.Add(s.seats, s.depth, 1)
}
