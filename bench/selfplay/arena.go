package selfplay

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/engine/search/algorithms"
	"oddboard/internal/memory"
)

// Round is one opening, played once with the challenger in each player's seat and the holder in the others.
type Round struct {
	Format
	Number             int // of the opening
	Challenger, Holder engine.Scorer
}

// Arena plays matches within this process, with no protocol between the players.
type Arena struct{ boards [][2]*player } // a challenger and a holder for each game played at once

// NewArena returns an arena that plays so many games at once, at about so many nodes a move.
func NewArena(concurrency int, nodes uint64) (*Arena, error) {
	players, err := newPlayers(2*concurrency, nodes)
	if err != nil {
		return nil, err
	}
	a := new(Arena)
	for pair := range slices.Chunk(players, 2) {
		a.boards = append(a.boards, [2]*player(pair))
	}
	return a, nil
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

// Play returns the games that the challenger won in each round, where those who draw divide the win.
// So equal players expect 1, however many there are.
func (a *Arena) Play(ctx context.Context, rounds []Round) ([]float64, error) {
	wins := make([]float64, len(rounds))
	var taken atomic.Int64
	var group sync.WaitGroup
	for _, board := range a.boards {
		group.Go(func() {
			for i := taken.Add(1) - 1; int(i) < len(rounds) && ctx.Err() == nil; i = taken.Add(1) - 1 {
				wins[i] = rounds[i].play(ctx, board[0], board[1])
			}
		})
	}
	group.Wait()
	return wins, ctx.Err()
}

func (r *Round) play(ctx context.Context, challenger, holder *player) (wins float64) {
	challenger.Scorer, holder.Scorer = r.Challenger, r.Holder
	for number := range r.Variant.Players() {
		seats := make([]*player, len(r.Variant.Seats))
		for army, seat := range r.Variant.Seats {
			seats[army] = holder
			if seat.Player == number {
				seats[army] = challenger
			}
		}
		g := r.open(ctx, r.Number, holder)
		challenger.searcher.Reset()
		holder.searcher.Reset()
		wins += rules.Outcome{Places: g.playOut(ctx, seats)}.Share(r.Variant, number)
	}
	return wins
}
