package search

// Algorithm is one thread's way to search. A Job knows no more of it than this.
type Algorithm interface {
	// Forget clears all that was learnt in earlier searches.
	Forget()
	// Prepare takes its own copy of the position. From then on Best has an answer, however soon the job stops.
	Prepare(job *Job, r *Request)
	// Run searches until the job's limits are met. Only the thread that leads reports, and decides when to finish.
	Run(leads bool)
	// Best returns the line to play. It has no moves only if the position has none.
	Best() Line
	// Searched returns about how many moves it has made, and exactly once Run has returned. Any goroutine may call it.
	Searched() uint64
}
