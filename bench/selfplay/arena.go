package selfplay

import (
	"bytes"
	"context"
	"fmt"
	"hash/fnv"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/algorithms"
	"oddboard/internal/memory"
)

// Round is one opening, played once with the challenger in each player's seat and the holder in the others.
type Round struct {
	Format
	Number             int // of the opening
	Challenger, Holder engine.Scorer
	Lag                float64 // the share of the nodes that the challenger goes without; see Arena.Lag
}

// Result is the challenger's in a round.
type Result struct {
	// Wins counts its games, where those who draw divide the win. So equal players expect 1, however many there are.
	Wins float64
	// Repeat says that one of the games was played before, from the same seat. The round must not count again.
	Repeat  bool
	digests [][]byte
}

// Seen holds a digest of each game of a match so far.
type Seen []byte

// Arena plays matches within this process, with no protocol between the players.
type Arena struct {
	// boards holds a challenger and the holders for each game played at once. A holder with several seats would have its tree from them all.
	boards [][]*player
}

// NewArena returns an arena that plays so many games of so many players at once, at about so many nodes a move.
func NewArena(concurrency, seats int, nodes uint64) (*Arena, error) {
	players, err := newPlayers(seats*concurrency, nodes)
	if err != nil {
		return nil, err
	}
	return &Arena{slices.Collect(slices.Chunk(players, seats))}, nil
}

// newPlayers finds out at the start whether there is memory for them all, since Go cannot recover from a lack of it.
func newPlayers(count int, nodes uint64) ([]*player, error) {
	const workingMB = 8 // a thread's history and a game's lists, with as much again for garbage
	if err := memory.Check(count*(hashFor(nodes)+workingMB)*memory.MB, 0); err != nil {
		return nil, fmt.Errorf("cannot get the memory for %d searches at once; try a lower --concurrency: %w", count, err)
	}
	players := make([]*player, count)
	for i := range players {
		players[i] = &player{searcher: algorithms.NewSearcher()}
		if err := players[i].searcher.Reserve(hashFor(nodes), 1); err != nil {
			return nil, err
		}
	}
	return players, nil
}

// hashFor returns a size in MB. A small table stays in the cache, and is soon cleared between games.
func hashFor(nodes uint64) int {
	const nodesPerMB, mostMB = 4000, 64
	return int(min(1+nodes/nodesPerMB, mostMB))
}

// Play returns a result for each round, and adds their games to those seen.
func (a *Arena) Play(ctx context.Context, rounds []Round, seen *Seen) ([]Result, error) {
	results := make([]Result, len(rounds))
	var taken atomic.Int64
	var group sync.WaitGroup
	for _, board := range a.boards {
		group.Go(func() {
			for i := taken.Add(1) - 1; int(i) < len(rounds) && ctx.Err() == nil; i = taken.Add(1) - 1 {
				results[i] = rounds[i].play(ctx, board[:rounds[i].Variant.Players()])
			}
		})
	}
	if group.Wait(); ctx.Err() != nil {
		return nil, ctx.Err()
	}
	for i, r := range results {
		results[i].Repeat = slices.ContainsFunc(r.digests, func(digest []byte) bool { return bytes.Contains(*seen, digest) })
		if !results[i].Repeat {
			*seen = append(*seen, slices.Concat(r.digests...)...)
		}
	}
	return results, nil
}

// play takes the challenger, and then the holders.
func (r *Round) play(ctx context.Context, players []*player) (result Result) {
	for _, holder := range players[1:] {
		holder.Scorer = r.Holder
	}
	players[0].Scorer, players[0].lag = r.Challenger, r.Lag
	for number := range players {
		seats := make([]*player, len(r.Variant.Seats))
		for army, seat := range r.Variant.Seats {
			seats[army] = players[(seat.Player+len(players)-number)%len(players)]
		}
		g := r.open(ctx, r.Number, players[1])
		for _, p := range players {
			p.searcher.Reset()
		}
		result.Wins += rules.Outcome{Places: g.playOut(ctx, seats)}.Share(r.Variant, number)
		digest := fnv.New64a()
		fmt.Fprintln(digest, r.Variant.Name, g.record.Start, number, g.digest)
		result.digests = append(result.digests, digest.Sum(nil))
	}
	return result
}

// Lag returns the Round.Lag at which both sides think for equally long, which is negative if the challenger
// is the faster. They search the same positions by turns, and the median counts, so a busy machine favours
// neither. A clock on each move could not be fair, since a move takes less time than a pause of the thread.
func (a *Arena) Lag(ctx context.Context, r Round) (float64, error) {
	const samples, plies = 300, 60
	sides := a.boards[0]
	sides[0].Scorer, sides[0].lag, sides[1].Scorer = r.Challenger, 0, r.Holder
	var ratios []float64
	for number := 0; number < samples && len(ratios) < samples && ctx.Err() == nil; number++ {
		g := r.open(ctx, number, sides[1])
		sides[0].searcher.Reset()
		for ply := 0; ply < plies && !g.outcome().Over(); ply++ {
			var speeds [2]float64
			var line search.Report
			for _, side := range [2]int{ply % 2, 1 - ply%2} {
				// A turn ends just after a tick of the clock, so a coarse one will do.
				start, nodes := time.Now(), uint64(1)
				for more := true; more; more = time.Since(start) < time.Millisecond/2 {
					line = g.search(ctx, sides[side], search.Request{Army: g.pos.State().Turn})
					nodes += line.Nodes
				}
				speeds[side] = float64(nodes) / time.Since(start).Seconds()
			}
			ratios = append(ratios, speeds[0]/speeds[1])
			g.play(line.Moves[0])
		}
	}
	if len(ratios) == 0 {
		return 0, ctx.Err()
	}
	slices.Sort(ratios)
	return 1 - ratios[len(ratios)/2], ctx.Err()
}
