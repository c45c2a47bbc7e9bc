// Package fivequarters evaluates Fivequarters: each army's strength, and from those each player's
// standing against the rest. It serves the oddboard binary.
package fivequarters

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
)

// rivalUnit can be shared out exactly among one, two or three rivals.
const rivalUnit = 6

// evaluator scores one position as it changes. It is a rules.MeleeEvaluator.
type evaluator struct {
	pos     *game.Position
	weights *weights
	// The players in the game when the evaluator was made, their strengths then, and the weight of each as a rival.
	contenders rules.Armies
	opening    [game.Armies]int
	perRival   int
	players    [game.Armies]rules.Army // by army: the first of its player's
	cache      [game.Armies][cacheSlots]formation
	forces     [game.Armies]*formation // of the board being scored
}

func (r *ruleSets) newEvaluator(pos *game.Position) *evaluator {
	e := &evaluator{pos: pos, weights: &r.plain}
	if pos.Board().HasHands() {
		e.weights = &r.bishogi
	}
	for army := range rules.Army(game.Armies) {
		e.players[army] = min(army, pos.Board().Ally(army))
	}
	e.opening, e.contenders = e.strengths()
	e.perRival = rivalUnit / max(e.contenders.Count()-1, 1)
	return e
}

// Evaluate implements rules.Evaluator.
func (e *evaluator) Evaluate() int { return e.EvaluateFor(e.pos.Board().Turn()) }

// EvaluateFor implements rules.MeleeEvaluator.
func (e *evaluator) EvaluateFor(army rules.Army) int {
	strength, living := e.strengths()
	// A rival that has fallen since the evaluator was made keeps most of its weight. Otherwise the
	// fall of a weak one would raise the mean, and that of a strong one would seem worth any sacrifice.
	for fallen := e.contenders &^ living; fallen != 0; fallen = fallen.Rest() {
		strength[fallen.First()%game.Armies] = e.opening[fallen.First()%game.Armies] * fallenWeight / 16
	}
	own := strength[e.players[army%game.Armies]%game.Armies]
	return own - (strength[0]+strength[1]+strength[2]+strength[3]-own)*e.perRival/rivalUnit
}

// strengths returns the strength of each living player, under the first of its armies.
func (e *evaluator) strengths() (strength [game.Armies]int, living rules.Armies) {
	b := e.pos.Board()
	for army := range rules.Army(game.Armies) {
		e.forces[army] = e.formationOf(b, army)
	}
	for army := range rules.Army(game.Armies) {
		if b.Living().Has(army) {
			player := e.players[army] % game.Armies
			strength[player] += e.strengthOf(b, army)
			living |= player.Set()
		}
	}
	return strength, living
}

// strengthOf returns the worth of a living army.
func (e *evaluator) strengthOf(b *game.Board, army rules.Army) int {
	opposite := (army + 2) % game.Armies
	f, facing := e.forces[army%game.Armies], &e.forces[opposite].threats
	if e.players[opposite] == e.players[army%game.Armies] {
		facing = &noThreats
	}
	strength := armyWorth + int(f.worth) -
		f.kingDanger(e.weights, &e.forces[(army+1)%game.Armies].threats, &e.forces[(army+3)%game.Armies].threats, facing)
	if f.power < unguarded {
		strength -= e.hunt(b, army)
	}
	if !b.Living().Has(opposite) {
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

var noThreats threats

func (e *evaluator) handWorth(b *game.Board, army rules.Army) (worth int) {
	for _, kind := range game.HandKinds {
		worth += b.InHand(army, kind) * (e.weights.material[kind] + e.weights.inHand)
	}
	return worth
}
