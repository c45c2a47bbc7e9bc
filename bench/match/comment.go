package match

import (
	"fmt"
	"math"

	"oddboard/bench/match/player"
	"oddboard/protocol/pgn"
)

const bookComment = "book"

// commentStyle is how a game's moves are commented on.
type commentStyle interface {
	book() string
	// search gives the mover's score and depth, and the time taken.
	search(reply player.Reply) string
}

// styleFor chooses XBoard's style for the games that are written for it to load.
func styleFor(game *pgn.Game) commentStyle {
	if game.Tag("VariantMen") != "" {
		return xboardStyle{}
	}
	return runnerStyle{}
}

// runnerStyle is that of other match runners: "+0.25/12 0.123s".
type runnerStyle struct{}

func (runnerStyle) book() string { return bookComment }

func (runnerStyle) search(reply player.Reply) string {
	taken := fmt.Sprintf("%.3fs", reply.Elapsed.Seconds())
	switch score := reply.Score; {
	case score == nil:
		return taken
	case !score.IsMate:
		return fmt.Sprintf("%+.2f/%d %s", float64(score.Centipawns)/100, reply.Depth, taken)
	case score.Mate > 0:
		return fmt.Sprintf("+M%d/%d %s", score.Mate, reply.Depth, taken)
	default:
		return fmt.Sprintf("-M%d/%d %s", -score.Mate, reply.Depth, taken)
	}
}

// xboardStyle keeps to what XBoard reads as a score, since it opens a window for any other comment.
type xboardStyle struct{}

func (xboardStyle) book() string { return "" }

func (xboardStyle) search(reply player.Reply) string {
	const matePawns = 1000
	if reply.Score == nil {
		return ""
	}
	pawns := float64(reply.Score.Centipawns) / 100
	if reply.Score.IsMate {
		pawns = matePawns + math.Abs(float64(reply.Score.Mate))/100
		if reply.Score.Mate <= 0 {
			pawns = -pawns
		}
	}
	return fmt.Sprintf("%+.2f/%d %.3f", pawns, reply.Depth, reply.Elapsed.Seconds())
}
