package table

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/protocol/annotate"
	"oddboard/protocol/pgn"
)

// DefaultMoveTime is the longest that the engine thinks about a hint, or a move with no clock.
const DefaultMoveTime = 1500 * time.Millisecond

// Manner is how the engine plays, whatever its level.
type Manner struct {
	MoveTime time.Duration // the longest that it thinks with no clock
	Cautious bool          // it plays without engine.Options.Enterprise
}

// Reply has the engine act for the player whose turn it is, at that player's level. If the context
// ends first, no move is made.
func (t *Table) Reply(ctx context.Context, e *engine.Engine, manner Manner) error {
	problem, err := t.Problem(manner)
	if err != nil {
		return err
	}
	result, err := problem.Solve(ctx, e)
	if err != nil {
		return err
	}
	return t.Play(result.Best, result.Elapsed)
}

// Problem is the engine's turn, apart from its table, which may change meanwhile.
type Problem struct {
	task
	board  *engine.Game
	limits engine.Limits
}

// Problem returns the search that Reply makes.
func (t *Table) Problem(manner Manner) (*Problem, error) {
	if t.Outcome().Over() {
		return nil, ErrOver
	}
	level := t.levels[t.Actor()]
	if level == Person {
		return nil, errors.New("it is a person's turn")
	}
	limits := engine.Limits{MoveTime: manner.MoveTime, Variety: uint64(time.Now().UnixNano())}
	if t.Ticking() {
		limits.MoveTime, limits.Clock = 0, &engine.Clock{Remaining: t.Clock(t.Actor()), Increment: t.control.Increment}
	} else if len(t.board.Choices()) == 1 {
		limits.Depth = 1
	}
	return &Problem{task{level, 1, !manner.Cautious}, t.board.Clone(), limits}, nil
}

// Solve finds the move.
func (p *Problem) Solve(ctx context.Context, e *engine.Engine) (engine.Result, error) {
	if p.level < FullStrength {
		e.Reset() // or it would play from what a hint or an analysis left in its table
	}
	return p.search(ctx, e, p.board, p.limits, nil)
}

// task holds the options that differ between the engine's replies and its advice.
type task struct {
	level      Level
	lines      int
	enterprise bool
}

// advice is the task of finding so many best lines.
func advice(lines int) task { return task{level: FullStrength, lines: lines} }

func (k task) configure(e *engine.Engine) error {
	options := e.Options()
	options.Skill, options.MultiPV, options.Enterprise = int(k.level), k.lines, k.enterprise
	return e.Configure(options)
}

func (k task) search(ctx context.Context, e *engine.Engine, board *engine.Game, limits engine.Limits, report func(engine.Progress)) (engine.Result, error) {
	if err := k.configure(e); err != nil {
		return engine.Result{}, err
	}
	search, err := e.Go(board, limits, report)
	if err != nil {
		return engine.Result{}, err
	}
	defer context.AfterFunc(ctx, search.Stop)()
	return search.Wait(), ctx.Err()
}

// Score is what a position is worth to a Player: in a game of two the first, and otherwise the one to act.
type Score struct {
	engine.Score
	Player  int
	Chances engine.Chances
}

// String returns hundreds, as in "+0.43", or the moves to a mate, as in "#3" and "#-3".
func (s Score) String() string {
	if s.IsMate {
		return fmt.Sprintf("#%d", s.Mate)
	}
	return fmt.Sprintf("%+.2f", float64(s.Centipawns)/100)
}

func (t *Table) score(s engine.Score, chances engine.Chances) Score {
	if len(t.levels) == 2 && t.Actor() == 1 {
		s.Centipawns, s.Mate = -s.Centipawns, -s.Mate
		return Score{s, 0, chances}
	}
	return Score{s, t.Actor(), chances}
}

// Line is one way to go on that the engine has found.
type Line struct {
	Score Score
	Depth int
	Nodes uint64
	Move  engine.Move
	First []engine.Choice // on the board: one move, or the two of a proposal
	Steps []Step
}

