package meggido

import game "oddboard/engine/meggido"

// A style says where a kind of piece does its work.
type style uint8

const (
	guard   style = iota // never leaves the palace
	pawn                 // gains by advancing, above all in the centre
	lance                // looks only forwards, so it is best kept back
	stepper              // must be brought up to the enemy's palace
	jumper               // keeps to its bank: a defender at home, an attacker once dropped
	ranger               // wants open lines, and can strike from afar
)

// weights is what the evaluation knows of a kind. A capture takes a piece off the board and puts
// it in the hand, so to win a pawn is worth its board and hand values together: about 100.
type weights struct {
	style       style
	board, hand int
	attack      int // its share in an attack on a King it stands near, or could be dropped near
	defence     int // its share in the shelter of its own
}

var kindWeights = [game.Kinds]weights{
	game.Pawn:            {pawn, 45, 50, 3, 1},
	game.HonorableKnight: {stepper, 65, 90, 4, 0},
	game.CompoundLance:   {lance, 210, 250, 6, 1},
	game.DiagonalLance:   {lance, 140, 170, 4, 1},
	game.Lance:           {lance, 105, 135, 4, 1},
	game.Mao:             {stepper, 105, 130, 6, 1},
	game.Alibaba:         {jumper, 90, 125, 5, 2},
	game.Elephant:        {jumper, 50, 70, 3, 1},
	game.Dabbabah:        {jumper, 55, 80, 3, 1},
	game.Silver:          {stepper, 120, 140, 7, 4},
	game.Gold:            {stepper, 140, 160, 8, 5},
	game.Vao:             {ranger, 185, 205, 4, 1},
	game.Pao:             {ranger, 260, 290, 6, 1},
	game.Leo:             {ranger, 440, 480, 9, 1},
	game.Knight:          {stepper, 150, 185, 8, 2},
	game.Bishop:          {ranger, 280, 310, 6, 1},
	game.Rook:            {ranger, 385, 430, 9, 2},
	game.Queen:           {ranger, 700, 760, 14, 3},

	game.Ferz:  {guard, 130, 0, 0, 3},
	game.Wazir: {guard, 160, 0, 0, 4},
	game.Man:   {guard, 300, 0, 0, 7},
	game.King:  {guard, 0, 0, 0, 0},

	game.PromotedPawn:            {pawn, 65, 0, 5, 1},
	game.PromotedHonorableKnight: {stepper, 145, 0, 8, 5},
	game.PromotedCompoundLance:   {stepper, 145, 0, 8, 5},
	game.PromotedDiagonalLance:   {stepper, 145, 0, 8, 5},
	game.PromotedLance:           {stepper, 145, 0, 8, 5},
	game.PromotedSilver:          {stepper, 140, 0, 8, 5},
	game.CannonHorse:             {ranger, 285, 0, 9, 3},
	game.CannonKing:              {ranger, 355, 0, 10, 3},
	game.DragonHorse:             {ranger, 400, 0, 11, 5},
	game.DragonKing:              {ranger, 490, 0, 13, 4},
}

const (
	tempo = 10
	// A doubled pawn costs its owner the choice of a move, which the other side can use.
	doubledPawn = 25

	// The parts of a King's danger, in the units of a weight times a nearness.
	heldAttack   = 2   // a piece in hand counts as if it stood this near
	maxHeld      = 160 // there are only so many cells to drop on
	aimedCannon  = 12
	dangerScale  = 160 // the square of the danger over this is the penalty
	maxDanger    = 440
	shelterShare = 4 // shelter takes away its own amount over this from the danger

	// reach is the distance from a King beyond which a piece counts for nothing.
	reach = 6
)

// How much a piece counts, by its distance from a King.
var (
	attackNearness  = [reach + 1]int{0, 8, 8, 6, 4, 2, 1}
	defenceNearness = [reach + 1]int{0, 6, 4, 1}
)

// placement returns what a kind gains by standing on a file, some ranks from its own edge.
func placement(kind game.Kind, file, advance int) int {
	const centreFile, enemyThrone = game.Files / 2, game.Ranks - 3
	offCentre := distance(file, centreFile)
	// The steps to the middle of the enemy's palace; the lesser way counts too, so that every step tells.
	ranksAway := distance(advance, enemyThrone)
	away := max(2*max(offCentre, ranksAway)+min(offCentre, ranksAway), 4)

	switch kindWeights[kind].style {
	case guard:
		if kind == game.King {
			return -6*offCentre - [...]int{4, 0, 6, 30, 60}[min(advance, 4)]
		}
		return -offCentre
	case pawn:
		return max(min(advance, game.Zone)-5, -2) * (12 - offCentre) / 3
	case lance:
		// It can strike once the pawns no longer mask it, and soon promote, but it never comes back.
		return 3*min(advance, 6) - 12 - max(advance-game.Zone, 0)*kindWeights[kind].board/12
	case stepper:
		if kind == game.Gold || kind == game.Silver {
			return max(30-away*3/2, 0)
		}
		return 45 - away*3/2
	case jumper:
		if advance < game.FarBank {
			return advance - offCentre
		}
		return 24 - 2*away
	default:
		// It is developed once it stands in front of the array.
		return [game.Ranks]int{-12, -9, -6, -4, 0, 6, 10, 12, 14, 14, 14, 14, 18, 18, 18, 18, 18, 14}[advance] - offCentre
	}
}

func distance(a, b int) int { return max(a-b, b-a) }
