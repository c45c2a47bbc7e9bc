package train

import (
	"errors"
	"math"
	"slices"

	"oddboard/engine/rules"
)

// label is what a game tells of a position, for the army to move.
type label struct {
	result float32 // from 0 to 1
	score  int16
	army   rules.Army
	rivals uint8 // the living armies of other players
	opens  bool  // it is the first of its game
	cut    bool  // its game was ended for its length, so the result says nothing
}

// Aim says what a position's target is made of.
type Aim struct {
	// ResultWeight is the share of the game's result, which is true but noisy. The rest is what the scores expect.
	ResultWeight float64
	// Foresight is how many of the army's moves ahead those scores are taken, on average. Later
	// scores know what the evaluation did not, and with few games they teach far more than results do.
	Foresight float64
}

func (a Aim) validate() error {
	return errors.Join(within("result-weight", a.ResultWeight, 0, 1), within("foresight", a.Foresight, 0, 1000))
}

// targets returns one for each label. This is the λ-return of temporal-difference learning.
func (a Aim) targets(labels []label, scale int) []float32 {
	type outlook struct {
		expected float32
		rivals   uint8 // zero until the army's last position is met
	}
	var later [8]outlook // by army
	carried, targets := float32(a.Foresight/(a.Foresight+1)), make([]float32, len(labels))
	for i := len(labels) - 1; i >= 0; i-- {
		l := labels[i]
		ahead, resultWeight := l.result, a.ResultWeight
		if l.cut {
			ahead, resultWeight = l.expects(scale), 0
		}
		if next := later[l.army]; next.rivals > 0 {
			// The rivals that have fallen in between are outlasted for certain.
			ahead = 1 - (1-next.expected)*float32(next.rivals)/float32(l.rivals)
		}
		expected := (1-carried)*l.expects(scale) + carried*ahead
		targets[i] = float32(resultWeight)*l.result + float32(1-resultWeight)*expected
		if later[l.army] = (outlook{expected, l.rivals}); l.opens {
			clear(later[:])
		}
	}
	return targets
}

// outlasted returns the share of its rivals that an army finishes above, with half for a tie.
func outlasted(places []int, army rules.Army, rivals rules.Armies) float32 {
	halves := 0
	for rest := rivals; rest != 0; rest = rest.Rest() {
		halves += 1 + max(-1, min(places[rest.First()]-places[army], 1))
	}
	return float32(halves) / float32(2*max(rivals.Count(), 1))
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }

func (l label) expects(scale int) float32 { return sigmoid(float32(l.score) / float32(scale)) }

// fitScale returns the scale at which the scores best foretell the results. What is trained at that
// scale keeps the units of the evaluation that played, which the search's margins are made for.
func fitScale(labels []label) (best int) {
	const least, most, enough = 50, 3000, 50_000
	const unknown = 1000
	if !slices.ContainsFunc(labels, func(l label) bool { return !l.cut }) {
		return unknown
	}
	lowest := math.Inf(1)
	for scale := least; scale <= most; scale += scale / 25 {
		loss := 0.0
		for i := 0; i < len(labels); i += 1 + len(labels)/enough {
			if miss := labels[i].expects(scale) - labels[i].result; !labels[i].cut {
				loss += float64(miss * miss)
			}
		}
		if loss < lowest {
			best, lowest = scale, loss
		}
	}
	return best
}
