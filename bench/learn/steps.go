package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"oddboard/bench/selfplay"
	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
	"oddboard/eval/train"
	"oddboard/internal/atomicfile"
)

// format gives each generation openings of its own, and its match others again.
func (r *run) format(g *generation, v engine.Variant) selfplay.Format {
	seed := rules.KeySource(r.state.Seed + uint64(g.Number)<<41)
	f := selfplay.Format{
		Variant: v.Rules(), DrawStart: v.DrawStart, Nodes: g.Nodes,
		OpeningMoves: r.profile.Recipe.OpeningMoves, MaxMoves: r.profile.Recipe.MaxMoves, Varied: g.Varied,
	}
	if g.Stage == matching {
		seed, f.Strict, f.Nodes = ^seed, true, r.matchNodes(g) // only an exact limit gives equal time
	}
	f.Seed = seed.Next() >> 11
	return f
}

// matchNodes returns about what self-play takes for a move, since that finishes its iterations. The first network
// gets a longer search, for a short one does not show how much faster it is than the hand-written evaluation.
func (r *run) matchNodes(g *generation) uint64 {
	const showsSpeed = 600
	if r.best == nil {
		return max(2*g.Nodes, showsSpeed)
	}
	return 2 * g.Nodes
}

// shares returns each form's part of the games.
func (r *run) shares() (shares []float64) {
	total := 0.0
	for _, v := range r.Variants {
		total += r.profile.Emphasis(v.Rules())
	}
	for _, v := range r.Variants {
		shares = append(shares, r.profile.Emphasis(v.Rules())/total)
	}
	return shares
}

// formOf returns that of a round of the match. Any run of rounds gives each form about its share.
func (r *run) formOf(round int) engine.Variant {
	_, point := math.Modf(float64(round) * math.Phi)
	for i, share := range r.shares() {
		if point -= share; point < 0 {
			return r.Variants[i]
		}
	}
	return r.Variants[0]
}

// play has the best network play a generation's games. It stops early enough to leave time to learn from them.
func (r *run) play(ctx context.Context, g *generation) error {
	best, err := r.scorer(r.best)
	if err != nil {
		return err
	}
	league, err := selfplay.LoadLeague(g.League, r.Variants...)
	if err != nil {
		return err
	}
	recipe := &r.profile.Recipe
	fmt.Fprintf(r.progress, "Generation %d: self-play with --nodes %d --opening-moves %d --max-moves %d%s\n",
		g.Number, g.Nodes, recipe.OpeningMoves, recipe.MaxMoves, map[bool]string{true: " --varied"}[g.Varied])
	var spare time.Duration
	if !g.Deep && time.Until(r.deadline) > r.Deep {
		spare = r.Deep
	}
	spare += min(r.judgingTime(g), (time.Until(r.deadline)-spare)/2)
	shares, left := r.shares(), 1.0
	for i, v := range r.Variants {
		c := selfplay.DefaultConfig()
		c.Format, c.Scorer, c.League, c.Concurrency = r.format(g, v), best, league[v.Name()], r.Concurrency
		c.Games, c.Path, c.Resume = int(math.Ceil(float64(g.Games)*shares[i])), r.path(g.gamesName(v.Rules())), true
		// Each form gets its share of the time that is left.
		later := max(1-shares[i]/left, 0)
		left -= shares[i]
		timed, cancel := r.until(ctx, spare+time.Duration(float64(time.Until(r.deadline)-spare)*later))
		err := selfplay.Run(timed, c, r.progress)
		cancel()
		if err != nil && (ctx.Err() != nil || !errors.Is(err, context.DeadlineExceeded)) {
			return err
		}
	}
	g.Stage = training
	return nil
}

