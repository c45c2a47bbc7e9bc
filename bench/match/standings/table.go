// Package standings turns games into statistics. A running match and a report on its files both
// count through it, from the same tags, so the two agree.
// It serves the oddboard binary and is not part of the Go library.
package standings

import (
	"cmp"
	"fmt"
	"hash/fnv"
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
	// Counted, unless nil, is told of each game that counts, with the players' places. Its error is Add's.
	Counted func(game *pgn.Game, places []int) error

	variant  engine.Variant
	games    int
	endings  map[string]int
	lengths  map[int]int // games by their plies
	entrants map[string]*entrant
	seats    []*tally       // by player
	matches  map[string]int // numbered as they appear
	open     map[setKey]*set
	rotates  bool // some games come in sets

	played map[playKey][]string // the start times of the games in a round
	lines  map[uint64]bool      // the games at fixed limits, by their players and moves
	files  map[fileKey]string   // each file's first checksum
	sets   int                  // that are complete and have several games
	doubts
}

// doubts counts what the statistics leave out, and what weakens them. Summary explains each.
type doubts struct {
	unfinished, unplayed, copies, strayTexts int
	replayed, repeats, twins, namesakes      int
	changed                                  bool
}

type (
	playKey struct {
		match int
		round Round
	}
	fileKey struct {
		match int
		file  string
	}
	// setKey tells apart the sets of a match that was run more than once.
	setKey struct{ match, set, run int }
	set    struct {
		games  int
		shares map[*tally]share
		line   uint64 // of its first game
		varies bool   // its games are not all the same
	}
)

type entrant struct {
	*tally
	debut [3]int // match, set and position; it orders the engines as their match did
}

func (t *Table) begin(v engine.Variant) {
	t.variant, t.endings, t.lengths, t.entrants = v, map[string]int{}, map[int]int{}, map[string]*entrant{}
	t.matches, t.open, t.played = map[string]int{}, map[setKey]*set{}, map[playKey][]string{}
	t.lines, t.files = map[uint64]bool{}, map[fileKey]string{}
	for range v.Players() {
		t.seats = append(t.seats, newTally("", v.Players()))
	}
}

// Add counts a game. One that was not played, has no result or has been counted before is left out.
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
	if t.entrants == nil {
		t.begin(v)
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
	if !t.count(game, places) || t.Counted == nil {
		return nil
	}
	return t.Counted(game, places)
}

func (t *Table) count(game *pgn.Game, places []int) (fresh bool) {
	key, round, size, fresh := t.locate(game)
	if !fresh {
		t.copies++
		return false
	}
	r := result{places, Termination(strings.ToLower(game.Tag(TerminationTag))), len(game.Moves)}
	t.games++
	t.lengths[r.plies]++
	if r.termination.IsForfeit() { // whose details differ from game to game
		t.endings[string(r.termination)]++
	} else {
		t.endings[r.termination.Explain(game.Tag(DetailsTag))]++
	}
	names, line := game.Players(t.variant), lineOf(game)
	t.doubt(game, key.match, names, line)

	s := cmp.Or(t.open[key], &set{shares: map[*tally]share{}, line: line})
	t.open[key] = s
	s.games++
	s.varies = s.varies || line != s.line
	for player, name := range names {
		e := t.enter(cmp.Or(name, "?"), [3]int{key.match, key.set, round.Position(player, len(places))})
		for _, tally := range []*tally{e.tally, t.seats[player]} {
			s.shares[tally] = tally.place(s.shares[tally], r, player)
		}
	}
	if s.games == size {
		delete(t.open, key)
		t.complete(s)
	}
	return true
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
		return setKey{match: match, set: t.games, run: -1}, Round{}, 1, true
	}
	play, start := playKey{match, round}, game.Tag(StartTimeTag)
	earlier := t.played[play]
	if slices.Contains(earlier, start) {
		return key, round, size, false
	}
	t.replayed += min(len(earlier), 1)
	t.played[play] = append(earlier, strings.Clone(start))
	t.rotates = t.rotates || size > 1
	return setKey{match, round.Set, len(earlier)}, round, size, true
}

// lineOf is the same for two games just when their start, moves and result are.
func lineOf(game *pgn.Game) uint64 {
	hash := fnv.New64a()
	fmt.Fprint(hash, game.Tag("FEN"), game.Ending)
	for _, move := range game.Moves {
		fmt.Fprint(hash, " ", move.Text)
	}
	return hash.Sum64()
}

// doubt notes whatever makes a game worth less than it seems.
func (t *Table) doubt(game *pgn.Game, match int, names []string, line uint64) {
	if len(slices.Compact(slices.Clone(names))) == 1 && game.Tag("Event") != SurveyEvent {
		t.namesakes++
	}
	for file, sum := range ChecksumsOf(game) {
		key := fileKey{match, file}
		t.files[key] = cmp.Or(t.files[key], sum)
		t.changed = t.changed || t.files[key] != sum
	}
	// At a fixed limit a game repeats of necessity, and tells nothing new. On a clock it may by chance.
	if !slices.ContainsFunc(game.Tags, isFixedLimit) {
		return
	}
	hash := fnv.New64a()
	fmt.Fprint(hash, names, line)
	if t.lines[hash.Sum64()] {
		t.repeats++
	}
	t.lines[hash.Sum64()] = true
}

func isFixedLimit(tag pgn.Tag) bool { return strings.HasSuffix(tag.Name, "Limits") }

func (t *Table) complete(s *set) {
	if s.games > 1 {
		t.sets++
	}
	if s.games > 1 && !s.varies {
		t.twins++
		for _, seat := range t.seats { // for which the set is a single game
			twins := s.shares[seat]
			s.shares[seat] = share{1, twins.points / float64(s.games), twins.depth / float64(s.games)}
		}
	}
	for tally, share := range s.shares {
		share.addTo(&tally.points, &tally.depth)
	}
}

func (t *Table) enter(name string, debut [3]int) *entrant {
	e := t.entrants[name]
	if e == nil {
		e = &entrant{newTally(name, t.variant.Players()), debut}
		t.entrants[name] = e
	}
	if slices.Compare(debut[:], e.debut[:]) < 0 {
		e.debut = debut
	}
	return e
}
