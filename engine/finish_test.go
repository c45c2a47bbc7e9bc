package engine_test

import (
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/internal/testtool"
)

func TestAMeleeIsFinished(t *testing.T) {
	testtool.Lengthy(t)
	for _, c := range []struct {
		about, rules, fen string
		falls             int
	}{
		{"a Queen and a Rook hunt three bare Kings", "", "3gK/4/4/4/12/bK11/11oK/12/4/4/1rQrR1/rK3 r", 3},
		{"a whole army is far ahead", "", "2gNgK/4/4/4/12/bKbB10/10oRoK/12/4/rPrPrPrP/rCrArMrB/rRrKrQrR r", 3},
		{"with drops", "+bishogi", "3gK/4/4/4/12/bK11/11oK/12/4/4/4/rK3[rQrRrRrB] r", 3},
		{"across the rivers", "+rivers", "3gK/4/4/4/12/bK11/11oK/12/4/4/rMrMrRrC/rK3 r", 3},
		{"with two armies", "+handicap", "2gQgK/4/4/4/12/bK11/11oK/12/4/4/1rM2/rK3 r", 2},
	} {
		g, e := gameAt(t, "fivequarters"+c.rules, c.fen), engineWith(t, func(o *engine.Options) { o.Hash = 1 })
		fallen := func() int { return strings.Count(c.fen, "K") - strings.Count(g.FEN(), "K") }
		for !g.Outcome().Over() && fallen() < c.falls && g.Round() < 100 {
			play(t, g, think(t, e, g, engine.Limits{Nodes: 3000}).Best)
		}
		if fallen() < c.falls || !strings.Contains(g.FEN(), "rK") {
			t.Errorf("%s: it has got to %s", c.about, g.FEN())
		}
	}
}
