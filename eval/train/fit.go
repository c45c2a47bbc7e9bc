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
	target        float32
	changes       []change16 // in the order of the values, without those that change nothing
}

type change16 struct {
	value uint16
	by    int16
}

// fit is the state of the Gauss-Newton method.
type fit struct {
	scale float64
	moves []float64 // of each value from where it started, in its steps
}

// equations give the best change to the moves: each row has a factor for each, then its right side.
type equations struct {
	rows [][]float64
	loss float64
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

// surveyPart fills only the lower half of the factors, which are symmetric.
func (f *fit) surveyPart(e effects) equations {
	size := len(f.moves)
	q := equations{rows: make([][]float64, size)}
	for i := range q.rows {
		q.rows[i] = make([]float64, size+1)
	}
	for _, position := range e {
		score := float64(position.score)
		for _, c := range position.changes {
			score += float64(c.by) * f.moves[c.value]
		}
		expected := float64(chance(float32(score/f.scale), position.rivals))
		miss, slope := float64(position.target)-expected, expected*(1-expected)/f.scale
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
	size, pull := len(f.moves), positionsPerLesson*q.loss+floor
	for i, row := range q.rows {
		for j := range i {
			q.rows[j][i] = row[j]
		}
		row[i] += pull
		row[size] -= pull * f.moves[i]
	}
	// With that on the diagonal, elimination needs no pivoting.
	for i, pivot := range q.rows {
		for j, row := range q.rows {
			if j != i {
				addTimes(row, pivot, -row[i]/pivot[i])
			}
		}
	}
	for i, row := range q.rows {
		change := row[size] / row[i]
		f.moves[i], largest = f.moves[i]+change, max(largest, math.Abs(change))
	}
	return largest
}

func addTimes(to, from []float64, factor float64) {
	for i, value := range from[:len(to)] {
		to[i] += factor * value
	}
}
