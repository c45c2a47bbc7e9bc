// Package train fits networks and hand-written evaluations to self-play data.
// It serves the oddboard binary.
package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/eval/corpus"
)

// One game in validationShare is held out. Positions of one game are too alike to be split.
const validationShare = 20

// source reads files of games.
type source struct {
	progress io.Writer
	// admit reports whether a variant, shown by its opening position, may be mixed with the first.
	admit func(start rules.Position, v *rules.Variant) (bool, error)
	// keep takes in a quiet position, which is good only until it returns, with the index of its label.
	keep func(pos rules.Position, index int, heldOut bool)

	variant  *rules.Variant // of the first file
	replayer *corpus.Replayer
	paths    map[corpus.Header]string // of the files so far
	games    int
	labels   []label
	scale    int // of the scores, once all is read
}

func (s *source) read(ctx context.Context, paths []string) error {
	s.paths = map[corpus.Header]string{}
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		if err := errors.Join(s.readFile(ctx, file), file.Close()); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	if s.games < validationShare {
		return fmt.Errorf("the data has only %d games with a quiet position, and at least %d are needed", s.games, validationShare)
	}
	s.scale = fitScale(s.labels)
	fmt.Fprintf(s.progress, "%s: %d games, %d quiet positions; a score of %d expects 73%%\n", s.variant.Name, s.games, len(s.labels), s.scale)
	return nil
}

func (s *source) readFile(ctx context.Context, file *os.File) error {
	reader, err := corpus.NewReader(file)
	switch {
	case err != nil:
		return err
	case s.paths[reader.Header] != "":
		return fmt.Errorf("it has the same games as %s; give each run its own --seed or --shard", s.paths[reader.Header])
	case s.variant == nil:
		s.variant = reader.Variant
	}
	s.paths[reader.Header] = file.Name()
	if s.replayer, err = corpus.NewReplayer(reader.Variant); err != nil {
		return err
	}
	if admitted, err := s.admit(s.replayer.Position, reader.Variant); err != nil {
		return err
	} else if !admitted {
		return fmt.Errorf("it is of %s, which cannot be mixed with %s", reader.Variant.Name, s.variant.Name)
	}
	for number := 1; ctx.Err() == nil; number++ {
		game, err := reader.Next()
		switch {
		case errors.Is(err, corpus.ErrTorn):
			fmt.Fprintf(s.progress, "%s: %v, and is left out\n", file.Name(), err)
			return nil
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		if err := s.readGame(reader, game); err != nil {
			return fmt.Errorf("game %d: %w", number, err)
		}
	}
	return ctx.Err()
}

// readGame leaves out the positions whose score the search finds by tactics, and not by evaluating them.
func (s *source) readGame(from *corpus.Reader, game *corpus.Game) error {
	pos, before := s.replayer.Position, len(s.labels)
	v := from.Variant
	cut := game.Scored() == from.Header.MaxMoves*len(v.Seats)
	err := s.replayer.Replay(game, func(m rules.Move, score int) {
		state := pos.State()
		if _, proved := search.MatePlies(score); proved || state.Is(rules.InCheck) || m.IsNoisy() && pos.Gain(m) > 0 {
			return
		}
		rivals := rivalsOf(pos, v)
		s.labels = append(s.labels, label{
			result: winShare(game.Places, state.Turn, rivals), score: int16(score),
			army: state.Turn, rivals: rivals, opens: len(s.labels) == before, cut: cut,
		})
		s.keep(pos, len(s.labels)-1, s.games%validationShare == 0)
	})
	if len(s.labels) > before {
		s.games++
	}
	return err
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
