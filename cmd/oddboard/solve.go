package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"oddboard/bench/match/standings"
	"oddboard/engine"
	"oddboard/engine/solve"
	"oddboard/protocol/pgn"
	"oddboard/protocol/textio"
)

var solveCommand = command{
	name:     "solve",
	operands: "[FILE...]",
	summary:  "Prove a mate problem, or those of EPD files: the keys, variations, duals and tries.",
	examples: []string{
		`oddboard solve --variant vesquj --mate 2 --fen "2p3/4c1/5b/M3b1/P1Sw2/6 b - - 0 1"`,
		"oddboard solve --keys-only --json problems.epd",
	},
	define: func(flags *pflag.FlagSet) action {
		var job solving
		variant := flags.String("variant", "chess", "the `game`")
		fen := flags.String("fen", "", "the `position`, instead of a file")
		flags.IntVar(&job.mate, "mate", 0, "the `moves` in which to mate, or if negative to be mated; a line of EPD may give its own, as in dm 3")
		flags.BoolVar(&job.KeysOnly, "keys-only", false, "find only the keys and the verdict")
		flags.IntVar(&job.Depth, "depth", 0, "list every defence for so many `moves`, instead of 2 in a sound problem and 1 in others")
		flags.IntVar(&job.Threads, "threads", min(runtime.GOMAXPROCS(0), 8), "the `number` of threads; the result is the same")
		flags.IntVar(&job.Hash, "hash", 128, "the most memory for the table, in `MB`")
		flags.BoolVar(&job.asJSON, "json", false, "print the result as JSON")
		return func(ctx context.Context, files []string, std streams) (err error) {
			switch {
			case flags.Changed("fen") == (len(files) > 0):
				return usagef("give either a --fen or an EPD file")
			case flags.Changed("mate") && !solve.IsStipulation(job.mate):
				return usagef("--mate must be from 1 to %d, with a minus if the side to move is mated", solve.MaxMate)
			case flags.Changed("depth") && (job.Depth < 1 || job.KeysOnly):
				return usagef("--depth must be at least 1, and does not go with --keys-only")
			case job.Threads < 1 || job.Threads > engine.MaxThreads:
				return usagef("--threads must be from 1 to %d", engine.MaxThreads)
			case job.Hash < 1 || job.Hash > engine.MaxHash:
				return usagef("--hash must be from 1 to %d", engine.MaxHash)
			}
			if job.variant, err = findVariant(*variant); err != nil {
				return err
			}
			job.std, job.status = std, newStatus(std.err)
			if len(files) == 0 {
				return job.one(ctx, *fen)
			}
			return job.many(ctx, files)
		}
	},
}

// solving is one run of the command.
type solving struct {
	solve.Options
	variant engine.Variant
	mate    int
	asJSON  bool
	std     streams
	status  *status

	solved []any // each line's solvedProblem or faultyProblem, kept only for JSON
	counts map[solve.Verdict]int
	faults int
}

// source is where in a file a problem came from.
type source struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

type faultyProblem struct {
	source
	Fault string `json:"fault"`
}

type solvedProblem struct {
	source
	ID       string        `json:"id,omitempty"`
	Variant  string        `json:"variant"`
	FEN      string        `json:"fen"`
	Mate     int           `json:"mate"`
	Verdict  solve.Verdict `json:"verdict"`
	Keys     []solvedKey   `json:"keys"`
	Solution []solve.Play  `json:"solution,omitzero"`
	Tries    []solvedTry   `json:"tries,omitzero"`
	Escapes  []string      `json:"escapes,omitempty"`
	Outvoted string        `json:"outvoted,omitempty"`
	Searched int           `json:"searched"`
	Complete bool          `json:"complete"`
	Nodes    uint64        `json:"nodes"`
	Seconds  float64       `json:"seconds"`
}

type solvedKey struct {
	Move string `json:"move"`
	Mate int    `json:"mate"`
}

type solvedTry struct {
	Move        string   `json:"move"`
	Refutations []string `json:"refutations"`
}

// read lets the position choose the form of the game, as castling rights of Chess960 do.
func (s *solving) read(line string) (solve.Problem, error) {
	game, err := engine.NewGameFromFEN(s.variant, line)
	if err != nil {
		return solve.Problem{}, err
	}
	return solve.ReadProblem(game.Variant().Rules(), line, s.mate)
}

func (s *solving) one(ctx context.Context, fen string) error {
	problem, err := s.read(fen)
	switch {
	case errors.Is(err, solve.ErrNoStipulation):
		return usagef("give the number of moves with --mate")
	case err != nil:
		return err
	case s.mate != 0 && problem.Stipulated() != s.mate:
		return usagef("--mate is %d, but the position asks for mate in %d", s.mate, problem.Stipulated())
	}
	solved, err := s.solve(ctx, problem, source{})
	if s.asJSON && solved != nil {
		return cmp.Or(writeJSON(s.std.out, solved), err)
	}
	return err
}

