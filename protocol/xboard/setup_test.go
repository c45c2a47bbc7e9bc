package xboard_test

import (
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/protocol/dialect"
	pt "oddboard/protocol/protocoltest"
)

func TestEditSetsUpEveryGame(t *testing.T) {
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		b := sit("force", "sd 1", "edit", "#")
		wandered := pt.Wander(t, b.game.Variant(), 8, 3)
		fen := named(b.name).FEN(wandered)
		var white, black []string
		for sq, piece := range dialect.Cells(fen) {
			if _, ranks := wandered.Variant().Size(); ranks == 10 {
				sq.Rank-- // as XBoard counts
			}
			if piece == strings.ToUpper(piece) {
				white = append(white, piece+sq.String())
			} else {
				black = append(black, strings.ToUpper(piece)+sq.String())
			}
		}
		b.Send(white...)
		b.Send(append([]string{"c"}, black...)...)
		b.Send(".", "go")
		b.game = wandered
		b.reply()
	})
}

func TestEdit(t *testing.T) {
	const kings = "edit\n#\nKe1\nRh1\nc\nKe8\n"
	for _, c := range []struct{ variant, commands, legal, illegal string }{
		{"normal", kings + ".", "e1g1", "e1c1"},
		{"normal", "a2a3\n" + kings + ".", "e8e7", "e1e2"},
		{"normal", "black\nforce\n" + kings + ".", "e8e7", "e1e2"},
		{"normal", "edit\nxd2\nQa3\n.", "a3a7", "d2d4"},
		{"vesquj", "a2a3\nedit\n#\nPa1\nBb1\nc\nPf6\nBe6\n.", "e6e5", "b1b2"},
		{"meggido", "edit\nN@2\n.", "N@e9", "R@e9"},
	} {
		client := start(t, c.variant, "force", c.commands)
		settled(client).None(t, "Error", "tellusererror")
		client.Send("usermove "+c.illegal, "usermove "+c.legal)
		if refused := client.End().One(t, "Illegal move"); !strings.HasSuffix(refused, c.illegal) {
			t.Errorf("after %q: %s", c.commands, refused)
		}
	}
	for _, commands := range []string{"edit\n#\n.", "edit\nPz9\n.", "edit\nN@1\n."} {
		out := start(t, "normal", commands, "go").End()
		out.One(t, "tellusererror Illegal position")
		out.None(t, "move")
	}
}

func TestVersionOnesColours(t *testing.T) {
	b := table{start(t, "normal", "force", "sd 1"), t, "normal", engine.NewGame(named("normal").Variant())}
	b.move("e2e4")
	b.Send("white", "time 1000", "black", "go")
	b.reply()
	b.Send("force", "undo", "undo", "undo")
	b.End().One(t, "Error (no move to take back)")
}

func TestAnalysisTakesANullMove(t *testing.T) {
	eachBoard(t, func(t *testing.T, sit func(...string) table) {
		b := sit("usermove @@@@", "force", "analyze", "exclude all")
		settled(b.Client).One(t, "Illegal move") // in play
		for _, null := range []string{"usermove @@@@", "--", "setboard"} {
			if err := b.game.Pass(); err != nil {
				t.Fatal(err)
			}
			if null == "setboard" { // as XBoard does it
				null += " " + named(b.name).FEN(b.game)
			}
			b.Send(null)
			out := b.Until("1 ")
			out.None(t, complaints...)
			b.play(b.game.Clone(), strings.Fields(out.One(t, "1 "))[3])
			b.Send("exclude all")
			settled(b.Client)
		}
	})
	out := start(t, "normal", "force", "e4", "f5", "Qh5", "usermove @@@@").End()
	if !strings.Contains(out.One(t, "Illegal move"), "in check") {
		t.Errorf("got %q", out)
	}
}

func TestAChequeredBoard(t *testing.T) {
	if setup := pt.Run(t, "xboard", "option Chequered Board=1", "variant vesquj").One(t, "setup"); !strings.Contains(setup, " 6x6+0_shatranj ") {
		t.Errorf("got %s", setup)
	}
}
