package train

import (
	"errors"
	"math"
	"slices"

	"oddboard/engine/odds"
	"oddboard/engine/rules"
)

// label is what a game tells of a position, for the army to move.
type label struct {
	result float32 // its share of the win
	score  int16
	army   rules.Army
	rivals rules.Armies // one for each other player still in the game
	cut    bool         // its game was ended for its length, so the result says nothing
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
	return errors.Join(Within("result-weight", a.ResultWeight, 0, 1), Within("foresight", a.Foresight, 0, 1000))
}

// targets returns one for each label of a game. This is the λ-return of temporal-difference learning, TD(λ).
func (a Aim) targets(labels []label, scale int) []float32 {
	var later [rules.MaxArmies]float32 // by army: what its next position expects
	var met rules.Armies
	carried, targets := float32(a.Foresight/(a.Foresight+1)), make([]float32, len(labels))
	expects := expectations(labels, scale)
	for i := len(labels) - 1; i >= 0; i-- {
		l := labels[i]
		ahead, resultWeight := l.result, a.ResultWeight
		if l.cut {
			ahead, resultWeight = expects[i], 0
		}
		if met.Has(l.army) {
			ahead = later[l.army]
		}
		later[l.army] = (1-carried)*expects[i] + carried*ahead
		targets[i] = float32(resultWeight)*l.result + float32(1-resultWeight)*later[l.army]
		met |= l.army.Set()
	}
	return targets
}

// expectations returns the chance of winning that each label's score stands for. Several players
// who each fear all the others cannot all be right, so their chances are made to add up.
func expectations(labels []label, scale int) []float32 {
	chances := make([]float32, len(labels))
	var latest [rules.MaxArmies]float32 // by army
	var heard rules.Armies
	for i, l := range labels {
		chances[i] = l.expects(scale)
		latest[l.army], heard = chances[i], heard|l.army.Set()
		if l.rivals.Count() > 1 && l.rivals&^heard == 0 {
			total := chances[i]
			for rest := l.rivals; rest != 0; rest = rest.Rest() {
				total += latest[rest.First()]
			}
			chances[i] /= max(total, 1e-9)
		}
	}
	return chances
}

// winShare returns an army's part of first place.
func winShare(places places, army rules.Army, rivals rules.Armies) float32 {
	if places[army] != 1 {
		return 0
	}
	winners := 1
	for ; rivals != 0; rivals = rivals.Rest() {
		if places[rivals.First()] == 1 {
			winners++
		}
	}
	return 1 / float32(winners)
}

// chance turns a score, in units of the scale, into the chance of beating so many rivals. A score
// of zero gives every player the same.
func chance(score float32, rivals int) float32 {
	return float32(odds.Share(float64(score), rivals))
}

func (l label) expects(scale int) float32 {
	return chance(float32(l.score)/float32(scale), l.rivals.Count())
}

// fitScale returns the scale at which the scores best foretell the results.
func fitScale(labels []label) (best int) {
	const least, most = 25, 20_000
	const unknown = 1000
	if !slices.ContainsFunc(labels, func(l label) bool { return !l.cut }) {
		return unknown
	}
	lowest := math.Inf(1)
	for scale := least; scale <= most; scale += scale / 25 {
		loss := 0.0
		for _, l := range labels {
			if !l.cut {
				miss := l.expects(scale) - l.result
				loss += float64(miss * miss)
			}
		}
		if loss < lowest {
			best, lowest = scale, loss
		}
	}
	return best
}
