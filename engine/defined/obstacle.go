package defined

import (
	"fmt"
	"slices"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// Obstacle implements notation.Obstructed.
func (p *Position) Obstacle(origin, target rules.Square) string {
	from, _ := p.cell(origin)
	to, _ := p.cell(target)
	piece, victim := p.at(from), p.at(to)
	var moves, captures *path
	for _, r := range p.link(from, to).routes {
		if r.movers.has(piece) {
			moves = r.path
		}
		if r.captors.has(piece) && !r.facing {
			captures = r.path
		}
	}
	switch {
	case moves == nil && captures == nil:
		return p.confinement(piece, origin, target)
	case victim != empty && ArmyOf(victim) == ArmyOf(piece):
		return "a piece of its own side stands there"
	case victim == empty && moves == nil:
		return "it goes there only to capture"
	case victim == empty:
		return p.blockage(moves, from)
	case captures == nil:
		return "it does not capture that way"
	}
	return p.blockage(captures, from)
}

// confinement tells of the region that keeps a piece from a move of its kind, if one does.
func (p *Position) confinement(piece rules.Piece, origin, target rules.Square) string {
	army, t := ArmyOf(piece), p.typeOf(piece)
	ways := p.waysOf(t, army)
	switch i := slices.IndexFunc(ways, func(w way) bool { return !w.facing && onBoard(army, origin, w.To) == target }); {
	case i < 0:
		return ""
	case !p.def.Pieces[t].Mobility[army].Has(target):
		return "it " + p.bounds(t, army)
	case t == definition.Soldier:
		return "it " + p.sidewaysRule()
	}
	return "it does not have that move from where it stands"
}

func (p *Position) blockage(path *path, from rules.Cell) string {
	var met []rules.Square
	for _, offset := range path.offsets {
		if p.at(from+offset) != empty {
			met = append(met, p.square(from+offset))
		}
	}
	switch {
	case path.beyond == 0 && len(met) > 0:
		return fmt.Sprintf("its way is blocked on %s", met[0])
	case path.beyond > 0 && len(met) == 0:
		return "it needs a screen to jump over, and there is none"
	case path.beyond > 0 && len(met) > 1:
		return fmt.Sprintf("it jumps over exactly one screen, and there are %d", len(met))
	}
	return ""
}
