package defined

import (
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// The 27-point declaration of Shogi, which ends a game whose Kings have passed each other and cannot be mated.
const (
	impassePieces = 10 // in the zone, besides the King
	impassePoints = 27 // and one more for the side that moved first
	majorPoints   = 5
)

// canDeclare reports whether the army to move, which is not in check, wins by impasse.
func (p *Position) canDeclare(f *Frame) bool {
	us := f.turn & 1
	king, zone := f.kings[us], &p.zones[us]
	if king == nowhere || !zone.Has(king) {
		return false
	}
	entered := zone.and(&p.sets[us])
	entered.toggle(king)
	if entered.count() < impassePieces {
		return false
	}
	points := 0
	for c := range entered.All {
		points += p.pointsOf(p.at(c))
	}
	for _, piece := range p.droppable[us] {
		points += int(p.hand[piece]) * p.pointsOf(piece)
	}
	return points >= impassePoints+boolean.Int(us == rules.White)
}

// pointsOf counts a promoted piece as what it was.
func (g *Game) pointsOf(piece rules.Piece) int {
	if t := g.def.TypeOf(g.spelling(piece).Letter); t == definition.Rook || t == definition.Bishop {
		return majorPoints
	}
	return 1
}
