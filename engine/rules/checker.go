package rules

// Checker is a Position that can rule out most moves as checks without making them. Its game is won only by checkmate.
type Checker interface {
	// KeepChecks shortens a list of legal moves in place. It keeps every check, and may keep others.
	KeepChecks(moves []Move) []Move
}
