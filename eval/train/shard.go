package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"sync"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/eval/corpus"
	"oddboard/internal/memory"
)

// Shard is one file of games. It holds their moves, and not their positions, which on the largest
// board would take fifty times the memory.
type Shard struct {
	Variant *rules.Variant

	path   string
	header corpus.Header
	games  []game
	// The games' moves and scores lie end to end, since a slice for each of millions of short games would double the memory.
	moves     []rules.Move
	scores    []int16
	starts    []string  // the FENs of drawn arrays
	positions int       // those that are learnt from
	boards    sync.Pool // of opening positions, on which the other games are replayed
}

// ReadShard reads a file. It tells progress if the last game is cut short, and leaves that out.
func ReadShard(ctx context.Context, path string, progress io.Writer) (*Shard, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	// The games make up nearly all of the heap, and by default garbage could grow as large again.
	debug.SetGCPercent(20)
	const growth = 6 // from the file to the heap, garbage included
	if err := memory.Check(growth*int(info.Size())+memory.MB, 0); err != nil {
		return nil, fmt.Errorf("%s: cannot get the memory for its games: %w", path, err)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	s := &Shard{path: path}
	if err := errors.Join(s.read(ctx, file, progress), file.Close()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	// Give back what append took in advance.
	s.games, s.moves, s.scores = slices.Clone(s.games), slices.Clone(s.moves), slices.Clone(s.scores)
	return s, nil
}

func (s *Shard) read(ctx context.Context, file io.Reader, progress io.Writer) error {
	reader, err := corpus.NewReader(file)
	if err != nil {
		return err
	}
	s.Variant, s.header, s.boards.New = reader.Variant, reader.Header, func() any { return s.Variant.Start() }
	resolver := corpus.NewResolver(s.Variant)
	for number := 1; ctx.Err() == nil; number++ {
		stored, err := reader.Next()
		switch {
		case errors.Is(err, corpus.ErrTorn):
			fmt.Fprintf(progress, "%s: %v, and is left out\n", s.path, err)
			return nil
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		line, err := resolver.Resolve(stored)
		if err != nil {
			return fmt.Errorf("game %d: %w", number, err)
		}
		s.add(line, stored)
	}
	return ctx.Err()
}

func (s *Shard) add(line corpus.Line, stored *corpus.Game) {
	g := game{from: s, firstMove: len(s.moves), firstScore: len(s.scores), moves: int32(len(line.Moves)), scored: int32(len(line.Scores))}
	if stored.Start != "" {
		s.starts = append(s.starts, stored.Start)
		g.start = int32(len(s.starts))
	}
	for army, place := range stored.Places {
		g.places[army] = uint8(place)
	}
	s.moves, s.scores = append(s.moves, line.Moves...), append(s.scores, line.Scores...)
	g.visit(func(rules.Position, label) { g.positions++ })
	if g.positions > 0 {
		s.games = append(s.games, g)
		s.positions += int(g.positions)
	}
}

type game struct {
	from                  *Shard
	firstMove, firstScore int
	moves, scored         int32
	positions             int32 // those that are learnt from
	start                 int32 // one more than its index in starts; zero for the opening position
	places                places
}

// places holds each army's, as in rules.Outcome.
type places [rules.MaxArmies]uint8

// wasCut reports whether the game was ended for its length.
func (g *game) wasCut() bool {
	return int(g.scored) == g.from.header.MaxMoves*len(g.from.Variant.Seats)
}

func (g *game) outcome() rules.Outcome {
	outcome := rules.Outcome{Places: make([]int, len(g.from.Variant.Seats))}
	for army := range outcome.Places {
		outcome.Places[army] = int(g.places[army])
	}
	return outcome
}

func (g *game) ending() *ending {
	v, outcome, e := g.from.Variant, g.outcome(), &ending{cut: g.wasCut()}
	for army, seat := range v.Seats {
		if e.of[army] = float32(outcome.Share(v, seat.Player)); !e.cut || e.of[army] == 0 {
			e.known |= rules.Army(army).Set()
		}
	}
	return e
}

// visit leaves out the positions whose score the search finds by tactics, and not by evaluating them. The Monte
// Carlo search evaluates any position. One is good only until see returns.
func (g *game) visit(see func(pos rules.Position, l label)) {
	pos, v := g.from.boards.Get().(rules.Position), g.from.Variant
	defer g.from.boards.Put(pos)
	if g.start > 0 {
		pos, _ = v.Parse(g.from.starts[g.start-1]) // it was read when the game was resolved
	}
	melee, isMelee := pos.(rules.Melee)
	line := corpus.Line{Moves: g.from.moves[g.firstMove:][:g.moves], Scores: g.from.scores[g.firstScore:][:g.scored]}
	line.Replay(pos, func(m rules.Move, score int) {
		state := pos.State()
		l := label{score: int16(score), move: m, army: state.Turn, rivals: state.Turn.Other().Set()}
		l.quiet = (!m.IsNoisy() || pos.Gain(m) <= 0) && !state.Is(rules.InCheck)
		if isMelee {
			l.living = melee.Survey().Living
			l.rivals = v.Rivals(l.army, l.living)
		}
		if !search.IsDecisive(score) && (l.quiet || l.rivals.Count() > 1) {
			see(pos, l)
		}
	})
}

// labels shows keep each position that is learnt from, and returns their labels in the same order.
func (g *game) labels(keep func(pos rules.Position, quiet bool)) []label {
	labels, ending := make([]label, 0, g.positions), g.ending()
	g.visit(func(pos rules.Position, l label) {
		l.ending = ending
		labels = append(labels, l)
		keep(pos, l.quiet)
	})
	return labels
}
