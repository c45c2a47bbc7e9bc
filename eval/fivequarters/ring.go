package fivequarters

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
)

// ringWorth returns what wearing the Ring adds to an army. Its rivals hunt the bearer because that
// lowers their standing.
func (e *evaluator) ringWorth(b *game.Board, army rules.Army, ring rules.Cell) int {
	kind, material := b.At(ring).Kind(), &e.weights.material
	if !game.InFellowship(army) {
		return ringHeld + material[kind.MovesAs()|game.Queen] - material[kind]
	}
	// The bearer gives up its own moves, and gains by each step it has behind it.
	quest := questWorth[min(int(stepsToDoom[ring]), len(questWorth)-1)]
	guards, hunters := e.forces[game.Red].attacks.Or(e.forces[game.Green].attacks), e.forces[game.Orange].attacks.Or(e.forces[game.Blue].attacks)
	road := game.BearerSteps(ring).Or(game.Only(ring))
	safety := 8 + road.And(guards).Count() - 2*road.And(hunters).Count()
	return quest*safety/8 - material[kind]/2 + perEscort*game.KingAttacks(ring).Without(b.Foes(army)).And(b.Occupied()).Count()
}
