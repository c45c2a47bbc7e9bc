package rules

// Scene is what people see of a position besides the pieces on its board.
type Scene struct {
	Hands  []Held
	Checks []Check
	// Checkers holds the pieces that check the mover, in a game whose board may not be seen whole.
	Checkers []Square
	Fallen   Armies
	Ring     *Square // nil unless the Ring is on the board
	// Promoted holds the pieces that were pawns, where that still matters.
	Promoted []Square
	// ChecksToGive holds those that each army still needs to win, in a game that counts them.
	ChecksToGive []int
	// Duty is what the mover must do before anything else, and Bound the pieces that it concerns.
	Duty  string
	Bound []Square
	// Remarks tells of each piece that differs from others of its kind.
	Remarks map[Square]string
}

// Held is the pieces of one kind in an army's hand.
type Held struct {
	Occupant
	Count int
}

// Check is an attack on an army's royal piece.
type Check struct {
	Army   Army
	Square Square
	By     Armies
}

// Scenic is a Position with more to show than its pieces and a check on the mover. A Melee fills in
// the Checks; in a game of two they are derived.
type Scenic interface {
	Scene() Scene
}
