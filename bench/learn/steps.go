package learn

import (
	"context"
	"errors"
	"fmt"
	"time"

	"oddboard/bench/selfplay"
	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/eval/train"
	"oddboard/internal/atomicfile"
)

// format gives each generation openings of its own, and its match others again.
func (r *run) format(g *generation, v engine.Variant) selfplay.Format {
	seed := rules.KeySource(r.state.Seed + uint64(g.Number)<<41)
	if g.Stage == matching {
		seed = ^seed
	}
	return selfplay.Format{
		Variant: v.Rules(), DrawStart: v.DrawStart, Nodes: g.Nodes,
		OpeningMoves: r.recipe.OpeningMoves, MaxMoves: r.recipe.MaxMoves, Seed: seed.Next() >> 11,
	}
}

// play has the best network play a generation's games. It stops early enough to leave time to learn from them.
func (r *run) play(ctx context.Context, g *generation) error {
	best, err := r.scorer(r.best)
	if err != nil {
		return err
	}
	fmt.Fprintf(r.progress, "Generation %d: self-play at %d nodes a move.\n", g.Number, g.Nodes)
	spare := min(r.judgingTime(), time.Until(r.deadline)/2)
	for i, v := range r.Variants {
		c := selfplay.DefaultConfig()
		c.Format, c.Scorer, c.Concurrency = r.format(g, v), best, r.Concurrency
		c.Games, c.Path, c.Resume = (g.Games+len(r.Variants)-1)/len(r.Variants), r.path(g.gamesName(v.Rules())), true
		// Each form gets an equal part of the time that is left.
		later := time.Duration(len(r.Variants) - i - 1)
		timed, cancel := r.until(ctx, spare+(time.Until(r.deadline)-spare)/(later+1)*later)
		err := selfplay.Run(timed, c, r.progress)
		cancel()
		if err != nil && (ctx.Err() != nil || !errors.Is(err, context.DeadlineExceeded)) {
			return err
		}
	}
	g.Stage = training
	return nil
}

// train makes the generation's candidate from every game in the folder.
func (r *run) train(ctx context.Context, g *generation) error {
	if r.worked {
		timed, cancel := r.until(ctx, 0)
		defer cancel()
		ctx = timed
	}
	fmt.Fprintf(r.progress, "Generation %d: reading the games.\n", g.Number)
	data, err := r.library.gather(ctx, r.Dir, r.Variants[0].Rules(), r.progress)
	if err != nil {
		return err
	}
	if data.Games() < train.LeastGames {
		// Either the time cut the self-play short, or it was asked for too little.
		g.Stage, g.Games = playing, g.Games+train.LeastGames
		return nil
	}
	c := r.trainingConfig(data.Positions())
	fmt.Fprintf(r.progress, "Generation %d: training %d hidden units.\n", g.Number, c.Hidden)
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
	g.Rounds = max(fewest, min(min(g.Games, data.Games())/10, most)/players)
	return nil
}

// match plays the candidate against the best network, and keeps it if it wins.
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
	arena, err := selfplay.NewArena(r.Concurrency, g.Nodes)
	if err != nil {
		return err
	}
	fmt.Fprintf(r.progress, "Generation %d: a match of %d openings against the best so far.\n", g.Number, g.Rounds)
	for len(g.Results) < g.Rounds {
		var rounds []selfplay.Round
		for number := len(g.Results); number < g.Rounds && len(rounds) < 20*r.Concurrency; number++ {
			v := r.Variants[number%len(r.Variants)]
			rounds = append(rounds, selfplay.Round{Format: r.format(g, v), Number: number, Challenger: candidate, Holder: best})
		}
		wins, err := arena.Play(ctx, rounds)
		if err != nil {
			return err
		}
		for i, round := range rounds {
			g.Results = append(g.Results, result{Games: round.Variant.Players(), Wins: wins[i]})
		}
		if err := r.save(); err != nil {
			return err
		}
	}
	g.Stage = rejected
	if g.hasWon() {
		g.Stage, r.best = kept, weights
	}
	r.state.writeTable(r.progress)
	return r.publishBest()
}
