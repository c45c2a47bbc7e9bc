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
	"slices"
	"time"

	"oddboard/bench/selfplay"
	"oddboard/engine"
	"oddboard/eval"
	"oddboard/eval/nnue"
	"oddboard/eval/train"
)

// Where a run starts, unless it is from a network's file.
const (
	FromBuiltIn = "built-in"
	FromChess   = "chess" // as a game with no built-in network does
	FromNothing = "nothing"
)

// Config describes a run. A zero Nodes, Games or Hidden is the game's own, from its eval.Recipe.
type Config struct {
	Variants []engine.Variant // forms of one game, which share the network
	Dir      string
	League   []string // networks' files, for self-play
	From     string   // empty to go on as the folder began, or else from the built-in network

	Time        time.Duration // zero for no limit
	Deep        time.Duration // the last part of Time, for deeper searches; see DefaultDeep
	Generations int           // in the folder, to stop at; zero for no limit
	Nodes       uint64
	Games       int // in the first generation
	Hidden      int
	Seed        uint64 // of a new folder; zero for a random one, so that two machines play different games
	Concurrency int
}

// DefaultDeep returns a quarter of the time, or nothing if that would give too few deep games to learn from.
func (c *Config) DefaultDeep() time.Duration {
	const leastCoreHours = 2
	if c.Time.Hours()*float64(c.Concurrency) < leastCoreHours {
		return 0
	}
	return c.Time / 4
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
	case c.Deep < 0 || c.Deep > c.Time:
		return errors.New("--deep is the last part of --time, so it must be from 0 to that")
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
	if _, err := selfplay.LoadLeague(c.League, c.Variants...); err != nil {
		return err
	}
	if r.folder, err = openFolder(&r.Config, progress); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.close()) }()
	r.profile = eval.ProfileOf(r.Variants[0].Rules())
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
	g := &generation{Number: len(r.state.Generations) + 1, Stage: playing, Varied: r.profile.Recipe.Varied, League: r.League}
	fits := func(spare time.Duration) bool {
		left := time.Until(r.deadline) - spare
		return r.Time == 0 || left > 2*r.judgingTime(g) || left > 0 && !r.worked
	}
	g.Deep = r.Deep > 0 && !fits(r.Deep)
	if r.worked && !fits(0) {
		return context.DeadlineExceeded
	}
	// Generations grow, so that training on all the games stays a small part of the work.
	size := 1.0
	for _, earlier := range r.state.Generations {
		if earlier.Deep == g.Deep {
			size = min(size*growth, mostGrowth)
		}
	}
	recipe := r.recipe(g)
	if recipe.Window > 0 {
		size = min(size, float64(recipe.Window))
	}
	g.Games, g.Nodes = max(int(size*float64(recipe.Games)), 1), recipe.Nodes
	r.state.Generations = append(r.state.Generations, g)
	return r.save()
}

// recipe returns the game's own for a generation, with what the flags change.
func (r *run) recipe(g *generation) eval.Recipe {
	recipe := r.profile.Recipe
	recipe.Nodes, recipe.Games, recipe.Hidden = cmp.Or(r.Nodes, recipe.Nodes), cmp.Or(r.Games, recipe.Games), cmp.Or(r.Hidden, recipe.Hidden)
	if g.Deep {
		return recipe.Deeper()
	}
	return recipe
}

// judgingTime guesses how long a generation's training and match will take, from the last of its kind.
func (r *run) judgingTime(g *generation) time.Duration {
	for _, earlier := range slices.Backward(r.state.Generations[:r.state.finished()]) {
		if earlier.Deep == g.Deep {
			return time.Duration(1.5 * earlier.JudgeSeconds * float64(time.Second))
		}
	}
	if g.Deep {
		return r.Deep / 4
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

// scorer returns the evaluation by a network, or if that is nil the one that the run began with.
func (r *run) scorer(weights *nnue.Weights) (engine.Scorer, error) {
	if weights != nil {
		return r.profile.Scorer(weights)
	}
	if r.state.Borrows {
		if borrowed, is, err := eval.Borrowed(r.Variants[0].Rules()); is || err != nil {
			return borrowed, err
		}
	}
	return eval.HandWritten(r.Variants[0].Rules()), nil
}

func (r *run) verdict() string {
	if best := r.state.best(); best != nil {
		return fmt.Sprintf("The best network is that of generation %d. To play with it, set the option EvalFile to %s.", best.Number, r.path(bestName))
	}
	return "No network has won its match yet."
}

// trainingConfig is the recipe, but for a smaller batch where the data would give too few steps.
func trainingConfig(recipe eval.Recipe, start *nnue.Weights, positions int) train.Config {
	const leastBatch, leastSteps, mostDecay = 64, 100, 10
	c := train.DefaultConfig()
	c.Hidden, c.Start = recipe.Hidden, start
	if start != nil {
		c.Hidden = max(c.Hidden, start.Hidden)
	}
	c.Epochs, c.Rate, c.Decay, c.Huber = recipe.Epochs, recipe.Rate, recipe.Decay, recipe.Huber
	c.Aim = train.Aim{ResultWeight: recipe.ResultWeight, Foresight: recipe.Foresight}
	c.Batch = max(leastBatch, min(positions/cmp.Or(recipe.Steps, leastSteps), recipe.Batch))
	if recipe.Steps > 0 {
		c.Decay = min(c.Decay*float64(recipe.Steps*c.Batch)/float64(positions), mostDecay)
	}
	return c
}

// flags returns those with which oddboard train does the same.
func flags(c train.Config) string {
	return fmt.Sprintf("--hidden %d --epochs %d --rate %g --batch %d --decay %.3g --foresight %g --huber %g --result-weight %.3g",
		c.Hidden, c.Epochs, c.Rate, c.Batch, c.Decay, c.Foresight, c.Huber, c.ResultWeight)
}
