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

func TestWhatTheRulesSettleIsShownSo(t *testing.T) {
	const (
		drawn     = `score cp [01] wdl 0 1000 0 `
		perpetual = "fen 8k/R8/9/9/9/9/9/9/K8[] w - - 0 1 moves a8a9 i9i8 a9a8 i8i9 a8a9 i9i8 a9a8 i8i9 a8a9 i9i8 a9a8"
	)
	for _, c := range []struct{ name, variant, position, want string }{
		{"King against King", "chess", "fen 8/8/4k3/8/8/3K4/8/8 w", drawn},
		{"the same in a defined game", "capablanca", "fen 10/10/4k5/10/10/3K6/10/10 w", drawn},
		{"two of four Kings", "fivequarters", "fen 3gK/4/4/4/12/12/12/12/4/4/4/rK3 r", drawn},
		{"four Kings", "fivequarters", "fen 3gK/4/4/4/12/bK11/11oK/12/4/4/4/rK3 r", drawn},
		{"a bare King", "chess", "fen k7/8/8/8/8/8/P7/K7 b", `wdl 0 \d+ \d+ `},
		{"against a bare King", "chess", "fen k7/8/8/8/8/8/P7/K7 w", `wdl \d+ \d+ 0 `},
		{"a game with no draw", "breakthrough", "startpos", `wdl [1-9]\d\d 0 [1-9]\d\d `},
		{"another", "minishogi", "startpos", `wdl [1-9]\d\d 0 [1-9]\d\d `},
		{"a game with draws", "gardner", "startpos", `wdl \d+ [1-9]\d\d \d+ `},
		{"fifty moves", "chess", "fen 4k3/8/8/8/8/8/P7/Q3K3 w - - 100 90", drawn},
		{"a third time", "chess", "fen 4k3/8/8/8/8/8/8/Q3K3 w moves a1a2 e8e7 a2a1 e7e8 a1a2 e8e7 a2a1 e7e8", drawn},
		{"lost by perpetual check", "shogi", perpetual + " i8i9", `score mate 0 wdl 0 0 1000 `},
		{"about to win by it", "shogi", perpetual, `score cp \d{4} wdl 1000 0 0 `},
		{"won by losing every piece", "giveaway", "fen 8/8/8/8/8/8/8/k7 w", `score mate 1 wdl 1000 0 0 `},
	} {
		out := pt.Run(t, showWDL, "setoption name UCI_Variant value "+c.variant, "position "+c.position, "go depth 4")
		if lines := out.With("info depth"); len(lines) == 0 || !regexp.MustCompile(c.want).MatchString(lines[len(lines)-1]) {
			t.Errorf("%s: %q", c.name, out[max(len(out)-2, 0):])
		}
	}
}
