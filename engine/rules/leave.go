package rules

// Leaver is a Melee that goes on when one of its players resigns or runs out of time.
type Leaver interface {
	// Leave removes the living armies of one player, whoever's turn it is, from a position that is
	// not Decided. Unmake puts them back.
	Leave(armies Armies) State
}
