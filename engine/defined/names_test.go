package defined

import (
	"strings"
	"testing"
)

func TestADefinitionNamesItsPieces(t *testing.T) {
	const game = "[a:minishogi]|customPiece1 = x:N|pieceNames = "
	for _, text := range []string{"x:Cheval d’or, +p:Tokin, R:Flying Chariot", "x : Cheval d’or +p: Tokin r:Flying Chariot,"} {
		names := map[string]string{}
		for _, piece := range variant(t, game+text+"|[child:a]").Guide().Pieces {
			names[piece.Letter] = piece.Name
		}
		for letter, want := range map[string]string{"X": "Cheval d’or", "+P": "Tokin", "P": "Pawn", "+R": "Promoted Flying Chariot"} {
			if names[letter] != want {
				t.Errorf("%s: %s is called %q, not %q", text, letter, names[letter], want)
			}
		}
	}
	if variant(t, game+"x:Camel").Fingerprint() != variant(t, game+"x:Zebra").Fingerprint() {
		t.Error("a name has changed the rules")
	}
	for text, want := range map[string]string{
		"Camel": "not a piece's letter", "z:Zebra": "no piece with the letter z", "x:<b>": "is not a name", "x:": "is not a name", "x:A\x1b[2J": "is not a name",
	} {
		if _, faults := Read("", strings.ReplaceAll(game+text, "|", "\n"), nothingTaken); len(faults) != 1 || !strings.Contains(faults[0].Cause, want) {
			t.Errorf("%q: %v", text, faults)
		}
	}
}
