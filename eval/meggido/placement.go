package meggido

import (
	game "oddboard/engine/meggido"
	"oddboard/eval/terms"
)

// A style says where a kind of piece does its work. The kinds of one style share the terms for
// their rank and file, which are named after it.
type style string

const (
	king    style = "king"
	guard   style = "guard"   // never leaves the palace
	pawn    style = "pawn"    // gains by advancing, above all in the centre
	lance   style = "lance"   // looks only forwards, and never comes back
	stepper style = "stepper" // must be brought up to the enemy's palace
	general style = "general" // a stepper that can also defend its own
	jumper  style = "jumper"  // keeps to its bank: a defender at home, an attacker once dropped
	cannon  style = "cannon"  // strikes from afar, from behind other pieces
	slider  style = "slider"  // wants open lines
)

// kinds holds the name of each kind's terms, and its style.
var kinds = [game.Kinds]struct {
	name  string
	style style
}{
	game.Pawn:            {"pawn", pawn},
	game.HonorableKnight: {"honorable-knight", stepper},
	game.CompoundLance:   {"compound-lance", lance},
	game.DiagonalLance:   {"diagonal-lance", lance},
	game.Lance:           {"lance", lance},
	game.Mao:             {"mao", stepper},
	game.Alibaba:         {"alibaba", jumper},
	game.Elephant:        {"elephant", jumper},
	game.Dabbabah:        {"dabbabah", jumper},
	game.Silver:          {"silver", general},
	game.Gold:            {"gold", general},
	game.Vao:             {"vao", cannon},
	game.Pao:             {"pao", cannon},
	game.Leo:             {"leo", cannon},
	game.Knight:          {"knight", stepper},
	game.Bishop:          {"bishop", slider},
	game.Rook:            {"rook", slider},
	game.Queen:           {"queen", slider},

	game.Ferz:  {"ferz", guard},
	game.Wazir: {"wazir", guard},
	game.Man:   {"man", guard},
	game.King:  {"king", king},

	game.PromotedPawn:            {"promoted-pawn", pawn},
	game.PromotedHonorableKnight: {"promoted-honorable-knight", general},
	game.PromotedCompoundLance:   {"promoted-compound-lance", general},
	game.PromotedDiagonalLance:   {"promoted-diagonal-lance", general},
	game.PromotedLance:           {"promoted-lance", general},
	game.PromotedSilver:          {"promoted-silver", general},
	game.CannonHorse:             {"cannon-horse", cannon},
	game.CannonKing:              {"cannon-king", cannon},
	game.DragonHorse:             {"dragon-horse", slider},
	game.DragonKing:              {"dragon-king", slider},
}

// placement returns what a style gains by standing on a file, some ranks from its own edge.
func placement(t terms.List, s style, file, advance int) int {
	const (
		centreFile, enemyThrone = game.Files / 2, game.Ranks - 3
		palaceSide              = 5
	)
	offCentre, ranks, files := distance(file, centreFile), game.Ranks, centreFile+1
	if s == king || s == guard {
		ranks, files = palaceSide, palaceSide/2+1
	}
	value := t.Values(string(s)+"-rank", ranks)[min(advance, ranks-1)] + t.Values(string(s)+"-file", files)[min(offCentre, files-1)]

	// The half-steps to the middle of the enemy's palace; the lesser way counts too, so that every step tells.
	ranksAway := distance(advance, enemyThrone)
	away := max(2*max(offCentre, ranksAway)+min(offCentre, ranksAway), 4)
	switch s {
	case pawn:
		value += t.Int("central-pawn-advance") * max(min(advance, game.Zone)-5, -2) * (4 - offCentre) / 12
	case stepper:
		value += t.Int("stepper-approach") * (30 - away) / 8
	case general:
		value += t.Int("general-approach") * max(20-away, 0) / 8
	case jumper:
		value += t.Int("jumper-approach") * max(12-away, 0) / 8
	}
	return value
}

func distance(a, b int) int { return max(a-b, b-a) }
