package vesquj

import (
	"slices"

	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// Tables have 64 cells, so that a mask stands in for the bounds check.
var (
	captainLeaps, brigadierLeaps, knightLeaps [64]bitboard.Board
	sergeantSteps                             [2][64]bitboard.Board

	marshalSlider           bitboard.Slider
	wingSlider, wingOrigins [2]bitboard.Slider

	// rookLines and wingLines say how a slider on each cell bears on a President, by its cell.
	rookLines lineTable
	wingLines [2]lineTable
)

type lineTable struct {
	origins [64]bitboard.Board     // by target: where it is attacked from on an empty board
	paths   [64][64]bitboard.Board // by target, then origin: the cells in between
}

func (t *lineTable) build(reach bitboard.Reach) {
	for from := range grid.Cells() {
		for targets := reach(from, 0); targets != 0; targets = targets.Rest() {
			to := targets.First()
			t.origins[to] |= bitboard.Of(from)
			t.paths[to][from] = reach.Path(from, to)
		}
	}
}

// retrace returns the cells from which the slider attacks a target.
func (t *lineTable) retrace(to rules.Cell, occupied bitboard.Board) (origins bitboard.Board) {
	for rest := t.origins[to]; rest != 0; rest = rest.Rest() {
		if from := rest.First(); t.paths[to][from]&occupied == 0 {
			origins |= bitboard.Of(from)
		}
	}
	return origins
}

func init() {
	captainSteps := slices.Clone(bitboard.Diagonal)
	for _, step := range slices.Concat(bitboard.Diagonal, bitboard.Orthogonal) {
		captainSteps = append(captainSteps, bitboard.Step{Files: 2 * step.Files, Ranks: 2 * step.Ranks})
	}
	for c := range grid.Cells() {
		captainLeaps[c] = grid.Leaps(c, captainSteps...)
		knightLeaps[c] = grid.Leaps(c, bitboard.KnightLeap...)
		brigadierLeaps[c] = grid.Leaps(c, bitboard.Orthogonal...) | knightLeaps[c]
	}
	marshalSlider.Build(marshalReach, marshalMultipliers)
	rookLines.build(rookReach)
	for army, multipliers := range [][]uint64{whiteWingMultipliers, blackWingMultipliers} {
		reach := wingReach(rules.Army(army))
		wingSlider[army].Build(reach, multipliers)
		wingLines[army].build(reach)
		wingOrigins[army].Build(wingLines[army].retrace, [][]uint64{whiteOriginMultipliers, blackOriginMultipliers}[army])
		for c := range grid.Cells() {
			sergeantSteps[army][c] = SergeantAttacks(rules.Army(army), bitboard.Of(c))
		}
	}
}

func rookReach(from rules.Cell, occupied bitboard.Board) bitboard.Board {
	return grid.Slides(from, occupied, bitboard.Orthogonal...)
}

func marshalReach(from rules.Cell, occupied bitboard.Board) bitboard.Board {
	return rookReach(from, occupied) | knightLeaps[from]
}

func wingReach(army rules.Army) bitboard.Reach {
	forward := 1 - 2*int(army)
	return func(from rules.Cell, occupied bitboard.Board) (reached bitboard.Board) {
		for _, side := range []int{-1, 1} {
			reached |= grid.Slides(from, occupied, bitboard.Step{Files: side}, bitboard.Step{Files: side, Ranks: -forward})
			corner, onBoard := grid.Neighbour(from, bitboard.Step{Files: side, Ranks: forward})
			if !onBoard {
				continue
			}
			reached |= bitboard.Of(corner)
			if !occupied.Has(corner) {
				reached |= grid.Slides(corner, occupied, bitboard.Step{Ranks: forward})
			}
		}
		return reached
	}
}

// advance moves every cell one rank forward for the army.
func advance(army rules.Army, cells bitboard.Board) bitboard.Board {
	return cells << Side >> (2 * Side * (army & 1)) & allCells
}

// SergeantAttacks returns the cells that any of the army's Sergeants attack.
func SergeantAttacks(army rules.Army, sergeants bitboard.Board) bitboard.Board {
	ahead := advance(army, sergeants)
	return ahead | ahead&^fileA>>1 | ahead&^fileF<<1
}

// CaptainAttacks returns the cells a Captain attacks.
func CaptainAttacks(from rules.Cell) bitboard.Board { return captainLeaps[from&63] }

// BrigadierAttacks returns the cells a Brigadier attacks.
func BrigadierAttacks(from rules.Cell) bitboard.Board { return brigadierLeaps[from&63] }

// MarshalAttacks returns the cells a Marshal attacks.
func MarshalAttacks(from rules.Cell, occupied bitboard.Board) bitboard.Board {
	return marshalSlider.Attacks(from, occupied)
}

// WingAttacks returns the cells a Wing-Commander of the army attacks.
func WingAttacks(army rules.Army, from rules.Cell, occupied bitboard.Board) bitboard.Board {
	return wingSlider[army&1].Attacks(from, occupied)
}

// wingSources returns the cells from which a Wing-Commander of the army would attack a cell. It is
// the one piece whose moves cannot be retraced by its own.
func wingSources(army rules.Army, to rules.Cell, occupied bitboard.Board) bitboard.Board {
	return wingOrigins[army&1].Attacks(to, occupied)
}

func attacks(army rules.Army, kind Kind, from rules.Cell, occupied bitboard.Board) bitboard.Board {
	switch kind {
	case Sergeant:
		return sergeantSteps[army&1][from&63]
	case Captain:
		return CaptainAttacks(from)
	case Brigadier:
		return BrigadierAttacks(from)
	case WingCommander:
		return WingAttacks(army, from, occupied)
	case Marshal:
		return MarshalAttacks(from, occupied)
	default:
		return 0
	}
}

// attackers returns the army's pieces, among those in occupied, that attack a cell.
func (b *Board) attackers(army rules.Army, to rules.Cell, occupied bitboard.Board) bitboard.Board {
	return b.armies[army&1] & occupied & (sergeantSteps[army.Other()&1][to&63]&b.kinds[Sergeant] |
		CaptainAttacks(to)&b.kinds[Captain] |
		BrigadierAttacks(to)&b.kinds[Brigadier] |
		wingSources(army, to, occupied)&b.kinds[WingCommander] |
		MarshalAttacks(to, occupied)&b.kinds[Marshal])
}
