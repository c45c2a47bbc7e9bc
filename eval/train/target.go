package train

import (
	"errors"
	"math"
	"slices"

	"oddboard/engine/odds"
	"oddboard/engine/rules"
)

// label is what a game tells of a position.
type label struct {
	*ending
	score  int16 // for the mover
	move   rules.Move
	army   rules.Army   // to move
	rivals rules.Armies // one for each other player still in the game
	living rules.Armies
	quiet  bool
}

// shares holds each army's part of the win, where it is known.
type shares struct {
	of    [mostArmies]float32
	known rules.Armies
}

// ending holds a game's results. One that was ended for its length tells only of those who had fallen.
type ending struct {
	shares
	cut bool
}

const mostArmies = 4

func (l label) result() (share float32, known bool) { return l.of[l.army], l.known.Has(l.army) }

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

// targets returns those for each label of a game. This is the λ-return of temporal-difference learning, TD(λ).
// An army that is not to move has the target of its next turn.
func (a Aim) targets(labels []label, scale int) []shares {
	carried, targets := float32(a.Foresight/(a.Foresight+1)), make([]shares, len(labels))
	if len(labels) == 0 {
		return targets
	}
	expects, later, target := expectations(labels, scale), labels[0].shares, labels[0].shares
	for i := len(labels) - 1; i >= 0; i-- {
		l := labels[i]
		if !later.known.Has(l.army) {
			later.of[l.army], later.known = expects[i], later.known|l.army.Set()
		}
		expected := (1-carried)*expects[i] + carried*l.discounted(later.of[l.army])
		later.of[l.army] = expected
		if result, known := l.result(); known {
			expected += float32(a.ResultWeight) * (result - expected)
		}
		target.of[l.army], target.known = expected, later.known
		targets[i] = target
	}
	return targets
}

// discounted returns what a share is worth a round sooner. In a crowd each round counts as a small risk of a draw, so that
// a quick win is better than a slow one. Two players search deeply enough to see that.
func (l label) discounted(share float32) float32 {
	const risk = 0.002
	if rivals := l.rivals.Count(); rivals > 1 {
		return share + risk*(1/float32(rivals+1)-share)
	}
	return share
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
	if labels = slices.DeleteFunc(labels, func(l label) bool { return l.cut }); len(labels) == 0 {
		return unknown
	}
	lowest := math.Inf(1)
	for scale := least; scale <= most; scale += scale / 25 {
		loss := 0.0
		for _, l := range labels {
			miss := l.expects(scale) - l.of[l.army]
			loss += float64(miss * miss)
		}
		if loss < lowest {
			best, lowest = scale, loss
		}
	}
	return best
}
