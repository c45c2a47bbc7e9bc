package xboard_test

import (
	"strings"
	"testing"

	"oddboard/protocol/dialect"
	pt "oddboard/protocol/protocoltest"
)

// notes returns the text of each note, and fails for one that WinBoard would cut short.
func notes(t *testing.T, out pt.Lines) (texts []string) {
	t.Helper()
	const lines, width = 4, 52
	for _, note := range out.With("telluser ") {
		shown := strings.Split(strings.TrimPrefix(note, `\\`), `\n`)
		for _, line := range shown {
			if len(line) > width || len(shown) > lines {
				t.Errorf("WinBoard has no room for %s", note)
			}
		}
		texts = append(texts, strings.Join(shown, " "))
	}
	return texts
}

func TestEveryWelcomeFitsWinBoard(t *testing.T) {
	for _, d := range append(dialect.Solo(), named("meggido")) {
		told := notes(t, pt.Run(t, "xboard", "accepted highlight", "variant "+d.Name()))
		if len(told) != 1 || !strings.Contains(told[0], "-xlegal") {
			t.Errorf("%s: %q", d.Name(), told)
		}
	}
}

func TestEveryOtherNoteFitsWinBoard(t *testing.T) {
	const (
		lastRival  = "4/4/4/4/10rR1/9rR2/12/11oK/4/4/4/rK3 r - - 0 1"
		sergeant   = "setboard 5p/1S4/6/6/6/2P3 w"
		greenPawn  = "setboard gK3/4/4/4/bK11/12/12/11oK/4/4/3gP/rK3 g - - 0 1"
		everyPiece = "Marshal (the crown), Wing-Commander (the hawk), Captain (the elephant) or Brigadier (the horse)"
	)
	for _, c := range []struct{ variant, commands, want string }{
		{"vesquj", sergeant + ";lift b5;put b6;usermove b5b6", "-showTargetSquares true -sweepPromotions true Or type the move with the piece's letter: b5b6m"},
		{"vesquj", "setboard 5p/1S4/6/6/6/M1P3 w;lift b5;usermove b5b6", "b5b6w gives the Wing-Commander (the hawk)"},
		{"vesquj", sergeant + ";lift b5;put b6;usermove b5b6p", everyPiece},
		{"fivequarters-teams", greenPawn + ";lift h2;put h1;usermove h2h1", "h2h1z gives the Ace"},
		{"fivequarters-teams", greenPawn + ";lift h2;put h1;usermove h2h1q", "Ace, Queen, Marshal, Cardinal, Rook, Bishop or Knight"},
		{"fivequarters", "setboard " + orangeFalls + ";usermove j7l7", "Red mates Orange"},
		{"fivequarters", "setboard " + lastRival + ";usermove j7l7", "Red mates Orange. The game is over: checkmate. 1. Red (you), 2. Orange"},
		{"fivequarters", "setboard " + lastRival + ";result 0-1 {on time}", "2. Red (you)"},
		{"fivequarters", "setboard " + redFalls + ";usermove h3h4", "You are out"},
		{"fivequarters-conference", "hint", "Hint"},
		{"fivequarters", "analyze", "oddboard serve"},
	} {
		client := sitAlone(t, c.variant, "force")
		client.Send(strings.Split(c.commands, ";")...)
		if told := notes(t, settled(client)); len(told) == 0 || !strings.Contains(told[0], c.want) {
			t.Errorf("%s in %s: %q", c.commands, c.variant, told)
		}
	}
}
