package dialect_test

import (
	"errors"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/protocol/dialect"
)

func gameAt(t *testing.T, name, fen string) (dialect.Dialect, *engine.Game) {
	t.Helper()
	d, err := dialect.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	g, err := d.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return d, g
}

func TestMendSAN(t *testing.T) {
	for _, c := range []struct{ fen, move, want string }{
		{"2m2p/6/6/2B3/6/B1P3 w", "a1b3", "Ba1b3"},
		{"2m2p/6/6/1sB3/6/B1P3 w", "a1b3", "Ba1xb3"},
		{"5p/6/6/2B3/6/B1P3 w", "a1b3", "Bab3"},
		{"2m2p/6/6/2B3/6/B1P3 w", "a1c2", "Bac2"},
		{"2m2p/6/6/2B3/6/B1P3 w", "a1a2", "Ba1a2"},
		{"2m2p/6/6/2B3/6/2P2B w", "f1f2", "Bf2"},
		{"p4c/4S1/6/6/6/BCPBMW w", "e5f6", "Sxf6=S"},
	} {
		d, g := gameAt(t, "vesquj", c.fen)
		san, _ := g.SAN(engine.Move(c.move))
		got := d.MendSAN(g, engine.Move(c.move), san)
		if again, err := g.ParseMove(got); got != c.want || string(again) != c.move {
			t.Errorf("%s is written %s, not %s, and reads as %s, %v", c.move, got, c.want, again, err)
		}
	}
}

func TestPromotionsAreInferred(t *testing.T) {
	// Red's Rook may promote on f12, where Blue's Rook can take it.
	const fen = "gK2bR/4/4/4/bK11/12/12/11oK/4/1rR2/4/rK3 r - - 0 1"
	const others = " Kl6 Ge11 "
	for _, c := range []struct{ line, want, doubt, fault string }{
		{"Rf12" + others + "Ga7 Mg10", "f3f12m", "", ""},
		{"Rf12" + others + "Ga7 Rf11", "f3f12", "", ""},
		{"Rf12" + others + "Txf12", "f3f12", "f3f12 or f3f12m or f3f12q", ""},
		{"Rf12" + others + "Ga7", "", "", "f3f12 or f3f12m or f3f12q"},
	} {
		d, g := gameAt(t, "fivequarters-teams", fen)
		line := strings.Fields(c.line)
		move, doubt, err := d.NewRecord(g, line, func(*engine.Game) bool { return false }).Read(g, line[0])
		if string(move) != c.want || !says(doubt, c.doubt) || !says(err, c.fault) || err != nil && !errors.Is(err, engine.ErrAmbiguousMove) {
			t.Errorf("%s: read as %q, with the doubt %v and the fault %v", c.line, move, doubt, err)
		}
	}
}

// says reports whether an error has some words, or is nil if there are none.
func says(err error, words string) bool {
	return err == nil && words == "" || err != nil && words != "" && strings.Contains(err.Error(), words)
}
