package search

import "oddboard/engine/rules"

// algorithm is one thread's way to search. A Job knows no more of it than this. Each is built on a
// worker, which has the position, the node count and what is learnt of moves.
type algorithm interface {
	base() *worker
	// forget clears all that was learnt in earlier searches.
	forget()
	// listRoots follows the worker's prepare. From then on best has an answer, however soon the job stops.
	listRoots(r *Request)
	// run searches until the job's limits are met. Only the thread that leads reports, and decides when to finish.
	run(leads bool)
	// best returns the line to play. It has no moves only if the position has none.
	best() Line
}

// newAlgorithm chooses how to search a game.
func newAlgorithm(v *rules.Variant, pos rules.Position) algorithm {
	if _, isMelee := pos.(rules.Melee); isMelee {
		return &melee{worker: newWorker(v)}
	}
	return &duel{worker: newWorker(v)}
}