func (s *solving) many(ctx context.Context, files []string) error {
	s.solved, s.counts = []any{}, map[solve.Verdict]int{}
	err := eachFile(files, s.std, func(name string, file io.Reader) error { return s.file(ctx, name, file) })
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	if s.asJSON {
		err = cmp.Or(writeJSON(s.std.out, s.solved), err)
	} else if len(s.counts) > 0 {
		fmt.Fprintln(s.std.out, s.tally())
	}
	if err == nil && s.faults > 0 {
		return fmt.Errorf("could not read %s", standings.Count(s.faults, "line"))
	}
	return err
}

func (s *solving) file(ctx context.Context, name string, file io.Reader) error {
	empty := true
	for lines := textio.NewLines(file); ; {
		line, err := lines.Next()
		switch {
		case errors.Is(err, io.EOF) && empty:
			return errors.New("no problems found")
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("line %d: %w", lines.Number(), err)
		}
		line = strings.Trim(line, " \t\u00a0\x1a")
		if line == "" || strings.ContainsAny(line[:1], "#%;") {
			continue
		}
		empty = false
		if err := s.line(ctx, line, source{name, lines.Number()}); err != nil {
			return err
		}
	}
}

func (s *solving) line(ctx context.Context, line string, from source) error {
	problem, err := s.read(line)
	if errors.Is(err, solve.ErrNoStipulation) {
		err = fmt.Errorf("%w: add dm 3 or the like, or give --mate", err)
	}
	if err != nil {
		s.faults++
		s.keep(faultyProblem{from, err.Error()})
		fmt.Fprintf(s.std.err, "%s: line %d: %v\n", from.File, from.Line, err)
		return ctx.Err()
	}
	solved, err := s.solve(ctx, problem, from)
	if solved != nil {
		s.counts[solved.Verdict]++
		s.keep(solved)
	}
	return err
}

func (s *solving) keep(problem any) {
	if s.asJSON {
		s.solved = append(s.solved, problem)
	}
}

// solve prints the text of a solution, unless JSON is wanted. After Ctrl-C it returns both a part and an error.
func (s *solving) solve(ctx context.Context, problem solve.Problem, from source) (*solvedProblem, error) {
	where := ""
	if from.Line > 0 {
		where = fmt.Sprintf("%s, line %d: ", from.File, from.Line)
	}
	s.Progress = func(stage string, done, total int) { s.status.show("%s%s, %d of %d", where, stage, done, total) }
	start := time.Now()
	solution, err := solve.Solve(ctx, problem, s.Options)
	s.status.erase()
	if solution.Verdict == "" {
		return nil, err
	}
	if !s.asJSON {
		s.print(problem, &solution, where)
	}
	solved := s.summarise(problem, &solution)
	solved.source, solved.Seconds = from, time.Since(start).Round(time.Millisecond).Seconds()
	return solved, err
}

func (s *solving) print(problem solve.Problem, solution *solve.Solution, where string) {
	if problem.ID != "" {
		where += pgn.Printable(problem.ID) + ": "
	}
	mover := problem.Variant.Seats[problem.Position.State().Turn].Name
	fmt.Fprintf(s.std.out, "%s%s to play and %s\n%s\n\n%s", where, mover, solution.Stipulation(), problem.Position.FEN(), solution.Text())
	if !solution.Complete && solution.Verdict != solve.Unfinished {
		fmt.Fprintln(s.std.out, "The search was stopped before it had the variations and the tries.")
	}
	if s.counts != nil {
		fmt.Fprintln(s.std.out)
	}
}

func (s *solving) summarise(problem solve.Problem, solution *solve.Solution) *solvedProblem {
	solved := &solvedProblem{
		ID: problem.ID, Variant: problem.Variant.Name, FEN: problem.Position.FEN(), Mate: problem.Stipulated(), Verdict: solution.Verdict,
		Keys: []solvedKey{}, Searched: solution.Searched, Complete: solution.Complete, Nodes: solution.Nodes,
	}
	for _, key := range solution.Keys {
		solved.Keys = append(solved.Keys, solvedKey{key.Move, key.Mate})
	}
	for _, escape := range solution.Escapes {
		solved.Escapes = append(solved.Escapes, escape.Move)
	}
	if solution.Outvoted != nil {
		solved.Outvoted = solution.Outvoted.Move
	}
	if s.KeysOnly || !solution.Complete {
		return solved
	}
	solved.Solution, solved.Tries = append(append([]solve.Play{}, solution.Keys...), solution.Defences...), []solvedTry{}
	for _, try := range solution.Tries {
		var refutations []string
		for _, refutation := range try.Replies {
			refutations = append(refutations, refutation.Move)
		}
		solved.Tries = append(solved.Tries, solvedTry{try.Move, refutations})
	}
	return solved
}

func (s *solving) tally() string {
	var parts []string
	total := 0
	for verdict, count := range s.counts {
		parts, total = append(parts, fmt.Sprintf("%s %d", verdict, count)), total+count
	}
	slices.Sort(parts)
	return standings.Count(total, "problem") + ": " + strings.Join(parts, ", ")
}
