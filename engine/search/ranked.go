package search

import "oddboard/engine/rules"

// ranked is a move below its score, so that the best move is the largest number. The score is raised
// by rankBias, which gives the bits the same order as those of a float64.
type ranked int64

const (
	rankBias = 1 << 30
	// aboveAll is higher than any move's rank.
	aboveAll ranked = (rankBias + rankBias/2) << 32
)

func rank(m rules.Move, score int) ranked { return ranked(score+rankBias)<<32 | ranked(m) }

func (r ranked) move() rules.Move { return rules.Move(r) }

func (r ranked) score() int { return int(r>>32) - rankBias }

// takeBest returns the best move of a list, and leaves the others in list[1:]. Carrying the
// larger along and leaving the smaller behind needs no branch.
func takeBest(list []ranked) rules.Move {
	top, rest := list[0], list[1:]
	for i, other := range rest {
		top, rest[i] = max(top, other), min(top, other)
	}
	return top.move()
}

// bestBelowPortable is the definition of bestBelow, which returns the highest rank that is below a
// limit. It stores nothing, so unlike takeBest it can look at several at once.
func bestBelowPortable(list []ranked, limit ranked) (best ranked) {
	for _, r := range list {
		if r >= limit {
			r = 0
		}
		best = max(best, r)
	}
	return best
}
