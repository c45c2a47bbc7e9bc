package fivequarters

import (
	"slices"

	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
)

// Endgame adds to a network what its games cannot teach it among three or more players.
func Endgame(pos rules.Position, network rules.Evaluator) rules.Evaluator {
	if tactician, is := network.(rules.Tactician); is {
		return &finisher{tactician, pos.(*game.Position)}
	}
	return network
}

type finisher struct {
	rules.Tactician
	pos *game.Position
}

// Besiege implements rules.Besieger. It marks a hopeless army down as its King is driven outward, and its foes' pieces close in. To the
// network all such positions are much alike, and the foes would wander. The Fellowship's rivals are marked down as the Ring nears its end.
func (f *finisher) Besiege(armies rules.Armies, scores *[rules.MaxArmies]int) (found bool) {
	const hopeless, utterly, reach, perStep, perOutward = -1000, -2000, 11, 40, 100
	const harmless = 1000 // in material
	const perQuestStep = 1800
	b := f.pos.Board()
	// Against two armies one is hopeless from the start, and can still punish those who crowd in.
	outnumbered, quest := b.Living() != armies, perQuestStep*(nearDoom-questLeft(b))
	for rest := armies; rest != 0 && armies.Count() > 2; rest = rest.Rest() {
		army := rest.First()
		if quest > 0 && !game.InFellowship(army) {
			scores[army], found = scores[army]-quest, true
			continue
		}
		if scores[army] >= hopeless || outnumbered && f.pos.Material(army) > harmless {
			continue
		}
		king := b.King(army)
		siege := perOutward * outward(king)
		for foes := b.Foes(army).Without(b.Pawns()); !foes.Empty(); foes = foes.Rest() {
			if c := foes.First(); b.At(c).Kind() != 0 {
				siege += perStep * max(reach-int(steps[king][c]), 0)
			}
		}
		scores[army], found = scores[army]-siege*(max(scores[army], utterly)-hopeless)/(utterly-hopeless), true
	}
	return found
}

// nearDoom is the number of steps within which the Ring's bearer is helped along. Its last steps are too rare for a network to learn.
const nearDoom = 3

// questLeft returns the steps that a bearer of the Fellowship has still to take, up to nearDoom.
func questLeft(b *game.Board) int {
	if ring, onBoard := b.Ring(); onBoard && b.At(ring).Kind() != 0 && game.InFellowship(b.At(ring).Army()) {
		return min(int(stepsToDoom[ring]), nearDoom)
	}
	return nearDoom
}

// RateMoves makes sure that those steps are tried, since the policy head learns only from what is.
func (f *finisher) RateMoves(moves []rules.Move, logits []int) []int {
	const margin = 200
	b, first := f.pos.Board(), len(logits)
	logits = f.Tactician.RateMoves(moves, logits)
	if left := questLeft(b); left < nearDoom && len(moves) > 0 {
		ring, _ := b.Ring()
		best := slices.Max(logits[first:])
		for i, m := range moves {
			if m.From() == ring && (m.To() == ring || int(stepsToDoom[m.To()]) < left) {
				logits[first+i] = best + margin
			}
		}
	}
	return logits
}
