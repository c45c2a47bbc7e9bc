package fivequarters

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
)

// kingDanger returns what the army's King has to fear from all its enemies. The danger grows faster
// than the pressure, since one move must answer the attacks of up to three armies.
func (e *Evaluator) kingDanger(b *game.Board, army rules.Army) int {
	king, own, ally := b.King(army), b.Army(army), b.Ally(army)
	var byRooks, byBishops, attacks game.Set
	power, hunter := 0, army
	for enemies := b.Living() &^ army.Set() &^ ally.Set(); enemies != 0; enemies = enemies.Rest() {
		enemy := enemies.First() % game.Armies
		f := e.forces[enemy]
		byRooks, byBishops, attacks = byRooks.Or(f.byRooks), byBishops.Or(f.byBishops), attacks.Or(f.attacks)
		if power += int(f.power); f.power > e.forces[hunter].power {
			hunter = enemy
		}
	}
	power = min(power, fullPower)

	files := game.RookAttacks(king, b.Occupied()).Without(own)
	diagonals := game.BishopAttacks(king, b.Occupied()).Without(own)
	flights := game.KingAttacks(king).Without(own)
	checks := files.And(byRooks).Or(diagonals.And(byBishops)).Without(e.forces[army].attacks)
	pressure := perCheck*min(checks.Count(), 4) + perFlightCovered*flights.And(attacks).Count() +
		e.weights.perOpenCell*files.Or(diagonals).Count()
	danger := (pressure + pressure*pressure/dangerCurve + kingAdvance[ranks[army][king]]) * power / fullPower

	// A King with no guard left is driven to an end rank, and the strongest enemy's King closes in.
	if lead := int(e.forces[hunter].power) - int(e.forces[army].power); lead >= huntingLead && e.forces[army].power < huntingLead*2 {
		danger += hunted[king] + perStepCloser*(game.Side-int(steps[king][b.King(hunter)]))
	}
	return danger
}
