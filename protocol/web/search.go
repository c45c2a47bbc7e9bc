package web

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"time"

	"oddboard/engine"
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
	Player int     `json:"player"`
	Text   string  `json:"text"`
	Lead   float64 `json:"lead"` // from -1 for a loss to 1 for a win, to be drawn
}

func viewScore(s table.Score) scoreView {
	const halfway = 500 // a gentle curve, since whole armies count in Fivequarters
	lead := float64(s.Centipawns) / (math.Abs(float64(s.Centipawns)) + halfway)
	if s.IsMate {
		lead = math.Copysign(1, float64(s.Mate))
	}
	return scoreView{s.Player, s.String(), math.Round(lead*1000) / 1000}
}

type lineView struct {
	Score scoreView    `json:"score"`
	Depth int          `json:"depth"`
	Move  engine.Move  `json:"move"`
	First []choiceView `json:"first"`
	SAN   []string     `json:"san"`
}

func viewLine(l table.Line) lineView {
	return lineView{viewScore(l.Score), l.Depth, l.Move, each(l.First, viewChoice), l.SAN}
}

func (s *server) reply(c *call) error {
	err := s.engines.lend(c.ctx, func(e *engine.Engine) error { return c.table.Reply(c.ctx, e, s.MoveTime) })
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

// assess sends the score after each of some plies, for the graph.
func (s *server) assess(c *call) error {
	if len(c.Plies) > maxAssessed {
		return fmt.Errorf("ask for at most %d plies at a time", maxAssessed)
	}
	scores := make([]scoreView, len(c.Plies))
	err := s.engines.lend(c.ctx, func(e *engine.Engine) error {
		for i, ply := range c.Plies {
			then, err := c.whole.At(ply)
			if err != nil {
				return err
			}
			score, err := then.Assess(c.ctx, e)
			if err != nil {
				return err
			}
			scores[i] = viewScore(score)
		}
		return nil
	})
	if err == nil {
		send(c.w, scores)
	}
	return err
}
