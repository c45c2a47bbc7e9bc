package rules

// IsDebated reports whether the mover must propose two of its legal moves, of which it has so many.
func IsDebated(v *Variant, pos Position, legalMoves int) bool {
	return v.Conference && legalMoves > 1 && pos.(Melee).Survey().Debated
}

// Elected returns the move of a Conference's proposal that has more votes. A tie goes to the first.
func Elected(proposal [2]Move, votes []Move) Move {
	forFirst := 0
	for _, vote := range votes {
		if vote == proposal[0] {
			forFirst++
		}
	}
	if 2*forFirst >= len(votes) {
		return proposal[0]
	}
	return proposal[1]
}
