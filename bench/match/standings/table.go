// Package standings turns games into statistics. A running match and a report on its files both
// count through it, from the same tags, so the two agree.
// It serves the oddboard binary and is not part of the Go library.
package standings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// The tags that a match adds for the sake of its statistics.
const (
	MatchTag       = "MatchID"
	StartTimeTag   = "GameStartTime"
	TerminationTag = "Termination"
	DetailsTag     = "TerminationDetails"
	ChecksumsTag   = "EngineChecksums"
)

// The values of the Event tag. A survey's sets are single games, since its seats have one engine.
const (
	MatchEvent  = "oddboard match"
	SurveyEvent = "oddboard survey"
)

// Round places a game in its match. A set is the games of one opening, one for each rotation of
// the seats. Both count from zero.
type Round struct{ Set, Rotation int }

// String returns the Round tag, which counts from one.
func (r Round) String() string { return fmt.Sprintf("%d.%d", r.Set+1, r.Rotation+1) }

// Position returns where in the set's line-up the engine stands that moves for a player.
func (r Round) Position(player, players int) int { return (player + players - r.Rotation) % players }

// RoundOf returns the round of a game that a match wrote.
func RoundOf(game *pgn.Game, setSize int) (Round, bool) {
	before, after, _ := strings.Cut(game.Tag("Round"), ".")
	set, _ := strconv.Atoi(before)
	rotation, _ := strconv.Atoi(after)
	return Round{set - 1, rotation - 1}, game.Tag(MatchTag) != "" && set >= 1 && rotation >= 1 && rotation <= setSize
}

// Table counts the games of one variant. The zero Table is empty.
type Table struct {
	// Watch, unless nil, is shown each game with the players' places. Its error is Add's. The function
	// that it returns is called if the game comes to count, once its set is complete or settled.
	Watch func(game *pgn.Game, places []int) (count func(), err error)
	// Completed, unless nil, is told the number of each set that gets its last game, and whether it counts.
	Completed func(set int, counts bool)

	variant engine.Variant
	matches map[string]int       // numbered as they appear
	played  map[playKey][]string // the start times of the games in a round
	rotates bool                 // some games come in sets
	open    map[setKey]set       // the sets that lack a game
	ledger  ledger               // of the other sets
	lines   map[uint64]bool      // the games in the ledger, by their keys
	builds  builds

	unfinished, unplayed, copies, strayTexts int
	mixedRules                               bool
}

type (
	playKey struct {
		match int
		round Round
	}
	// setKey tells apart the sets of a match that was run more than once.
	setKey struct{ match, set, run int }
)

func (t *Table) begin(v engine.Variant) {
	t.variant, t.ledger, t.lines = v, newLedger(v.Players()), map[uint64]bool{}
	t.matches, t.open, t.played = map[string]int{}, map[setKey]set{}, map[playKey][]string{}
}

// Add counts a game. One that was not played, has no result or has been counted before is left out,
// and so is a set in which a game repeats another.
func (t *Table) Add(game *pgn.Game) error {
	t.strayTexts += len(game.Warnings)
	if game.Unplayed() {
		t.unplayed++
		return nil
	}
	v, err := game.Variant()
	if err != nil {
		return err
	}
	if t.lines == nil {
		t.begin(v)
	}
	if v.Name() != t.variant.Name() {
		return fmt.Errorf("game %d is of %s, but the games before it are of %s", game.Index, v.Name(), t.variant.Name())
	}
	t.mixedRules = t.mixedRules || v.Rules().Fingerprint() != t.variant.Rules().Fingerprint()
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
	return t.count(game, places)
}

func (t *Table) count(game *pgn.Game, places []int) (err error) {
	key, round, size, fresh := t.locate(game)
	if !fresh {
		t.copies++
		return nil
	}
	e := newEntry(game, t.variant, places, key, round)
	if t.Watch != nil {
		if e.counted, err = t.Watch(game, places); err != nil {
			return err
		}
	}
	t.builds.add(key.match, ChecksumsOf(game))
	t.open[key] = append(t.open[key], e)
	if len(t.open[key]) < size {
		return nil
	}
	if counts := t.close(key); t.Completed != nil {
		t.Completed(key.set, counts)
	}
	return nil
}

// close moves a set into the ledger, and reports whether it counts.
func (t *Table) close(key setKey) (counts bool) {
	s := t.open[key]
	delete(t.open, key)
	if !t.ledger.enter(s, func(key uint64) bool { return t.lines[key] }) {
		return false
	}
	for _, e := range s {
		t.lines[e.key] = true
		if e.counted != nil {
			e.counted()
		}
	}
	return true
}

// Settle takes the sets that lack a game as they stand. No more games are to be added.
func (t *Table) Settle() {
	for _, key := range t.openSets() {
		t.close(key)
	}
}

// standing returns the ledger as Settle would leave it.
func (t *Table) standing() ledger {
	l, lines := t.ledger.clone(), map[uint64]bool{}
	for _, key := range t.openSets() {
		if s := t.open[key]; l.enter(s, func(key uint64) bool { return t.lines[key] || lines[key] }) {
			for _, e := range s {
				lines[e.key] = true
			}
		}
	}
	return l
}

func (t *Table) openSets() []setKey {
	return slices.SortedFunc(maps.Keys(t.open), func(a, b setKey) int { return cmp.Or(a.match-b.match, a.set-b.set, a.run-b.run) })
}

// locate finds a game's set and the size that it will reach, unless the game has been counted before.
func (t *Table) locate(game *pgn.Game) (key setKey, round Round, size int, fresh bool) {
	id := game.Tag(MatchTag)
	if _, known := t.matches[id]; !known {
		t.matches[id] = len(t.matches)
	}
	match, size := t.matches[id], t.variant.Players()
	if game.Tag("Event") == SurveyEvent {
		size = 1
	}
	round, ours := RoundOf(game, size)
	if !ours {
		return setKey{match: match, set: t.ledger.games, run: -1}, Round{}, 1, true
	}
	play, start := playKey{match, round}, game.Tag(StartTimeTag)
	earlier := t.played[play]
	if slices.Contains(earlier, start) {
		return key, round, size, false
	}
	t.played[play] = append(earlier, strings.Clone(start))
	t.rotates = t.rotates || size > 1
	return setKey{match, round.Set, len(earlier)}, round, size, true
}
