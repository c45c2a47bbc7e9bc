// Package fivequarters evaluates Fivequarters: each army's strength, and from those each player's
// standing against the rest. It serves the oddboard binary.
package fivequarters

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
)

// Evaluator scores one position as it changes. It is a rules.MeleeEvaluator.
type Evaluator struct {
	pos     *game.Position
	weights *weights
	cache   [game.Armies][cacheSlots]formation
	forces  [game.Armies]*formation // of the board being scored
}

// New returns the evaluator of a position.
func New(pos *game.Position) *Evaluator {
	e := &Evaluator{pos: pos, weights: &plainWeights}
	if pos.Board().HasHands() {
		e.weights = &bishogiWeights
	}
	return e
}

// Evaluate implements rules.Evaluator.
func (e *Evaluator) Evaluate() int { return e.EvaluateFor(e.pos.Board().Turn()) }

// EvaluateFor implements rules.MeleeEvaluator.
func (e *Evaluator) EvaluateFor(army rules.Army) int {
	b := e.pos.Board()
	for other := range rules.Army(game.Armies) {
		e.forces[other] = e.formationOf(b, other)
	}
	// strength holds each player's, under the first of its armies.
	var strength [game.Armies]int
	var players rules.Armies
	for living := b.Living(); living != 0; living = living.Rest() {
		other := living.First() % game.Armies
		player := min(other, b.Ally(other))
		strength[player] += e.strengthOf(b, other)
		players |= player.Set()
	}
	player := min(army%game.Armies, b.Ally(army))
	return standing(&strength, player, players&^player.Set())
}

// strengthOf returns the worth of a living army.
func (e *Evaluator) strengthOf(b *game.Board, army rules.Army) int {
	f := e.forces[army]
	strength := armyWorth + int(f.worth) - e.kingDanger(b, army)
	if !b.Living().Has(army ^ 2) {
		strength += int(f.openLane)
	}
	if b.HasHands() {
		strength += e.handWorth(b, army)
	}
	if ring, onBoard := b.Ring(); onBoard && b.Army(army).Has(ring) {
		strength += e.ringWorth(b, army, ring)
	}
	return strength
}

func (e *Evaluator) handWorth(b *game.Board, army rules.Army) (worth int) {
	for _, kind := range game.HandKinds {
		worth += b.InHand(army, kind) * (e.weights.material[kind] + inHand)
	}
	return worth
}

// standing compares a player with a soft maximum of its rivals: the leader counts most, and one
// far behind hardly at all. Equals stand at zero.
func standing(strength *[game.Armies]int, player rules.Army, rivals rules.Armies) int {
	if rivals == 0 {
		return strength[player]
	}
	field, equals := strength[rivals.First()%game.Armies], 0
	for rivals = rivals.Rest(); rivals != 0; rivals = rivals.Rest() {
		field, equals = softMax(field, strength[rivals.First()%game.Armies]), softMax(equals, 0)
	}
	return strength[player] - field + equals
}

func softMax(a, b int) int {
	overlap := max(rivalry-max(a-b, b-a), 0)
	return max(a, b) + overlap*overlap/(4*rivalry)
}
