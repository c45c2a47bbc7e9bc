package search

import (
	"math"

	"oddboard/engine/rules"
)

// pace follows a search from iteration to iteration, to judge how hard the move is.
type pace struct {
	last   Iteration
	stable int // iterations with the same best move

	tension             *tension
	usual, power, scale float64 // TargetPercent and TensionPower as fractions, and the Request's Scale
}

func newPace(r *Request, all *tensions) pace {
	t := &all[r.Army]
	t.begin(r.Limits.Round)
	return pace{tension: t, usual: float64(r.Parameters.TargetPercent) / 100, power: float64(r.Parameters.TensionPower) / 16, scale: float64(r.Scale)}
}

// share returns the part of the target after which no new iteration starts. It is more when the
// best move changes, its score falls, its rivals take much of the effort to refute, or the game is tense.
func (p *pace) share(best Iteration) float64 {
	p.stable++
	if best.Move != p.last.Move {
		p.stable = 0
	}
	fall := float64(max(-20, min(p.last.Score-best.Score, 80)))
	p.last = best
	effort := float64(best.MoveNodes) / float64(max(best.Nodes, 1))
	tense := math.Pow(p.tension.ratio(float64(best.Score)/p.scale), p.power)
	return p.usual * (1.15 - 0.06*float64(min(p.stable, 6))) * (1 + fall/160) * (1.6 - 1.1*effort) * tense
}

// tensions has one for each army, as an engine may play several.
type tensions [rules.MaxArmies]tension

// tension follows one player's scores through a game. Where they have lately swung more than is
// usual, more hangs on a move, and time pays better.
type tension struct {
	round          int
	before, latest swings // without this round's score, and with it
}

// swings holds the mean change in a player's expected share from one move to the next.
type swings struct {
	share         float64
	scores        int
	recent, usual float64
}

// begin starts a round. A round may be searched again, as after pondering the wrong move.
func (t *tension) begin(round int) {
	switch round - t.round {
	case 0:
	case 1:
		t.before = t.latest
	default:
		t.before = swings{}
	}
	t.round, t.latest = round, t.before
}

// ratio takes the round's latest score, as a logit, and returns the recent swings over the usual ones.
func (t *tension) ratio(logit float64) float64 {
	const (
		recentMoves, usualMoves = 5, 60
		calm                    = 0.002 // a swing that means nothing
	)
	s := t.before
	share := 1 / (1 + math.Exp(-logit))
	if s.scores > 0 {
		swing := math.Abs(share - s.share)
		s.recent += (swing - s.recent) / float64(min(s.scores, recentMoves))
		s.usual += (swing - s.usual) / float64(min(s.scores, usualMoves))
	}
	s.share, s.scores = share, s.scores+1
	t.latest = s
	return (s.recent + calm) / (s.usual + calm)
}
