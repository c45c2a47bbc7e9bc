package vesquj

import (
	"errors"
	"strings"
	"testing"

	"oddboard/engine/fen"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

func TestSliders(t *testing.T) {
	rulestest.Sliders(t, "vesquj", grid, map[string]rulestest.Slider{
		"marshalMultipliers":     {Table: &marshalSlider, Reach: marshalReach},
		"whiteWingMultipliers":   {Table: &wingSlider[rules.White], Reach: wingReach(rules.White)},
		"whiteOriginMultipliers": {Table: &wingOrigins[rules.White], Reach: wingLines[rules.White].retrace},
		"blackOriginMultipliers": {Table: &wingOrigins[rules.Black], Reach: wingLines[rules.Black].retrace},
		"blackWingMultipliers":   {Table: &wingSlider[rules.Black], Reach: wingReach(rules.Black)},
	})
}

func TestProperties(t *testing.T) {
	rulestest.Properties(t, Variant, Variant.StartFEN, 100, 150)
	rulestest.Properties(t, Variant, "wmw1pm/1S2s1/6/6/1S2s1/MP1WMW w - - 0 1", 50, 80)
}

func TestOneBlockMeetsTwoChecks(t *testing.T) {
	pos := rulestest.Parse(t, Variant, "2m2p/3w2/6/C5/6/2P3 w - - 0 1")
	if !pos.Legal(rulestest.Move(t, Variant, pos, "a3c3")) {
		t.Error("the block on the shared file is refused")
	}
	// Blocking the Marshal alone, on c5, is not enough.
	if n := len(rules.LegalMoves(Variant, pos)); n != 2 {
		t.Errorf("%d moves, want the block and the swap", n)
	}
}

func TestImpossiblePositions(t *testing.T) {
	for text, cause := range map[string]string{
		"5p/6/6/6/6/6 w":    "White has 0 Presidents",
		"p4p/6/6/6/6/P5 w":  "Black has 2 Presidents",
		"5p/6/6/6/6/P4M w":  "Black's President is in check",
		"5p/6/6/6/s5/P5 b":  "White's President is in check",
		"5p/6/6/6/6/P3W1 w": "Black's President is in check",
	} {
		if _, err := parse(text); !errors.Is(err, fen.ErrImpossible) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}

func TestExchange(t *testing.T) {
	for _, c := range []struct {
		about, fen, move string
		want             int
	}{
		{"free Sergeant", "5p/6/2s3/6/2M3/P5 w", "c2c4", 100},
		{"guarded Sergeant", "5p/2s3/2s3/6/2M3/P5 w", "c2c4", 100 - 560},
		{"the Marshal behind joins in", "5p/2s3/2s3/2S3/2M3/P5 w", "c3c4", 100},
		{"guarded along a bent path", "3w1p/6/6/2s3/2B3/P5 w", "c2c3", 100 - 340},
		{"a quiet move into a capture", "5p/2s3/6/6/2C3/P5 w", "c2c4", -290},
		{"promotion", "5p/1S4/6/6/6/P5 w", "b5a6c", 290 - 100},
	} {
		pos := rulestest.Parse(t, Variant, c.fen)
		m := rulestest.Move(t, Variant, pos, c.move)
		if !pos.Exchange(m, c.want) || pos.Exchange(m, c.want+1) {
			t.Errorf("%s: the exchange is not worth %d", c.about, c.want)
		}
	}
}

func BenchmarkPerft(b *testing.B) { rulestest.BenchmarkPerft(b, Variant, 5) }
