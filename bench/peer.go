package bench

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"oddboard/bench/child"
	"oddboard/engine"
)

// patience is how long a peer may take over any one answer.
const patience = 60 * time.Second

// peer is another UCI engine, being timed.
type peer struct {
	process  *child.Process
	name     string
	variants []string // from its UCI_Variant option
	counts   bool     // it has a perft
}

func startPeer(ctx context.Context, command string, options engine.Options) (*peer, error) {
	process, err := child.Start(command, "")
	if err != nil {
		return nil, err
	}
	p := &peer{process: process, name: command}
	err = p.ask(ctx, []string{"uci"}, 10*time.Second, func(words []string) bool {
		switch {
		case len(words) > 2 && words[0] == "id" && words[1] == "name":
			p.name = strings.Join(words[2:], " ")
		case len(words) > 2 && words[0] == "option" && words[2] == "UCI_Variant":
			p.variants = words[3:]
		}
		return words[0] == "uciok"
	})
	if err == nil {
		err = process.Send(fmt.Sprint("setoption name Threads value ", options.Threads), fmt.Sprint("setoption name Hash value ", options.Hash))
	}
	if err != nil {
		process.Kill()
		return nil, fmt.Errorf("it does not speak UCI: it %w", err)
	}
	return p, nil
}

func (p *peer) close() {
	_ = p.process.Send("quit") // Close ends it either way
	p.process.Close()
}

func (p *peer) plays(variant string) bool {
	return variant == "chess" || slices.Contains(p.variants, variant)
}

// ask sends commands, and passes the words of each line that comes back to done until that is true.
func (p *peer) ask(ctx context.Context, commands []string, within time.Duration, done func(words []string) bool) error {
	if err := p.process.Send(commands...); err != nil {
		return err
	}
	for deadline := time.Now().Add(within); ; {
		line, err := p.process.Read(ctx, deadline)
		if err != nil {
			return err
		}
		if words := strings.Fields(line.Text); len(words) > 0 && done(words) {
			return nil
		}
	}
}

// setUp returns once the peer is idle in a position, so that none of this is timed.
func (p *peer) setUp(ctx context.Context, game *engine.Game) error {
	commands := []string{"ucinewgame", "position startpos", "isready"}
	if len(game.Moves()) > 0 {
		commands[1] = "position fen " + game.FEN()
	}
	if p.variants != nil {
		commands = slices.Insert(commands, 0, "setoption name UCI_Variant value "+game.Variant().Name())
	}
	return p.ask(ctx, commands, patience, func(words []string) bool { return words[0] == "readyok" })
}

// search returns the peer's last count of nodes, with the time that it gave for them, or else when that came.
func (p *peer) search(ctx context.Context, game *engine.Game, limit time.Duration) (nodes uint64, took time.Duration, err error) {
	if err := p.setUp(ctx, game); err != nil {
		return 0, 0, err
	}
	began := time.Now()
	err = p.ask(ctx, []string{fmt.Sprint("go movetime ", limit.Milliseconds())}, patience, func(words []string) bool {
		if count := numberAfter(words, "nodes"); count > 0 {
			nodes, took = count, cmp.Or(time.Duration(numberAfter(words, "time"))*time.Millisecond, time.Since(began))
		}
		return words[0] == "bestmove"
	})
	return nodes, took, err
}

// perft counts no lines if the peer takes the command for a search.
func (p *peer) perft(ctx context.Context, game *engine.Game, depth int, within time.Duration) (lines uint64, took time.Duration, err error) {
	if err := p.setUp(ctx, game); err != nil {
		return 0, 0, err
	}
	began := time.Now()
	err = p.ask(ctx, []string{fmt.Sprintf("go perft %d", depth)}, within, func(words []string) bool {
		lines = numberAfter(words, "searched:")
		return lines > 0 || words[0] == "bestmove"
	})
	return lines, time.Since(began), err
}

// hasPerft tries Stockfish's command on a process of its own. It is no part of UCI, so another engine may do anything.
func hasPerft(ctx context.Context, command string, options engine.Options) bool {
	p, err := startPeer(ctx, command, options)
	if err != nil {
		return false
	}
	defer p.process.Kill()
	chess, _ := engine.FindVariant("chess") // it is built in
	lines, _, _ := p.perft(ctx, engine.NewGame(chess), 1, 2*time.Second)
	return lines > 0
}

// numberAfter returns the number that follows a word, or zero.
func numberAfter(words []string, word string) uint64 {
	i := slices.Index(words, word)
	if i < 0 || i+1 == len(words) {
		return 0
	}
	number, _ := strconv.ParseUint(words[i+1], 10, 64)
	return number
}
