package train

import (
	"context"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
	"strings"

	"oddboard/engine/rules"
	"oddboard/eval/taper"
)

// nudge is what a value is moved by to find its effect: large beside the evaluation's rounding.
const nudge = 500

// Tuning describes the tuning of a hand-written evaluation.
type Tuning struct {
	Variant      *rules.Variant
	Evaluation   taper.Tunable
	Alone        []string // if not empty, the terms to fit while all the others are zero
	ResultWeight float64
}

// Validate names the first flag that is wrong.
func (t *Tuning) Validate() error {
	var names []string
	for _, term := range t.Evaluation.Terms {
		names = append(names, term.Name)
	}
	for _, name := range t.Alone {
		if !slices.Contains(names, name) {
			return fmt.Errorf("unknown term %.64q; choose from %s", name, strings.Join(names, ", "))
		}
	}
	return within("result-weight", t.ResultWeight, 0, 1)
}

// effects holds some positions as the tuner sees them.
type effects struct {
	labels []label
	scores []int16 // for each position, its score with each value alone set to nudge
}

// Tune returns the terms that best fit the games in some files. It knows the evaluation only by
// running it, so what it fits is what the engine plays with.
func Tune(ctx context.Context, t Tuning, paths []string, progress io.Writer) ([]taper.Term, error) {
	terms, probes := t.probes()
	var training, validation effects
	_, scale, err := read(ctx, t.Variant, paths, progress, func(pos rules.Position, l label, heldOut bool) {
		e := &training
		if heldOut {
			e = &validation
		}
		e.labels = append(e.labels, l)
		for _, newEvaluator := range probes {
			e.scores = append(e.scores, int16(newEvaluator(pos).Evaluate()))
		}
	})
	if err != nil {
		return nil, err
	}
	f := fit{scale: scale, resultWeight: t.ResultWeight}
	for _, term := range terms {
		f.values = append(f.values, float64(term.Middle), float64(term.End))
	}
	const mostSteps, settled = 30, 0.5
	for step, moved := 0, math.Inf(1); ctx.Err() == nil; step++ {
		now := f.survey(&training)
		fmt.Fprintf(progress, "step %d: loss %.5f, validation %.5f\n", step, now.loss, f.survey(&validation).loss)
		if step == mostSteps || moved < settled {
			break
		}
		moved = 0
		for i, change := range now.solve() {
			f.values[i], moved = f.values[i]+change, max(moved, math.Abs(change))
		}
	}
	for i := range terms {
		terms[i].Middle, terms[i].End = int(math.Round(f.values[2*i])), int(math.Round(f.values[2*i+1]))
	}
	return terms, ctx.Err()
}

// probes returns the terms to fit, and for each of their values an evaluation of nothing else.
func (t *Tuning) probes() (terms []taper.Term, probes []func(rules.Position) rules.Evaluator) {
	for i, term := range t.Evaluation.Terms {
		if len(t.Alone) > 0 && !slices.Contains(t.Alone, term.Name) {
			continue
		}
		terms = append(terms, term)
		for _, probe := range []taper.Term{{Middle: nudge}, {End: nudge}} {
			alone := make([]taper.Term, len(t.Evaluation.Terms))
			alone[i] = probe
			probes = append(probes, t.Evaluation.With(alone))
		}
	}
	return terms, probes
}

// fit is the state of the Gauss-Newton method.
type fit struct {
	values       []float64
	scale        int
	resultWeight float64
}

// equations give the best change to the values: each row has a factor for each, then its right side.
type equations struct {
	rows [][]float64
	loss float64
}

func (f *fit) survey(e *effects) equations {
	parts := make([]equations, runtime.GOMAXPROCS(0))
	inParts(len(parts), len(e.labels), func(part, from, to int) { parts[part] = f.surveyPart(e, from, to) })
	total := parts[0]
	for _, part := range parts[1:] {
		total.loss += part.loss
		for i, row := range part.rows {
			addTimes(total.rows[i], row, 1)
		}
	}
	return total
}

func (f *fit) surveyPart(e *effects, from, to int) equations {
	size, unit := len(f.values), 1/float64(nudge*f.scale)
	q := equations{rows: make([][]float64, size)}
	for i := range q.rows {
		q.rows[i] = make([]float64, size+1)
	}
	slopes := make([]float64, size+1)
	for position := from; position < to; position++ {
		scores, output := e.scores[position*size:][:size], 0.0
		for i, score := range scores {
			output += float64(score) * unit * f.values[i]
		}
		expected := float64(sigmoid(float32(output)))
		miss := float64(e.labels[position].target(f.scale, f.resultWeight)) - expected
		q.loss += miss * miss / float64(len(e.labels))
		for i, score := range scores {
			slopes[i] = float64(score) * unit * expected * (1 - expected)
		}
		slopes[size] = miss
		for i, row := range q.rows {
			if slopes[i] != 0 {
				addTimes(row, slopes, slopes[i])
			}
		}
	}
	return q
}

func addTimes(to, from []float64, factor float64) {
	for i, value := range from[:len(to)] {
		to[i] += factor * value
	}
}

// solve eliminates without pivoting, which is safe once the diagonal is damped. The damping also
// keeps a value that the data says next to nothing about where it is.
func (q equations) solve() (changes []float64) {
	const damping = 1e-6
	for i, row := range q.rows {
		row[i] += damping
	}
	for i, pivot := range q.rows {
		for j, row := range q.rows {
			if j != i {
				addTimes(row, pivot, -row[i]/pivot[i])
			}
		}
	}
	for i, row := range q.rows {
		changes = append(changes, row[len(q.rows)]/row[i])
	}
	return changes
}
