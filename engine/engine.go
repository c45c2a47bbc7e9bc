package engine

import (
	"time"

	"oddboard/engine/search"
	"oddboard/engine/search/algorithms"
)

// Engine searches games, one search at a time. One goroutine drives it; Go, Configure and Reset
// wait for a running search to end.
type Engine struct {
	evaluators Evaluators
	evaluation Evaluation
	options    Options
	overrides  map[search.Parameter]int
	searcher   search.Searcher
	running    *Search
}

// New returns an engine with DefaultOptions.
func New(evaluators Evaluators) *Engine {
	evaluation, err := evaluators(DefaultOptions())
	if err != nil {
		panic(err) // the defaults name no file
	}
	return &Engine{
		evaluators: evaluators, evaluation: evaluation, options: DefaultOptions(),
		overrides: map[search.Parameter]int{}, searcher: algorithms.NewSearcher(),
	}
}

// Options returns the current options.
func (e *Engine) Options() Options { return e.options }

// Configure sets the options. An error names the cause and changes nothing.
func (e *Engine) Configure(o Options) error {
	if err := o.validate(); err != nil {
		return err
	}
	evaluation, rescored := e.evaluation, o.UseNNUE != e.options.UseNNUE || o.EvalFile != e.options.EvalFile
	if rescored {
		var err error
		evaluation, err = e.evaluators(o)
		if err != nil {
			return err
		}
	}
	e.waitIdle()
	if err := e.searcher.Reserve(o.Hash, o.Threads); err != nil {
		return err
	}
	if rescored {
		e.searcher.Reset() // the table holds the old evaluation's scores
	}
	e.options, e.evaluation = o, evaluation
	return nil
}

// Reset forgets all that was learnt, so that a search with one thread repeats exactly.
func (e *Engine) Reset() {
	e.waitIdle()
	// Between games is the time to get the table. If it cannot be had, Go says so.
	_ = e.searcher.Reserve(e.options.Hash, e.options.Threads)
	e.searcher.Reset()
}

func (e *Engine) waitIdle() {
	if e.running != nil {
		e.running.Wait()
		e.running = nil
	}
}

// Go starts a search of the game as it is now, and returns at once. It searches on past a draw by
// repetition or move count. If report is not nil, the search's goroutine calls it with each finding.
func (e *Engine) Go(g *Game, limits Limits, report func(Progress)) (*Search, error) {
	asked := time.Now()
	if err := e.Configure(e.options); err != nil {
		return nil, err
	}
	forecast := e.Forecast(g)
	request := e.request(g, limits, &forecast)
	request.Limits.Overhead += time.Since(asked) // a first search pays for the table out of its own time
	if err := g.pose(&request, limits.Moves); err != nil {
		return nil, err
	}
	s := newSearch(g.position.Clone(), report)
	s.forecast, s.conference = forecast, g.variant.Conference
	request.OnReport = s.onReport
	s.job = e.searcher.Prepare(request)
	go s.run(limits)
	e.running = s
	return s, nil
}

func (e *Engine) request(g *Game, limits Limits, forecast *Forecast) search.Request {
	const varietyPlies, varietyCentipawns = 12, 15
	scorer := e.scorer(g.Variant())
	r := search.Request{
		Variant: g.variant, Position: g.position, Trail: &g.trail,
		Threads: e.options.Threads, MultiPV: e.options.MultiPV, Enterprising: e.options.Enterprise,
		Limits: search.Limits{
			Clock: limits.Clock, MoveTime: limits.MoveTime, Overhead: e.options.MoveOverhead,
			Depth: limits.Depth, Nodes: limits.Nodes, Mate: limits.Mate, Ponder: limits.Ponder,
		},
	}
	scorer.Equip(&r)
	r.Parameters = e.parameters(scorer)
	if limits.Clock != nil {
		r.Limits.Round = g.Round()
	}
	if limits.Variety != 0 && g.trail.Len() <= varietyPlies {
		r.Noise = forecast.noise(limits.Variety^g.position.State().Key, varietyCentipawns)
	}
	if e.options.Skill < MaxSkill && limits.Mate == 0 {
		skills[e.options.Skill-MinSkill].weaken(&r, forecast)
	}
	return r
}
