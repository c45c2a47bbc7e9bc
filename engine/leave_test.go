package engine_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
)

func leave(t *testing.T, g *engine.Game, moves string) *engine.Game {
	t.Helper()
	for _, move := range movesOf(moves) {
		if err := g.PlayOrLeave(move); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestDeparturesFollowTheRuling(t *testing.T) {
	// Blue's Knight on e5 screens Green's King from Red's Rook.
	const screened = "gK3/4/4/4/12/11oK/bK11/4bN7/4/4/4/rR1rK1 "
	for _, c := range []struct {
		variant, fen, moves string
		fields              string // of the FEN, after the board
		places              []int
		reason              engine.Reason
	}{
		{"fivequarters", "", "e4e5 resign@blue", "o - - 0 1", nil, ""},
		{"fivequarters", "", "e4e5 i5h5 e9e8 timeout@blue", "r - - 0 2", nil, ""},
		{"fivequarters", "", "resign@red timeout@green RESIGN@Orange", "b - - 0 1", []int{4, 2, 3, 1}, engine.Resignation},
		{"fivequarters", screened + "r - - 9 1", "resign@blue timeout@orange", "r - - 0 1", []int{1, 2, 3, 3}, engine.TimeForfeit},
		{"fivequarters", screened + "b - - 9 1", "resign@blue resign@orange", "r - - 0 2", []int{1, 2, 3, 4}, engine.Resignation},
		{"fivequarters", screened + "o - - 9 1", "resign@blue", "o - - 0 1", nil, ""},
		{"fivequarters", screened + "r - - 9 1", "resign@orange resign@blue", "r - - 0 1", []int{1, 4, 2, 2}, rules.Checkmate},
		{"fivequarters+handicap", "", "resign@green resign@blue", "o - - 0 1", []int{3, 1, 3, 2}, engine.Resignation},
		{"fivequarters+teams", "", "timeout@red", "o - - 0 1", []int{2, 1, 2, 1}, engine.TimeForfeit},
		{"fivequarters+teams", "", "resign@blue", "r - - 0 1", []int{1, 2, 1, 2}, engine.Resignation},
		{"fivequarters+ring", "", "ring@f4 resign@red", "o - f4 0 1", nil, ""},
	} {
		g := leave(t, gameAt(t, c.variant, c.fen), c.moves)
		if outcome := g.Outcome(); !strings.HasSuffix(g.FEN(), " "+c.fields) || !slices.Equal(outcome.Places, c.places) || outcome.Reason != c.reason {
			t.Errorf("%s after %s: %s, %+v", c.variant, c.moves, g.FEN(), outcome)
		}
	}
}

func TestADepartureLapsesTheProposal(t *testing.T) {
	g := leave(t, gameAt(t, "fivequarters+conference", ""), "f4f5,g4g5 f4f5 resign@blue")
	if g.Decision() != engine.ToPropose || g.Turn() != 0 {
		t.Errorf("army %d is to %s", g.Turn(), g.Decision())
	}
	if err := g.Undo(); err != nil || g.Decision() != engine.ToVote || g.Turn() != 2 {
		t.Errorf("undone, army %d is to %s: %v", g.Turn(), g.Decision(), err)
	}
	if made := leave(t, g, "resign@blue e4e5,h4h5 h4h5 h4h5").History(5)[0].Made; made == nil || made.SAN != "Ph5" {
		t.Errorf("two votes make %+v", made)
	}
}

func TestRefusedDepartures(t *testing.T) {
	for _, c := range []struct{ variant, before, move, cause string }{
		{"chess", "", "resign@white", "written as the result"},
		{"fivequarters", "", "resign@purple", "as in resign@red"},
		{"fivequarters", "resign@blue", "timeout@blue", "Blue is already out"},
		{"fivequarters+teams", "resign@blue", "resign@red", "the game is over"},
	} {
		g := leave(t, gameAt(t, c.variant, ""), c.before)
		before := g.FEN()
		if err := g.PlayOrLeave(engine.Move(c.move)); err == nil || !strings.Contains(err.Error(), c.cause) || g.FEN() != before {
			t.Errorf("%+v: %v", c, err)
		}
	}
	if err := gameAt(t, "fivequarters", "").Play("resign@red"); !errors.Is(err, engine.ErrIllegalMove) {
		t.Errorf("as a move: %v", err)
	}
}

// The players leave at random moments, until one is left.
func TestADepartureLeavesASoundPositionInEveryRuleSet(t *testing.T) {
	random, e := rand.New(rand.NewPCG(1, 0)), plainEngine(t)
	for _, ruleSets := range []string{"", "+rivers", "+bishogi", "+handicap", "+teams", "+ring", "+conference+ring", "+conference+bishogi+handicap"} {
		for _, array := range []string{"fivequarters", "fivequarters-pawnless-great"} {
			g := gameAt(t, array+ruleSets, "")
			for !g.Outcome().Over() {
				if random.IntN(10) > 0 {
					moves := g.LegalMoves()
					play(t, g, moves[random.IntN(len(moves))])
				} else if army := random.IntN(4); !g.Scene().Fallen.Has(rules.Army(army)) {
					checkDeparture(t, e, g, army)
				}
			}
		}
	}
}

func checkDeparture(t *testing.T, e *engine.Engine, g *engine.Game, army int) {
	t.Helper()
	v, before := g.Variant(), g.FEN()
	move := string(engine.Resigns(v.Seats()[army]))
	if err := leave(t, g, move).Undo(); err != nil || g.FEN() != before {
		t.Fatalf("%s: %s undone gives %s, not %s: %v", v.Name(), move, g.FEN(), before, err)
	}
	leave(t, g, move)
	if stayed := v.Rules().Side(rules.Army(army)) &^ g.Scene().Fallen; stayed != 0 || g.Clone().FEN() != g.FEN() {
		t.Fatalf("%s: %s at %s gives %s", v.Name(), move, before, g.FEN())
	}
	fresh := gameAt(t, v.Name(), g.FEN())
	if fresh.FEN() != g.FEN() || !slices.Equal(fresh.LegalMoves(), g.LegalMoves()) {
		t.Fatalf("%s: the game is not at its FEN %s", v.Name(), g.FEN())
	}
	if !g.Outcome().Over() {
		checkLine(t, g, think(t, e, g, engine.Limits{Depth: 1}).Line)
	}
}
