package reinforce

import (
	"errors"
	"fmt"
	"runtime"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
	"oddboard/eval/train"
)

// Config describes a run. Start from DefaultConfig.
type Config struct {
	train.Outlook
	// Variants are forms of one game, which share the network. Each game is of one of them, drawn at
	// random, so one that is listed twice is played twice as often.
	Variants []engine.Variant
	From     string // a network's file; empty for the built-in network
	Path     string

	Games          int
	Hidden         int     // zero for as many as the start has
	Rate, LastRate float64 // it falls by a steady ratio from one to the other
	Seed           uint64
	Concurrency    int
}

// DefaultConfig returns all the settings but the game and the path.
func DefaultConfig() Config {
	return Config{
		Outlook: train.Outlook{Foresight: 4, Horizon: 60},
		Games:   100_000, Rate: 0.001, LastRate: 0.0001, Seed: 1, Concurrency: runtime.GOMAXPROCS(0),
	}
}

// Validate names the first flag that is out of range.
func (c *Config) Validate() error {
	if len(c.Variants) == 0 {
		return errors.New("name the game with --variant")
	}
	for _, v := range c.Variants {
		if err := checkVariant(v.Rules(), c.Variants[0].Rules()); err != nil {
			return err
		}
	}
	if c.Hidden < 0 || c.Hidden > nnue.MaxHidden || c.Hidden%nnue.HiddenStep != 0 {
		return fmt.Errorf("--hidden must be a multiple of %d up to %d", nnue.HiddenStep, nnue.MaxHidden)
	}
	for _, flag := range []struct {
		name               string
		value, least, most float64
	}{
		{"games", float64(c.Games), 1, 1e9},
		{"rate", c.Rate, 1e-6, 0.1},
		{"last-rate", c.LastRate, 1e-6, 0.1},
		{"foresight", c.Foresight, 0, 1000},
		{"horizon", c.Horizon, 0, 100_000},
		{"concurrency", float64(c.Concurrency), 1, roundGames},
	} {
		if inRange := flag.value >= flag.least && flag.value <= flag.most; !inRange {
			return fmt.Errorf("--%s must be from %.10g to %.10g", flag.name, flag.least, flag.most)
		}
	}
	if c.Path == "" {
		return errors.New("name the file to write with --out")
	}
	return nil
}

func checkVariant(v, first *rules.Variant) error {
	switch _, isMelee := v.Start().(rules.Melee); {
	case !isMelee:
		return fmt.Errorf("%s has only two armies; teach it with oddboard learn", v.Name)
	case v.FamilyName() != first.FamilyName():
		return fmt.Errorf("%s and %s cannot share a network", first.Name, v.Name)
	case v.Conference:
		return fmt.Errorf("%s plays with the network of the same game without conference; name that instead", v.Name)
	}
	return nil
}