// Analyse searches at full strength for so many best lines, and returns them best first. If report
// is not nil it is given them now and then along the way, from another goroutine.
func (t *Table) Analyse(ctx context.Context, e *engine.Engine, count int, limits engine.Limits, report func([]Line)) ([]Line, error) {
	const pause = 150 * time.Millisecond // between reports
	if !t.HasMoves() {
		return nil, ErrOver
	}
	e.Reset() // so that the lines repeat
	task := advice(count)
	if err := task.configure(e); err != nil {
		return nil, err
	}
	forecast := e.Forecast(t.board)
	var found []engine.Progress
	var reported time.Duration
	result, err := task.search(ctx, e, t.board, limits, func(p engine.Progress) {
		switch {
		case p.Bound != engine.Exact || len(p.Line) == 0:
			return
		case p.Rank > len(found):
			found = append(found, p)
		default:
			found[p.Rank-1] = p
		}
		// An iteration reports all its lines together, and only then are they consistent.
		if report != nil && p.Rank == len(found) && p.Depth > 1 && p.Elapsed-reported >= min(pause, reported/2) {
			reported = p.Elapsed
			report(t.lines(found, forecast))
		}
	})
	if err != nil {
		return nil, err
	}
	if len(found) <= 1 {
		found = []engine.Progress{result.Progress}
	}
	return t.lines(found, forecast), nil
}

func (t *Table) lines(found []engine.Progress, forecast engine.Forecast) []Line {
	const shown = 12
	lines := make([]Line, len(found))
	for i, p := range found {
		board, line := t.board.Clone(), Line{Score: t.foretell(forecast, p.Score), Depth: p.Depth, Nodes: p.Nodes, Move: p.Line[0]}
		for text := range strings.SplitSeq(string(line.Move), ",") {
			if choice, err := board.ParseChoice(text); err == nil {
				line.First = append(line.First, choice)
			}
		}
		for _, move := range p.Line[:min(len(p.Line), shown)] {
			if board.Play(move) != nil {
				break
			}
		}
		line.Steps = history(board, t.Plies())
		lines[i] = line
	}
	return lines
}

// Hint returns the engine's best line for the player to act.
func (t *Table) Hint(ctx context.Context, e *engine.Engine, moveTime time.Duration) (Line, error) {
	lines, err := t.Analyse(ctx, e, 1, engine.Limits{MoveTime: moveTime}, nil)
	if err != nil {
		return Line{}, err
	}
	return lines[0], nil
}

// Assess returns the worth of the position by the search that Review starts from. One that the rules
// have ended is level, or a mate in one for or against the player.
func (t *Table) Assess(ctx context.Context, e *engine.Engine) (Score, error) {
	if outcome := t.ruling(); outcome.Over() {
		var score engine.Score
		switch {
		case outcome.Places[t.board.Turn()] > 1:
			score = engine.Score{IsMate: true, Mate: -1}
		case len(outcome.Winners(t.Variant().Rules())) == 1:
			score = engine.Score{IsMate: true, Mate: 1}
		}
		return t.score(score, engine.Certainty(t.Variant(), outcome)), nil
	}
	if err := advice(1).configure(e); err != nil {
		return Score{}, err
	}
	result, err := annotate.Assess(ctx, e, t.board, engine.Limits{Nodes: annotate.DefaultNodes})
	return t.foretell(e.Forecast(t.board), result.Score), err
}

// foretell goes by the way in which the table's players play, though advice is always cautious.
func (t *Table) foretell(f engine.Forecast, s engine.Score) Score {
	return t.score(f.Among(!t.Cautious, s))
}

// Review judges the move that led to the position on the board, exactly as oddboard annotate does.
// For a poor one it returns a mark, and the better move.
func (t *Table) Review(ctx context.Context, e *engine.Engine) (mark pgn.NAG, better string, err error) {
	if t.at.Parent == nil || !annotate.Judges(t.at.Move) {
		return pgn.NoMark, "", nil
	}
	if err := advice(1).configure(e); err != nil {
		return pgn.NoMark, "", err
	}
	board := t.tree.Board(t.at.Parent)
	finding, err := annotate.Review(ctx, e, board, t.at.Move, engine.Limits{Nodes: annotate.DefaultNodes})
	if err != nil || finding.Mark == pgn.NoMark {
		return pgn.NoMark, "", err
	}
	if err := board.Play(finding.Best[0]); err != nil {
		return pgn.NoMark, "", err
	}
	return finding.Mark, history(board, t.at.Parent.Ply)[0].Label(), nil
}
