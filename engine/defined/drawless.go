package defined

import (
	"slices"

	"oddboard/engine/rules"
)

// NeverDraws implements rules.Decisive.
func (p *Position) NeverDraws() bool {
	def := &p.def
	switch {
	case def.StalemateValue == rules.Draw || def.CheckmateValue == rules.Draw || def.Pass != [2]bool{} || p.onlyMateWins:
		return false
	case def.Extinction.Ends && def.Extinction.Value == rules.Draw || p.hasFlags && (def.Flag.Move || def.Flag.Safe):
		return false
	case def.NMoveRule == 0 && (def.NFoldRule == 0 || def.NFoldValue != rules.Draw):
		return true
	}
	return !def.Drops.Allowed && p.onlyAdvances()
}

// onlyAdvances reports whether every move takes a piece forward. Then no position can repeat, and
// the armies meet long before the move count runs out.
func (p *Position) onlyAdvances() bool {
	for _, kind := range p.EachPiece {
		if slices.ContainsFunc(p.waysOf(kind.Type, rules.White), func(w way) bool { return w.To.Forward <= 0 }) {
			return false
		}
	}
	return true
}
