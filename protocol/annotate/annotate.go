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
		game.SetRules(tree.Variant())
	}
	game.SetTree(tree)
	return report, nil
}

// reviewer is an engine with a board of its own, which follows the game so that no move is replayed twice.
type reviewer struct {
	engine *engine.Engine
	board  *engine.Game
	at     *pgn.Node // whose position is on the board
}

func (r *reviewer) review(ctx context.Context, move *pgn.Node, limits engine.Limits) (Finding, error) {
	for r.at != move.Parent {
		r.at = r.at.Children[0]
		if err := r.board.PlayOrPass(r.at.Move); err != nil {
			return Finding{}, err
		}
	}
	return Review(ctx, r.engine, r.board, move.Move, limits)
}

func (a *Annotator) review(ctx context.Context, tree *pgn.Tree, moves []*pgn.Node) ([]Finding, error) {
	findings := make([]Finding, len(moves))
	var taken, done atomic.Int32
	group, running := errgroup.WithContext(ctx)
	for _, e := range a.Engines {
		r := reviewer{e, tree.Board(tree.Root), tree.Root}
		group.Go(func() (err error) {
			for i := int(taken.Add(1)) - 1; i < len(moves) && err == nil; i = int(taken.Add(1)) - 1 {
				findings[i], err = r.review(running, moves[i], a.Limits)
				if err == nil && a.Progress != nil {
					a.Progress(int(done.Add(1)), len(moves))
				}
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
