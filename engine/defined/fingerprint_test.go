package defined

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"oddboard/internal/boolean"
)

// Files hold these, so they may never change.
func TestFingerprintsStay(t *testing.T) {
	for game, want := range map[string]uint64{
		"losalamos": 0x4b58eebb5500aca9, "minishogi": 0xa27474c58d8694c3, "shogi": 0xc46663bf11bf7d41, "xiangqi": 0x42e6b0545c2e4205,
		"crazyhouse": 0x610764520914eb0f, "grand": 0x1a4e4e3f792947a7, "shatranj": 0x0f158e77172675e9, "racingkings": 0xb07fc8e4b552c767,
		"3check": 0x6f02be9dda905689, "gryphons": 0xd9e9ab2e01688ea9,
		pseudoRoyal + "|pass = true|flagRegion = d4|flagPieceSafe = true|edition = 1": 0x168769cc9464e8b5,
	} {
		if got := variant(t, game).Fingerprint(); got != want {
			t.Errorf("%s: %#x, want %#x", game, got, want)
		}
	}
}

func TestAFingerprintIsOfTheRulesAlone(t *testing.T) {
	want := variant(t, "[a:chess]|customPiece1 = x:KR2|flagRegion = a4 b4 c4 d4 e4 f4 g4 h4").Fingerprint()
	for _, text := range []string{
		"# mine|[b:chess]|flagRegionBlack = *4|FlagRegionWhite=*4|customPiece1 = X:W2F",
		"[a:chess]|flagRegion = *4|[b:a]|customPiece1 = x:KR2|nMoveRule = 50|pieceValueMg = x:900|pocketSize = 3|dropLoop = true",
		"[a:fischerandom]|customPiece1 = x:KR2|flagRegion = *4|startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w AHah",
	} {
		if got := variant(t, text).Fingerprint(); got != want {
			t.Errorf("%s: %#x, want %#x", text, got, want)
		}
	}
}

// Whenever leaving out a line changes how games go, it changes the fingerprint.
func TestAFingerprintSeesEveryRule(t *testing.T) {
	course := func(text string) (fingerprint uint64, games string) {
		families, _ := Read("", text, nothingTaken)
		if len(families) == 0 {
			return 0, ""
		}
		v := families[0].Listed[0]
		_, seen := wander(v, 1)
		for _, s := range seen {
			games += fmt.Sprintln(s.legal, s.Result)
		}
		return v.Fingerprint(), games
	}
	changes := 0
	for seed := range *randomGames / 2 {
		lines := slices.Collect(strings.Lines(randomText(2 * seed)))
		fingerprint, games := course(strings.Join(lines, ""))
		for i, line := range lines {
			other, otherGames := course(strings.Join(slices.Delete(slices.Clone(lines), i, i+1), ""))
			changes += boolean.Int(games != otherGames)
			if other == fingerprint && games != otherGames {
				t.Errorf("%sis the same without %s", strings.Join(lines, ""), line)
			}
		}
	}
	if changes < *randomGames {
		t.Errorf("only %d lines mattered", changes)
	}
}
