package uci_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"oddboard/engine"
	pt "oddboard/protocol/protocoltest"
)

func TestHandshake(t *testing.T) {
	out := pt.Run(t, "uci", "debug on", "register later")
	want := []string{"UCI_Variant", "Hash", "Clear Hash", "Threads", "MultiPV", "Ponder", "Move Overhead", "Skill Level", "Enterprise", "Use NNUE", "EvalFile"}
	for _, name := range want {
		out.One(t, "option name "+name+" type ")
	}
	for _, v := range engine.Variants() {
		if !strings.Contains(out.One(t, "option name UCI_Variant type combo default chess")+" ", "var "+v.Name()+" ") {
			t.Errorf("%s is not listed", v.Name())
		}
	}
	out.One(t, "option name Move Overhead type spin default 10 ")
	if out[0] != "id name Oddboard test" || out[len(out)-1] != "uciok" {
		t.Errorf("got %q", out)
	}
}

func TestChoosingAVariantSetsUpItsStart(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		for _, name := range []string{v.Name(), v.Title(), strings.ToUpper(v.Name())} {
			out := pt.Run(t, "position startpos moves e2e4", "SetOption NAME uci_variant Value "+name, "d", "eval")
			if out.One(t, "Fen:") != v.StartFEN() || !strings.HasSuffix(out.One(t, "Evaluation:"), "cp for "+v.Seats()[0].Name) {
				t.Errorf("%q gave %q", name, out)
			}
		}
	})
}

func TestPositionFollowsAGameThatGrowsAndChanges(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		c := start(t, v)
		for _, game := range []*engine.Game{
			pt.Wander(t, v, 4, 1), pt.Wander(t, v, 6, 1), pt.Wander(t, v, 6, 1), pt.Wander(t, v, 3, 1), pt.Wander(t, v, 5, 2), engine.NewGame(v),
		} {
			c.Send("position startpos moves"+pt.Words(game), "d")
			if got := c.Until("Fen:").One(t, "Fen:"); got != game.FEN() {
				t.Errorf("after%s: %s, want %s", pt.Words(game), got, game.FEN())
			}
		}
	})
}

func TestTextAsPeopleSupplyIt(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		game := pt.Wander(t, v, 4, 6)
		clean := "setoption name UCI_Variant value " + v.Name() + "\n" + position(game) + "\nd\n"
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		fen := v.StartFEN()
		bare := strings.TrimSuffix(fen, " 0 1")
		for name, text := range map[string]string{
			"CRLF":           strings.ReplaceAll(clean, "\n", "\r\n"),
			"CR":             strings.ReplaceAll(clean, "\n", "\r"),
			"tabs":           strings.ReplaceAll(clean, " ", "\t"),
			"spaces":         " " + strings.ReplaceAll(clean, " ", "  "),
			"empty lines":    "\n" + strings.ReplaceAll(clean, "\n", "\n \n\n"),
			"mark":           "\ufeff" + clean,
			"UTF-16":         utf16,
			"no last ending": strings.TrimSpace(clean),
			"capitals":       strings.Replace(clean, pt.Words(game), strings.ToUpper(pt.Words(game)), 1),
			"no counters":    strings.Replace(clean, fen, bare, 1),
			"EPD":            strings.Replace(clean, fen, bare+` c0 "two moves win"; id "x";`, 1),
			"semicolon":      strings.Replace(clean, fen, fen+";", 1),
			"quotes":         strings.Replace(clean, fen, `"`+fen+`"`, 1),
		} {
			c := pt.Start(t)
			c.SendRaw(text)
			if out := c.End(); len(out.With(complaint)) > 0 || out.One(t, "Fen:") != game.FEN() {
				t.Errorf("%s: got %q", name, out)
			}
		}
	})
}

