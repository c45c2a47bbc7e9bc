// Package terms holds the weights of a hand-written evaluation as named lists of numbers, in the
// text that oddboard tune prints. It serves the oddboard binary.
package terms

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"oddboard/engine/rules"
	"oddboard/eval/taper"
)

// Term is a name and its values: one line of the text.
type Term struct {
	Name   string
	Values []int
	// Own marks a term of one game, in an evaluation whose other terms several games share.
	Own bool
}

// IsDanger reports whether the term is part of a King's danger. That counts by its square, so its
// values are small, never negative, and not in hundredths of a pawn.
func (t Term) IsDanger() bool { return strings.HasPrefix(t.Name, "danger-") }

// List is all the terms of an evaluation. Its text is embedded and tested, so a mistake in it panics.
type List []Term

// Tunable is a hand-written evaluation, which the tuner can run with other weights.
type Tunable struct {
	Terms List // as the engine has them
	// With returns what makes evaluators that have other values for the same terms.
	With func(List) func(rules.Position) rules.Evaluator

	once     sync.Once // the weights are made when first needed, so that other games start sooner
	standard func(rules.Position) rules.Evaluator
}

// NewEvaluator returns the evaluator of a position, with the engine's own terms.
func (t *Tunable) NewEvaluator(pos rules.Position) rules.Evaluator {
	t.once.Do(func() { t.standard = t.With(t.Terms) })
	return t.standard(pos)
}

// Parse reads what String wrote.
func Parse(text string) (list List) {
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		term := Term{Name: fields[0]}
		for _, field := range fields[1:] {
			value, err := strconv.Atoi(field)
			if err != nil {
				panic(err)
			}
			term.Values = append(term.Values, value)
		}
		list = append(list, term)
	}
	return list
}

func (l List) String() string {
	var text strings.Builder
	for _, term := range l {
		fmt.Fprintln(&text, term.Name, strings.Trim(fmt.Sprint(term.Values), "[]"))
	}
	return text.String()
}

// Clone returns a copy that shares no values.
func (l List) Clone() List {
	l = slices.Clone(l)
	for i := range l {
		l[i].Values = slices.Clone(l[i].Values)
	}
	return l
}

// Values returns those of a term, which has so many.
func (l List) Values(name string, count int) []int {
	i := slices.IndexFunc(l, func(t Term) bool { return t.Name == name })
	if i < 0 || len(l[i].Values) != count {
		panic(fmt.Sprintf("terms: there is no %s with %d values", name, count))
	}
	return l[i].Values
}

// Int returns the one value of a term.
func (l List) Int(name string) int { return l.Values(name, 1)[0] }

// Ints fills a table from a term.
func (l List) Ints(name string, table []int) { copy(table, l.Values(name, len(table))) }

// Score returns a term's values for the middle game and the endgame as one.
func (l List) Score(name string) taper.Score {
	pair := l.Values(name, 2)
	return taper.Of(pair[0], pair[1])
}

// Scores fills a table from a term that has such a pair for each entry.
func (l List) Scores(name string, table []taper.Score) {
	values := l.Values(name, 2*len(table))
	for i := range table {
		table[i] = taper.Of(values[2*i], values[2*i+1])
	}
}
