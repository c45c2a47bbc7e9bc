package fivequarters

import (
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
// network all such positions are much alike, and the foes would wander.
func (f *finisher) Besiege(armies rules.Armies, scores *[rules.MaxArmies]int) (found bool) {
	const hopeless, utterly, reach, perStep, perOutward = -1000, -2000, 11, 40, 100
	const harmless = 1000 // in material
	b := f.pos.Board()
	// Against two armies one is hopeless from the start, and can still punish those who crowd in.
	outnumbered := f.pos.Survey().Living != armies
	for rest := armies; rest != 0 && armies.Count() > 2; rest = rest.Rest() {
		army := rest.First()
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

// RateMoves makes sure that the Ring's last steps are tried. They are too rare for the policy head, which learns only from what is tried.
func (f *finisher) RateMoves(moves []rules.Move, logits []int) []int {
	const near, perStep = 3, 300
	b, first := f.pos.Board(), len(logits)
	logits = f.Tactician.RateMoves(moves, logits)
	if ring, onBoard := b.Ring(); onBoard && game.InFellowship(b.Turn()) && stepsToDoom[ring] < near {
		for i, m := range moves {
			if m.From() == ring {
				logits[first+i] += perStep * (near - int(stepsToDoom[ring]))
			}
		}
	}
	return logits
}
