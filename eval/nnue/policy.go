package nnue

import "oddboard/engine/rules"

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

// policyHead is a Policy whose rows are as long as the kernels need.
type policyHead struct {
	Policy
	lanes int
}

func newPolicyHead(w *Weights) policyHead {
	p := policyHead{Policy{Biases: w.Policy.Biases}, w.Hidden + w.Hidden%(2*HiddenStep)}
	p.Rows = make([]int16, len(p.Biases)*p.lanes)
	for row := range p.Biases {
		copy(p.Rows[row*p.lanes:], w.Policy.Rows[row*w.Hidden:][:w.Hidden])
	}
	return p
}

// rowLogit is what a row gave, in a numbered call of RateMoves.
type rowLogit struct{ call, hundredths int32 }

// Describe returns what the policy head sees of some moves: the sums of the mover's hidden units, and each
// move's Traits. The next call overwrites both.
func (t *Tactician) Describe(moves []rules.Move) (sums []int16, traits []Traits) {
	t.Evaluate()
	n := &t.net
	for unit := 0; unit*n.armies < n.lanes; unit += HiddenStep {
		copy(t.own[unit:], t.sums[unit*n.armies+int(t.last.Turn)*HiddenStep:][:HiddenStep])
	}
	t.traits = t.watcher.Traits(moves, t.traits[:0])
	return t.own[:n.lanes/n.armies], t.traits
}

// RateMoves implements rules.Tactician.
func (t *Tactician) RateMoves(moves []rules.Move, logits []int) []int {
	_, traits := t.Describe(moves)
	p, own := &t.net.policy, &t.own[0]
	if t.rowLogits == nil {
		t.rowLogits = make([]rowLogit, len(p.Biases))
	}
	t.calls++
	for i := range traits {
		logit := 0
		for _, row := range &traits[i] {
			known := &t.rowLogits[row]
			if known.call != t.calls {
				output := int64(p.Biases[row]) + advance(own, own, own, own, &p.Rows[int(row)*p.lanes], p.lanes, nil)
				*known = rowLogit{t.calls, int32(output * 100 * PolicyGain / OutputOne)}
			}
			logit += int(known.hundredths)
		}
		logits = append(logits, logit)
	}
	return logits
}
