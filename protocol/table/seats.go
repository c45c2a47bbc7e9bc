package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/protocol/pgn"
)

// Level is who plays a seat: a Person, or the engine at a skill from engine.MinSkill to engine.MaxSkill.
type Level int

// The levels with a name in the code.
const (
	Person       Level = 0
	DefaultLevel Level = 2
	FullStrength       = Level(engine.MaxSkill)
)

// Check returns an error unless the level is one that exists.
func (l Level) Check() error {
	if l < Person || l > FullStrength {
		return fmt.Errorf("there is no level %d; choose from %d to %d", l, engine.MinSkill, engine.MaxSkill)
	}
	return nil
}

func (l Level) String() string {
	if l == Person {
		return "Person"
	}
	return "Oddboard (" + engine.SkillName(int(l)) + ")"
}

// Player has one army or two.
type Player struct {
	Name  string
	Level Level
}

// unnamed is PGN's word for a name that is not known.
const unnamed = "?"

// Players returns the players, in the order of their first armies.
func (t *Table) Players() []Player {
	players := make([]Player, len(t.levels))
	for i, name := range t.record.Players(t.Variant()) {
		if name == unnamed {
			name = t.levels[i].String()
		}
		players[i] = Player{name, t.levels[i]}
	}
	return players
}

// Levels returns each player's level.
func (t *Table) Levels() []Level { return slices.Clone(t.levels) }

// Seat changes who plays. A name that a file gave stays with its seat. An error changes nothing.
func (t *Table) Seat(levels []Level) error {
	if len(levels) != len(t.levels) {
		return fmt.Errorf("%s has %d players, not %d", t.Variant().Title(), len(t.levels), len(levels))
	}
	for _, level := range levels {
		if err := level.Check(); err != nil {
			return err
		}
	}
	for i, before := range t.Players() {
		level := levels[i]
		if level == before.Level {
			continue
		}
		if before.Name == before.Level.String() {
			t.name(i, level.String())
		}
		if level == Person {
			t.record.DeleteTag(t.levelTag(i))
		} else {
			t.record.SetTag(t.levelTag(i), strconv.Itoa(int(level)))
		}
		t.levels[i] = level
	}
	return nil
}

// maxName is the most characters of a name that a person gives.
const maxName = 40

// Rename gives a player a name, or for "" the one that its level has.
func (t *Table) Rename(player int, name string) error {
	name = pgn.Printable(name)
	if utf8.RuneCountInString(name) > maxName {
		return fmt.Errorf("a name may have at most %d characters", maxName)
	}
	t.name(player, cmp.Or(name, t.levels[player].String()))
	return nil
}

func (t *Table) name(player int, name string) {
	for _, seat := range t.Variant().Seats() {
		if seat.Player == player {
			t.record.SetTag(seat.Name, name)
		}
	}
}

func (t *Table) playerOf(army int) int { return t.Variant().Seats()[army].Player }

func (t *Table) firstArmy(player int) rules.Army {
	return rules.Army(slices.IndexFunc(t.Variant().Seats(), func(s engine.Seat) bool { return s.Player == player }))
}

// Viewpoint returns the army whose side of the board to show: a person's, if any plays.
func (t *Table) Viewpoint() int {
	return max(0, slices.IndexFunc(t.Variant().Seats(), func(s engine.Seat) bool { return t.levels[s.Player] == Person }))
}

// QuarterTurns returns how far anticlockwise round the board an army sits from the first.
func QuarterTurns(v engine.Variant, army int) int { return army * 4 / len(v.Seats()) }
