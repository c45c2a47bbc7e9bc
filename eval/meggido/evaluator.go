// Package meggido evaluates Har Meggido: pieces on the board and in hand, how far they are developed
// and promoted, and the danger to each King. It serves the oddboard binary.
package meggido

import (
	game "oddboard/engine/meggido"
	"oddboard/engine/rules"
)

// evaluator follows one position. It keeps a tally for each ply, and brings those up to date
// only when asked for a score, so a move that is never evaluated costs it nothing.
type evaluator struct {
	pos     *game.Position
	weights *weights
	tallies []tally
}

// Evaluate implements rules.Evaluator.
func (e *evaluator) Evaluate() int {
	t := e.update()
	score := int(t.worth) + e.safety(t, rules.White) - e.safety(t, rules.Black) +
		e.weights.doubledPawn*(e.pos.Surplus(rules.White)-e.pos.Surplus(rules.Black))
	if e.pos.Turn() == rules.Black {
		score = -score
	}
	return e.weights.tempo + score
}

// safety scores the state of the army's King. Danger counts by its square, because it takes many
// attackers together to break a palace.
func (e *evaluator) safety(t *tally, army rules.Army) int {
	w, near, held := e.weights, t.zones[army&1], t.hands[army&1^1]
	danger := near.attack() + min(w.held*held.attack()>>3, maxHeld) + w.aimedCannon*e.pos.AimedCannons(army)
	// An open line is a danger only while the enemy holds something to drop on it.
	if held.sliders()|held.cannons() != 0 {
		direct, screened := e.pos.OpenCells(army)
		danger += (w.openLine*min(direct, 8)*min(held.sliders(), 3) + w.cannonLine*min(screened, 8)*min(held.cannons(), 3)) >> 3
	}
	danger = max(0, min(danger-w.sheltered*near.shelter()>>6, maxDanger))
	return (w.shelter*near.shelter()+w.siege*near.attack())>>6 - danger*danger/dangerScale
}

// update returns the tally of the current position, worked forward from the nearest that is known.
func (e *evaluator) update() *tally {
	ply := e.pos.Ply()
	for len(e.tallies) <= ply {
		e.tallies = append(e.tallies, tally{})
	}
	t, known := &e.tallies[ply], ply
	for known >= 0 && e.tallies[known].key != e.pos.KeyAt(known) {
		known--
	}
	if known < 0 {
		*t = e.weights.sum(e.pos)
		return t
	}
	for known++; known <= ply; known++ {
		next := &e.tallies[known]
		*next = e.tallies[known-1]
		next.key = e.pos.KeyAt(known)
		next.apply(e.weights, e.pos.ChangeAt(known))
	}
	for army := range rules.Army(2) {
		if t.kings[army] != e.pos.King(army) {
			t.survey(e.weights, e.pos, army)
		}
	}
	return t
}
