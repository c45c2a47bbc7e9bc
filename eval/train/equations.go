package train

// equations give the best change to some values: each row has a factor for each, then its right
// side. The factors are symmetric, so only their lower half is filled.
type equations struct {
	rows [][]float64
	loss float64
}

func newEquations(size int) equations {
	q := equations{rows: make([][]float64, size)}
	for i := range q.rows {
		q.rows[i] = make([]float64, size+1)
	}
	return q
}

// solve uses up the equations, and returns the changes. Each value is also pulled toward zero.
func (q equations) solve(pull float64, values []float64) []float64 {
	size := len(values)
	for i, row := range q.rows {
		for j := range i {
			q.rows[j][i] = row[j]
		}
		row[i] += pull
		row[size] -= pull * values[i]
	}
	// With that on the diagonal, elimination needs no pivoting.
	for i, pivot := range q.rows {
		for j, row := range q.rows {
			if j != i {
				addTimes(row, pivot, -row[i]/pivot[i])
			}
		}
	}
	changes := make([]float64, size)
	for i, row := range q.rows {
		changes[i] = row[size] / row[i]
	}
	return changes
}

func addTimes(to, from []float64, factor float64) {
	for i, value := range from[:len(to)] {
		to[i] += factor * value
	}
}
