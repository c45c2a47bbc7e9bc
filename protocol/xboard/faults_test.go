package xboard_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/internal/testtool"
	pt "oddboard/protocol/protocoltest"
)

// table is a session with the game that it should be playing.
type table struct {
	*pt.Client
	t    *testing.T
	name string
	game *engine.Game
}

// definedSamples stand for the defined games, some of which are over too soon for a conversation.
var definedSamples = []string{"capablanca", "grand", "xiangqi", "shogi", "fischerandom"}

// eachBoard runs a test for every game of two players, which this protocol must all offer.
func eachBoard(t *testing.T, test func(*testing.T, func(lines ...string) table)) {
	for _, name := range boardNames() {
		if _, isDefined := defined.GameOf(named(name).Variant().Rules()); isDefined && !slices.Contains(definedSamples, name) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, func(lines ...string) table {
				return table{start(t, name, lines...), t, name, engine.NewGame(named(name).Variant())}
			})
		})
	}
}

// play makes a move as the session wrote it.
func (b table) play(game *engine.Game, text string) {
	b.t.Helper()
	move, err := named(b.name).ParseMove(game, text)
	if err != nil {
		b.t.Fatalf("%v, in %s", err, game.FEN())
	}
	pt.Play(b.t, game, string(move))
}

// reply reads the engine's next move, and checks it and the last line that led to it.
func (b table) reply() (thought []string) {
	b.t.Helper()
	out := b.Until("move ")
	out.None(b.t, complaints...)
	move := out.One(b.t, "move ")
	if len(out) > 1 && out[len(out)-2][0] <= '9' {
		thought = strings.Fields(out[len(out)-2])
		after := b.game.Clone()
		for _, text := range thought[4:] {
			if text != "!" && text != "?" {
				b.play(after, text)
			}
		}
		if thought[4] != move {
			b.t.Fatalf("moved %s after thinking %q", move, thought)
		}
	}
	b.play(b.game, move)
	return thought
}

// move makes a move for the person.
func (b table) move(move engine.Move) {
	b.Send("usermove " + named(b.name).Move(b.game, move))
	pt.Play(b.t, b.game, string(move))
}

func TestEveryGameHasABoardButRingAndBishogi(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		out := pt.Run(t, "xboard", "variant "+v.Name())
		if refused := len(out.With("tellusererror")) > 0; refused != (strings.Contains(v.Name(), "+ring") || v.Rules().HasDrops && v.Players() > 2) {
			t.Errorf("got %q", out)
		}
	})
}

func TestABurstGetsOneMoveForEachGoInOrder(t *testing.T) {
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		b := sit("post", "hard", "sd 2", "go", "go", "cores 2", "go", "sd 99", "st 99999", "go", "go", "?", "?", "sd 3", "cores 1", "go")
		for range 5 {
			b.reply()
		}
		if thought := b.reply(); thought[0] != "3" {
			t.Errorf("a stray ? cut the search short: %q", thought)
		}
		b.End().None(t, "move")
	})
}

func TestPongFollowsTheMove(t *testing.T) {
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		for commands, want := range map[string][]string{
			"sd 2\ngo\nping 7":                  {"move ", "pong 7"},
			"st 99999\ngo\nmemory 2\nping 7\n?": {"move ", "pong 7"},
			"st 99999\ngo\nping 7\nforce":       {"pong 7"},
		} {
			if out := sit(commands).End(); !slices.EqualFunc(out, want, strings.HasPrefix) {
				t.Errorf("%q gave %q", commands, out)
			}
		}
		b := sit("hard", "sd 3", "go", "sd 99", "st 99999")
		b.reply()
		settled(b.Client).None(t, "move") // pondering holds no pong back
	})
}

func TestNodesStandForTime(t *testing.T) {
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		b := sit("post", "nps 250", "st 8", "go")
		if nodes, _ := strconv.Atoi(b.reply()[3]); nodes < 1000 || nodes > 2010 { // a search may finish the node that it is in
			t.Errorf("8 seconds of 250 nodes were %d", nodes)
		}
		b.game = engine.NewGame(b.game.Variant())
		b.Send("nps 1", "new", "variant "+b.name, "st 9999", "sd 3", "go")
		if depth := b.reply()[0]; depth != "3" {
			t.Errorf("after new the rate still held, to depth %s", depth)
		}
	})
}

func TestExcludedMovesAreNotPlayed(t *testing.T) {
	if got := start(t, "normal", "force", "exclude all", "include h2h4", "sd 2", "go").End().One(t, "move"); got != "h2h4" {
		t.Errorf("played %s", got)
	}
}

func TestThinkingIsDroppedWhenTheGameIs(t *testing.T) {
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		for _, command := range []string{"force", "new", "result 1-0 {time}", "quit", "analyze"} {
			sit("st 99999", "go", command).End().None(t, "move")
			sit("st 99999", "go", "option MultiPV=2", "post", command).End().None(t, "move")
		}
		sit("st 99999", "go", "go", "force").End().One(t, "move")
	})
}

