package betza

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// spell writes each way as "right,forward", then its path after "<", on a board of 4×4.
func spell(m Movement) string {
	var ways []string
	for w := range m.Ways(4, 4) {
		text := fmt.Sprintf("%d,%d", w.To.Right, w.To.Forward)
		for _, s := range w.Path {
			text += fmt.Sprintf("<%d,%d", s.Right, s.Forward)
		}
		ways = append(ways, text)
	}
	slices.Sort(ways)
	return strings.Join(ways, " ")
}

func TestWays(t *testing.T) {
	for text, want := range map[string]string{
		"fsW": "-1,0 0,1 1,0", "frF": "1,1", "fN": "-1,2 1,2", "ffN": "-1,2 1,2", "fsN": "-2,1 2,1",
		"rfN": "1,2", "frN": "2,1", "fhN": "-1,2 -2,1 1,2 2,1", "hrN": "-1,-2 -2,1 1,2 2,-1", "vD": "0,-2 0,2",
		"fK": "-1,1 0,1 1,1", "fR2": "0,1 0,2<0,1", "fWW": "0,1 0,2<0,1 0,3<0,1<0,2", "fpR": "0,2<0,1 0,3<0,1<0,2",
		"rfnN": "1,2<0,1", "rfnZ": "2,3<0,1<1,2", "rfL": "1,3",
		"fr[F?R]": "1,1 1,2<1,1 1,3<1,1<1,2 2,1<1,1 3,1<1,1<2,1",
		"[frF-W]": "1,2<1,1 2,1<1,1", "f[W-F]": "-1,2<0,1 1,2<0,1", "rf[N?B]": "1,2 2,3<1,2",
	} {
		if m, err := Parse(text); err != nil || spell(m) != want {
			t.Errorf("%s gives %s (%v), want %s", text, spell(m), err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"X": "no atom", "Wf": "missing at the end", "zB": `"z" is not supported`, "pW": "only a rider", "pgR": "only one",
		"[F?R": "closing ]", "[FR]": "needs ? or -", "[W?F?R]": "two legs", "[F?sR]": "outward", "p[F?R]": "cannot hop",
		"R100": "above 99", "eF": "needs c", "hN": "needs a direction", strings.Repeat("W", MaxLength+1): "longer than",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: %v, want %q", text, err, want)
		}
	}
}

// The tables rely on no path leaving the rectangle between its ends.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"mRcpR", "fmWfceFifmnD", "[F?R]", "[D-NN]", "hlNN2gQ", "n[N?K]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Parse(text)
		if err != nil {
			return
		}
		within := func(n, end int) bool { return min(0, end) <= n && n <= max(0, end) }
		for w := range m.Ways(7, 6) {
			strays := slices.ContainsFunc(w.Path, func(s Step) bool {
				return s == w.To || !within(s.Right, w.To.Right) || !within(s.Forward, w.To.Forward)
			})
			if strays || w.To == (Step{}) || !w.Moves && !w.Captures || m.Words() == "" {
				t.Fatalf("%s has the way %+v", text, w)
			}
		}
	})
}
