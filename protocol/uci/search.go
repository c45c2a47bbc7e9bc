package uci

import (
	"context"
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
	var lines informer
	if s.showsChances {
		lines = informer{new(s.engine.Forecast(game)), game.Variant().Seats()[game.Turn()].Player}
	}
	search, err := s.engine.Go(game, limits, func(p engine.Progress) { s.conn.Say("%s", lines.info(p)) })
	if err != nil {
		return err
	}
	s.job = &job{
		done: search.Done(), cancel: search.Stop, finish: func() { s.conclude(game, lines, search.Wait()) },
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

func (s *session) conclude(game *engine.Game, lines informer, result engine.Result) {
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
	s.conn.Say("%s\n%s", lines.info(result.Progress), answer)
}

func endsGame(game *engine.Game, move engine.Move) bool {
	after := game.Clone()
	return after.Play(move) == nil && after.Outcome().Over()
}
