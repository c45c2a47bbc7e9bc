package match

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
	"oddboard/engine"
	"oddboard/internal/testtool"
)

// oldEngine speaks CECP with the given features, or with none version 1. It plays toward fool's mate
// and announces results. A command that starts with unknown gets an error.
func oldEngine(features, unknown string) {
	chess := must(engine.FindVariant("chess"))
	board := engine.NewGame(chess)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		line := lines.Text()
		switch command, argument, _ := strings.Cut(line, " "); {
		case unknown != "" && command == unknown:
			fmt.Println("Error (unknown command):", line)
		case command == "protover" && features == "":
			fmt.Println("Illegal move: protover")
		case command == "protover":
			fmt.Println("feature", features)
		case command == "ping":
			fmt.Println("pong", argument)
		case command == "new":
			board = engine.NewGame(chess)
		case command == "go":
			move := []engine.Move{"f2f3", "e7e5", "g2g4", "d8h4"}[len(board.Moves())]
			must(0, board.Play(move))
			fmt.Printf("%d. ... %s\n", board.Round(), move)
			if board.Outcome().Over() {
				fmt.Println("0-1 {Black mates}")
			}
		case command == "quit":
			return
		default:
			_ = board.Play(engine.Move(line)) // any other command is ignored
		}
	}
}

func cecpMocks(t *testing.T, habits ...string) Config {
	t.Helper()
	c, _ := mocks(t, "chess", habits...)
	c.Games, c.Engines[0].Protocol, c.Engines[1].Protocol = 2, player.XBoard, player.XBoard
	return c
}

func TestOlderCECPEnginesPlay(t *testing.T) {
	testtool.Lengthy(t)
	for name, habit := range map[string]string{
		"no ping": "old:done=1;", "no done": "old:ping=1;", "version 1": "old:;", "no time": "old:ping=1 done=1;time",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			summary, games := play(t, cecpMocks(t, habit, "old:ping=1 done=1;"))
			if summary.Endings["checkmate"] != 2 {
				t.Errorf("got %v", games)
			}
		})
	}
}

func TestCECPSettingsAreNeverIgnored(t *testing.T) {
	testtool.Lengthy(t)
	const options = `option="Style -combo *Solid /// Very Risky" option="Depth -spin 1 1 9" option="Book -check 0" memory=1 done=1`
	for _, c := range []struct{ features, unknown, option, want string }{
		{"ping=1 done=1", "sd", "", `refuses its settings: "Error (unknown command): sd 1"`},
		{"done=1", "sd", "", "refuses its settings"},
		{"ping=1 " + options, "option", "Style=very risky", "option Style=Very Risky"},
		{options, "", "Style=Wild", `needs one of Solid, Very Risky for its option Style, not "Wild"`},
		{options, "", "Depth=10", "a number from 1 to 9"},
		{options, "", "Book=maybe", "true or false"},
		{options, "", "Hash=lots", "for its option Hash"},
	} {
		t.Run(c.want, func(t *testing.T) {
			t.Parallel()
			config := cecpMocks(t, "old:"+c.features+";"+c.unknown, "old:ping=1 done=1;")
			if c.option != "" {
				config.Engines[0].Options = []player.Option{must(ParseOption(c.option))}
			}
			refusedAtOnce(t, config, c.want)
		})
	}
}

func TestOlderResignations(t *testing.T) {
	testtool.Lengthy(t)
	for _, wording := range []string{"White resigns", "computer resigns", "opponent mates", "0-1 {White resigns}", "tellics resign"} {
		c := cecpMocks(t, "cecp:"+wording, "old:ping=1 done=1;")
		c.Games = 1
		if _, games := play(t, c); games[0].Ending != "0-1" || games[0].Tag(standings.DetailsTag) != "resignation" {
			t.Errorf("%q gave\n%s", wording, games[0])
		}
	}
}

func TestAnEngineIsNotBlamedForRightsItCouldNotBeTold(t *testing.T) {
	c := cecpMocks(t, "cecp:move e1g1", "cecp:resign")
	c.Openings.Source = write(t, "book.epd", "4k3/8/8/8/8/8/8/4K2R w - -")
	if summary, err := run(t, c); err == nil || !strings.Contains(err.Error(), "without setboard") || summary.Games != 0 {
		t.Errorf("%d games, and %v", summary.Games, err)
	}
}

// CECP has an engine count forced moves toward the period, so the referee must count them too.
func TestBookMovesCountTowardThePeriod(t *testing.T) {
	c, _ := mocks(t, "chess", "good", "good")
	c.Games, c.Openings.Source, c.Log = 1, "testdata/book8.pgn", filepath.Join(t.TempDir(), "log")
	c.Limits = player.Limits{TimeControl: must(player.ParseTimeControl("10/200"))}
	play(t, c)
	if log := read(c.Log); !strings.Contains(log, "> go wtime 200000 btime 200000 movestogo 2\n") {
		t.Error(log)
	}
}
