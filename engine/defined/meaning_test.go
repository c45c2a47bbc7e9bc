package defined

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// meanings holds a case of each rule in which a definition could be read otherwise, with what Fairy-Stockfish makes of it:
// the number of moves, a FEN, an outcome, or a move that there is (+) or is not (-).
var meanings = []struct{ name, game, fen, moves, want string }{
	{"hopper's range", "[g:chess]|customPiece1 = x:pR2", "7k/8/8/8/P7/8/8/XN5K w", "", "8"},
	{"pair of directions on K", "[g:chess]|customPiece1 = x:fsK", "7k/8/8/8/3X4/8/8/7K w", "", "7"},
	{"pair of directions on Q", "[g:chess]|customPiece1 = x:frQ", "7k/8/8/8/2X5/8/8/7K w", "", "-c4c5"},
	{"initial capture", "[g:chess]|customPiece1 = x:WiD", "7k/8/8/8/p7/8/X7/7K w", "", "-a2a4"},
	{"en passant into the zone", "[g:chess]|promotionRegionWhite = *6 *7 *8", "7k/3p4/8/4P3/8/8/8/7K b", "d7d5", "8"},
	{"en passant and a promoted form", "[g:chess]|promotionRegionWhite = *6 *7 *8|promotionPieceTypes = -|promotedPieceType = p:q|mandatoryPawnPromotion = false",
		"7k/3p4/8/4P3/8/8/8/7K b", "d7d5", "6"},
	{"a pawn keeps en passant", "[g:chess]|enPassantTypes = -", "7k/3p4/8/4P3/8/8/8/7K b", "d7d5", "+e5d6"},
	{"e gives way to enPassantTypes", "[g:chess]|customPiece1 = x:mWceF|enPassantTypes = p", "7k/3p4/8/4X3/8/8/8/7K b", "d7d5", "-e5d6"},
	{"a stride is always marked", "[g:chess]|customPiece1 = p:mfFcefWimfnA|pawnTypes = p", "7k/8/8/8/8/8/2P5/7K w", "c2e4", "7k/8/8/8/4P3/8/8/7K b - d3e4 0 1"},
	{"promotion restarts the count", "[g:chess]|promotedPieceType = n:q", "7k/8/1N6/8/8/8/8/7K w - - 7 20", "b6a8+", "+N6k/8/8/8/8/8/8/7K b - - 0 20"},
	{"a reversible move does not", "[g:chess]|customPiece1 = p:mWcF|pawnTypes = p", "4k3/8/8/8/8/3P4/8/4K3 w - - 7 20", "d3e3", "4k3/8/8/8/8/4P3/8/4K3 b - - 8 20"},
	{"two passes", "[g:chess]|pass = true", "4k3/8/8/8/8/8/8/R3K3 w", "e1e1 e8e8", "{two passes [1 1]}"},
	{"a flag that becomes safe", "[g:chess]|flagPiece = n|flagRegion = d5|flagPieceSafe = true", "3r3k/8/8/8/8/2N5/8/7K w", "c3d5 d8a8", "{reaching the goal [1 2]}"},
	{"White has flagMove too", "[g:chess]|flagPiece = n|flagRegionWhite = *8|flagRegionBlack = *1|flagMove = true", "7k/8/1N6/8/8/1n6/8/7K b", "b3a1", "9"},
	{"no parent, no promotions", "[g]|pawn = p|queen = q|king = k|startFen = 4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "", "", "5"},
	{"grand's castling", "[g:grand]|castling = true|startFen = r4k3r/10/10/10/10/10/10/10/10/R4K3R w KQkq - 0 1", "", "", "+f1j1"},
	{"losalamos's Bishop", "[g:losalamos]|bishop = b", "5k/P5/6/6/6/5K w", "", "-a5a6b"},
	{"a letter given again", "[g:chess]|queen = q", "7k/P7/8/8/8/8/8/7K w", "", "-a7a8q"},
	{"minixiangqi's Fers", "[g:minixiangqi]|fers = a", "2k4/7/7/A6/7/7/4K2 w", "", "+a4b5"},
	{"minishogi's Lance", "[g:minishogi]|lance = l", "4k/5/L4/5/4K[] w", "", "-a3a5+"},
	{"gardner's double step", "[g:gardner]|doubleStep = true", "4k/5/5/P4/4K w", "", "-a2a4"},
	{"the newer dropRegion", "[g:crazyhouse]|dropRegionWhite = a1|whiteDropRegion = b1", "7k/8/8/8/8/8/8/7K[N] w", "", "+N@a1"},
	{"a pawn always promotes", "[g:chess]|promotionPawnTypes = n", "7k/P7/8/8/8/8/8/7K w", "", "+a7a8q"},
	{"a pawn type out of the zone", "[g:chess]|promotionPawnTypes = n|promotedPieceType = n:r", "N6k/8/8/8/8/8/8/7K w", "", "+a8b6+"},
	{"a second promotion", "[g:chess]|promotedPieceType = n:r r:q", "7k/+N7/8/8/8/8/8/7K w", "a7a8+", "+R6k/8/8/8/8/8/8/7K b - - 0 1"},
	{"the main pawn", "[g:crazyhouse]|pawnTypes = pn", "Q~k6/8/8/8/8/8/8/7K[] b", "b8a8", "k7/8/8/8/8/8/8/7K[n] w - - 0 2"},
	{"the order of a hand", "shogi", "4k4/9/9/9/9/9/9/9/4K4[SPGR] w", "", "4k4/9/9/9/9/9/9/9/4K4[GPSR] w - - 0 1"},
	{"a bare FEN", "[g:chess]|startFen = 4k3/8/8/8/8/8/8/R3K3", "", "", "15"},
	{"no file has room", "[g:crazyhouse]|dropNoDoubled = p|dropNoDoubledCount = 0", "4k3/8/8/8/8/8/8/4K3[P] w", "", "5"},
	{"a key given twice", "[g:chess]|pass = false|pass = true", "", "", "21"},
	{"a game given twice", "[g:chess]|pass = true|[g:chess]", "", "", "21"},
	{"a key with no value", "[g:chess]|promotionPieceTypes =", "7k/P7/8/8/8/8/8/7K w", "", "+a7a8q"},
	{"a rule that is switched off", "[g:chess]|gating = false", "", "", "20"},
	{"a square off the board", "[g:gardner]|promotionRegionWhite = *5 *8", "4k/P4/5/5/4K w", "", "+a4a5q"},
	{"no count of checks", "[g:chess]|checkCounting = true", "", "e2e4 f7f6 d1h5", "{the count of checks [1 2]}"},
	{"a second pseudo-royal piece", pseudoRoyal + "|promotedPieceType = n:k", "4r2k/8/1N6/8/8/8/8/4K3 w", "", "-b6a8+"},
	{"a pseudo-royal piece in hand", pseudoRoyal + "|pieceDrops = true", "3r3k/8/8/8/8/8/8/4K3[K] w", "", "-e1d1"},
	{"a dropped pseudo-royal piece", pseudoRoyal + "|pieceDrops = true", "3r3k/8/8/8/8/8/8/4K3[K] w", "", "-K@d4"},
	{"its checks are not counted", pseudoRoyal + "|checkCounting = true|startFen = 4k3/8/8/8/8/8/8/R3K3 w - - 3+3 0 1", "", "a1a8", "R3k3/8/8/8/8/8/8/4K3 b - - 3+3 1 1"},
	{"nor forbidden", pseudoRoyal + "|checking = false", "4k3/8/8/8/8/8/8/R3K3 w", "", "+a1a8"},
	{"nor perpetual", pseudoRoyal + "|perpetualCheckIllegal = true", "7k/R7/8/8/8/8/8/4K3 w", strings.Repeat("a7a8 h8h7 a8a7 h7h8 ", 2), "{threefold repetition [1 1]}"},
	{"a piece that only captures", "[g:crazyhouse]|clobber = c|immobilityIllegal = true", "4k3/8/8/8/8/8/8/4K3[C] w", "", "5"},
	{"castling past a lame piece", "[g:chess]|customPiece1 = x:nD", "4k3/8/8/8/8/8/8/3xK2R w K", "", "+e1g1"},
	{"the move count comes first", "[g:chess]|nMoveRule = 2|nFoldRule = 2|nFoldValue = loss", "", "g1f3 g8f6 f3g1 f6g8", "{2-fold repetition [1 1]}"},
}

const pseudoRoyal = "[g:chess]|commoner = k|castling = false|extinctionValue = loss|extinctionPieceTypes = k|extinctionPseudoRoyal = true"

func TestMeanings(t *testing.T) {
	for _, c := range meanings {
		t.Run(c.name, func(t *testing.T) {
			v := variant(t, c.game)
			pos, outcome := playOut(t, v, c.fen, c.moves)
			legal := moveNames(v, pos)
			facts := []string{fmt.Sprint(len(legal)), pos.FEN(), fmt.Sprint(outcome)}
			if !slices.Contains(facts, c.want) && !slices.Contains(legal, strings.TrimPrefix(c.want, "+")) && (c.want[0] != '-' || slices.Contains(legal, c.want[1:])) {
				t.Errorf("%s is %v, with the moves %v; want %s", pos.FEN(), outcome, legal, c.want)
			}
		})
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]string{
		"[a:chess]|customPiece1 = x:nNN":                        "gives nNN other moves",
		"[a:chess]|customPiece1 = x:DD":                         "gives DD other moves",
		"[a:chess]|customPiece1 = x:fRbpR":                      "gives fRbpR other moves",
		"[a:chess]|customPiece1 = x:sfN":                        "gives sfN other moves",
		"[a:chess]|customPiece1 = x:[F?R]":                      "gives [F?R] other moves",
		"[a:chess]|customPiece1 = x:mWnD":                       "overlooks some checks",
		"[a:chess]|flyingGeneral = true":                        "en passant too",
		"[a:chess]|customPiece1 = x:icD":                        "never capture",
		"[a]|pawn = p|king = k|startFen = k7/8/8/8/8/8/P7/K7 w": "[a] pawn: it can become nothing",
		"[a:chess]|queen = q":                                   "no longer one that pawns become",
		"[a:chess]|enPassantTypes = -":                          "write enPassantRegion = -",
		"[a:gardner]|doubleStep = true":                         "passes on no doubleStepRegionWhite",
		"[a:chess]|pass = true|pass = false":                    "line 3: warning: [a] pass: it is also set on line 2",
		"[a:chess]|promotionRegion = *4":                        "Fairy-Stockfish ignores this key",
		"[a:chess]|mustCapture = true # always":                 "Fairy-Stockfish misreads this line",
		"[a:chess]|MustCapture = true":                          "Fairy-Stockfish misreads this line",
		"[a:chess]|nMoveRuleTypes = *":                          "in Fairy-Stockfish none",
		"[a:kingofthehill]|flagPiece = -":                       "in Fairy-Stockfish any",
		"[a:shogi]|gold = -|startFen = k8/9/9/9/9/9/9/9/K8[] w": "the game has no gold",
	} {
		families, faults := Read("", strings.ReplaceAll(text, "|", "\n"), nothingTaken)
		if len(families) != 1 || !strings.Contains(fmt.Sprint(faults), want) {
			t.Errorf("%s: %d games, with %v; want %q", text, len(families), faults, want)
		}
	}
}

func TestASuggestionIsNear(t *testing.T) {
	for text, want := range map[string]string{
		"[placementzh:placement]":          "",
		"[makrukhouse:chess]\n[a:amazons]": "",
		"[flipello6:flipello]":             "",
		"[a:janggi]":                       "",
		"[a:chses]":                        "chess?",
		"[a:chess]\nstalmateValeu = loss":  "stalemateValue?",
	} {
		_, faults := Read("", text, nothingTaken)
		if _, got, _ := strings.Cut(faults[0].Cause, "did you mean "); got != want {
			t.Errorf("%s: %v", text, faults)
		}
	}
}
