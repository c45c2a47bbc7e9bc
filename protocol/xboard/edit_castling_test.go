package xboard_test

import (
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/protocol/dialect"
	pt "oddboard/protocol/protocoltest"
)

func refusals(out pt.Lines) (moves string) {
	for _, line := range out.With("Illegal move") {
		moves += line[strings.LastIndex(line, " "):]
	}
	return strings.TrimSpace(moves)
}

func TestEditLetsPiecesAtHomeCastle(t *testing.T) {
	const shuffled = "setboard 1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1R4KR w HBhb - 0 1\n"
	for _, c := range []struct{ variant, before, pieces, moves, refused string }{
		{"crazyhouse", "", "# Ke1 Rh1 c Ka8", "e1g1", ""},
		{"3check", "", "# Ke1 Ra1 c Ke8 Rh8", "e1g1 e1c1 e8c8 e8g8", "e1g1 e8c8"},
		{"kingofthehill", "", "xf1 xg1", "e1g1", ""},
		{"extinction", "", "xf1 xg1", "e1g1", ""},
		{"capablanca", "", "# Kf1 Rj1 c Kf8 Ra8", "f1i1 f8c8", ""},
		{"shako", "", "# Kf1 Rb1 c Kf8 Ri8", "O-O-O O-O", ""}, // XBoard counts its ranks from 0
		{"fischerandom", "", "# Kb1 Ra1 c Kg8 Rh8", "O-O O-O-O O-O", "O-O"},
		{"normal", shuffled, "xa2", "O-O O-O-O", ""},
		{"normal", "", "# Kd1 Ra1 Rh1 c Ke8 Rb8", "O-O O-O-O", "O-O O-O-O"},
		{"crazyhouse", "", "# Ke1 Rg1 c Ka8", "O-O", "O-O"},
		{"losalamos", "", "# Kd1 Ra1 c Kf6", "O-O-O", "O-O-O"},
	} {
		client := start(t, c.variant, "force", c.before+"edit")
		client.Send(append(strings.Fields(c.pieces), ".")...)
		for move := range strings.FieldsSeq(c.moves) {
			client.Send("usermove " + move)
		}
		out := client.End()
		if out.None(t, "Error", "tellusererror"); refusals(out) != c.refused {
			t.Errorf("in %s after %s: %q", c.variant, c.pieces, out)
		}
	}
}

func TestAShuffledPositionCastles(t *testing.T) {
	for _, variant := range []string{"normal", "crazyhouse", "3check", "kingofthehill", "fischerandom"} {
		for _, rights := range []string{"HBhb", "KQkq"} {
			position := "setboard 1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1R4KR w " + rights + " - 0 1"
			start(t, variant, "force", position, "O-O", "usermove O-O-O", "undo", "undo", "usermove g1b1", "usermove g8h8",
				"setboard r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "usermove O-O",
				"setboard 1r2k2r/8/8/8/8/8/8/1R2K2R w HBhb - 0 1", "usermove e1g1", "usermove e8c8").End().None(t, complaints...)

			// The engine's own castling is written so that XBoard does not take it for a capture.
			c := start(t, variant, "force", "post", position, "exclude all", "include O-O-O", "analyze")
			if line := last(c.Until("1 ")); !strings.Contains(line, " O-O-O") {
				t.Errorf("%s with %s: %s", variant, rights, line)
			}
			mate := start(t, variant, "force", "sd 3", "setboard 4rkr1/4p1p1/8/8/8/8/8/6KR w "+rights[:1]+" - 0 1", "go")
			if move := last(mate.Until("move ")); move != "move O-O" {
				t.Errorf("%s with %s: %s", variant, rights, move)
			}
		}
	}
}

func TestTheMouseCountsTenRanksFromZero(t *testing.T) {
	for variant, lift := range map[string]struct {
		text   string
		target engine.Square
	}{"xiangqi": {"a0", engine.Square{Rank: 1}}, "grand": {"a2", engine.Square{Rank: 3}}, "shako": {"b2", engine.Square{File: 1, Rank: 3}}} {
		out := start(t, variant, "force", "lift "+lift.text).End()
		if out.None(t, complaints...); dialect.Cells(out.One(t, "highlight"))[lift.target] != "Y" {
			t.Errorf("%s: %q", variant, out)
		}
	}
}
