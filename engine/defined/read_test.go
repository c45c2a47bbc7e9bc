package defined

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules/rulestest"
)

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"[a:chess]|maxFiel = 9":                       "line 2: [a] maxFiel: there is no such key; did you mean maxFile?",
		"[a:chess]|blastOnCapture = true":             "line 2: [a] blastOnCapture: a king cannot be blown up",
		"[a:chess]|promotionRank = 7":                 "use promotionRegionWhite",
		"[a:chess]|castling = no":                     `line 2: [a] castling: "no" is neither true nor false`,
		"[a:chess]|mustCapture":                       "line 2: [a] mustCapture: this is neither",
		"[a:chess]|maxRank = 19":                      "from 1 to 18",
		"[a:chess]|maxFile = 9":                       "line 1: [a] startFen: bad FEN: rank 8 has 8 cells, not 9",
		"[a:chess]|flagRegion = d9":                   "d9 is off the board",
		"[a:chess]|promotionPieceTypes = qz":          "no piece with the letter z",
		"[a:chess]|fers = f|wazir = f":                "also given to fers, on line 2",
		"[a:chess]|customPiece1 = x:WY":               `"Y" is no atom`,
		"[a:chess]|checkCounting = true":              "the first check wins",
		"[a:chess]|flagRegion = *8":                   "over before it starts",
		"[a:chess]|startFen = 4k3/8/8/8/8/8/8/4RK2 w": "Black is in check",
		"[a:chess]|dropLoop = true":                   "line 2: warning: [a] dropLoop: it has no effect",
		"[a:shoggi]":                                  "did you mean shogi?",
		"[a:b]|[b:a]":                                 "in a loop",
		"[a:chess]|[a:shogi]":                         "line 2: warning: [a] the game on line 1 has the same name",
		"[a b]":                                       "a game's name is",
		"[a]":                                         "startFen",
		"pawn = p|[a:chess]":                          "line 1: pawn: this comes before the first [heading]",
		strings.Repeat("[a]|", definition.MaxGames+1): "more than 2000 games",
	} {
		if _, faults := Read("", strings.ReplaceAll(text, "|", "\n"), nothingTaken); !strings.Contains(fmt.Sprint(faults), want) {
			t.Errorf("%.60s: %v, want %q", text, faults, want)
		}
	}
}

func TestAFaultRefusesOnlyAGameAndItsHeirs(t *testing.T) {
	families, faults := Read("", "[heir:bad]\n[bad:chess]\ngating = true\n[good:chess]\n", nothingTaken)
	if len(families) != 1 || families[0].Listed[0].Name != "good" || len(faults) != 2 || faults[0].Game != "heir" {
		t.Errorf("%d games, with the faults %v", len(families), faults)
	}
}

func TestAFileAsTypedReadsLikeAClean(t *testing.T) {
	clean := variant(t, "[a:chess]|mustCapture = true|flagRegion = d4 e4")
	typed := variant(t, "\ufeff; mine\r\n [ A : Chess ] # a game\r\n\tflagregion=d4\u00a0 e4\r\nMustCapture = \"true\" ; so\r")
	if typed.Definition != clean.Definition || variant(t, clean.Definition).Definition != clean.Definition {
		t.Errorf("%q, want %q", typed.Definition, clean.Definition)
	}
}

// Whatever is accepted as a game must keep the contract.
func FuzzRead(f *testing.F) {
	text, err := os.ReadFile("testdata/games.ini")
	if err != nil {
		f.Fatal(err)
	}
	for section := range strings.SplitSeq(string(text), "\n\n") {
		f.Add(section)
	}
	f.Fuzz(func(t *testing.T, text string) {
		families, _ := Read("", text, nothingTaken)
		for _, family := range families {
			v := family.Listed[0]
			v.Guide()
			rulestest.Playouts(t, v, v.StartFEN, 1, 20, plainCheck(t, v))
		}
	})
}
