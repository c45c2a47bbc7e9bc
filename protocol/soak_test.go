package protocol_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	pt "oddboard/protocol/protocoltest"
)

var soakSeeds = flag.Uint64("soak", 8, "the number of random sessions in each protocol")

// The soak draws on these. MOVE, MOVES and VARIANT stand for words that are often valid.
var (
	uciCommands = strings.Split("uci,isready,isready,ucinewgame,stop,stop,ponderhit,d,eval,nonsense,position,position startpos,"+
		"position startpos moves MOVES,position startpos moves MOVES,position startpos moves MOVES MOVE,position fen 8/8 w,"+
		"go infinite,go ponder,go ponder wtime 30 btime 30,go depth 2,go nodes 300,go movetime 2,go wtime 0 btime -1,go mate 1,"+
		"go depth 1 searchmoves MOVE,go depth 0,setoption name UCI_Variant value VARIANT,setoption name Threads value 3,"+
		"setoption name MultiPV value 2,setoption name Hash value 2,setoption name Clear Hash,setoption name Skill Level value 3", ",")
	cecpCommands = strings.Split("protover 2,new,variant VARIANT,force,go,go,go,playother,?,?,ping 1,ping 1,usermove MOVE,usermove MOVE,MOVE,"+
		"undo,remove,hint,bk,draw,analyze,exit,exit,.,exclude MOVE,include all,hard,hard,easy,post,nopost,random,computer,sd 2,st 0.002,"+
		"level 2 0:00.01 0,time 1,otim 1,cores 3,memory 2,option MultiPV=2,option Clear Hash,lift b2,put b3,setboard 8/8 w,"+
		"result 1-0 {x},nonsense", ",")
	junk = []string{"-1", "0", "NaN", "x", "é", "value", "moves", "a1a1", "=", "{"} // takes the place of an argument
)

// soak sends random commands, some in bursts and some after a pause, and returns them and the output.
func soak(t *testing.T, seed uint64, commands []string, first ...string) (sent, out pt.Lines) {
	random := rand.New(rand.NewPCG(seed, 1))
	variants := engine.Variants()
	game := engine.NewGame(variants[0])
	c := pt.Start(t, first...)
	for range 150 {
		line := commands[random.IntN(len(commands))]
		if strings.Contains(line, "VARIANT") {
			game = pt.Wander(t, variants[random.IntN(len(variants))], random.IntN(2)*random.IntN(60), seed)
		}
		moves := game.LegalMoves()
		line = strings.NewReplacer("VARIANT", game.Variant().Name(), "MOVES", pt.Words(game),
			"MOVE", string(moves[random.IntN(len(moves))])).Replace(line)
		if words := strings.Fields(line); len(words) > 1 && random.IntN(8) == 0 {
			words[1+random.IntN(len(words)-1)] = junk[random.IntN(len(junk))]
			line = strings.Join(words, " ")
		}
		sent = append(sent, line)
		c.Send(line)
		if random.IntN(4) == 0 {
			time.Sleep(time.Duration(random.IntN(2000)) * time.Microsecond)
		}
	}
	return sent, c.End()
}

func TestSoak(t *testing.T) {
	before := runtime.NumGoroutine()
	for seed := range *soakSeeds {
		threads := strconv.Itoa(1 + int(seed%4))
		sent, out := soak(t, seed, uciCommands, "setoption name Hash value 1", "setoption name Threads value "+threads)
		if len(sent.With("go ")) != len(out.With("bestmove")) || len(sent.With("isready")) != len(out.With("readyok")) {
			t.Fatalf("seed %d: sent %q, got %q", seed, sent, out)
		}
		sent, out = soak(t, seed, cecpCommands, "xboard", "memory 1", "cores "+threads, "st 0.002")
		if len(sent.With("ping")) != len(out.With("pong")) || len(out.With("tellusererror cannot")) > 0 {
			t.Fatalf("seed %d: sent %q, got %q", seed, sent, out)
		}
	}
	for deadline := time.Now().Add(time.Minute); runtime.NumGoroutine() > before; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines are left of %d", runtime.NumGoroutine(), before)
		}
	}
}

// costly matches the commands that could ask a fuzzing run for gigabytes, or for any file.
var costly = regexp.MustCompile(`(?i)hash|memory|threads|cores|file|perft|bench`)

// fuzzSession checks that no input crashes or hangs a session, or stops it from answering.
func fuzzSession(f *testing.F, seeds []string, first, last, want string) {
	for _, seed := range seeds {
		f.Add(strings.ReplaceAll(seed, "MOVE", "e2e4") + "\n" + seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
		lines = slices.DeleteFunc(lines, func(line string) bool {
			plain := strings.Join(strings.Fields(strings.ReplaceAll(line, "\ufeff", "")), "")
			return costly.MatchString(plain) || strings.Contains(strings.ToLower(plain), "quit")
		})
		if out := pt.Run(t, first, strings.Join(lines[:min(len(lines), 100)], "\n"), last); len(out.With(want)) == 0 {
			t.Errorf("no %s in %q", want, out)
		}
	})
}

func FuzzUCI(f *testing.F) {
	fuzzSession(f, uciCommands, "setoption name Hash value 1", "stop\nisready", "readyok")
}

func FuzzCECP(f *testing.F) {
	fuzzSession(f, cecpCommands, "xboard\nmemory 1", "force\nping 9", "pong 9")
}
