package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/pflag"

	"oddboard/bench/match/standings"
	"oddboard/engine"
	"oddboard/eval"
	"oddboard/internal/atomicfile"
	"oddboard/protocol/annotate"
	"oddboard/protocol/pgn"
)

const maxReviewers = 64

var annotateCommand = command{
	name:     "annotate",
	operands: "FILE...",
	summary:  "Write the games of PGN files again, with scores, mistakes and better lines.",
	examples: []string{"oddboard annotate game.pgn", "oddboard annotate --nodes 1000000 --out annotated.pgn games.pgn"},
	define: func(flags *pflag.FlagSet) action {
		options := engine.DefaultOptions()
		out := flags.String("out", "", "a new `file` for the games, instead of standard output")
		nodes := flags.Uint64("nodes", annotate.DefaultNodes, "the `number` of nodes in each search")
		concurrency := flags.Int("concurrency", min(runtime.GOMAXPROCS(0), 8), "how many `moves` to review at once; the result is the same")
		defineEvaluation(flags, &options)
		asJSON := flags.Bool("json", false, "print the findings and the games as JSON")
		return func(ctx context.Context, files []string, std streams) error {
			switch {
			case *nodes < 1:
				return usagef("--nodes must be at least 1")
			case *concurrency < 1 || *concurrency > maxReviewers:
				return usagef("--concurrency must be from 1 to %d", maxReviewers)
			}
			job := annotation{std: std, status: newStatus(std.err), asJSON: *asJSON, games: []annotatedGame{}}
			job.Limits.Nodes = *nodes
			for range *concurrency {
				e := engine.New(eval.For)
				if err := e.Configure(options); err != nil {
					return err
				}
				job.Engines = append(job.Engines, e)
			}
			return job.run(ctx, files, *out)
		}
	},
}

// annotation is one run of the command.
type annotation struct {
	annotate.Annotator
	std    streams
	status *status
	asJSON bool
	out    io.Writer // for the PGN

	games   []annotatedGame // kept only for JSON
	written int
	faults  int
}

// annotatedGame has either findings or a fault.
type annotatedGame struct {
	File string `json:"file"`
	annotate.Report
	Fault string `json:"fault,omitempty"`
	PGN   string `json:"pgn,omitempty"`
}

func (a *annotation) run(ctx context.Context, files []string, path string) error {
	closeOutput, err := a.openOutput(path)
	if err != nil {
		return err
	}
	err = eachFile(files, a.std, func(name string, file io.Reader) error { return a.file(ctx, name, file) })
	if unsaved := closeOutput(); unsaved != nil {
		return errors.Join(unsaved, err)
	}
	interrupted := errors.Is(err, context.Canceled)
	if interrupted {
		fmt.Fprintf(a.std.err, "Stopped after %s.\n", standings.Count(a.written, "whole game"))
	}
	if a.asJSON && (err == nil || interrupted) {
		err = cmp.Or(writeJSON(a.std.out, map[string]any{"games": a.games, "complete": !interrupted}), err)
	}
	if err == nil && a.faults > 0 {
		return fmt.Errorf("could not annotate %s", standings.Count(a.faults, "game"))
	}
	return err
}

// openOutput never takes a file that exists, so no input can be lost. The file appears at the end, with
// all the games that were finished.
func (a *annotation) openOutput(path string) (closeOutput func() error, err error) {
	if path == "" {
		a.out = a.std.out
		if a.asJSON {
			a.out = io.Discard
		}
		return func() error { return nil }, nil
	}
	games := new(bytes.Buffer)
	a.out = games
	return func() error {
		if a.written == 0 {
			return nil
		}
		return atomicfile.Create(path, games.Bytes())
	}, atomicfile.CheckNew(path)
}

func (a *annotation) file(ctx context.Context, name string, file io.Reader) error {
	// If the output is appended to this very file, it must not be read in turn.
	if disk, ok := file.(*os.File); ok {
		if info, err := disk.Stat(); err == nil && info.Mode().IsRegular() {
			file = io.LimitReader(file, info.Size())
		}
	}
	err := pgn.ErrNoGames
	for game, fault := range pgn.Games(file) {
		if game == nil {
			return fault
		}
		if fault != nil {
			a.keep(a.faulty(name, game, fault, "left out"))
			err = nil
		} else if err = a.game(ctx, name, game); err != nil {
			break
		}
	}
	return err
}

func (a *annotation) game(ctx context.Context, name string, game *pgn.Game) error {
	tree, err := game.Tree()
	if err == nil && !game.IsSaved() {
		err = game.CheckEnding(tree.Board(tree.Root.End()))
	}
	if err != nil {
		return a.write(game, a.faulty(name, game, err, "written back as it is"))
	}
	if err := a.Engines[0].CheckEvalFile(tree.Variant()); err != nil {
		return err
	}
	warn(a.std, name, append(game.Warnings, tree.Warnings...))
	a.Progress = func(done, total int) { a.status.show("Game %d: %d of %d moves", game.Index, done, total) }
	report, err := a.Annotate(ctx, game, tree)
	a.status.erase()
	if err != nil {
		return err
	}
	if err := a.write(game, annotatedGame{File: name, Report: report}); err != nil {
		return err
	}
	if len(report.Moves) > 0 && !a.asJSON {
		fmt.Fprintf(a.std.err, "%s, game %d:\n  %s\n", name, game.Index, strings.Join(report.Summary(), "\n  "))
	}
	return nil
}

func (a *annotation) faulty(name string, game *pgn.Game, fault error, fate string) annotatedGame {
	a.faults++
	fmt.Fprintf(a.std.err, "%s: %v (the game is %s)\n", name, fault, fate)
	return annotatedGame{File: name, Report: annotate.Report{Game: game.Index}, Fault: fault.Error()}
}

func (a *annotation) write(game *pgn.Game, found annotatedGame) error {
	found.PGN = game.String()
	a.keep(found)
	a.written++
	_, err := io.WriteString(a.out, found.PGN)
	return err
}

func (a *annotation) keep(found annotatedGame) {
	if a.asJSON {
		a.games = append(a.games, found)
	}
}
