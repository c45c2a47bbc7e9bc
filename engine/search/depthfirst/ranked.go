package depthfirst

import "oddboard/engine/rules"

// Ranked is a move below its score, so that the best move is the largest number. The score is raised
// by rankBias, which gives the bits the same order as those of a float64.
type Ranked int64

const (
	rankBias = 1 << 30
	// aboveAll is higher than any move's rank.
	aboveAll Ranked = (rankBias + rankBias/2) << 32
)

// Rank joins a move to its score.
func Rank(m rules.Move, score int) Ranked { return Ranked(score+rankBias)<<32 | Ranked(m) }

// Move returns the move.
func (r Ranked) Move() rules.Move { return rules.Move(r) }

// Score returns the score.
func (r Ranked) Score() int { return int(r>>32) - rankBias }

// TakeBest returns the best move of a list, and brings it to the front. Carrying the
// larger along and leaving the smaller behind needs no branch.
func TakeBest(list []Ranked) rules.Move {
	top, rest := list[0], list[1:]
	for i, other := range rest {
		top, rest[i] = max(top, other), min(top, other)
	}
	list[0] = top
	return top.Move()
}

// bestBelowPortable is the definition of bestBelow, which returns the highest rank that is below a
// limit. It stores nothing, so unlike TakeBest it can look at several at once.
func bestBelowPortable(list []Ranked, limit Ranked) (best Ranked) {
	for _, r := range list {
		if r >= limit {
			r = 0
		}
		best = max(best, r)
	}
	return best
}
