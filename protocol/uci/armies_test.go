package uci_test

import (
	"strings"
	"testing"

	"oddboard/engine"
	pt "oddboard/protocol/protocoltest"
)

func variant(t *testing.T, name string) engine.Variant {
	t.Helper()
	v, err := engine.FindVariant(name)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestAnyValidMixIsAccepted(t *testing.T) {
	out := pt.Run(t, "setoption name UCI_Variant value Fivequarters-Great+conference+rivers", "setoption name UCI_Variant value fivequarters+ring+teams", "d")
	if out.One(t, "Fen:") != variant(t, "fivequarters-great").StartFEN() || !strings.Contains(out.One(t, complaint), "teams and ring clash") {
		t.Errorf("got %q", out)
	}
}

func TestAPositionMayHaveDepartures(t *testing.T) {
	const choose = "setoption name UCI_Variant value fivequarters-pawnless"
	out := pt.Run(t, choose, "position startpos moves resign@red timeout@blue", "d", "go depth 1")
	if out.One(t, "Fen:") != "gRgQgKgR/gNgBgBgN/4/4/10oNoR/10oBoQ/10oBoK/10oNoR/4/4/4/4 o - - 0 1" || out.One(t, "bestmove") == "(none)" {
		t.Errorf("got %q", out)
	}
	if out := pt.Run(t, choose, "position startpos moves resign@red resign@red"); !strings.Contains(out.One(t, complaint), "Red is already out") {
		t.Errorf("got %q", out)
	}
}

func TestAConferenceIsPlayedProposalByProposalAndVoteByVote(t *testing.T) {
	for name, voters := range map[string]int{"fivequarters-pawnless+conference": 3, "fivequarters+conference+teams": 1} {
		game := engine.NewGame(variant(t, name))
		c := start(t, game.Variant())
		var proposal string
		for ply := range 3 * (1 + voters) {
			c.Send(position(game), "go depth 2"+allClocks(game.Variant(), "9000", "10"))
			best, out := answer(t, c, game)
			out.None(t, complaint)
			if proposes := ply%(1+voters) == 0; proposes != strings.Contains(best, ",") || !proposes && !strings.Contains(proposal, best) {
				t.Fatalf("%s: %s after%s", name, best, pt.Words(game))
			} else if proposes {
				proposal = best
			}
			pt.Play(t, game, best)
		}
	}
}

func TestPerftCountsBoardMovesInAConference(t *testing.T) {
	count := func(name string) string {
		return start(t, variant(t, name), "go perft 2").End().One(t, "Nodes searched:")
	}
	if with, without := count("fivequarters+conference"), count("fivequarters"); with != without {
		t.Errorf("%s with a Conference, %s without", with, without)
	}
}

func TestAPositionWithThousandsOfMoves(t *testing.T) {
	hand := "QRBNXCVGSDEAHLYTJP"
	v := variant(t, "meggido")
	game, err := engine.NewGameFromFEN(v, "8k6/"+strings.Repeat("15/", 16)+"6K8["+hand+strings.ToLower(hand)+"] w - - 0 1")
	if err != nil || len(game.LegalMoves()) < 3000 {
		t.Fatal("the position is not a wide one: ", err)
	}
	c := start(t, v, position(game), "go movetime 100", "go perft 1")
	answer(t, c, game)
	if out := c.End(); len(out) != len(game.LegalMoves())+2 {
		t.Errorf("perft gave %d lines for %d moves", len(out), len(game.LegalMoves()))
	}
}

func TestHandsAsPeopleWriteThem(t *testing.T) {
	board := "8k6/" + strings.Repeat("15/", 16) + "6K8"
	for hands, want := range map[string]string{"": "[]", "[]": "[]", "[-]": "[]", "[3P]": "[PPP]", "/Pn": "[Pn]"} {
		out := start(t, variant(t, "Har Meggido"), "position fen "+board+hands+" w", "d").End()
		if out.One(t, "Fen:") != board+want+" w - - 0 1" {
			t.Errorf("%q gave %q", hands, out)
		}
	}
}
