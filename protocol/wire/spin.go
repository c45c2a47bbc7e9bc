package wire

import (
	"fmt"
	"math"
	"strings"
	"time"

	"oddboard/engine"
)

// Spin is an engine option whose value is a whole number.
type Spin struct {
	Name        string
	Least, Most int
	get         func(engine.Options) int
	set         func(*engine.Options, int)
}

// The engine's options, by the names that front ends show.
var (
	Hash = Spin{"Hash", 1, engine.MaxHash,
		func(o engine.Options) int { return o.Hash },
		func(o *engine.Options, n int) { o.Hash = n }}
	Threads = Spin{"Threads", 1, engine.MaxThreads,
		func(o engine.Options) int { return o.Threads },
		func(o *engine.Options, n int) { o.Threads = n }}
	MultiPV = Spin{"MultiPV", 1, engine.MaxMultiPV,
		func(o engine.Options) int { return o.MultiPV },
		func(o *engine.Options, n int) { o.MultiPV = n }}
	MoveOverhead = Spin{"Move Overhead", 0, int(engine.MaxMoveOverhead.Milliseconds()),
		func(o engine.Options) int { return int(o.MoveOverhead.Milliseconds()) },
		func(o *engine.Options, n int) { o.MoveOverhead = time.Duration(n) * time.Millisecond }}
	Skill = Spin{"Skill Level", engine.MinSkill, engine.MaxSkill,
		func(o engine.Options) int { return o.Skill },
		func(o *engine.Options, n int) { o.Skill = n }}
)

// Default returns the option's value in a new engine.
func (s Spin) Default() int { return s.get(engine.DefaultOptions()) }

// Set gives the option a value, in an engine that is not searching. An error changes nothing.
func (s Spin) Set(e *engine.Engine, word string) error {
	value, err := Count(word, math.MaxInt32)
	if err != nil {
		return fmt.Errorf("%s: %w", s.Name, err)
	}
	if int(value) < s.Least || int(value) > s.Most {
		return fmt.Errorf("%s is %.32s, but must be from %d to %d", s.Name, word, s.Least, s.Most)
	}
	options := e.Options()
	s.set(&options, int(value))
	return e.Configure(options)
}

// SameName reports whether two spellings name one option, whatever their case and spacing.
func SameName(a, b string) bool {
	squeeze := func(name string) string { return strings.Join(strings.Fields(name), "") }
	return strings.EqualFold(squeeze(a), squeeze(b))
}