// train makes the generation's candidate from the games in the folder: those in the recipe's window, or in a deep one the deep games.
func (r *run) train(ctx context.Context, g *generation) error {
	if r.worked {
		timed, cancel := r.until(ctx, 0)
		defer cancel()
		ctx = timed
	}
	fmt.Fprintf(r.progress, "Generation %d: reading the games.\n", g.Number)
	start, window := r.start, r.profile.Recipe.Window
	if g.Deep || window > 0 {
		start = cmp.Or(r.best, r.start)
	}
	wanted := func(name string) bool {
		var number int
		if _, err := fmt.Sscanf(name, "gen-%d-", &number); err == nil && window > 0 && number <= g.Number-window {
			return false
		}
		return !g.Deep || strings.HasPrefix(name, g.kind())
	}
	data, err := r.library.gather(ctx, r.Dir, wanted, r.Variants[0].Rules(), r.progress)
	if err != nil {
		return err
	}
	if data.Games() < train.LeastGames {
		// Either the time cut the self-play short, or it was asked for too little.
		g.Stage, g.Games = playing, g.Games+train.LeastGames
		return nil
	}
	c := trainingConfig(r.recipe(g), start, data.Positions())
	c.Threads = r.Concurrency
	fmt.Fprintf(r.progress, "Generation %d: training with %s\n", g.Number, flags(c))
	weights, loss, err := train.Network(ctx, c, data, r.progress)
	if err != nil {
		return err
	}
	if err := atomicfile.Write(r.path(g.networkName()), weights.Encode()); err != nil {
		return err
	}
	g.Stage, g.AllGames, g.Positions, g.Loss = matching, data.Games(), data.Positions(), loss
	// The match costs about a tenth of the games that it judges.
	const fewest, most = 20, 2000
	players := r.Variants[0].Players()
	g.Rounds = max(fewest, min(min(g.Games, data.Games())/10*int(2*g.Nodes)/int(r.matchNodes(g)), most)/players)
	return nil
}

// match plays the candidate against the best network at equal time, and keeps it if it wins.
func (r *run) match(ctx context.Context, g *generation) error {
	ctx, cancel := r.until(ctx, 0)
	defer cancel()
	weights, err := r.load(g.networkName())
	if err != nil {
		return err
	}
	candidate, err := r.scorer(weights)
	if err != nil {
		return err
	}
	best, err := r.scorer(r.best)
	if err != nil {
		return err
	}
	seats := slices.MaxFunc(r.Variants, func(a, b engine.Variant) int { return a.Players() - b.Players() }).Players()
	arena, err := selfplay.NewArena(r.Concurrency, seats, g.Nodes)
	if err != nil {
		return err
	}
	round := selfplay.Round{Format: r.format(g, r.Variants[0]), Challenger: candidate, Holder: best}
	if !sameShape(weights, r.best) {
		if round.Lag, err = arena.Lag(ctx, round); err != nil {
			return err
		}
	}
	fmt.Fprintf(r.progress, "Generation %d: a match of %d openings against the best so far, at equal time: the candidate has %.0f%% of its speed.\n",
		g.Number, g.Rounds, 100*(1-round.Lag))
	for g.played() < g.Rounds {
		var rounds []selfplay.Round
		for round.Number = g.played(); round.Number < g.Rounds && len(rounds) < 20*r.Concurrency; round.Number++ {
			round.Format = r.format(g, r.formOf(round.Number))
			rounds = append(rounds, round)
		}
		results, err := arena.Play(ctx, rounds, &g.Seen)
		if err != nil {
			return err
		}
		for i, outcome := range results {
			if outcome.Repeat {
				g.Repeats++
			} else {
				g.Results = append(g.Results, result{Games: rounds[i].Variant.Players(), Wins: outcome.Wins})
			}
		}
		if err := r.save(); err != nil {
			return err
		}
	}
	if g.Repeats > 0 {
		fmt.Fprintf(r.progress, "Left out: %d of the openings, which repeated an earlier game.\n", g.Repeats)
	}
	g.Stage, g.Seen = rejected, nil
	if g.hasWon(r.profile.Recipe.Window > 0) {
		g.Stage, r.best = kept, weights
	}
	r.state.writeTable(r.progress)
	return r.publishBest()
}

// sameShape reports whether two networks do the same work. Then no noise of timing need come into their match.
func sameShape(candidate, best *nnue.Weights) bool {
	return best != nil && candidate.Hidden == best.Hidden && len(candidate.Rows) == len(best.Rows)
}
