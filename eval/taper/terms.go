package taper

import "oddboard/engine/rules"

// Term is one weight of a hand-written evaluation.
type Term struct {
	Name        string
	Middle, End int
}

// Score returns the term's two values as one.
func (t Term) Score() Score { return Of(t.Middle, t.End) }

// Tunable is a hand-written evaluation whose score is a sum of its terms, each times something
// that depends on the position alone.
type Tunable struct {
	Terms []Term // as the engine has them
	// With returns what makes evaluators that have other values for the same terms.
	With func(terms []Term) func(rules.Position) rules.Evaluator
}
