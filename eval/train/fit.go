package train

import (
	"math"
	"runtime"
)

// effects holds some positions as the tuner sees them.
type effects []effectRow

// effectRow is a position's score, and how a step of each value changes that.
type effectRow struct {
	score, rivals int
	target, scale float32
	changes       []change16 // in the order of the values, without those that change nothing
}

type change16 struct {
	value uint16
	by    int16
}

// fit is the state of the Gauss-Newton method.
type fit struct {
	moves []float64 // of each value from where it started, in its steps
}

func (f *fit) survey(e *effects) equations {
	parts := make([]equations, runtime.GOMAXPROCS(0))
	inParts(len(parts), len(*e), func(part, from, to int) { parts[part] = f.surveyPart((*e)[from:to]) })
	total := parts[0]
	for _, part := range parts[1:] {
		total.loss += part.loss
		for i, row := range part.rows {
			addTimes(total.rows[i], row, 1)
		}
	}
	total.loss /= float64(max(len(*e), 1))
	return total
}

func (f *fit) surveyPart(e effects) equations {
	size := len(f.moves)
	q := newEquations(size)
	for _, position := range e {
		score := float64(position.score)
		for _, c := range position.changes {
			score += float64(c.by) * f.moves[c.value]
		}
		expected := float64(chance(float32(score)/position.scale, position.rivals))
		miss, slope := float64(position.target)-expected, expected*(1-expected)/float64(position.scale)
		q.loss += miss * miss
		for i, c := range position.changes {
			row, factor := q.rows[c.value], float64(c.by)*slope*slope
			row[size] += float64(c.by) * slope * miss
			for _, other := range position.changes[:i+1] {
				row[other.value] += factor * float64(other.by)
			}
		}
	}
	return q
}

// improve solves the equations and makes the change. It returns the largest part of that.
func (f *fit) improve(q equations) (largest float64) {
	// Each value is drawn back toward its start, as if it were known to within a step, and as if
	// it took so many positions, which are much alike, to make one fresh observation.
	const positionsPerLesson, floor = 40, 1e-6
	for i, change := range q.solve(positionsPerLesson*q.loss+floor, f.moves) {
		f.moves[i], largest = f.moves[i]+change, max(largest, math.Abs(change))
	}
	return largest
}
