package uci_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"oddboard/engine"
	pt "oddboard/protocol/protocoltest"
)

const showWDL = "setoption name UCI_ShowWDL value true"

// numbersAfter returns those that follow a keyword in an info line, and their sum.
func numbersAfter(line, keyword string) (numbers []int, sum int) {
	for _, word := range strings.Fields(regexp.MustCompile(" " + keyword + `( \d+)+`).FindString(line)) {
		if n, err := strconv.Atoi(word); err == nil {
			numbers, sum = append(numbers, n), sum+n
		}
	}
	return numbers, sum
}

func TestChancesAddUpInEveryGame(t *testing.T) {
	for _, v := range engine.Variants() {
		game := engine.NewGame(v)
		_, out := answer(t, start(t, v, showWDL, "go depth 2"), game)
		for _, line := range out.With("info depth") {
			wdl, total := numbersAfter(line, "wdl")
			if len(wdl) != 3 || total != 1000 {
				t.Fatalf("%s: %s", v.Name(), line)
			}
			wins, decided := numbersAfter(line, "wins")
			if v.Players() == 2 && wins == nil {
				continue
			}
			if len(wins) != v.Players() || decided != 1000-wdl[1] || wins[v.Seats()[game.Turn()].Player] != wdl[0] {
				t.Fatalf("%s: %s", v.Name(), line)
			}
		}
	}
}

func TestChancesAreThoseOfTheSideToMove(t *testing.T) {
	for fen, want := range map[string]string{
		"6k1/5ppp/8/8/8/8/8/R3K3 w":                   `score mate 1 wdl 1000 0 0 `,
		"7k/8/6K1/8/8/8/8/R7 b":                       `score mate -1 wdl 0 0 1000 `,
		"7k/5Q2/6K1/8/8/8/8/8 b":                      `wdl 0 1000 0 `,
		"r3k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w K": `wdl (9\d\d|1000) \d+ \d `,
		"r3k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b K": `wdl \d \d+ (9\d\d|1000) `,
	} {
		lines := pt.Run(t, showWDL, "position fen "+fen, "go depth 4").With("info depth")
		if last := lines[len(lines)-1]; !regexp.MustCompile(want).MatchString(last) {
			t.Errorf("%s: %s", fen, last)
		}
	}
}

func TestChancesAreShownOnlyWhenAskedFor(t *testing.T) {
	if out := strings.Join(pt.Run(t, "go depth 2"), "\n"); strings.Contains(out, "wdl") {
		t.Error(out)
	}
}
