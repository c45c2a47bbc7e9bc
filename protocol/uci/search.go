package uci

import (
	"context"
	"fmt"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/wire"
)

const (
	noMove = "bestmove (none)"
	// maxFaults bounds the messages about one go.
	maxFaults = 8
)

func (s *session) startGo(ctx context.Context, r request) error {
	args := r.Args()
	if len(args) > 0 && strings.EqualFold(args[0], "perft") {
		return s.startPerft(ctx, r, args[1:])
	}
	if err := s.startSearch(r, args); err != nil {
		s.complain(err)
		s.conn.Say(noMove)
	}
	return nil
}

func (s *session) startSearch(r request, args []string) error {
	s.gameChosen = true
	game, err := s.position.current()
	if err != nil {
		return err
	}
	limits, faults := parseLimits(game, args)
	for _, fault := range faults[:min(len(faults), maxFaults)] {
		s.complain(fault)
	}
	if err := wire.DropWrongEvalFile(s.engine, game.Variant()); err != nil {
		s.complain(err)
	}
	search, err := s.engine.Go(game, limits, func(p engine.Progress) { s.conn.Say("%s", info(p)) })
	if err != nil {
		return err
	}
	s.job = &job{
		done: search.Done(), cancel: search.Stop, finish: func() { s.conclude(game, search.Wait()) },
		search: search, infinite: limits.Infinite, pondering: limits.Ponder,
	}
	if r.ponderHit {
		s.job.ponderHit()
	}
	if r.stop || r.quit {
		s.job.stop()
	}
	return nil
}

func (s *session) conclude(game *engine.Game, result engine.Result) {
	// Some match runners take "score cp 0" with a line of one move for the end of a drawn game.
	if result.Score == (engine.Score{}) && len(result.Line) == 1 && game.Variant().Players() == 2 && !endsGame(game, result.Best) {
		result.Score.Centipawns = 1
	}
	answer := "bestmove " + string(result.Best)
	if result.Best == "" {
		answer = noMove
	} else if result.Ponder != "" {
		answer += " ponder " + string(result.Ponder)
	}
	s.conn.Say("%s\n%s", info(result.Progress), answer)
}

func endsGame(game *engine.Game, move engine.Move) bool {
	after := game.Clone()
	return after.Play(move) == nil && after.Outcome().Over()
}

func info(p engine.Progress) string {
	score := fmt.Sprintf("cp %d", p.Score.Centipawns)
	if p.Score.IsMate {
		score = fmt.Sprintf("mate %d", p.Score.Mate)
	}
	switch p.Bound {
	case engine.AtLeast:
		score += " lowerbound"
	case engine.AtMost:
		score += " upperbound"
	}
	text := fmt.Sprintf("info depth %d seldepth %d multipv %d score %s nodes %d nps %d hashfull %d time %d",
		p.Depth, p.SelDepth, max(p.Rank, 1), score, p.Nodes, p.NodesPerSecond(), p.HashFull, p.Elapsed.Milliseconds())
	if len(p.Line) > 0 {
		text += " pv " + wire.Join(p.Line)
	}
	return text
}
