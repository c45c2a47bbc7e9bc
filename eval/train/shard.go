package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"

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
	starts    []string       // the FENs of drawn arrays
	positions int            // the quiet ones
	board     rules.Position // on which the other games are replayed, one at a time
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
	s.Variant, s.header, s.board = reader.Variant, reader.Header, reader.Variant.Start()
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
	g.visitQuiet(func(rules.Position, int) { g.positions++ })
	if g.positions > 0 {
		s.games = append(s.games, g)
		s.positions += int(g.positions)
	}
}

type game struct {
	from                  *Shard
	firstMove, firstScore int
	moves, scored         int32
	positions             int32 // the quiet ones
	start                 int32 // one more than its index in starts; zero for the opening position
	places                places
}

// places holds each army's, as in rules.Outcome.
type places [rules.MaxArmies]uint8

// wasCut reports whether the game was ended for its length.
func (g *game) wasCut() bool {
	return int(g.scored) == g.from.header.MaxMoves*len(g.from.Variant.Seats)
}

// visitQuiet leaves out the positions whose score the search finds by tactics, and not by evaluating
// them. A position is good only until visit returns.
func (g *game) visitQuiet(visit func(pos rules.Position, score int)) {
	pos := g.from.board
	if g.start > 0 {
		pos, _ = g.from.Variant.Parse(g.from.starts[g.start-1]) // it was read when the game was resolved
	}
	line := corpus.Line{Moves: g.from.moves[g.firstMove:][:g.moves], Scores: g.from.scores[g.firstScore:][:g.scored]}
	line.Replay(pos, func(m rules.Move, score int) {
		_, proved := search.MatePlies(score)
		if captures := m.IsNoisy() && pos.Gain(m) > 0; !proved && !captures && !pos.State().Is(rules.InCheck) {
			visit(pos, score)
		}
	})
}

// labels shows keep each quiet position, and returns their labels in the same order.
func (g *game) labels(keep func(rules.Position)) []label {
	v, labels := g.from.Variant, make([]label, 0, g.positions)
	g.visitQuiet(func(pos rules.Position, score int) {
		army, rivals := pos.State().Turn, rivalsOf(pos, v)
		labels = append(labels, label{result: winShare(g.places, army, rivals), score: int16(score), army: army, rivals: rivals, cut: g.wasCut()})
		keep(pos)
	})
	return labels
}

// rivalsOf returns one army of each player who is still in the game against the mover.
func rivalsOf(pos rules.Position, v *rules.Variant) (rivals rules.Armies) {
	melee, ok := pos.(rules.Melee)
	if !ok {
		return pos.State().Turn.Other().Set()
	}
	for _, rival := range v.Voters(pos.State().Turn, melee.Survey().Living) {
		rivals |= rival.Set()
	}
	return rivals
}
