package bench

import (
	"context"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/internal/rate"
)

// searchTime is how long each side searches in each round.
const searchTime = time.Second

// Speeds holds each side's best rate, a second. Peer and Ratio are zero if the peer cannot do the task.
type Speeds struct {
	Ours  uint64  `json:"ours"`
	Peer  uint64  `json:"peer"`
	Ratio float64 `json:"ratio"`
}

// Pairing compares one of our games with the same, or else the nearest that the peer plays.
type Pairing struct {
	Variant   string `json:"variant"`
	PeerPlays string `json:"peerPlays"`
	Search    Speeds `json:"search"`
	Middle    Speeds `json:"middle"` // the search in middle games
	Perft     Speeds `json:"perft"`
}

// Comparison is the result of Compare.
type Comparison struct {
	Peer     string    `json:"peer"`
	Threads  int       `json:"threads"`
	Rounds   int       `json:"rounds"`
	Pairings []Pairing `json:"pairings"`
	// Skipped names the games that the peer would have to play for the pairings left out.
	Skipped []string `json:"skipped,omitempty"`
}

// Compare measures this engine and a UCI peer in turn, and keeps each side's best of the
// rounds: on a busy machine the fastest run is the least disturbed.
func Compare(ctx context.Context, settings Settings, peerCommand string, rounds int) (Comparison, error) {
	e := engine.New(eval.For)
	if err := e.Configure(settings.Options); err != nil {
		return Comparison{}, err
	}
	p, err := startPeer(ctx, peerCommand, settings.Options)
	if err != nil {
		return Comparison{}, fmt.Errorf("peer %q: %w", peerCommand, err)
	}
	defer p.close()
	p.counts = hasPerft(ctx, peerCommand, settings.Options)

	result := Comparison{Peer: p.name, Threads: settings.Options.Threads, Rounds: rounds}
	fmt.Fprintf(settings.Text, "oddboard beside %s: %d thread(s), best of %d\n", p.name, result.Threads, rounds)
	chosen := chosenSuites(settings.Only)
	if settings.Only == nil {
		chosen = slices.Concat(chosen, sameGames)
	}
	for _, s := range chosen {
		if s.peerPlays != "" && p.plays(s.variant) {
			s.peerPlays, s.peerPerftDepth = s.variant, min(s.perftDepth, s.peerPerftDepth)
		}
		switch {
		case s.peerPlays == "":
		case !p.plays(s.peerPlays):
			result.Skipped = append(result.Skipped, s.peerPlays)
		default:
			pairing, err := s.compare(ctx, e, p, rounds)
			if err != nil {
				return result, fmt.Errorf("%s beside %s: %w", s.variant, p.name, err)
			}
			result.Pairings = append(result.Pairings, pairing)
		}
	}
	if len(result.Pairings) == 0 {
		return result, fmt.Errorf("%s plays no game to pair with ours; it would need one of %v", p.name, result.Skipped)
	}
	return result, result.write(settings.Text)
}

// measurement returns a count and the time it took.
type measurement func() (uint64, time.Duration, error)

func (s suite) compare(ctx context.Context, e *engine.Engine, p *peer, rounds int) (Pairing, error) {
	pairing := Pairing{Variant: s.variant, PeerPlays: s.peerPlays}
	var starts, middles [2][]*engine.Game // ours, and the peer's
	for side, name := range []string{s.variant, s.peerPlays} {
		v, err := engine.FindVariant(name)
		if middles[side] = middles[0]; err == nil && (side == 0 || name != s.variant) {
			middles[side], err = middleGames(ctx, e, v)
		}
		if err != nil {
			return pairing, err
		}
		starts[side] = []*engine.Game{engine.NewGame(v)}
	}
	ours := func(ctx context.Context, game *engine.Game, limit time.Duration) (uint64, time.Duration, error) {
		found, err := searchAfresh(ctx, e, game, engine.Limits{MoveTime: limit})
		return found.Nodes, found.Elapsed, err
	}
	var err error
	if pairing.Search, err = race(rounds, searching(ctx, starts[0], ours), searching(ctx, starts[1], p.search)); err != nil {
		return pairing, err
	}
	if pairing.Middle, err = race(rounds, searching(ctx, middles[0], ours), searching(ctx, middles[1], p.search)); err != nil {
		return pairing, err
	}
	pairing.Perft, err = race(rounds, func() (uint64, time.Duration, error) {
		began := time.Now()
		lines, err := starts[0][0].Perft(ctx, s.perftDepth, nil)
		return lines, time.Since(began), err
	}, func() (uint64, time.Duration, error) {
		if !p.counts {
			return 0, 0, nil
		}
		return p.perft(ctx, starts[1][0], s.peerPerftDepth, patience)
	})
	return pairing, err
}

// searching shares a round's time between some positions.
func searching(ctx context.Context, games []*engine.Game, search func(context.Context, *engine.Game, time.Duration) (uint64, time.Duration, error)) measurement {
	return func() (nodes uint64, took time.Duration, err error) {
		for _, game := range games {
			more, longer, err := search(ctx, game, searchTime/time.Duration(len(games)))
			if err != nil {
				return 0, 0, err
			}
			nodes, took = nodes+more, took+longer
		}
		return nodes, took, nil
	}
}

func race(rounds int, ours, theirs measurement) (speeds Speeds, err error) {
	improve := func(best *uint64, measure measurement) error {
		count, took, err := measure()
		*best = max(*best, rate.PerSecond(count, took))
		return err
	}
	for range rounds {
		if err := improve(&speeds.Ours, ours); err != nil {
			return speeds, err
		}
		if err := improve(&speeds.Peer, theirs); err != nil {
			return speeds, err
		}
	}
	if speeds.Peer > 0 {
		speeds.Ratio = float64(speeds.Ours) / float64(speeds.Peer)
	}
	return speeds, nil
}

func (c Comparison) write(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nOurs\tPeer plays\tSearch nodes/s: ours\tpeer\tratio\tIn middle games: ours\tpeer\tratio\tPerft lines/s: ours\tpeer\tratio")
	for _, p := range c.Pairings {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", p.Variant, p.PeerPlays, p.Search.cells(), p.Middle.cells(), p.Perft.cells())
	}
	for _, game := range c.Skipped {
		fmt.Fprintf(table, "(The peer does not play %s.)\n", game)
	}
	return table.Flush()
}

func (s Speeds) cells() string {
	if s.Peer == 0 {
		return fmt.Sprintf("%d\t-\t-", s.Ours)
	}
	return fmt.Sprintf("%d\t%d\t%.1f×", s.Ours, s.Peer, s.Ratio)
}
