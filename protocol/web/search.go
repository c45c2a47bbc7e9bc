package web

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"time"

	"oddboard/engine"
	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

const (
	maxLines        = 5
	maxAnalysisTime = time.Minute
	maxAssessed     = 16 // positions in one request, so that a graph takes turns with other searches
)

// pool bounds the searches that run at once. It makes each engine when first needed.
type pool struct {
	slots     chan struct{}
	idle      chan *engine.Engine
	newEngine func() *engine.Engine
	patience  time.Duration // how long a search waits for its turn
}

func newPool(size int, newEngine func() *engine.Engine) *pool {
	return &pool{slots: make(chan struct{}, size), idle: make(chan *engine.Engine, size), newEngine: newEngine, patience: 2 * time.Second}
}

var errBusy = refusal{http.StatusServiceUnavailable, errors.New("the engine is busy with other searches; see --searches")}

func (p *pool) lend(ctx context.Context, search func(*engine.Engine) error) error {
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
	case <-time.After(p.patience):
		return errBusy
	case <-ctx.Done():
		return ctx.Err()
	}
	var e *engine.Engine
	select {
	case e = <-p.idle:
	default:
		e = p.newEngine()
	}
	defer func() { p.idle <- e }()
	return search(e)
}

type scoreView struct {
	Player int       `json:"player"`
	Text   string    `json:"text"`
	Wins   []float64 `json:"wins"` // each player's chance
	Draw   float64   `json:"draw"`
}

func viewScore(s table.Score) scoreView {
	return scoreView{s.Player, s.String(), each(s.Chances.Wins, thousandths), thousandths(s.Chances.Draw)}
}

func thousandths(x float64) float64 { return math.Round(x*1000) / 1000 }

type lineView struct {
	Score  scoreView    `json:"score"`
	Depth  int          `json:"depth"`
	Move   engine.Move  `json:"move"`
	First  []choiceView `json:"first"`
	SAN    []string     `json:"san"`
	Labels []string     `json:"labels"`
}

func viewLine(l table.Line) lineView {
	return lineView{viewScore(l.Score), l.Depth, l.Move, each(l.First, viewChoice),
		each(l.Steps, func(s table.Step) string { return s.SAN }), each(l.Steps, table.Step.Label)}
}

func (s *server) reply(c *call) error {
	err := s.engines.lend(c.ctx, func(e *engine.Engine) error { return c.table.Reply(c.ctx, e, s.Manner) })
	return sendTable(c.w, c.table, err)
}

func (s *server) hint(c *call) error {
	return s.engines.lend(c.ctx, func(e *engine.Engine) error {
		line, err := c.table.Hint(c.ctx, e, s.MoveTime)
		if err == nil {
			send(c.w, viewLine(line))
		}
		return err
	})
}

// analyse sends the best lines again and again, as the search deepens.
func (s *server) analyse(c *call) error {
	if c.Lines < 1 || c.Lines > maxLines {
		return fmt.Errorf("ask for 1 to %d lines, not %d", maxLines, c.Lines)
	}
	report := func(lines []table.Line) { send(c.w, each(lines, viewLine)) }
	return s.engines.lend(c.ctx, func(e *engine.Engine) error {
		lines, err := c.table.Analyse(c.ctx, e, c.Lines, engine.Limits{MoveTime: maxAnalysisTime}, report)
		if err == nil {
			report(lines)
		}
		return err
	})
}

// assess sends the score of each of some positions, for the graph.
func (s *server) assess(c *call) error {
	return searchEach(c, s.engines, func(e *engine.Engine) (scoreView, error) {
		score, err := c.table.Assess(c.ctx, e)
		return viewScore(score), err
	})
}

type verdictView struct {
	glyphView
	Better string `json:"better"`
}

// review sends a verdict on each of some moves, or null for one that is good enough.
func (s *server) review(c *call) error {
	return searchEach(c, s.engines, func(e *engine.Engine) (*verdictView, error) {
		mark, better, err := c.table.Review(c.ctx, e)
		if mark == pgn.NoMark {
			return nil, err
		}
		return &verdictView{viewGlyph(mark), better}, err
	})
}

// searchEach sends what a search finds at each of a request's plies, and then at each of its nodes.
func searchEach[Found any](c *call, engines *pool, search func(*engine.Engine) (Found, error)) error {
	if len(c.Plies)+len(c.Nodes) > maxAssessed {
		return fmt.Errorf("ask for at most %d plies at a time", maxAssessed)
	}
	found := make([]Found, len(c.Plies)+len(c.Nodes))
	err := engines.lend(c.ctx, func(e *engine.Engine) (err error) {
		for i := range found {
			if i < len(c.Plies) {
				err = c.table.GotoPly(c.Plies[i])
			} else {
				err = gotoID(c.table, c.Nodes[i-len(c.Plies)])
			}
			if err == nil {
				found[i], err = search(e)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		send(c.w, found)
	}
	return err
}
