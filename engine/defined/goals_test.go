package defined

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/notation"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/internal/boolean"
)

func TestSprints(t *testing.T) {
	for _, c := range []struct{ game, fen, want string }{
		{"3check", "4k3/8/8/8/8/8/8/R3K3 w - - 3+3 0 1", "a1a8"},
		{"3check", "4k3/8/8/8/6N1/8/8/3QK3 w - - 1+3 0 1", "d1a4 d1d7 d1d8 d1e2 g4f6"},
		{"kingofthehill", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", ""},
		{"capablanca", "4k5/10/10/10/10/10/10/R3K5 w - - 0 1", ""},
	} {
		v := variant(t, c.game)
		p, list := rulestest.Parse(t, v, c.fen).(*Position), make([]rules.Move, v.MaxMoves)
		var got []string
		for _, m := range list[:p.Sprints(list)] {
			got = append(got, notation.Coordinates(p.Describe(m)))
		}
		if slices.Sort(got); strings.Join(got, " ") != c.want {
			t.Errorf("%s %s: got %v, want %s", c.game, c.fen, got, c.want)
		}
	}
}

func TestOnlyTheLastCheckIsWorthAQueen(t *testing.T) {
	v := variant(t, "3check")
	for left, want := range map[string]bool{"1": true, "2": false, "3": false} {
		p := rulestest.Parse(t, v, "4k3/8/8/8/8/8/8/3QK3 w - - "+left+"+3 0 1")
		moves := rules.LegalMoves(v, p)
		m := moves[slices.IndexFunc(moves, func(m rules.Move) bool { return notation.Coordinates(p.Describe(m)) == "d1d8" })]
		if p.Exchange(m, 0) != want {
			t.Errorf("with %s to give, the exchange should be %t", left, want)
		}
	}
}

func TestOutrunMeansThatAPassWouldLose(t *testing.T) {
	for _, game := range []string{"breakthrough", "kingofthehill"} {
		v, random, outrun := variant(t, game), rand.New(rand.NewPCG(1, 2)), 0
		for range 40 {
			p := v.Start().(*Position)
			for ply, moves := 0, rules.LegalMoves(v, p); len(moves) > 0 && ply < 200; ply, moves = ply+1, rules.LegalMoves(v, p) {
				state := p.Make(moves[random.IntN(len(moves))])
				if state.Is(rules.Decided | rules.InCheck) {
					continue
				}
				p.Pass()
				loses := slices.ContainsFunc(rules.LegalMoves(v, p), func(m rules.Move) bool {
					defer p.Unmake()
					return p.Make(m).Is(rules.Decided) && p.Outcome("").Reason == Flag
				})
				if p.Unmake(); state.Is(rules.Outrun) != loses {
					t.Fatalf("%s: Outrun should be %t", p.FEN(), loses)
				}
				outrun += boolean.Int(loses)
			}
		}
		if outrun == 0 {
			t.Errorf("no game of %s came near the goal", game)
		}
	}
}

func TestWhoCanForceMate(t *testing.T) {
	for _, c := range []struct {
		game, fen string
		want      bool
	}{
		{"capablanca", "4k5/10/10/10/10/10/10/R3K5 w - - 0 1", true},
		{"capablanca", "4k5/10/10/10/10/10/10/A3K5 b - - 0 1", true},
		{"capablanca", "4k5/10/10/10/10/10/10/NN2K5 w - - 0 1", false},
		{"capablanca", "4k5/4p5/10/10/10/10/10/R3K5 w - - 0 1", false},
		{"shako", "4k5/10/10/10/10/10/10/10/10/C3K5 w - - 0 1", false},
		{"kingofthehill", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", false},
		{"atomic", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", false},
		{"crazyhouse", "4k3/8/8/8/8/8/8/R3K3[q] w - - 0 1", false},
	} {
		p := rulestest.Parse(t, variant(t, c.game), c.fen).(*Position)
		if p.CanForceMate(rules.White) != c.want || p.CanForceMate(rules.Black) {
			t.Errorf("%s %s: White can: %t, and Black: %t", c.game, c.fen, p.CanForceMate(rules.White), p.CanForceMate(rules.Black))
		}
	}
}
