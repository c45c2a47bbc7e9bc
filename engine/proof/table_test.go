package proof

import (
	"testing"

	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/internal/boolean"
)

// memory is a Table that loses nothing, or if it is nil keeps nothing.
type memory map[uint64]Fact

func (m memory) Load(key uint64) (Fact, bool) {
	f, found := m[key]
	return f, found
}

func (m memory) Store(key uint64, f Fact, _ uint64) {
	if m != nil {
		m[key] = f
	}
}

// The solver's tests hold the prover against brute force, but too near the end for many transpositions.
func TestTheTableChangesNoLength(t *testing.T) {
	const board, moves = "[tiny:chess]\nmaxFile = 3\nmaxRank = 5\npromotionRegionWhite = *5\ndoubleStep = false\ncastling = false\nwazir = w\n", 6
	for _, c := range []struct{ rules, fen string }{
		{"nMoveRule = 2", "2k/3/3/P2/KR1 w"},
		{"nMoveRule = 3\nstalemateValue = loss", "2k/3/3/P2/KW1 w"},
		{"nMoveRule = 2\nstalemateValue = loss", "2k/3/3/PP1/K2 w"},
		{"nFoldRule = 2\nnFoldValue = win", "2k/3/1KW/3/3 w"},
		{"nFoldValue = loss\nnFoldValueAbsolute = true", "1wk/3/3/3/K2 w"},
		{"nFoldRule = 2\nnFoldValue = loss\nnFoldValueAbsolute = true", "1wk/3/3/3/K2 w"},
		{"nFoldRule = 2\nperpetualCheckIllegal = true\nstalemateValue = loss", "1wk/3/3/3/KR1 w"},
		{"pass = true\nnFoldRule = 2\nnFoldValue = win", "2k/3/3/3/KR1 w"},
	} {
		families, faults := defined.Read("", board+c.rules+"\nstartFen = "+c.fen, func(string) bool { return false })
		if len(families) == 0 {
			t.Fatal(faults)
		}
		v, wins := families[0].Listed[0], 0
		rulestest.Playouts(t, v, v.StartFEN, 4, 10, func(pos rules.Position, legal []rules.Move) {
			var trail rules.Trail
			trail.Push(pos.State())
			prover := func(table memory) *Prover {
				return New(Task{Variant: v, Attackers: pos.State().Turn.Set(), Table: table, Stop: func(uint64) bool { return false }}, pos, &trail)
			}
			with, without := prover(memory{}), prover(nil)
			for _, m := range legal {
				got, want := min(with.ShortestAfter(m, moves-1), moves), min(without.ShortestAfter(m, moves-1), moves)
				if got != want {
					t.Fatalf("%s\n%s: after %+v the length is %d, not %d", c.rules, pos.FEN(), pos.Describe(m), got, want)
				}
				wins += boolean.Int(want < moves)
			}
		})
		if wins == 0 {
			t.Errorf("%s: no position is won", c.rules)
		}
	}
}
