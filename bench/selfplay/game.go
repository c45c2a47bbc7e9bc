package selfplay

import (
	"context"
	"math/rand/v2"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/eval/corpus"
)

const (
	// A search ends with the first iteration that reaches the nodes asked for, or at overrun times as many.
	overrun = 8
	// An opening is drawn again, up to redraws times, if it leaves a side more than lopsided ahead.
	lopsided = 500
	redraws  = 20
	// Two players draw once levelPlies scores running, after the first levelFrom, are within levelScore.
	levelFrom, levelPlies, levelScore = 60, 12, 10
)

// player plays every army of one game at a time. It calls the search directly: at a few thousand
// nodes a move, a goroutine for each search and the notation of its lines would show.
type player struct {
	*Config
	searcher search.Searcher
	start    rules.Position
	room     []rules.Move

	pos    rules.Position
	trail  rules.Trail
	record *corpus.Game
}

func newPlayer(c *Config) (*player, error) {
	start, err := c.Variant.Parse(c.Variant.StartFEN)
	if err != nil {
		return nil, err
	}
	p := &player{Config: c, start: start, room: make([]rules.Move, c.Variant.MaxMoves)}
	// A small table stays in the cache, and is soon cleared between games.
	const nodesPerMB, mostMB = 4000, 64
	return p, p.searcher.Reserve(int(min(1+c.Nodes/nodesPerMB, mostMB)), 1)
}

// play returns the game with a number, which depends on nothing but that and the settings.
func (p *player) play(ctx context.Context, number int) (*corpus.Game, error) {
	p.searcher.Reset()
	random := rand.New(rand.NewPCG(p.Seed, uint64(number)))
	for range redraws {
		if p.open(random); p.outcome().Over() {
			continue
		}
		if score := p.search(ctx, search.Request{Army: p.pos.State().Turn}).Score; max(score, -score) <= lopsided {
			break
		}
	}
	places := p.playOut(ctx)
	p.record.Finish(p.pos, places)
	return p.record, ctx.Err()
}

// open starts a game with random moves. Part of a further round varies who is first to think.
func (p *player) open(random *rand.Rand) {
	p.pos, p.trail, p.record = p.start.Clone(), rules.Trail{}, new(corpus.Game)
	p.trail.Push(p.pos.State())
	armies := len(p.Variant.Seats)
	for plies := p.OpeningMoves*armies + random.IntN(armies); plies > 0 && !p.outcome().Over(); plies-- {
		legal := p.legal()
		m := legal[random.IntN(len(legal))]
		p.record.AddRandom(legal, m)
		p.trail.Push(p.pos.Make(m))
	}
}

// playOut returns each army's place.
func (p *player) playOut(ctx context.Context) []int {
	duel, level := len(p.Variant.Seats) == 2, 0
	for ply := 0; ctx.Err() == nil; ply++ {
		if outcome := p.outcome(); outcome.Over() {
			return outcome.Places
		}
		if ply >= p.MaxMoves*len(p.Variant.Seats) || duel && level >= levelPlies {
			break
		}
		m, score := p.choose(ctx)
		if _, proved := search.MatePlies(score); proved && duel {
			places := []int{1, 1}
			loser := p.pos.State().Turn
			if score > 0 {
				loser = loser.Other()
			}
			places[loser] = 2
			return places
		}
		if level++; ply < levelFrom || max(score, -score) > levelScore {
			level = 0
		}
		p.record.Add(p.legal(), m, score)
		p.trail.Push(p.pos.Make(m))
	}
	if judge, ok := p.pos.(rules.Judge); ok {
		return judge.Outcome(rules.MoveCount).Places
	}
	return []int{1, 1}
}

// choose returns the move to make, and the mover's score.
func (p *player) choose(ctx context.Context) (rules.Move, int) {
	mover := p.pos.State().Turn
	melee, isMelee := p.pos.(rules.Melee)
	debated := isMelee && melee.Survey().Debated && len(p.legal()) > 1
	line := p.search(ctx, search.Request{Army: mover, Propose: debated})
	if !debated {
		return line.Moves[0], line.Score
	}
	pair := []rules.Move{line.Moves[0], line.Second}
	voters, against := p.Variant.Voters(mover, melee.Survey().Living), 0
	for _, voter := range voters {
		if p.search(ctx, search.Request{Army: voter, Moves: pair}).Moves[0] == line.Second {
			against++
		}
	}
	if 2*against > len(voters) {
		return line.Second, line.Score
	}
	return line.Moves[0], line.Score
}

func (p *player) search(ctx context.Context, r search.Request) search.Line {
	r.Variant, r.Position, r.Trail, r.NewEvaluator = p.Variant, p.pos, &p.trail, p.Scorer.NewEvaluator
	r.Threads, r.MultiPV, r.Limits = 1, 1, search.Limits{Enough: p.Nodes, Nodes: overrun * p.Nodes}
	job := p.searcher.Prepare(r)
	defer context.AfterFunc(ctx, job.Stop)()
	return job.Run().Line
}

func (p *player) legal() []rules.Move { return p.room[:p.pos.Generate(rules.AllMoves, p.room)] }

func (p *player) outcome() rules.Outcome { return rules.Result(p.Variant, p.pos, &p.trail) }
