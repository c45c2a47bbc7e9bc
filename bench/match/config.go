// Package match referees games between engine programs, in any variant and for any number of players.
// It serves the oddboard binary and is not part of the Go library.
package match

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"oddboard/bench/child"
	"oddboard/bench/match/opening"
	"oddboard/bench/match/player"
	"oddboard/bench/match/stats"
	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// Format says who meets whom.
type Format string

// The formats.
const (
	RoundRobin Format = "round-robin" // each engine meets every other
	Gauntlet   Format = "gauntlet"    // the first engine meets each of the others
	SelfPlay   Format = "self-play"   // one engine takes every seat, and plays each opening once
)

// Shard is share Index, from 1, of Count.
type Shard struct{ Index, Count int }

// Config describes a match. Start from DefaultConfig.
type Config struct {
	Variant engine.Variant
	// Engines is made up to two with this program, which also stands in for an empty Command.
	Engines []player.Spec
	Options []player.Option // for every engine, before its own
	Limits  player.Limits   // for the engines that have none of their own
	Format  Format
	Games   int // in all shards together; zero leaves it to the match

	Openings     opening.Settings
	Adjudication Adjudication
	SPRT         *stats.Test

	Margin time.Duration // how far a clock may run below zero
	// Allowance is how much further it may, in all of a game, if the match has cut the engine's Move Overhead.
	// Such an engine runs its clock so low that any pause of the machine would lose it the game.
	Allowance time.Duration
	Timeout   time.Duration // for a move with no limit in time
	Patience  time.Duration // for any other answer

	Concurrency int
	Shard       Shard
	PGN, Log    string // paths, or empty
	Resume      bool
	// AllowChanges resumes although an engine's files, the rules or the file of openings have changed.
	AllowChanges bool

	// Watch, unless nil, is shown each game, resumed or new, as in standings.Table.
	Watch func(game *pgn.Game, places []int) (count func(), err error)
}

// DefaultConfig returns the settings of a short match, but for its Variant.
func DefaultConfig() Config {
	return Config{
		Format: RoundRobin, Openings: opening.Settings{Seed: 1},
		Adjudication: Adjudication{Resign: defaultResign, Draw: defaultDraw, MaxMoves: 500},
		Allowance:    250 * time.Millisecond, Timeout: time.Minute, Patience: 10 * time.Second, Concurrency: 1, Shard: Shard{1, 1},
	}
}

const (
	shortMatch     = 10
	longestTest    = 100_000
	maxGames       = 100_000_000
	maxEngines     = 32
	maxConcurrency = 1024
	maxMovesLimit  = 5000 // keeps a game within what package pgn reads
	selfName       = "oddboard"
)

var defaultLimits = player.Limits{TimeControl: player.TimeControl{Base: time.Second, Increment: 10 * time.Millisecond}}

// Validate names the first setting that is out of range or clashes with another.
func (c Config) Validate() error {
	switch {
	case c.Games < 0 || c.Games > maxGames:
		return fmt.Errorf("--games must be from 1 to %d", maxGames)
	case c.Concurrency < 1 || c.Concurrency > maxConcurrency:
		return fmt.Errorf("--concurrency must be from 1 to %d", maxConcurrency)
	case c.Adjudication.MaxMoves < 1 || c.Adjudication.MaxMoves > maxMovesLimit:
		return fmt.Errorf("--max-moves must be from 1 to %d", maxMovesLimit)
	case c.Openings.Moves < 0 || c.Openings.Moves > maxMovesLimit:
		return fmt.Errorf("--opening-moves must be from 1 to %d", maxMovesLimit)
	case c.Openings.Spread < 0 || c.Openings.Spread > maxScore:
		return fmt.Errorf("--spread must be from 0 to %d", maxScore)
	case c.Format == SelfPlay && len(c.Engines) > 1:
		return errors.New("a survey takes one engine, which plays every seat")
	case c.Timeout <= 0 || c.Patience <= 0:
		return errors.New("a timeout must be above zero")
	case len(c.Engines) > maxEngines:
		return fmt.Errorf("a match takes at most %d engines", maxEngines)
	case c.Resume && c.PGN == "":
		return errors.New("--resume needs the --pgn file of the match")
	case c.AllowChanges && !c.Resume:
		return errors.New("--allow-changes goes with --resume")
	case SamePath(c.Log, c.PGN):
		return errors.New("--log and --pgn name the same file")
	case child.SameFile(c.Log, c.Openings.Source):
		return errors.New("--log and --openings name the same file")
	case c.SPRT != nil && len(c.Engines) > 2:
		return errors.New("--sprt compares two engines, not more")
	case c.SPRT != nil && c.Shard.Count > 1:
		return errors.New("a shard sees too few games to stop a test; leave --sprt out here, and give it to oddboard report")
	}
	engines := c.entrants()
	for i, e := range engines {
		if slices.ContainsFunc(engines[:i], func(other player.Spec) bool { return other.Name == e.Name }) {
			return fmt.Errorf("two engines are called %q; give each a name= of its own", e.Name)
		}
		if e.Limits.TimeControl.Runs() && e.Limits.MoveTime > 0 {
			return fmt.Errorf("engine %s has both tc and movetime; choose one", e.Name)
		}
		if e.Protocol == player.XBoard && e.Limits.Nodes > 0 && e.Limits.Timed() {
			return fmt.Errorf("engine %s speaks CECP, which cannot limit both nodes and time", e.Name)
		}
	}
	return nil
}

