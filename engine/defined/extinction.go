package defined

import (
	"slices"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

type extinctionTables struct {
	// species lists, for each type that must not die out, White's pieces of it. Black's are one more.
	species      [][]rules.Piece
	extinguishes bool // their dying out ends the game, which the last that is royal can do only in a blast
}

func (t *Tables) buildExtinction() {
	rule := &t.def.Extinction
	if !rule.Ends && !rule.PseudoRoyal {
		return
	}
	for named := range definition.AnyType + 1 {
		var members []rules.Piece
		for piece, kind := range t.EachPiece {
			if rule.Types.Has(named) && named.Set().Covers(kind.Type) && ArmyOf(piece) == rules.White {
				members = append(members, piece)
			}
		}
		if members != nil {
			t.species = append(t.species, members)
		}
	}
	t.extinguishes = t.def.Extinguishes()
}

// population counts an army's members of a species, on the board and in hand.
func (p *Position) population(members []rules.Piece, army rules.Army) int {
	return census(&p.counts, members, army) + census(&p.hand, members, army)
}

func census(counts *[pieceSlots]int16, members []rules.Piece, army rules.Army) (count int) {
	for _, piece := range members {
		count += int(counts[(piece+rules.Piece(army))%pieceSlots])
	}
	return count
}

// extinction returns the mover's verdict if either army has run out. With extinctionClaim the mover
// has a move in which to even the loss.
func (p *Position) extinction() (verdict rules.Verdict, over bool) {
	if !p.extinguishes {
		return rules.Draw, false
	}
	rule, us := &p.def.Extinction, p.Board().turn
	for _, members := range p.species {
		ours, theirs := p.population(members, us), p.population(members, us.Other())
		if theirs <= rule.Count && ours >= rule.OpponentCount {
			return -rule.Value, true
		}
		over = over || ours <= rule.Count && theirs >= rule.OpponentCount+boolean.Int(rule.Claim)
	}
	return rule.Value, over
}

// isLast reports whether the loss of a piece would leave its species extinct.
func (p *Position) isLast(piece rules.Piece) bool {
	return slices.ContainsFunc(p.species, func(members []rules.Piece) bool {
		return slices.Contains(members, piece&^1) && p.isDownToLast(members, ArmyOf(piece))
	})
}

// isDownToLast is isLast for a species. Pieces in hand save no pseudo-royal one.
func (p *Position) isDownToLast(members []rules.Piece, army rules.Army) bool {
	rule := &p.def.Extinction
	if rule.PseudoRoyal && !p.def.Former.PseudoRoyals {
		return census(&p.counts, members, army) <= rule.Count+1
	}
	return p.population(members, army) <= rule.Count+1
}

// IsVital reports whether an army starts with so few of a piece that to lose one is to lose the game.
func (t *Tables) IsVital(piece rules.Piece) bool {
	if t.typeOf(piece) == definition.King {
		return true
	}
	start := Position{Tables: t}
	for other := range t.Opening {
		start.counts[other]++
	}
	return !t.winsByRunningOut() && start.counts[piece] > 0 && start.isLast(piece)
}
