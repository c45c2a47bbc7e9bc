package selfplay

import (
	"cmp"
	"context"
	"math/rand/v2"

	"oddboard/engine"
	"oddboard/engine/odds"
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/eval/corpus"
)

const (
	// A search ends with the first iteration that reaches the nodes asked for, or at overrun times as many.
	overrun = 8
	// An opening is drawn again, up to redraws times, if it leaves a side more than lopsided ahead.
	lopsided = 2 * odds.Tripling
	redraws  = 20
	// Two players draw once levelPlies scores running, after the first levelFrom, are within levelScore.
	levelFrom, levelPlies, levelScore = 60, 12, 3
)

// Format is how games are played.
type Format struct {
	Variant      *rules.Variant
	Nodes        uint64 // for each move
	Strict       bool   // stop at Nodes, and not at the end of an iteration
	OpeningMoves int    // random ones, by each army
	Lopsided     int    // the most lead that an opening may give a side; zero for the default
	MaxMoves     int    // searched ones, by each army
	Varied       bool   // in a game of more than two armies: unbalanced starts, and some enterprising players
	Enterprise   bool   // for every player
	Seed         uint64 // decides the openings
	// DrawStart is the engine.Variant's. If it is nil, every game starts from the opening position.
	DrawStart func(rand.Source) string
}

// player calls the search directly: at a few hundred nodes a move, a goroutine for each search and
// the notation of its lines would show.
type player struct {
	engine.Scorer
	searcher search.Searcher
	lag      float64 // the share of the nodes that it goes without
}

// game is one game being played.
type game struct {
	*Format
	pos    rules.Position
	trail  rules.Trail
	record corpus.Game
	room   []rules.Move
	digest uint64 // of the moves, in any order

	enterprising rules.Armies
	scorekeeper  *player // unless it is nil, it scores every move, so that the record has one scale
}

// open returns the opening with a number. The judge turns down those that are already won.
func (f *Format) open(ctx context.Context, number int, judge *player) *game {
	judge.searcher.Reset()
	random := rand.New(rand.NewPCG(f.Seed, uint64(number)))
	g := &game{Format: f, room: make([]rules.Move, f.Variant.MaxMoves)}
	for range redraws {
		g.openAtRandom(random)
		if g.outcome().Over() {
			continue
		}
		if _, isMelee := g.pos.(rules.Melee); isMelee && f.Varied {
			break
		}
		if score := g.search(ctx, judge, search.Request{Army: g.pos.State().Turn}).Score; g.isWithin(judge, score, cmp.Or(f.Lopsided, lopsided)) {
			break
		}
	}
	return g
}

// openAtRandom starts the game with random moves. Part of a further round varies who is first to think.
func (g *game) openAtRandom(random *rand.Rand) {
	g.pos, g.trail, g.record, g.digest, g.enterprising = g.Variant.Start(), rules.Trail{}, corpus.Game{}, 0, 0
	if g.DrawStart != nil {
		if array := g.DrawStart(random); array != g.Variant.StartFEN {
			g.pos, _ = g.Variant.Parse(array) // only sound ones are drawn
			g.record.Start = array
		}
	}
	g.trail.Push(g.pos.State())
	armies := len(g.Variant.Seats)
	for plies := g.OpeningMoves*armies + random.IntN(armies); plies > 0 && !g.outcome().Over(); plies-- {
		g.playOneOf(random)
	}
	if board, isMelee := g.pos.(rules.Melee); isMelee && g.Varied {
		g.vary(board, random)
	}
}

func (g *game) play(m rules.Move) {
	mixed := rules.KeySource(m)
	g.digest += mixed.Next()
	g.trail.Push(g.pos.Make(m))
}

// playOut takes who plays each army, and returns each army's place.
func (g *game) playOut(ctx context.Context, seats []*player) []int {
	duel, level := len(seats) == 2, 0
	for ply := 0; ctx.Err() == nil; ply++ {
		if outcome := g.outcome(); outcome.Over() {
			return outcome.Places
		}
		if ply >= g.MaxMoves*len(seats) || level >= levelPlies {
			break
		}
		legal := g.legal()
		m, score := g.choose(ctx, seats, len(legal))
		judge := cmp.Or(g.scorekeeper, seats[g.pos.State().Turn])
		if judge != seats[g.pos.State().Turn] {
			score = g.search(ctx, judge, search.Request{Army: g.pos.State().Turn, Moves: []rules.Move{m}}).Score
		}
		if _, proved := search.MatePlies(score); proved && duel {
			places := []int{1, 1}
			loser := g.pos.State().Turn
			if score > 0 {
				loser = loser.Other()
			}
			places[loser] = 2
			return places
		}
		level++
		if !duel || ply < levelFrom || !g.isWithin(judge, score, levelScore) {
			level = 0
		}
		g.record.Add(legal, m, score)
		g.play(m)
	}
	if judge, ok := g.pos.(rules.Judge); ok {
		return judge.Outcome(rules.MoveCount).Places
	}
	return []int{1, 1}
}

// isWithin reports whether the mover's score would be reported as at most a lead, either way.
func (g *game) isWithin(p *player, score, lead int) bool {
	reported := p.Odds.Centipawns(odds.Observe(g.Variant, g.pos, p.NewEvaluator, g.pos.State().Turn), score)
	return max(reported, -reported) <= lead
}

// choose returns the move to make, and the mover's score.
func (g *game) choose(ctx context.Context, seats []*player, legalMoves int) (rules.Move, int) {
	mover, debated := g.pos.State().Turn, rules.IsDebated(g.Variant, g.pos, legalMoves)
	line := g.search(ctx, seats[mover], search.Request{Army: mover, Propose: debated})
	if !debated {
		return line.Moves[0], line.Score
	}
	proposal := [2]rules.Move{line.Moves[0], line.Second}
	var votes []rules.Move
	for _, voter := range g.Variant.Voters(mover, g.pos.(rules.Melee).Survey().Living) {
		votes = append(votes, g.search(ctx, seats[voter], search.Request{Army: voter, Moves: proposal[:]}).Moves[0])
	}
	return rules.Elected(proposal, votes), line.Score
}

func (g *game) search(ctx context.Context, p *player, r search.Request) search.Report {
	r.Variant, r.Position, r.Trail, r.Enterprising = g.Variant, g.pos, &g.trail, g.Enterprise || g.enterprising.Has(r.Army)
	p.Equip(&r)
	nodes := max(uint64(float64(g.Nodes)*(1-p.lag)), 1)
	r.Threads, r.MultiPV, r.Limits = 1, 1, search.Limits{Enough: nodes, Nodes: overrun * nodes}
	if g.Strict {
		r.Limits = search.Limits{Nodes: nodes}
	}
	job := p.searcher.Prepare(r)
	defer context.AfterFunc(ctx, job.Stop)()
	return job.Run()
}

// legal returns the legal moves in a buffer that the next call overwrites.
func (g *game) legal() []rules.Move { return g.room[:g.pos.Generate(rules.AllMoves, g.room)] }

func (g *game) outcome() rules.Outcome { return rules.Result(g.Variant, g.pos, &g.trail) }