func TestMovesAsPeopleTypeThem(t *testing.T) {
	for _, move := range []string{"c2c3", "c2-c3", "C2C3", "Scc3", "Sc2-c3"} {
		out := pt.Run(t, "setoption name UCI_Variant value veSQuj", "position fen bcwpmb/1ssss1/6/6/1SSSS1/BMPWCB w KQkq moves "+move, "d")
		if !strings.HasPrefix(out.One(t, "Fen:"), "bcwpmb/1ssss1/6/2S3/1S1SS1/BMPWCB b") {
			t.Errorf("%s gave %q", move, out)
		}
	}
}

func TestPerft(t *testing.T) {
	out := pt.Run(t, "go perft 3", "isready", "quit")
	if out.One(t, "e2e4:") != "600" || out.One(t, "Nodes searched:") != "8902" || out[len(out)-1] != "readyok" {
		t.Errorf("got %q", out)
	}
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		want, err := engine.NewGame(v).Perft(t.Context(), 2, nil)
		out := start(t, v, "go perft 30", "stop", "go perft 2").End()
		if out.None(t, "bestmove"); err != nil || out.One(t, "Nodes searched:") != fmt.Sprint(want) {
			t.Errorf("got %q, want %d, %v", out, want, err)
		}
	})
}

func TestBench(t *testing.T) {
	out := pt.Run(t, "bench --wait", "stop", "bench --depth  3", "quit")
	if want := []string{`bench ["--wait"]`, "info string stopped before the end", `bench ["--depth" "3"]`}; !slices.Equal(out, want) {
		t.Errorf("got %q", out)
	}
}

func TestSearchmovesAndMultiPV(t *testing.T) {
	pt.EachVariant(t, func(t *testing.T, v engine.Variant) {
		game := engine.NewGame(v)
		moves := game.LegalMoves()
		c := start(t, v, fmt.Sprintf("go searchmoves %s depth 2", moves[len(moves)-1]), "setoption name multipv value 3", "go depth 2")
		if best, _ := answer(t, c, game); best != string(moves[len(moves)-1]) {
			t.Errorf("chose %s", best)
		}
		_, out := answer(t, c, game)
		lines := map[string]string{}
		for _, line := range out.With("info depth 2") {
			lines[field(line, "multipv")] = field(line, "pv")
		}
		if len(lines) != 3 || lines["1"] == lines["2"] || lines["2"] == lines["3"] {
			t.Errorf("got %q", out)
		}
	})
}

func TestScoresAtTheEndOfAGame(t *testing.T) {
	for _, test := range []struct{ variant, position, limit, score, best string }{
		{"chess", "startpos moves f3 e5 g4 Qh4#", "depth 3", "mate 0", "(none)"},
		{"chess", "fen 7k/5Q2/8/8/8/8/8/K7 b", "movetime 50", "cp 0", "(none)"},
		{"chess", "startpos moves f3 e5 g4", "depth 5", "mate 1", "d8h4"},
		{"chess", "fen 7k/6Q1/8/8/8/8/8/K7 b", "depth 1", "cp 0", "h8g7"},
		{"vesquj", "fen 2p3/4c1/5b/M3b1/P1Sw2/6 b", "mate 2", "mate 2", "d2c2"},
		{"vesquj", "fen 2p3/4c1/5b/M3b1/P1Sw2/6 b - - 0 1 moves d2c2", "depth 4", "mate -1", ""},
	} {
		out := pt.Run(t, "setoption name UCI_Variant value "+test.variant, "position "+test.position, "go "+test.limit)
		if !strings.Contains(out[len(out)-2], "score "+test.score+" ") || !strings.HasPrefix(out.One(t, "bestmove"), test.best) {
			t.Errorf("%s gave %q", test.position, out)
		}
	}
}

func TestPlayGoesOnPastADraw(t *testing.T) {
	for _, position := range []string{"startpos moves" + strings.Repeat(" Nf3 Nf6 Ng1 Ng8", 2), "fen 7k/8/8/8/8/8/8/KR6 w - - 120 90"} {
		if out := pt.Run(t, "position "+position, "go depth 3"); out.One(t, "bestmove") == "(none)" {
			t.Errorf("%s gave %q", position, out)
		}
	}
}
