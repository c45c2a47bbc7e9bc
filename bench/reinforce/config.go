package reinforce

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"oddboard/engine"
	"oddboard/engine/rules"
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
	for _, v := range c.Variants {
		if err := checkVariant(v.Rules()); err != nil {
			return err
		}
	}
	if c.Path == "" {
		return errors.New("name the file to write with --out")
	}
	return cmp.Or(
		train.CheckNetwork(c.Variants, c.Hidden),
		train.Within("games", c.Games, 1, 1_000_000_000),
		train.Within("rate", c.Rate, 1e-6, 0.1),
		train.Within("last-rate", c.LastRate, 1e-6, 0.1),
		train.Within("foresight", c.Foresight, 0, 1000),
		train.Within("horizon", c.Horizon, 0, 100_000),
		train.Within("concurrency", c.Concurrency, 1, roundGames),
	)
}

func checkVariant(v *rules.Variant) error {
	switch {
	case len(v.Seats) <= 2:
		return fmt.Errorf("%s has only two armies; teach it with oddboard learn", v.Name)
	case v.Conference:
		return fmt.Errorf("%s plays with the network of the same game without conference; name that instead", v.Name)
	}
	return nil
}
