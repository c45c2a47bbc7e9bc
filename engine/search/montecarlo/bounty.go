package montecarlo

// bounty is what makes Enterprise fight: the percentage of its gain that a capture earns besides, given the material of
// the captor's army and of the victim's. An even trade helps only the bystanders, so careful players make none, and draw.
// Only the searching player is taken to earn it, or all would keep out of reach. Its numbers are no Parameters, since a
// tuner would take them to zero.
func bounty(own, theirs int) int {
	const usual, most = 220, 286
	const king = 300 // in material
	// It falls steeply for a weaker army, so that all turn on one who stays out of the fight.
	percent := usual << 8
	for range 5 {
		percent = min(percent*(theirs+king)/(own+king), most<<8)
	}
	return percent >> 8
}

// fallWorth is what a rival's fall adds to a player's evaluation. An enterprising player goes for it while there are pieces left to mate with.
func fallWorth(enterprising bool) int {
	if enterprising {
		return 2000
	}
	return 300
}
