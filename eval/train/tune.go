package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"oddboard/engine/rules"
	"oddboard/eval/terms"
)

// Tuning describes the tuning of a hand-written evaluation.
type Tuning struct {
	Aim
	Alone []string // if not empty, the terms to fit while all the others are zero
	Every int      // one position in so many is used; neighbours say much the same
}

// DefaultTuning looks further ahead than a network can: so few values cannot learn the noise.
func DefaultTuning() Tuning {
	return Tuning{Aim: Aim{ResultWeight: 0.1, Foresight: 10}, Every: 4}
}

// Validate names the first flag that is out of range.
func (t *Tuning) Validate() error {
	return errors.Join(t.validate(), Within("every", t.Every, 1, 1000))
}

// Tune returns the terms that best fit the data. Given that of several games, it fits the terms that they share. It
// knows an evaluation only by running it, so what it fits is what the engine plays with.
func Tune(ctx context.Context, t Tuning, games []*Data, progress io.Writer) (terms.List, error) {
	var p *prober
	var training, validation effects
	for _, data := range games {
		last := p
		var err error
		if p, err = newProber(data.profile().Terms, t.Alone, len(games) > 1); err != nil {
			return nil, err
		}
		if last != nil && p.moved(nil).String() != last.moved(nil).String() {
			return nil, fmt.Errorf("%s and %s do not share an evaluation", games[0].Rules().Name, data.Rules().Name)
		}
		course, err := data.prepare(progress)
		if err != nil {
			return nil, err
		}
		training, validation = append(training, t.measure(ctx, p, course.training, course)...), append(validation, t.measure(ctx, p, course.validation, course)...)
	}
	f := fit{moves: make([]float64, len(p.values))}
	const mostSteps, settled = 30, 0.02
	for step, moved := 0, math.Inf(1); ctx.Err() == nil; step++ {
		now := f.survey(&training)
		fmt.Fprintf(progress, "step %d: loss %.5f, validation %.5f\n", step, now.loss, f.survey(&validation).loss)
		if step == mostSteps || moved < settled {
			break
		}
		moved = f.improve(now)
	}
	return p.moved(f.moves), ctx.Err()
}

// measure probes one position in Every. They are chosen at random, since a fixed stride could always
// meet the same army.
func (t *Tuning) measure(ctx context.Context, p *prober, games []*game, c *course) (rows effects) {
	random := rand.New(rand.NewPCG(1, 1))
	for ; len(games) > 0 && ctx.Err() == nil; games = games[1:] {
		var chosen []int // the indices of their labels
		first, index := len(rows), 0
		labels := games[0].labels(func(pos rules.Position, quiet bool) {
			if quiet && random.IntN(t.Every) == 0 {
				rows, chosen = append(rows, p.measure(pos)), append(chosen, index)
			}
			index++
		})
		targets := t.targets(labels, c.scales.of(games[0].from))
		for i, label := range chosen {
			row := &rows[first+i]
			row.target, row.rivals, row.scale = targets[label].of[labels[label].army], labels[label].rivals.Count(), float32(c.scale)
		}
	}
	return rows
}

// value is one number of a term, and the step by which it is moved to find its effect.
type value struct{ term, index, step int }

// prober finds what each value does to the score of a position.
type prober struct {
	start  terms.List
	fitted []int // the terms that are
	values []value
	// makers has that of the evaluation as it starts, and then one with each value moved by its step.
	makers []func(rules.Position) rules.Evaluator

	followed   rules.Position
	living     rules.Armies
	evaluators []rules.Evaluator
}

func newProber(tunable *terms.Tunable, alone []string, onlyShared bool) (*prober, error) {
	p := &prober{start: tunable.Terms.Clone()}
	var names []string
	for i, term := range p.start {
		names = append(names, term.Name)
		if len(alone) > 0 && !slices.Contains(alone, term.Name) {
			clear(term.Values)
			continue
		}
		if term.Own && onlyShared {
			continue
		}
		p.fitted = append(p.fitted, i)
		for j, now := range term.Values {
			step := 48 // large beside the evaluation's rounding
			if term.IsDanger() {
				step = max(now/3, 1)
			}
			p.values = append(p.values, value{i, j, step})
		}
	}
	for _, name := range alone {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("the evaluation has no term %.64q; choose from %s", name, strings.Join(names, ", "))
		}
	}
	p.makers = append(p.makers, tunable.With(p.start))
	for _, v := range p.values {
		moved := p.start.Clone()
		moved[v.term].Values[v.index] += v.step
		p.makers = append(p.makers, tunable.With(moved))
	}
	return p, nil
}

// follow keeps the evaluators for as long as it can. New ones are needed once an army has fallen,
// because an evaluator takes the rivals to be those that it first saw.
func (p *prober) follow(pos rules.Position) {
	var living rules.Armies
	if melee, ok := pos.(rules.Melee); ok {
		living = melee.Survey().Living
	}
	if pos == p.followed && living == p.living {
		return
	}
	p.followed, p.living, p.evaluators = pos, living, p.evaluators[:0]
	for _, newEvaluator := range p.makers {
		p.evaluators = append(p.evaluators, newEvaluator(pos))
	}
}

func (p *prober) measure(pos rules.Position) effectRow {
	p.follow(pos)
	row := effectRow{score: p.evaluators[0].Evaluate()}
	for i, moved := range p.evaluators[1:] {
		if change := moved.Evaluate() - row.score; change != 0 {
			row.changes = append(row.changes, change16{uint16(i), int16(change)})
		}
	}
	return row
}

// moved returns the fitted terms, with each value moved by so many of its steps.
func (p *prober) moved(steps []float64) (fitted terms.List) {
	all := p.start.Clone()
	for i, v := range p.values[:len(steps)] {
		at := &all[v.term].Values[v.index]
		if *at += int(math.Round(steps[i] * float64(v.step))); all[v.term].IsDanger() {
			*at = max(*at, 0)
		}
	}
	for _, i := range p.fitted {
		fitted = append(fitted, all[i])
	}
	return fitted
}
