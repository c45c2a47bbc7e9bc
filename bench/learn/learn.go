// Package learn is the whole learning loop: self-play, training, a match against the best network so
// far, and round again. It serves the oddboard binary.
package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/eval/nnue"
	"oddboard/eval/train"
)

// Where a run starts, unless it is from a network's file.
const (
	FromBuiltIn = "built-in"
	FromNothing = "nothing"
)

// Config describes a run. A zero Nodes, Games or Hidden is the game's own, from its eval.Recipe.
type Config struct {
	Variants []engine.Variant // forms of one game, which share the network
	Dir      string
	From     string // empty to go on as the folder began, or else from the built-in network

	Time        time.Duration // zero for no limit
	Generations int           // in the folder, to stop at; zero for no limit
	Nodes       uint64
	Games       int // in the first generation
	Hidden      int
	Seed        uint64 // of a new folder; zero for a random one, so that two machines play different games
	Concurrency int
}

// Validate names the first flag that is out of range.
func (c *Config) Validate() error {
	if err := train.CheckNetwork(c.Variants, c.Hidden); err != nil {
		return err
	}
	switch {
	case c.Dir == "":
		return errors.New("name the folder to work in with --dir")
	case c.Time < 0 || c.Generations < 0:
		return errors.New("--time and --generations cannot be negative")
	case c.Nodes > 1e9 || c.Games < 0 || c.Games > 1e9:
		return errors.New("--nodes and --games must be from 1 to 1000000000")
	case c.Concurrency < 1 || c.Concurrency > 1024:
		return errors.New("--concurrency must be from 1 to 1024")
	}
	return nil
}

// run is the loop at work in one folder.
type run struct {
	Config
	*folder
	recipe   eval.Recipe
	profile  *eval.Profile
	progress io.Writer
	deadline time.Time // zero for none
	library  library
	// worked says that this run has finished a step. Until it has, training may overrun the time, or
	// else a series of short runs would never get past it.
	worked bool
}

// Run learns until the time is up, the generations are done or ctx ends. It can be run again to go on.
func Run(ctx context.Context, c Config, progress io.Writer) (err error) {
	if c.Seed == 0 {
		c.Seed = rand.Uint64N(1 << 40)
	}
	r := &run{Config: c, progress: progress, library: library{}}
	if c.Time > 0 {
		r.deadline = time.Now().Add(c.Time)
	}
	if r.folder, err = openFolder(&r.Config, progress); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.close()) }()
	r.profile = eval.ProfileOf(r.Variants[0].Rules())
	r.recipe = r.profile.Recipe
	if err := train.CheckWidth(r.Hidden, r.start); err != nil {
		return err
	}
	for err == nil && (c.Generations == 0 || r.state.finished() < c.Generations) {
		err = r.advance(ctx)
	}
	r.state.writeTable(progress)
	fmt.Fprintln(progress, r.verdict())
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		fmt.Fprintln(progress, "The time is up. To go on, run the same command.")
		return nil
	}
	return err
}

// advance takes the next step, and saves where it got to.
func (r *run) advance(ctx context.Context) error {
	if r.state.finished() == len(r.state.Generations) {
		if err := r.begin(); err != nil {
			return err
		}
	}
	g, started := r.state.current(), time.Now()
	var err error
	switch g.Stage {
	case playing:
		err = r.play(ctx, g)
		g.PlaySeconds += time.Since(started).Seconds()
	case training:
		err = r.train(ctx, g)
		g.JudgeSeconds += time.Since(started).Seconds()
	case matching:
		err = r.match(ctx, g)
		g.JudgeSeconds += time.Since(started).Seconds()
	}
	r.worked = true
	return errors.Join(err, r.save())
}

// begin adds a generation, unless the time left is too little for one to be worth it.
func (r *run) begin() error {
	const growth, mostGrowth = 1.5, 32.0
	if !r.deadline.IsZero() && r.worked && time.Until(r.deadline) < 2*r.judgingTime() {
		return context.DeadlineExceeded
	}
	// Generations grow, so that training on all the games stays a small part of the work.
	size := 1.0
	for range r.state.Generations {
		size = min(size*growth, mostGrowth)
	}
	r.state.Generations = append(r.state.Generations, &generation{
		Number: len(r.state.Generations) + 1, Stage: playing,
		Games: int(size * float64(cmp.Or(r.Games, r.recipe.Games))), Nodes: cmp.Or(r.Nodes, r.recipe.Nodes),
	})
	return r.save()
}

// judgingTime guesses how long the next training and match will take.
func (r *run) judgingTime() time.Duration {
	if done := r.state.finished(); done > 0 {
		return time.Duration(1.5 * r.state.Generations[done-1].JudgeSeconds * float64(time.Second))
	}
	return r.Time / 2
}

// until returns a context that ends so long before the time is up.
func (r *run) until(ctx context.Context, spare time.Duration) (context.Context, context.CancelFunc) {
	if r.deadline.IsZero() {
		return context.WithCancel(ctx)
	}
	return context.WithDeadline(ctx, r.deadline.Add(-spare))
}

// scorer returns the evaluation by a network, or by hand if that is nil.
func (r *run) scorer(weights *nnue.Weights) (engine.Scorer, error) {
	if weights == nil {
		return eval.HandWritten(r.Variants[0].Rules()), nil
	}
	return r.profile.Scorer(weights)
}

func (r *run) verdict() string {
	if best := r.state.best(); best != nil {
		return fmt.Sprintf("The best network is that of generation %d. To play with it, set the option EvalFile to %s.", best.Number, r.path(bestName))
	}
	return "No network has won its match yet."
}

// trainingConfig scales the recipe to the amount of data.
func (r *run) trainingConfig(positions int) train.Config {
	c := train.DefaultConfig()
	c.Hidden, c.Start = cmp.Or(r.Hidden, r.recipe.Hidden), r.start
	if r.start != nil {
		c.Hidden = max(c.Hidden, r.start.Hidden)
	}
	c.Epochs, c.Rate, c.Threads = r.recipe.Epochs, r.recipe.Rate, r.Concurrency
	c.Huber = cmp.Or(r.recipe.Huber, c.Huber)
	c.Aim = train.Aim{ResultWeight: r.recipe.ResultWeight, Foresight: r.recipe.Foresight}
	// Little data needs small steps, and a firm hold on weights that it could learn by heart.
	c.Batch = max(64, min(positions/1000, 4096))
	c.Decay = min(r.recipe.Forgetting*float64(c.Batch)/float64(positions)/c.Rate, 10)
	return c
}
