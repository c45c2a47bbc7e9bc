package match

import (
	"bufio"
	"fmt"
	"hash/fnv"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"oddboard/bench/child"
	"oddboard/bench/match/player"
	"oddboard/engine"
	"oddboard/eval"
)

// The test binary is also the engine that misbehaves.
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "mock" {
		(&mock{habit: os.Args[2]}).run(os.Args[3])
		os.Exit(1) // with 0, the race detector would linger for a second
	}
	os.Exit(m.Run())
}

// mock is a UCI engine that picks a move by a hash of the position, but for one habit. With the
// habit "cecp:LINE" it speaks CECP, and answers every go with that line. With "old:FEATURES;COMMAND"
// it is oldEngine. With "options:A;B" it declares those too.
type mock struct {
	habit    string
	variant  engine.Variant
	board    *engine.Game
	played   []string
	searches int
	folder   string
	showsAll bool
	shuffled bool
}

// run leaves a file named after its process in the folder.
func (m *mock) run(folder string) {
	must(0, os.WriteFile(folder+"/"+strconv.Itoa(os.Getpid()), nil, 0o600))
	if quirks, old := strings.CutPrefix(m.habit, "old:"); old {
		features, unknown, _ := strings.Cut(quirks, ";")
		oldEngine(features, unknown)
		return
	}
	m.variant, m.folder = must(engine.FindVariant("chess")), folder
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch words := strings.Fields(lines.Text()); words[0] {
		case "uci":
			m.greet()
		case "setoption":
			if words[2] == "UCI_Variant" {
				m.variant = must(engine.FindVariant(words[4]))
			}
			m.shuffled = m.shuffled || words[2] == "UCI_Chess960"
			if m.shuffled {
				m.variant = m.variant.Chess960()
			}
			m.showsAll = m.showsAll || lines.Text() == "setoption name Show Parameters value true"
		case "stop":
			if m.habit == "sleeper" {
				fmt.Println("bestmove", m.board.LegalMoves()[0])
			}
		case "isready":
			if m.habit == "refuses" {
				fmt.Println("info string error: those rule sets clash")
			}
			fmt.Println("readyok")
		case "ucinewgame":
			m.board = nil
			if m.habit == "unready" {
				time.Sleep(time.Hour)
			}
		case "position":
			m.follow(words)
		case "protover":
			fmt.Println(`feature ping=1 usermove=1 done=1`)
		case "ping":
			fmt.Println("pong", words[1])
		case "go":
			if answer, scripted := strings.CutPrefix(m.habit, "cecp:"); scripted {
				fmt.Println(answer)
				continue
			}
			m.search()
		case "quit":
			if m.habit == "immortal" {
				time.Sleep(time.Hour)
			}
			return
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (m *mock) greet() {
	switch m.habit {
	case "stillborn":
		fmt.Fprintln(os.Stderr, "network file missing")
		os.Exit(2)
	case "mute":
		return
	}
	if options, has := strings.CutPrefix(m.habit, "options:"); has {
		for option := range strings.SplitSeq(options, ";") {
			fmt.Println("option name", option)
		}
	}
	if m.showsAll {
		fmt.Println("option name Late Move Base type spin default 1 min 0 max 9")
	}
	fmt.Println("option name Show Parameters type check default false\noption name EvalFile type string default <empty>")
	fmt.Println("option name UCI_Chess960 type check default false")
	fmt.Println("option name Style type combo default Solid var Solid var Very Risky")
	fmt.Print("option name Hash type spin default 1 min 1 max 64\noption name UCI_Variant type combo default chess")
	for _, v := range engine.Variants() {
		if m.habit != "orthodox" || v.Name() == "chess" {
			fmt.Print(" var ", v.Name())
		}
	}
	fmt.Println("\nuciok")
}

// follow makes only the new moves, to keep its own cost out of the runner's benchmark.
func (m *mock) follow(words []string) {
	position, moves := words, []string(nil)
	if i := slices.Index(words, "moves"); i >= 0 {
		position, moves = words[:i], words[i+1:]
	}
	if m.board == nil {
		m.board, m.played = engine.NewGame(m.variant), nil
		if position[1] == "fen" {
			m.board = must(engine.NewGameFromFEN(m.variant, strings.Join(position[2:], " ")))
		}
	}
	for _, move := range moves[len(m.played):] {
		must(0, m.board.Play(engine.Move(move)))
	}
	m.played = moves
}

func (m *mock) search() {
	if m.searches++; m.searches == 3 && m.misbehave() {
		return
	}
	if score, scores := strings.CutPrefix(m.habit, "score"); scores {
		fmt.Println("info depth 2 score cp", score)
	}
	if strings.HasSuffix(m.habit, "slow") {
		time.Sleep(time.Second / 2)
	}
	switch m.habit {
	case "sleeper":
		return
	case "fussy":
		fmt.Println("info string ERROR: no such network")
	case "classical":
		fmt.Println("info string classical evaluation enabled")
	case "pusher":
		moves := m.board.LegalMoves()
		pawn := slices.IndexFunc(moves, func(move engine.Move) bool {
			return must(m.board.Describe(move)).Letter == m.variant.Rules().PawnLetter
		})
		fmt.Println("info score cp 0\nbestmove", moves[pawn])
		return
	case "strong":
		fmt.Println("bestmove", must(engine.New(eval.For).Go(m.board, engine.Limits{Nodes: 300}, nil)).Wait().Best)
		return
	}
	moves, hash := m.board.LegalMoves(), fnv.New32()
	if m.habit == "fickle" || m.habit == "fickle as Black" && m.board.Turn() == 1 {
		fmt.Fprint(hash, m.searches)
	}
	fmt.Fprint(hash, m.board.FEN())
	fmt.Println("bestmove", moves[hash.Sum32()%uint32(len(moves))])
}

func (m *mock) misbehave() (did bool) {
	switch m.habit {
	case "crash":
		fmt.Fprintln(os.Stderr, "out of cheese")
		os.Exit(3)
	case "hang":
		time.Sleep(time.Hour)
	case "lost":
	case "terminated", "terminated-once":
		if m.habit == "terminated-once" && len(must(os.ReadDir(m.folder))) > 2 {
			return false
		}
		os.Exit(128 + int(syscall.SIGTERM))
	case "chatter":
		for range time.Tick(time.Millisecond) {
			fmt.Println("info depth 1")
		}
	case "flood":
		for line := "info string " + strings.Repeat("x", 60_000); ; {
			fmt.Println(line)
		}
	case "endless-line":
		for {
			fmt.Print(strings.Repeat("x", 60_000))
		}
	case "illegal":
		fmt.Println("bestmove a1a1")
	case "oust":
		fmt.Println("bestmove resign@blue")
	case "none":
		fmt.Println("bestmove (none)")
	case "garbage":
		fmt.Println("bestmove }\x1b[2J\"]\xff{")
	default:
		return false
	}
	return true
}

// mocks returns a short, quick match between engines with these habits, and the folder in which
// each process that it starts leaves a file.
func mocks(t testing.TB, variant string, habits ...string) (c Config, processes string) {
	t.Helper()
	c, processes = DefaultConfig(), t.TempDir()
	c.Variant, c.PGN = must(engine.FindVariant(variant)), t.TempDir()+"/games.pgn"
	c.Limits, c.Openings.Source, c.Adjudication.MaxMoves = player.Limits{Depth: 1}, "start", 5
	c.Patience = time.Minute
	for i, habit := range habits {
		command := fmt.Sprintf("%s mock %s %s", child.Quote(must(os.Executable())), child.Quote(habit), child.Quote(processes))
		c.Engines = append(c.Engines, player.Spec{Name: string(rune('A' + i)), Command: command})
	}
	return c, processes
}
