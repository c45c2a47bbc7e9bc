package api

import (
	"fmt"
	"math"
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

// search lends an engine for a request's game.
func (s *Service) search(c *call, search func(*engine.Engine) error) error {
	if s.MayAdvise != nil {
		if err := s.MayAdvise(c.table); err != nil {
			return err
		}
	}
	return s.Engines.Lend(c.Context, c.table.Variant(), search)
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
	Nodes  uint64       `json:"nodes"`
	Move   engine.Move  `json:"move"`
	First  []choiceView `json:"first"`
	SAN    []string     `json:"san"`
	Labels []string     `json:"labels"`
}

func viewLine(l table.Line) lineView {
	return lineView{viewScore(l.Score), l.Depth, l.Nodes, l.Move, each(l.First, viewChoice),
		each(l.Steps, func(s table.Step) string { return s.SAN }), each(l.Steps, table.Step.Label)}
}

func (s *Service) reply(c *call) error {
	return c.extend(func() error {
		return s.search(c, func(e *engine.Engine) error { return c.table.Reply(c.Context, e, s.Manner) })
	})
}

func (s *Service) hint(c *call) error {
	return s.search(c, func(e *engine.Engine) error {
		line, err := c.table.Hint(c.Context, e, s.MoveTime)
		if err == nil {
			c.Send(viewLine(line))
		}
		return err
	})
}

// analyse sends the best lines again and again, as the search deepens.
func (s *Service) analyse(c *call) error {
	if c.Lines < 1 || c.Lines > maxLines {
		return fmt.Errorf("ask for 1 to %d lines, not %d", maxLines, c.Lines)
	}
	report := func(lines []table.Line) { c.Send(each(lines, viewLine)) }
	return s.search(c, func(e *engine.Engine) error {
		lines, err := c.table.Analyse(c.Context, e, c.Lines, engine.Limits{MoveTime: maxAnalysisTime}, report)
		if err == nil {
			report(lines)
		}
		return err
	})
}

// assess sends the score of each of some positions, for the graph.
func (s *Service) assess(c *call) error {
	return searchEach(s, c, func(e *engine.Engine) (scoreView, error) {
		score, err := c.table.Assess(c.Context, e)
		return viewScore(score), err
	})
}

type verdictView struct {
	glyphView
	Better string `json:"better"`
}

// review sends a verdict on each of some moves, or null for one that is good enough.
func (s *Service) review(c *call) error {
	return searchEach(s, c, func(e *engine.Engine) (*verdictView, error) {
		mark, better, err := c.table.Review(c.Context, e)
		if mark == pgn.NoMark {
			return nil, err
		}
		return &verdictView{viewGlyph(mark), better}, err
	})
}

// searchEach sends what a search finds at each of a request's plies, and then at each of its nodes.
func searchEach[Found any](s *Service, c *call, search func(*engine.Engine) (Found, error)) error {
	if len(c.Plies)+len(c.Nodes) > maxAssessed {
		return fmt.Errorf("ask for at most %d plies at a time", maxAssessed)
	}
	found := make([]Found, len(c.Plies)+len(c.Nodes))
	err := s.search(c, func(e *engine.Engine) (err error) {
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
		c.Send(found)
	}
	return err
}
