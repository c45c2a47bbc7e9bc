// Package selfplay has the engine play itself, and saves the games as training data.
// It serves the oddboard binary.
package selfplay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"oddboard/bench/checkpoint"
	"oddboard/engine"
	"oddboard/eval/corpus"
	"oddboard/internal/rate"
)

// Config describes a run. Start from DefaultConfig.
type Config struct {
	Format
	Scorer engine.Scorer
	League []engine.Scorer // other evaluations, which take some seats in some games

	Games         int // in all shards together
	Shard, Shards int // this run's share, from 1, and their number

	Concurrency int
	Path        string
	Resume      bool
}

// DefaultConfig returns all the settings but the game, its evaluation and the path.
func DefaultConfig() Config {
	return Config{
		Format: Format{Nodes: 2000, OpeningMoves: 4, MaxMoves: 500, Seed: 1},
		Games:  10_000, Shard: 1, Shards: 1, Concurrency: runtime.GOMAXPROCS(0),
	}
}

// Validate names the first flag that is out of range.
func (c *Config) Validate() error {
	for _, flag := range []struct {
		name               string
		value, least, most int64
	}{
		{"games", int64(c.Games), 1, 1e9},
		{"nodes", int64(min(c.Nodes, 1<<62)), 1, 1e9},
		{"opening-moves", int64(c.OpeningMoves), 1, 100},
		{"max-moves", int64(c.MaxMoves), 1, 5000},
		{"concurrency", int64(c.Concurrency), 1, 1024},
	} {
		if flag.value < flag.least || flag.value > flag.most {
			return fmt.Errorf("--%s must be from %d to %d", flag.name, flag.least, flag.most)
		}
	}
	if c.Path == "" {
		return errors.New("name the file to write with --out")
	}
	return nil
}

func (c *Config) header() corpus.Header {
	var league []string
	for _, member := range c.League {
		league = append(league, member.Name)
	}
	return corpus.Header{
		League:  strings.Join(league, ", "),
		Variant: c.Variant.Name, Rules: c.Variant.Fingerprint(), Evaluation: c.Scorer.Name, Nodes: c.Nodes,
		OpeningMoves: c.OpeningMoves, MaxMoves: c.MaxMoves, Varied: c.Varied, Enterprise: c.Enterprise, Seed: c.Seed, Shard: c.Shard, Shards: c.Shards,
	}
}

// share returns how many of the games fall to this shard.
func (c *Config) share() int { return (c.Games + c.Shards - c.Shard) / c.Shards }

// Run plays the games that the file lacks, and tells of its progress. Games are written in the
// order of their numbers, so neither concurrency nor resuming changes a byte.
func Run(ctx context.Context, c Config, progress io.Writer) error {
	players, err := newPlayers(c.Concurrency*(1+min(len(c.League), 1)), c.Nodes)
	if err != nil {
		return err
	}
	out, err := openFile(&c, progress)
	if err != nil {
		return err
	}
	// A task is a game's number, and where to hand it in. A long game holds up none but the writer.
	type task struct {
		number int
		done   chan *corpus.Game
	}
	const backlog = 64
	unplayed, unwritten := make(chan task), make(chan task, backlog*c.Concurrency)
	group, ctx := errgroup.WithContext(ctx)
	first := out.games
	group.Go(func() error {
		defer close(unplayed)
		defer close(unwritten)
		for i := first; i < c.share(); i++ {
			t := task{i*c.Shards + c.Shard, make(chan *corpus.Game, 1)}
			for _, queue := range []chan task{unwritten, unplayed} {
				select {
				case queue <- t:
				case <-ctx.Done():
					return ctx.Err()
				}
			}
		}
		return nil
	})
	for i, p := range players[:c.Concurrency] {
		guest := players[len(players)-1-i] // the same player, if there is no league
		group.Go(func() error {
			p.Scorer = c.Scorer
			for t := range unplayed {
				g := c.open(ctx, t.number, p)
				places := g.playOut(ctx, c.seat(g, t.number, p, guest))
				if ctx.Err() != nil {
					return ctx.Err()
				}
				g.record.Finish(g.pos, places)
				record := g.record // a copy, so that the rest of the game can be freed
				t.done <- &record
			}
			return nil
		})
	}
	pace, resumed := checkpoint.NewPace(first, c.share()), out.positions
	tell := func() {
		fmt.Fprintf(progress, "%s, %d drawn, %d positions, %d a second%s\n", pace.Count(out.games), out.draws, out.positions,
			rate.PerSecond(uint64(out.positions-resumed), pace.Elapsed()), pace.Left(out.games))
	}
	group.Go(func() error {
		for t := range unwritten {
			select {
			case game := <-t.done:
				if err := out.append(game); err != nil {
					return err
				}
			case <-ctx.Done():
				return ctx.Err()
			}
			if pace.Due() {
				tell()
			}
		}
		return nil
	})
	err = group.Wait()
	tell()
	return errors.Join(err, out.disk.Close())
}
