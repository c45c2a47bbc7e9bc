package fivequarters

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
)

// shelter completes a formation with the ways to its King.
func (e *evaluator) shelter(f *formation, b *game.Board, army rules.Army) {
	king, own := b.King(army), b.Army(army)
	files, diagonals := game.Attacks(game.Rook, king, own).Without(own), game.Attacks(game.Bishop, king, own).Without(own)
	f.files, f.diagonals, f.leaps = files, diagonals, game.Attacks(game.Knight, king, own).Without(own)
	f.flights = game.KingAttacks(king).Without(own)
	f.exposure, f.outing = int16(e.weights.perOpenCell*files.Or(diagonals).Count()), int16(e.weights.kingAdvance[ranks[army][king]])
}

// checks returns the cells from which an enemy might check the King.
func (f *formation) checks(enemy *threats) game.Set {
	return f.files.And(enemy.byRooks).Or(f.diagonals.And(enemy.byBishops)).Or(f.leaps.And(enemy.byKnights))
}

// kingDanger returns what an army's King has to fear from its two neighbours and the army it faces.
// The danger grows faster than the pressure, since one move must answer the attacks of all three.
func (f *formation) kingDanger(w *weights, left, right, facing *threats) int {
	fromLeft, fromRight, fromAhead := f.checks(left), f.checks(right), f.checks(facing)
	checks := fromLeft.Or(fromRight).Or(fromAhead).Without(f.attacks)
	checkers := min(fromLeft.RoughCount(), 1) + min(fromRight.RoughCount(), 1) + min(fromAhead.RoughCount(), 1)
	covered := f.flights.And(left.attacks.Or(right.attacks).Or(facing.attacks))
	pressure := uint(w.perCheck*min(checks.RoughCount(), 4) + w.perFlightCovered*covered.RoughCount() + w.perAccomplice*max(checkers-1, 0) + int(f.exposure))
	power := min(left.power+right.power+facing.power, fullPower)
	return (int(pressure+pressure*pressure/dangerCurve) + int(f.outing)) * power / fullPower
}

// hunt returns the further danger to a King with little left to guard it: it is driven to an end
// rank, and the strongest enemy's King closes in.
func (e *evaluator) hunt(b *game.Board, army rules.Army) int {
	hunter := army
	for enemy := range rules.Army(game.Armies) {
		if enemy != b.Ally(army) && e.forces[enemy].power > e.forces[hunter].power {
			hunter = enemy
		}
	}
	if e.forces[hunter].power-e.forces[army].power < huntingLead {
		return 0
	}
	king := b.King(army)
	return e.weights.hunted[king] + e.weights.perStepCloser*(game.Side-int(steps[king][b.King(hunter)]))
}