func TestTheEndOfInput(t *testing.T) {
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		out := sit("post", "hard", "sd 3", "go").End()
		if moved := slices.IndexFunc(out, func(line string) bool { return strings.HasPrefix(line, "move ") }); moved < 1 || out[moved-1][0] != '3' {
			t.Errorf("a bounded search did not finish: %q", out)
		}
		sit("analyze").End().None(t, "move")
	})
}

func TestNoTimeStillGivesALegalMove(t *testing.T) {
	eachBoard(t, func(_ *testing.T, sit func(...string) table) {
		b := sit("post")
		for _, clock := range []string{
			"time 0", "time -300", "time 0.4", "level 0 0 0", "level 1 0:00.01 0", "level 0 999 99999\ntime 1\notim 9999999", "st 0", "st -1", "st 0.001", "st 9999\nsd 0",
		} {
			b.Send(clock, "go")
			b.reply()
		}
	})
}

func TestPondering(t *testing.T) {
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		b := sit("post", "hard", "sd 4", "go")
		for _, turn := range []string{"hit", "miss", "hit with no time", "hit"} {
			thought := b.reply()
			guess, err := named(b.name).ParseMove(b.game, thought[5])
			if err != nil {
				t.Fatal(err)
			}
			if line := strings.Fields(b.Until("4 ").One(t, "4 ")); line[3] != thought[5] {
				t.Errorf("pondered on %q, having foreseen %s", line, thought[5])
			}
			time.Sleep(5 * time.Millisecond) // gives a wrong move its chance
			b.Send("?", "hint")
			if out := b.Until("Hint:"); out.One(t, "Hint:") != thought[5] || len(out.With("move")) > 0 {
				t.Fatalf("while pondering: %q", out)
			}
			switch turn {
			case "miss":
				guess = slices.DeleteFunc(b.game.LegalMoves(), func(m engine.Move) bool { return m == guess })[0]
			case "hit with no time":
				b.Send("time 2000")
			}
			b.move(guess)
		}
		b.reply()
	})
}

func TestAnalysis(t *testing.T) {
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		b := sit("force", "analyze")
		firstMove := func() {
			b.play(b.game.Clone(), strings.Fields(b.Until("2 ").With("2 ")[0])[3])
		}
		firstMove()
		b.Send(".")
		if status := strings.Fields(b.Until("stat01:").One(t, "stat01:")); len(status) != 5 {
			t.Errorf("status %q", status)
		}
		// Excluding every move silences the analysis, so that no line of the old position is left.
		b.Send("exclude all")
		settled(b.Client)
		b.move(b.game.LegalMoves()[0])
		firstMove()
		b.Send("exclude all")
		settled(b.Client)
		b.Send("undo")
		_ = b.game.Undo()
		firstMove()
		b.Send("exit")
		settled(b.Client).None(t, "move")
		b.Send("sd 2", "hint", "bk")
		b.play(b.game, b.Until("Hint:").One(t, "Hint:"))
		b.End().None(t, complaints...)
	})
}

func TestIllegalInputLosesNothing(t *testing.T) {
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		b := sit("sd 1", "undo", "usermove a1a1", "usermove hello")
		if out := settled(b.Client); len(out.With("Error")) != 1 || len(out.With("Illegal move (")) != 2 {
			t.Errorf("got %q", out)
		}
		first := b.game.LegalMoves()[0]
		b.move(first)
		b.reply()
		b.Send("remove")
		b.game = engine.NewGame(b.game.Variant())
		b.move(first)
		b.reply()

		b.Send("setboard 8/8 w", "go", "hint", "usermove "+string(b.game.LegalMoves()[0]), "analyze")
		if out := b.End(); len(out) != 4 || len(out.With("tellusererror Illegal position")) != 1 || len(out.With("Illegal move")) != 1 {
			t.Errorf("a refused position gave %q", out)
		}
	})
}

func TestLongGamesAndSetboard(t *testing.T) {
	testtool.Lengthy(t)
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		b := sit("force", "computer", "sd 1")
		for _, move := range pt.Wander(t, b.game.Variant(), 1200, 1).Moves() {
			b.move(move)
		}
		b.Send("go")
		b.reply()

		b = sit("force", "sd 1")
		b.game = pt.Wander(t, b.game.Variant(), 33, 2)
		b.Send("setboard \t\""+named(b.name).FEN(b.game)+"\"\r", "go")
		b.reply()
	})
}

func TestANewGameRepeatsItsNodeCount(t *testing.T) {
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		b := sit("post")
		var counts []string
		for range 2 {
			b.game = engine.NewGame(b.game.Variant())
			b.Send("new", "variant "+b.name, "sd 3", "go", "random", "go")
			counts = append(counts, b.reply()[3])
			b.reply()
		}
		if counts[0] != counts[1] || counts[0] == "0" {
			t.Errorf("node counts %q", counts)
		}
	})
}
