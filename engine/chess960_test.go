package engine

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/defined"
	"oddboard/engine/notation"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/internal/testtool"
)

func drawStarts(v Variant, count int) map[string]bool {
	starts, source := map[string]bool{}, rand.NewPCG(1, 2)
	for range count {
		starts[v.DrawStart(source)] = true
	}
	return starts
}

func TestEveryArrayOfChess960IsDrawn(t *testing.T) {
	testtool.Lengthy(t)
	v, _ := FindVariant("fischerandom")
	starts := drawStarts(v, 12_000)
	if len(starts) != 960 {
		t.Errorf("%d arrays were drawn", len(starts))
	}
	for fen := range starts {
		rank := fen[:8]
		rooks := string([]byte{'a' + byte(strings.LastIndex(rank, "r")), 'a' + byte(strings.Index(rank, "r"))})
		want := rank + "/pppppppp/8/8/8/8/PPPPPPPP/" + strings.ToUpper(rank) + " w " + strings.ToUpper(rooks) + rooks + " - 0 1"
		if fen != want || !regexp.MustCompile("r.*k.*r").MatchString(rank) || (strings.Index(rank, "b")+strings.LastIndex(rank, "b"))%2 == 0 {
			t.Fatal(fen)
		}
	}
}

func TestOnlyChess960DrawsItsStart(t *testing.T) {
	sorted := func(fen string) []byte {
		board := []byte(strings.Fields(fen)[0])
		slices.Sort(board)
		return board
	}
	for _, v := range Variants() {
		if !v.IsChess960() && v.DrawStart(nil) != v.StartFEN() {
			t.Errorf("%s has another start", v.Name())
		}
		if v = v.Chess960(); !v.IsChess960() {
			continue
		}
		starts := drawStarts(v, 20)
		if len(starts) < 15 {
			t.Errorf("%s has only the starts %v", v.Name(), starts)
		}
		for fen := range starts {
			board, err := NewGameFromFEN(v, fen)
			if err != nil || board.FEN() != fen || len(fen) != len(v.StartFEN()) || !slices.Equal(sorted(fen), sorted(v.StartFEN())) {
				t.Errorf("%s: %s: %v", v.Name(), fen, err)
			}
		}
	}
}

func TestArraysOfDefinedGames(t *testing.T) {
	for text, want := range map[string]struct {
		arrays int
		every  string
	}{
		"[a:gardner]": {120, `^[a-z]{5}/ppppp/5/PPPPP/[A-Z]{5} w - `},
		"[a:gardner]\nstartFen = rnk2/ppppp/5/PPPPP/2KNR w - - 0 1": {6, `^(rnk.*KNR|rkn.*NKR|nrk.*KRN|nkr.*RKN|krn.*NRK|knr.*RNK) `},
		"[a:gardner]\nstartFen = rnk2/5/5/5/RNK2 w - - 0 1":         {6, `2/5/5/5/`},
		"[a:gardner]\nmobilityRegionWhiteKing = e1 e2":              {24, `k/.*K w`},
		"[a:racingkings]": {1, `krbnNBRK/qrbnNBRQ`},
	} {
		read := ReadVariants("", text+"\nchess960 = true\n")
		if len(read.Variants()) != 1 {
			t.Fatal(read.Faults)
		}
		starts := drawStarts(read.Variants()[0], 1500)
		if len(starts) != want.arrays {
			t.Errorf("%q has %d arrays, want %d", text, len(starts), want.arrays)
		}
		for fen := range starts {
			if !regexp.MustCompile(want.every).MatchString(fen) {
				t.Errorf("%q starts from %s", text, fen)
			}
		}
	}
}

// With only Kings, Rooks and two other pieces, random games castle often and from every array.
func TestChess960HasTheMovesOfItsDefinition(t *testing.T) {
	v, _ := FindVariant(chess960Name)
	stated, source, castlings := defined.FirstEdition(v.rules), rand.NewPCG(3, 4), 0
	names := func(v *rules.Variant, pos rules.Position) (names []string) {
		for _, m := range rules.LegalMoves(v, pos) {
			d, next := pos.Describe(m), pos.Make(m)
			names = append(names, notation.Coordinates(d)+d.Name+" "+pos.FEN()+map[bool]string{true: " check"}[next.Is(rules.InCheck)])
			pos.Unmake()
		}
		return slices.Sorted(slices.Values(names))
	}
	thinned := strings.NewReplacer("pppppppp", "8", "PPPPPPPP", "8", "n", "1", "N", "1", "b", "1", "B", "1")
	for range 60 {
		board, rest, _ := strings.Cut(v.DrawStart(source), " ")
		start := regexp.MustCompile("11+").ReplaceAllStringFunc(thinned.Replace(board), func(run string) string { return "012345678"[len(run):][:1] })
		for _, fen := range []string{start + " " + rest, start + " w KQkq"} {
			check := rulestest.Contract(t, v.rules)
			rulestest.Playouts(t, v.rules, fen, 3, 6, func(pos rules.Position, legal []rules.Move) {
				check(pos, legal)
				got, want := names(v.rules, pos), names(stated, rulestest.Parse(t, stated, pos.FEN()))
				if castlings += strings.Count(strings.Join(got, ""), "O-O "); !slices.Equal(got, want) {
					t.Fatalf("%s:\n%q\n%q", pos.FEN(), got, want)
				}
			})
			if got, want := rulestest.Parse(t, v.rules, fen).FEN(), rulestest.Parse(t, stated, fen).FEN(); got != want {
				t.Fatalf("%s reads as %s, and not %s", fen, got, want)
			}
		}
	}
	if castlings < 500 {
		t.Errorf("only %d castlings were compared", castlings)
	}
}
