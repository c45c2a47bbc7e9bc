// Package train fits networks and hand-written evaluations to self-play data.
// It serves the oddboard binary.
package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/eval/corpus"
)

// One game in validationShare is held out. Positions of one game are too alike to be split.
const validationShare = 20

// label is what a game tells of a position, for the army to move.
type label struct {
	score  int16
	result float32 // from 0 to 1
}

// keeper takes in a position, which is good only until it returns.
type keeper func(pos rules.Position, l label, heldOut bool)

// source reads files of games.
type source struct {
	progress io.Writer
	keep     keeper

	variant  *rules.Variant
	replayer *corpus.Replayer
	paths    map[corpus.Header]string // of the files so far
	games    int
	labels   []label // of all that was kept
}

// read hands over the quiet positions in the files. It returns their game, which must be the wanted
// one unless that is nil, and the scale of their scores.
func read(ctx context.Context, wanted *rules.Variant, paths []string, progress io.Writer, keep keeper) (v *rules.Variant, scale int, err error) {
	s := source{variant: wanted, progress: progress, keep: keep, paths: map[corpus.Header]string{}}
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return nil, 0, err
		}
		if err := errors.Join(s.readFile(ctx, file), file.Close()); err != nil {
			return nil, 0, fmt.Errorf("%s: %w", path, err)
		}
	}
	if s.games < validationShare {
		return nil, 0, fmt.Errorf("the data has only %d games with a quiet position, and at least %d are needed", s.games, validationShare)
	}
	scale = fitScale(s.labels)
	fmt.Fprintf(progress, "%s: %d games, %d quiet positions; a score of %d expects 73%%\n", s.variant.Name, s.games, len(s.labels), scale)
	return s.variant, scale, nil
}

func (s *source) readFile(ctx context.Context, file *os.File) error {
	reader, err := corpus.NewReader(file)
	switch {
	case err != nil:
		return err
	case s.paths[reader.Header] != "":
		return fmt.Errorf("it has the same games as %s; give each run its own --seed or --shard", s.paths[reader.Header])
	case s.variant != nil && s.variant != reader.Variant:
		return fmt.Errorf("it is of %s, and all must be of %s", reader.Variant.Name, s.variant.Name)
	}
	s.variant, s.paths[reader.Header] = reader.Variant, file.Name()
	if s.replayer, err = corpus.NewReplayer(s.variant); err != nil {
		return err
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
		if err := s.readGame(game); err != nil {
			return fmt.Errorf("game %d: %w", number, err)
		}
	}
	return ctx.Err()
}

// readGame leaves out the positions whose score the search finds by tactics, and not by evaluating them.
func (s *source) readGame(game *corpus.Game) error {
	pos, before := s.replayer.Position, len(s.labels)
	err := s.replayer.Replay(game, func(m rules.Move, score int) {
		state := pos.State()
		if _, proved := search.MatePlies(score); proved || state.Is(rules.InCheck) || m.IsNoisy() && pos.Gain(m) > 0 {
			return
		}
		rivals := state.Turn.Other().Set()
		if melee, ok := pos.(rules.Melee); ok {
			rivals = melee.Survey().Living &^ s.variant.Side(state.Turn)
		}
		l := label{int16(score), outlasted(game.Places, state.Turn, rivals)}
		s.labels = append(s.labels, l)
		s.keep(pos, l, s.games%validationShare == 0)
	})
	if len(s.labels) > before {
		s.games++
	}
	return err
}

// outlasted returns the share of its rivals that an army finishes above, with half for a tie.
func outlasted(places []int, army rules.Army, rivals rules.Armies) float32 {
	halves := 0
	for rest := rivals; rest != 0; rest = rest.Rest() {
		halves += 1 + max(-1, min(places[rest.First()]-places[army], 1))
	}
	return float32(halves) / float32(2*max(rivals.Count(), 1))
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }

// target mixes the result, which is true but noisy, with what the score expects.
func (l label) target(scale int, resultWeight float64) float32 {
	return float32(resultWeight)*l.result + float32(1-resultWeight)*sigmoid(float32(l.score)/float32(scale))
}

// fitScale returns the scale at which the scores best foretell the results. What is trained at that
// scale keeps the units of the evaluation that played, which the search's margins are made for.
func fitScale(labels []label) (best int) {
	const least, most, enough = 50, 3000, 50_000
	lowest := math.Inf(1)
	for scale := least; scale <= most; scale += scale / 25 {
		loss := 0.0
		for i := 0; i < len(labels); i += 1 + len(labels)/enough {
			miss := labels[i].target(scale, 0) - labels[i].result
			loss += float64(miss * miss)
		}
		if loss < lowest {
			best, lowest = scale, loss
		}
	}
	return best
}
