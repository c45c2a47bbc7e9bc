package pgn

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// checkAll returns each game's moves in coordinates, or its fault.
func checkAll(text string) (games []string) {
	for game, err := range Check(strings.NewReader(text)) {
		switch {
		case err != nil:
			games = append(games, err.Error())
		case game.Unplayed:
			games = append(games, fmt.Sprint("unplayed", game.End.Moves()))
		default:
			games = append(games, strings.Trim(fmt.Sprint(game.End.Moves()), "[]"))
		}
	}
	return games
}

func TestWhereGamesStartAndEnd(t *testing.T) {
	const castles = `[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 30"] `
	for _, c := range []struct{ text, want string }{
		{sample(t, "three-lines.pgn"), "e2e4 e7e5 | d2d4 d7d5 | c2c4 c7c5"},
		{sample(t, "title.pgn"), "e2e4 e7e5"},
		{sample(t, "double-forfeit.pgn"), "e2e4 e7e5 | unplayed[] | d2d4 d7d5"},
		{sample(t, "null-move.pgn"), "e2e4 e7e5 g1f3 b8c6 | e2e4 -- d2d4 | e2e4 -- d2d4"},
		{"Openings\n1.e4\n1.d4 {x}\n1. ... d5\n1.c4 (\n1.b3)", "e2e4 | d2d4 d7d5 | c2c4"},
		{"e4 e5 *\nd4 d5 1-0 1-0\nE2-E4 *", "e2e4 e7e5 | d2d4 d7d5 | e2e4"},
		{"*", ""},
		{"{A note.} 1-0\n\n*", " | "},
		{"1. e4 e5 1. d4 d5", `game 1, line 1: "d4" is numbered 1, but is move 2; if another game starts here, end the one before with a result or *`},
		{"1. e4 e5 1-0 2. Nf3", `e2e4 e7e5 | game 2, line 1: "Nf3" is numbered 2, but is move 1`},
		{`[Result "+/-"] +/- [Result "-:+"] * [Result "--"] -- [Event ""] 0-0 {both ill}`, strings.Repeat("unplayed[] | ", 3) + "unplayed[]"},
		{`[Termination "Unplayed"] 1-0 [Termination "normal"] 1-0`, "unplayed[] | "},
		{`[Result "0-0"] 1. e4 e5 0-0`, "unplayed[e2e4 e7e5]"},
		{castles + "0-0 * " + castles + "1. 00 Kd8 2. Kg2 * " + castles + "30. Kd1 Kd8 31. Kc1", "e1g1 | e1g1 e8d8 g1g2 | e1d1 e8d8 d1c1"},
		{`[FEN "4k3/8/8/8/8/8/8/4K2R b K - 0 30"] 1. Kd8 Kd1 2. Kc8`, "e8d8 e1d1 d8c8"},
		{castles + "30. Kd1 Kd8 32. Kc1", `game 1, line 1: "Kc1" is numbered 32, but is move 31`},
		{`[Variant "fivequarters-pawnless"] 1. Ng3 Ni6 Be9 Nc7 1. Re3`,
			`game 1, line 1: "Re3" is numbered 1, which does not follow from the moves before it; if another game starts here, end the one before with a result or *`},
	} {
		if got := strings.Join(checkAll(c.text), " | "); got != c.want {
			t.Errorf("%q is read as\n%s", c.text, got)
		}
	}
}

// spellings holds a game with a gap for its last move, that move, and the ways to write it.
var spellings = []struct{ game, move, ways string }{
	{"1. e4 a6 2. e5 d5 3. %s *", "e5d6", "exd6 e.p.+|exd6 e.p.|exd6ep|exd6 ep|exd6ep+|exd6 e. p.|ed|exd|e:d6|e5xd6"},
	{"1. e4 e5 2. %s *", "g1f3", "Nf3 #|Nf3 ++|Nf3.|Sf3|nf3|Ng1-f3|Nf3 TN|Nf3+-|Nf3$1$2|Nf3 <x>|Nf3 % x\n"},
	{"1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. %s *", "e1g1", "0-0|o-o|OO|O-0|e1h1"},
	{"[SetUp \"1\"]\n[FEN \"1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1\"]\n1. %s *", "a7a8q", "a8Q|a8(Q)|a8=D|a8|a7a8"},
}

func TestSpellings(t *testing.T) {
	for _, c := range spellings {
		for way := range strings.SplitSeq(c.ways, "|") {
			if got := checkAll(fmt.Sprintf(c.game, way)); len(got) != 1 || !strings.HasSuffix(got[0], c.move) || strings.HasPrefix(got[0], "game") {
				t.Errorf("%q is read as %q", way, got)
			}
		}
	}
}

func TestPGNExtractReadsTheSpellingsAlike(t *testing.T) {
	for _, c := range spellings {
		for way := range strings.SplitSeq(c.ways, "|") {
			text := "[Event \"\"]\n" + fmt.Sprintf(c.game, way) + "\n"
			got := strings.ToLower(extract(t, text, "-Wuci", "--notags"))
			if !slices.Contains(strings.Fields(got), c.move) {
				t.Errorf("%q is read as %q", way, got)
			}
		}
	}
}

func TestAQueenThatIsNotNamedIsPointedOut(t *testing.T) {
	for game, err := range Check(strings.NewReader(fmt.Sprintf(spellings[3].game, "a8"))) {
		if err != nil || !strings.Contains(fmt.Sprint(game.Warnings), "read as a8=Q") {
			t.Errorf("got %v and %v", game.Warnings, err)
		}
	}
}

func TestTextBetweenGamesIsKept(t *testing.T) {
	const want = "{My games, 2024}\n\n[Event \"x\"]\n"
	if got := rewrite(t, sample(t, "title.pgn")); !strings.HasPrefix(got, want) {
		t.Error(got)
	}
}
