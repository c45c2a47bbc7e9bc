package rules

// Checker is a Position that can rule out most moves as mates without making them. Its game has no other quick win.
type Checker interface {
	// GenerateMates writes some legal moves. Among them is every one that leaves the other army no move, if that
	// loses, or in a Melee every one that wins before the mover has to move again.
	GenerateMates(room []Move) int
}
