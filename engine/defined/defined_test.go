package defined

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"oddboard/engine/defined/definition"
	"oddboard/engine/notation"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

func nothingTaken(string) bool { return false }

// samples returns the built-in games, and those of the files in testdata.
var samples = sync.OnceValue(func() (variants []*rules.Variant) {
	families := slices.Clone(BuiltIn())
	for _, name := range []string{"games.ini", "more.ini"} {
		text, err := os.ReadFile("testdata/" + name)
		read, faults := Read("", string(text), nothingTaken)
		if err != nil || len(faults) > 0 {
			panic(fmt.Sprint(name, err, faults))
		}
		families = append(families, read...)
	}
	for _, family := range families {
		variants = append(variants, family.Listed[0])
	}
	return variants
})

// variant returns one of the samples by name, or the last game of a text.
func variant(tb testing.TB, nameOrText string) *rules.Variant {
	tb.Helper()
	if i := slices.IndexFunc(samples(), func(v *rules.Variant) bool { return v.Name == nameOrText }); i >= 0 {
		return samples()[i]
	}
	families, faults := Read("", strings.ReplaceAll(nameOrText, "|", "\n"), nothingTaken)
	if len(families) == 0 {
		tb.Fatalf("%s: %v", nameOrText, faults)
	}
	return families[len(families)-1].Listed[0]
}

func moveNames(v *rules.Variant, pos rules.Position) (names []string) {
	for _, m := range rules.LegalMoves(v, pos) {
		names = append(names, notation.Coordinates(pos.Describe(m)))
	}
	slices.Sort(names)
	return names
}

func TestPerftVectors(t *testing.T) {
	text, err := os.ReadFile("testdata/perft.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var vector struct {
			Variant, FEN string
			Perft        []uint64
		}
		if err := json.Unmarshal([]byte(line), &vector); err != nil {
			t.Fatal(err)
		}
		v := variant(t, vector.Variant)
		pos := rulestest.Parse(t, v, vector.FEN)
		if pos.FEN() != vector.FEN {
			t.Errorf("%s: %s is written as %s", v.Name, vector.FEN, pos.FEN())
		}
		for i, want := range vector.Perft {
			if got := rules.Perft(t.Context(), v, pos, i+1); got != want {
				t.Errorf("%s %s: %d lines at depth %d, want %d", v.Name, vector.FEN, got, i+1, want)
				break
			}
		}
	}
}

// The built-in games are not checked at start-up, so they are here.
func TestTheBuiltInGamesHaveNoFaults(t *testing.T) {
	families, faults := Read("", builtInText, nothingTaken)
	faults = slices.DeleteFunc(faults, func(f definition.Fault) bool { return f.Key == "impasseRule" })
	if len(faults) > 0 || len(families) != len(blurbs)+1 || len(BuiltIn()) != len(blurbs) {
		t.Fatalf("%d games, with the faults %v", len(families), faults)
	}
	for _, family := range BuiltIn() {
		if v := family.Listed[0]; v.Start().FEN() != v.StartFEN || v.Definition != "" {
			t.Errorf("%s starts at %s, not %s, and carries the text %q", v.Name, v.Start().FEN(), v.StartFEN, v.Definition)
		}
	}
}

func TestProperties(t *testing.T) {
	for _, v := range samples() {
		t.Run(v.Name, func(t *testing.T) { rulestest.Properties(t, v, v.StartFEN, 1, 120) })
	}
}

func FuzzFEN(f *testing.F) { rulestest.FuzzFEN(f, samples()) }

func BenchmarkPerft(b *testing.B) {
	for _, name := range []string{"losalamos", "capablanca", "crazyhouse", "shogi", "xiangqi"} {
		b.Run(name, func(b *testing.B) { rulestest.BenchmarkPerft(b, variant(b, name), 4) })
	}
}

func BenchmarkTables(b *testing.B) {
	for _, name := range []string{"shogi", "gryphons"} {
		g := variant(b, name).Start().(*Position).Game
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				newTables(&g, everyOrigin)
			}
		})
	}
}
