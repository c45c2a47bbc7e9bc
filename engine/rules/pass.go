package rules

// Passer is a Position in which a study may skip a turn.
type Passer interface {
	// Pass is MakeNull without its fear of zugzwang. The army to move is not in check, and has no Duty.
	Pass() State
}
