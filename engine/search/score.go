// Package search runs any Algorithm on a game that meets the rules contract. It holds what they all share:
// scores, limits, time, threads, parameters and the transposition table. It serves the oddboard binary.
package search

// Scores are for the side to move, and fit 16 bits. They are in the evaluation's units, about a hundred to
// a pawn, which package odds turns into those that users see.
const (
	// maxDepth is the last iteration of a search.
	maxDepth = 100
	MaxPly   = 126

	Infinity = 32001
	Mate     = 32000      // less the plies from the root
	Decisive = Mate - 255 // and above: a proved mate
	MaxEval  = 30000
	// PerpetualWin scores an opponent's perpetual check. It depends on the path, so it is no mate.
	PerpetualWin = MaxEval + 1
	NoEval       = -Infinity
)

// IsDecisive reports whether a score is a proved win or loss.
func IsDecisive(score int) bool { return score >= Decisive || score <= -Decisive }

// MatePlies returns the plies to the end if the score is a proved win or loss.
func MatePlies(score int) (plies int, proved bool) {
	return Mate - max(score, -score), IsDecisive(score)
}

// MatesWithin reports whether a score is a proved win in so many of the player's moves.
func MatesWithin(score, moves int) bool { return score >= Decisive && (Mate-score+1)/2 <= moves }

// Bound tells how a score relates to the true one.
type Bound uint8

// Exact is both of the other bounds.
const (
	AtLeast Bound = 1 << iota
	AtMost
	Exact = AtLeast | AtMost
)

// BoundOf classifies the result of searching the window from alpha to beta.
func BoundOf(score, alpha, beta int) Bound {
	switch {
	case score >= beta:
		return AtLeast
	case score <= alpha:
		return AtMost
	}
	return Exact
}

// Settles reports whether a score with this bound shows which side of beta the true one lies.
func (b Bound) Settles(score, beta int) bool {
	if score >= beta {
		return b&AtLeast != 0
	}
	return b&AtMost != 0
}
