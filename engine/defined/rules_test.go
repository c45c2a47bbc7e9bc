package defined

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

// playOut returns the position after some moves, and the outcome there.
func playOut(t *testing.T, v *rules.Variant, fen, moves string) (rules.Position, rules.Outcome) {
	t.Helper()
	pos, trail := rulestest.Parse(t, v, cmp.Or(fen, v.StartFEN)), new(rules.Trail)
	trail.Push(pos.State())
	for _, move := range strings.Fields(moves) {
		trail.Push(pos.Make(rulestest.Move(t, v, pos, move)))
	}
	return pos, rules.Result(v, pos, trail)
}

func TestEndings(t *testing.T) {
	const shuffle = "e1e2 a5a4 e2e1 a4a5 "
	for _, c := range []struct{ game, fen, moves, want string }{
		{"3check", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0", "a1a8", "{the count of checks [1 2]}"},
		{"kingofthehill", "4k3/8/8/8/8/4K3/8/8 w", "e3e4", "{reaching the goal [1 2]}"},
		{"racingkings", "8/k6K/8/8/8/8/8/8 w", "h7h8", "{ []}"},
		{"racingkings", "8/k6K/8/8/8/8/8/8 w", "h7h8 a7a8", "{reaching the goal [1 1]}"},
		{"racingkings", "8/k6K/8/8/8/8/8/8 w", "h7h8 a7a6", "{reaching the goal [1 2]}"},
		{"giveaway", "8/8/8/8/8/8/p7/R7 w", "a1a2", "{extinction [2 1]}"},
		{"giveaway", "8/8/8/8/8/p7/P7/8 w", "", "{stalemate [1 2]}"},
		{"shatranj", "4k3/8/n7/8/8/8/8/R3K3 w", "a1a6", "{ []}"},
		{"shatranj", "4k3/8/n7/8/8/8/8/R3K3 w", "a1a6 e8e7", "{extinction [1 2]}"},
		{"losers", "k7/8/1K6/8/8/8/p7/7R w", "h1h8", "{checkmate [2 1]}"},
		{"minishogi", "", strings.Repeat(shuffle, 2), "{ []}"},
		{"minishogi", "", strings.Repeat(shuffle, 3), "{4-fold repetition [2 1]}"},
		{"xiangqi", "3k5/R8/9/9/9/9/9/9/9/5K3 w", strings.Repeat("a9a10 d10d9 a10a9 d9d10 ", 2), "{perpetual check [2 1]}"},
		{"fischerandom", "4k3/8/8/8/8/8/8/4KN2 w", "", "{insufficient material [1 1]}"},
		{"[a:chess]|nMoveRule = 1", "", "g1f3 g8f6", "{1-move rule [1 1]}"},
		{"[a:chess]|extinctionPieceTypes = q|extinctionPseudoRoyal = true", "qr2k3/pp6/8/3N4/8/8/8/Q3K3 w", "d5c7", "{checkmate [1 2]}"},
	} {
		if _, outcome := playOut(t, variant(t, c.game), c.fen, c.moves); fmt.Sprint(outcome) != c.want {
			t.Errorf("%s after %s: %v, want %s", c.game, c.moves, outcome, c.want)
		}
	}
}

func TestSpecialMoves(t *testing.T) {
	const berolina = "[a:chess]|customPiece1 = p:mfFcefWimfnA|pawnTypes = p"
	for _, c := range []struct{ game, fen, moves, has, lacks string }{
		{"minishogi", "k4/5/G4/5/1R2K[P] w", "", "P@c4", "P@a4"},
		{"[a:chess]|pass = true", "", "", "e1e1", "e8e8"},
		{"[a:chess]|tripleStepRegionWhite = *2", "4k3/8/8/3p4/5p2/8/4P3/4K3 w", "e2e5", "d5e4 f4e3", "d5c4"},
		{berolina, "4k3/8/8/8/3p4/8/2P5/4K3 w", "c2e4", "d4d3", "d4d2"},
		{"[a:crazyhouse]|castlingDroppedPiece = true", "4k3/8/8/8/8/8/8/4K3[R] w", "R@h1 e8d8", "e1g1", "e1c1"},
		{"[a:crazyhouse]|dropChecks = false", "4k3/8/8/8/8/8/8/4K3[R] w", "", "R@d2", "R@e2"},
		{"[a:chess]|janggiCannon = c", "1k6/8/8/8/P7/8/8/C1C1P1cK w", "", "a1a5 c1f1", "a1d1 c1g1"},
		{"[a:chess]|startFen = k7/8/8/8/8/*7/8/R3K3 w", "", "", "a1a2", "a1a3 a1a4"},
	} {
		v := variant(t, c.game)
		pos, _ := playOut(t, v, c.fen, c.moves)
		legal := moveNames(v, pos)
		for _, move := range strings.Fields(c.has + " " + c.lacks) {
			if slices.Contains(legal, move) != strings.Contains(c.has, move) {
				t.Errorf("%s, %s: is %s among %v?", c.game, pos.FEN(), move, legal)
			}
		}
	}
}
