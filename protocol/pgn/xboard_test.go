package pgn

import "testing"

func TestADefinedGameIsReadAsItsWriterMeantIt(t *testing.T) {
	const (
		shogi   = `[Variant "minishogi"] [FEN "4k/5/5/5/KR3[] w - - 0 1"] `
		men     = `[VariantMen "R:R"] `
		diagram = "{--------------} "
		grand   = `[Variant "grand"] `
	)
	for text, want := range map[string]string{
		shogi + "1. Rb5+":                           "b1b5",
		shogi + "1. Rb5=+":                          "b1b5+",
		shogi + men + "1. Rb5+":                     "b1b5+",
		shogi + men + "1. Rb5=":                     "b1b5",
		shogi + diagram + "1. Rb5+":                 "b1b5+",
		grand + "1. e4":                             "e3e5",
		grand + "1. Nc4 Nc7":                        "b9c7", // not legal as XBoard counts
		`[Variant "xiangqi"] 1. Hc2`:                "b1c3",
		`[Variant "courier"] 1. a3`:                 "a2a3",
		`[Variant "minixiangqi"] 1. c3 c5 2. d3 d5`: "d6d5",
	} {
		game := readAll(t, text+" *")[0]
		for range 2 { // as it came, and as it is saved again
			board, err := game.Replay()
			if err != nil {
				t.Fatalf("%s: %v", game, err)
			}
			if moves := board.Moves(); string(moves[len(moves)-1]) != want {
				t.Errorf("%s is read as %v, not as %s", game, moves, want)
			}
			game.SetTree(treeOf(t, game))
			game = readAll(t, game.String())[0]
		}
	}
}
