package annotate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// Annotator reviews whole games.
type Annotator struct {
	Engines []*engine.Engine // each reviews one move at a time
	Limits  engine.Limits    // of each search
	// Progress, if not nil, is told after each move, from any goroutine.
	Progress func(done, total int)
}

// Annotate reviews the main line of a game, and writes what it finds into the game and its tree.
// It only adds to what they hold, and after an error has changed neither.
func (a *Annotator) Annotate(ctx context.Context, game *pgn.Game, tree *pgn.Tree) (Report, error) {
	moves := slices.DeleteFunc(slices.Collect(tree.Root.Line()), func(n *pgn.Node) bool { return !Judges(n.Move) })
	findings, err := a.review(ctx, tree, moves)
	if err != nil {
		return Report{}, err
	}
	report := newReport(game, tree.Variant())
	for i, n := range moves {
		report.add(tree.Variant(), n, findings[i], note(tree, n, findings[i]))
	}
	if len(moves) > 0 {
		tree.Root.Comment = addOnce(tree.Root.Comment, strings.Join(report.Summary(), " "))
		game.SetTag("Annotator", cmp.Or(game.Tag("Annotator"), "Oddboard"))
	}
	game.SetTree(tree)
	return report, nil
}

func (a *Annotator) review(ctx context.Context, tree *pgn.Tree, moves []*pgn.Node) ([]Finding, error) {
	idle := make(chan *engine.Engine, len(a.Engines))
	for _, e := range a.Engines {
		idle <- e
	}
	findings := make([]Finding, len(moves))
	var done atomic.Int32
	group, running := errgroup.WithContext(ctx)
	for i := 0; i < len(moves) && running.Err() == nil; i++ {
		e, board := <-idle, tree.Board(moves[i].Parent)
		group.Go(func() (err error) {
			defer func() { idle <- e }()
			findings[i], err = Review(running, e, board, moves[i].Move, a.Limits)
			if err == nil && a.Progress != nil {
				a.Progress(int(done.Add(1)), len(moves))
			}
			return err
		})
	}
	return findings, cmp.Or(group.Wait(), ctx.Err())
}

// linePlies is as much of a better line as is written down.
const linePlies = 8

var verdicts = map[pgn.NAG]string{pgn.Dubious: "Inaccuracy", pgn.Mistake: "Mistake", pgn.Blunder: "Blunder"}

// note writes a finding on its move. It returns the first move of the better line, if there is one.
func note(tree *pgn.Tree, n *pgn.Node, f Finding) (better *pgn.Node) {
	if f.Mark != pgn.NoMark {
		better = addLine(tree, n.Parent, f.Best[:min(len(f.Best), linePlies)])
	}
	if better != nil {
		if n.Mark() == pgn.NoMark {
			n.SetMark(f.Mark)
		}
		n.Comment = addOnce(n.Comment, fmt.Sprintf("%s. %s was best.", verdicts[f.Mark], better.SAN))
		noteScore(tree.Variant(), better, f.BestScore)
	}
	noteScore(tree.Variant(), n, f.Score)
	return better
}

// addLine returns the line's first node. If the game has a variation that starts so, it is left as it is.
func addLine(tree *pgn.Tree, parent *pgn.Node, line []engine.Move) (first *pgn.Node) {
	rivals, at := len(parent.Children), parent
	for _, move := range line {
		next, err := tree.Add(at, move)
		if err != nil {
			break
		}
		first, at = cmp.Or(first, next), next
		if len(parent.Children) == rivals {
			break
		}
	}
	return first
}

// addOnce parts a remark from a comment that ends in mid-sentence, such as "book".
func addOnce(comment, remark string) string {
	if strings.Contains(comment, remark) {
		return comment
	}
	if last, _ := utf8.DecodeLastRuneInString(comment); unicode.IsLetter(last) || unicode.IsDigit(last) {
		comment += ";"
	}
	return strings.TrimSpace(comment + " " + remark)
}

// noteScore writes the score after a move as "[%eval]" has it. Between two players it is the first
// one's, and otherwise the mover's. A move that wins has none.
func noteScore(v engine.Variant, n *pgn.Node, score engine.Score) {
	if pgn.Command(n.Comment, "eval") != "" || score.IsMate && score.Mate == 1 {
		return
	}
	if score.Mate > 0 {
		score.Mate--
	}
	if v.Players() == 2 && v.Seats()[n.Army].Player == 1 {
		score.Centipawns, score.Mate = -score.Centipawns, -score.Mate
	}
	value := fmt.Sprintf("%.2f", float64(score.Centipawns)/100)
	if score.IsMate {
		value = fmt.Sprintf("#%d", score.Mate)
	}
	n.Comment = pgn.SetCommand(n.Comment, "eval", value)
}