// SamePath reports whether two paths are given and lead to one file, which need not exist yet.
func SamePath(a, b string) bool {
	sameName := filepath.Base(a) == filepath.Base(b) && child.SameFile(filepath.Dir(a), filepath.Dir(b))
	return a != "" && b != "" && (sameName || child.SameFile(a, b))
}

// idleSettings returns a sentence on each setting that will have no effect.
func (c Config) idleSettings() (warnings []string) {
	engines := c.entrants()
	if c.Limits != (player.Limits{}) && !slices.ContainsFunc(engines, func(e player.Spec) bool { return e.Limits == c.Limits }) {
		warnings = append(warnings, fmt.Sprintf("the match's limits (%s) have no effect, since each engine's own replace them all.", c.Limits))
	}
	for _, e := range engines {
		if ponder, _ := e.Value("Ponder"); strings.EqualFold(ponder, "true") {
			warnings = append(warnings, fmt.Sprintf("engine %s has Ponder set, but no engine ponders in a match.", e.Name))
		}
	}
	return warnings
}

// entrants returns the engines with their names, limits, options and terms filled in.
func (c Config) entrants() []player.Spec {
	engines := make([]player.Spec, max(len(c.Engines), 2))
	if c.Format == SelfPlay {
		engines = engines[:1]
	}
	copy(engines, c.Engines)
	namesakes := map[string]int{}
	for i := range engines {
		e := &engines[i]
		e.Protocol = cmp.Or(e.Protocol, player.UCI)
		e.Limits = cmp.Or(e.Limits, c.Limits, defaultLimits)
		e.Options = slices.Concat(c.Options, e.Options)
		namesakes[cmp.Or(e.Name, programName(*e))]++
	}
	for i := range engines {
		engines[i].Terms = equalTerms(engines)
		if e := &engines[i]; e.Name == "" {
			e.Name = programName(*e)
			if namesakes[e.Name] > 1 {
				e.Name += fmt.Sprint("-", i+1)
			}
		}
	}
	return engines
}

func programName(e player.Spec) string {
	words, err := child.Words(e.Command, e.Dir)
	if err != nil {
		return cmp.Or(e.Command, selfName)
	}
	return tidyName(strings.TrimSuffix(filepath.Base(words[0]), ".exe"))
}

// tidyName returns a name as it will come back from PGN.
func tidyName(name string) string { return strings.Join(strings.Fields(name), " ") }

// identity is the same for two runs just when their games can be counted as one match. The number
// of games is left out, so that a match can be lengthened. The book is given by its Identity.
func (c Config) identity(book string) string {
	hash := sha256.New()
	fmt.Fprintln(hash, c.Variant.Name()+c.Variant.Definition(), c.Format, c.Adjudication.String())
	fmt.Fprintln(hash, book, c.Openings.Moves, c.Openings.Seed, c.Openings.Shuffle)
	for _, e := range c.entrants() {
		fmt.Fprintf(hash, "%q %q %s %s %q\n", e.Name, e.Command, e.Protocol, e.Limits, e.Options)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}
