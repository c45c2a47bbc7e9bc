package nnue

import (
	"slices"

	"oddboard/engine/rules"
)

// Traits are the rows of the policy head that describe a move. The zero row stands for none, and is zero.
type Traits [4]uint16

// Policy is a head that foretells the search's choice. Each row weighs the mover's hidden units as a head
// of the value does, and a move's logit is the sum over its Traits.
type Policy struct {
	Rows   []int16 // Hidden weights for each
	Biases []int32
}

// PolicyGain is the logit for an output of 1.
const PolicyGain = 2

// Describe returns what the policy head sees of some moves: the sums of the mover's hidden units, and each
// move's Traits. The next call overwrites both.
func (t *Tactician) Describe(moves []rules.Move) (sums []int16, traits []Traits) {
	t.Evaluate()
	n := &t.net
	for unit := 0; unit < len(t.own); unit += HiddenStep {
		*(*[HiddenStep]int16)(t.own[unit:]) = [HiddenStep]int16(t.sums[unit*n.armies+int(t.last.Turn)*HiddenStep:])
	}
	t.traits = t.watcher.Traits(moves, t.traits[:0])
	return t.own, t.traits
}

// RateMoves implements rules.Tactician.
func (t *Tactician) RateMoves(moves []rules.Move, logits []int) []int {
	sums, traits := t.Describe(moves)
	p := &t.net.policy
	t.outputs = slices.Grow(t.outputs[:0], len(traits))[:len(traits)]
	rate(sums, &p.Rows[0], traits, t.outputs)
	for i, output := range t.outputs {
		sum := int64(output) << squareShift
		for _, row := range &traits[i] {
			sum += int64(p.Biases[row])
		}
		logits = append(logits, int(sum*100*PolicyGain/OutputOne))
	}
	return logits
}
