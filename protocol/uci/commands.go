package uci

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/wire"
)

const help = `uci                                  list the options
setoption name NAME value VALUE      UCI_Variant chooses the game
position startpos|fen FEN [moves ...]
go depth N | movetime MS | nodes N | mate N | wtime MS btime MS | infinite | perft N
stop, ponderhit, isready, ucinewgame, quit
d                                    draw the board
eval                                 show the static evaluation
bench [FLAGS]                        measure the speed`

// The commands of UCI, and those that this engine adds.
var (
	standardCommands = strings.Fields("uci debug isready setoption register ucinewgame position go stop ponderhit quit")
	ownCommands      = strings.Fields("d eval bench help xboard")
)

func (s *session) execute(ctx context.Context, r request) error {
	if r.Err != nil {
		// Only a position is ever that long, and the last one must not be searched in its place.
		s.position.refused = r.Err
		return r.Err
	}
	switch r.Name {
	case "uci":
		s.introduce()
	case "isready":
		s.checkEvalFile()
		s.conn.Say("readyok")
	case "setoption":
		return s.setOption(r.Rest())
	case "ucinewgame":
		s.gameChosen = true
		s.engine.Reset()
		if s.position.refused != nil {
			s.position.reset(s.position.variant)
		}
	case "position":
		s.gameChosen = true
		return s.position.set(r.Args())
	case "go":
		return s.startGo(ctx, r)
	case "bench":
		return s.startBench(ctx, r)
	case "d":
		return s.show(func(g *engine.Game) { s.conn.Say("%s\nFen: %s", g.Diagram(), g.FEN()) })
	case "eval":
		s.gameChosen = true
		s.checkEvalFile()
		return s.show(func(g *engine.Game) {
			s.conn.Say("Evaluation: %d cp for %s", s.engine.Evaluate(g), g.Variant().Seats()[g.Turn()].Name)
		})
	case "help":
		s.conn.Say("%s", help)
	case "debug", "register":
	case "xboard":
		return errors.New("xboard must be the first command; this session speaks UCI")
	default:
		return fmt.Errorf("unknown command %.32q; help lists the commands", r.Name)
	}
	return nil
}

// checkEvalFile tells of a network that the next search would have to go without.
func (s *session) checkEvalFile() {
	if !s.gameChosen {
		return
	}
	if fault := s.notice.Fresh(s.engine.CheckEvalFile(s.position.game.Variant())); fault != nil {
		s.complain(fault)
	}
}

func (s *session) show(describe func(*engine.Game)) error {
	game, err := s.position.current()
	if err == nil {
		describe(game)
	}
	return err
}

func (s *session) startPerft(ctx context.Context, r request, args []string) error {
	game, err := s.position.current()
	if err != nil {
		return err
	}
	if len(args) != 1 {
		return errors.New("go perft takes a depth and nothing else")
	}
	depth, err := wire.Count(args[0], maxPlies)
	if err != nil {
		return fmt.Errorf("go perft: %w", err)
	}
	s.startCount(ctx, r, func(ctx context.Context) error {
		total, err := game.Perft(ctx, int(depth), func(first engine.Move, lines uint64) {
			s.conn.Say("%s: %d", first, lines)
		})
		if err == nil {
			s.conn.Say("\nNodes searched: %d", total)
		}
		return err
	})
	return nil
}

func (s *session) startBench(ctx context.Context, r request) error {
	if s.cfg.Bench == nil {
		return errors.New("this program has no bench")
	}
	s.startCount(ctx, r, func(ctx context.Context) error { return s.cfg.Bench(ctx, r.Args(), s.conn) })
	return nil
}

// startCount starts a job that is not a search, and so ends without a bestmove.
func (s *session) startCount(ctx context.Context, r request, count func(context.Context) error) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	var err error
	go func() {
		defer close(done)
		defer cancel()
		err = count(ctx)
	}()
	s.job = &job{done: done, cancel: cancel, finish: func() {
		if errors.Is(err, context.Canceled) {
			s.conn.Say("info string stopped before the end")
		} else if err != nil {
			s.complain(err)
		}
	}}
	if r.stop {
		s.job.stop()
	}
}
