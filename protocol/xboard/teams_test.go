package xboard_test

import (
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	pt "oddboard/protocol/protocoltest"
)

func TestTeamsSetup(t *testing.T) {
	out := pt.Run(t, "xboard", "variant fivequarters-pawnless-great+teams+rivers")
	const board = " 12x12+0_lion ****OGLO****/****WTTW****/****HEEH****/****4****/owh1*2*1ncm/lte6brk/gte6brq/owh1*2*1ncm/" +
		"****4****/****NBBN****/****CRRC****/****MQKM**** w - - 0 1"
	if !strings.HasSuffix(out.One(t, "setup"), board) {
		t.Errorf("got %s", out.One(t, "setup"))
	}

}

func TestOtherRuleSetsAreRefused(t *testing.T) {
	for name, cause := range map[string]string{
		"fivequarters+ring": "oddboard serve", "fivequarters+teams+bishogi": "oddboard serve", "fivequarters-teams-ring": "clash",
	} {
		out := pt.Run(t, "xboard", "variant "+name, "go")
		if out.None(t, "move", "setup"); !strings.Contains(out.One(t, "tellusererror"), cause) {
			t.Errorf("%s gave %q", name, out)
		}
	}
}

func TestASecondArmyPromotesToItsOwnLetters(t *testing.T) {
	c := start(t, "fivequarters-teams", "force", "setboard gK3/4/4/1gR2/bK11/12/12/11oK/4/4/3gP/rK3 g - - 0 1",
		"lift h2", "put h1", "usermove h2h1q", "usermove h2h1l", "undo", "lift f9", "put f1", "usermove f9f1t", "undo", "usermove f9f1o")
	out := c.End()
	if want := []string{"ZLOWTEH", "LOT"}; !slices.Equal(out.With("choice"), want) {
		t.Errorf("choices %q, want %q", out.With("choice"), want)
	}
	if out.None(t, "Error"); !strings.Contains(out.One(t, "Illegal move"), "(Green has no piece of that letter): h2h1q") {
		t.Errorf("got %q", out)
	}
}

// En passant is open only to the opposite army, which is the ally here. If that changed, XBoard
// would have to be told which pawn to take off.
func TestTeamsHaveNoEnPassant(t *testing.T) {
	const moves = "setboard 3gK/4/4/4/12/bK11/11oK/6gP5/4/1rP2/4/rK3 r - - 0 1\nf3f5\nl6l5\ng5f4"
	start(t, "fivequarters-teams", "force", moves).End().One(t, "Illegal move (the Pawn on g5 cannot move to f4): g5f4")
}

func TestABadCrossIsNamed(t *testing.T) {
	good := named("fivequarters-teams").FEN(engine.NewGame(named("fivequarters-teams").Variant()))
	for cause, fen := range map[string]string{
		"a12 is off the cross": "P" + good[1:],
		"11 ranks":             good[strings.Index(good, "/")+1:],
		"letter \"Y\"":         strings.Replace(good, "T", "Y", 1),
		"rank 8 does not":      strings.Replace(good, "4", "3", 1),
		"side to move":         strings.Fields(good)[0],
	} {
		if got := start(t, "fivequarters-teams", "setboard "+fen).End().One(t, "tellusererror"); !strings.Contains(got, cause) {
			t.Errorf("got %q, want %q", got, cause)
		}
	}
}
