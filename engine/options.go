package engine

import (
	"fmt"
	"time"
)

// The ranges of the options. MoveOverhead starts at 0, and the others at 1.
const (
	MaxHash         = 1 << 16
	MaxThreads      = 256
	MaxMultiPV      = 500
	MaxMoveOverhead = 10 * time.Second
)

// Options are the settings that last from search to search.
type Options struct {
	Hash         int // the size of the transposition table, in MB
	Threads      int
	MultiPV      int           // how many best lines to report
	MoveOverhead time.Duration // lost between the engine and the clock, on each move
	Skill        int           // below MaxSkill the engine searches less and judges worse
	Enterprise   bool          // among several rivals, seek a fight, at some cost in strength
	UseNNUE      bool          // evaluate by a network, in the games that have one
	EvalFile     string        // the path of a network to use instead of the built-in one
}

// DefaultOptions returns the options of a new Engine.
func DefaultOptions() Options {
	return Options{Hash: 16, Threads: 1, MultiPV: 1, MoveOverhead: 10 * time.Millisecond, Skill: MaxSkill, UseNNUE: true}
}

func (o Options) validate() error {
	for _, option := range []struct {
		name               string
		value, least, most int64
	}{
		{"Hash", int64(o.Hash), 1, MaxHash},
		{"Threads", int64(o.Threads), 1, MaxThreads},
		{"MultiPV", int64(o.MultiPV), 1, MaxMultiPV},
		{"Move Overhead", o.MoveOverhead.Milliseconds(), 0, MaxMoveOverhead.Milliseconds()},
		{"Skill Level", int64(o.Skill), MinSkill, int64(MaxSkill)},
	} {
		if option.value < option.least || option.value > option.most {
			return fmt.Errorf("%s is %d, but must be from %d to %d", option.name, option.value, option.least, option.most)
		}
	}
	return nil
}
