// Package search finds good moves in any game that meets the rules contract: alpha-beta, its
// table, move ordering, time and threads. It serves the oddboard binary.
package search

// Scores are in hundredths of a pawn, for the side to move, and fit 16 bits.
const (
	// maxDepth is the last iteration of a search.
	maxDepth = 100
	maxPly   = 126

	infinity = 32001
	mate     = 32000 // less the plies from the root
	// A proved loss is better by a placeBand for each of the places that it finishes above the last.
	placeBand = 256
	places    = 3
	decisive  = mate - places*placeBand + 1 // and above: a proved mate
	maxEval   = 30000
	// perpetualWin scores an opponent's perpetual check. It depends on the path, so it is no mate.
	perpetualWin = maxEval + 1
	noEval       = -infinity
)

func isDecisive(score int) bool { return score >= decisive || score <= -decisive }

// MatePlies returns the plies to the end if the score is a proved win or loss.
func MatePlies(score int) (plies int, proved bool) {
	return (mate - max(score, -score)) % placeBand, isDecisive(score)
}

// Bound tells how a score relates to the true one.
type Bound uint8

// Exact is both of the other bounds.
const (
	AtLeast Bound = 1 << iota
	AtMost
	Exact = AtLeast | AtMost
)

// boundOf classifies the result of searching the window from alpha to beta.
func boundOf(score, alpha, beta int) Bound {
	switch {
	case score >= beta:
		return AtLeast
	case score <= alpha:
		return AtMost
	}
	return Exact
}

// settles reports whether a score with this bound shows which side of beta the true one lies.
func (b Bound) settles(score, beta int) bool {
	if score >= beta {
		return b&AtLeast != 0
	}
	return b&AtMost != 0
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
