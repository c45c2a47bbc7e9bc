package dialect

import (
	"maps"
	"strings"

	"oddboard/engine"
)

// meggido is too large for XBoard 4.9, which sees it through a Window. It is described for front
// ends that have more room. Shogi is the parent for its drops and its zone of a third of the board.
// The 18 kinds that can be in hand come first, and a "+" stands 22 places after each kind that promotes.
func meggido() Dialect {
	const white = "PNBRQXCVGSDEAHLYTJMWF." + "+.++..++.+....++++" + "K"
	return Dialect{
		name:    "meggido",
		variant: variant("meggido"),
		layout:  "(" + white + strings.ToLower(white) + ") 15x18+18_shogi",
		// Betza's notation cannot tell of the palaces or the river; the highlights keep to them.
		pieces: []string{
			"K& K", "M& K", "W& W", "F& F", "G& WfF", "S& FfW", "D& nD", "E& nA", "A& nDnA", "H& nN", "N& N", "J& ffN",
			"R& R", "B& B", "Q& Q", "C& mRcpR", "V& mBcpB", "X& mQcpQ", "L& fR", "Y& fB", "T& fRfB", "P& fWfF",
			"+P& fsWfF", "+R& RF", "+B& BW", "+C& FmRcpR", "+V& WmBcpB", "+S& WfF", "+J& WfF", "+L& WfF", "+Y& WfF", "+T& WfF",
		},
		promotions: []Kind{
			{"Q", "Queen"}, {"R", "Rook"}, {"B", "Bishop"}, {"N", "Knight"}, {"X", "Leo"}, {"C", "Pao"}, {"V", "Vao"}, {"G", "Gold General"},
			{"S", "Silver General"}, {"D", "Stepping Dabbabah"}, {"E", "Elephant"}, {"A", "Stepping Alibaba"}, {"H", "Mao"},
		},
		oversized: true,
		window:    meggidoWindow,
		spelling:  meggidoSpelling{},
	}
}

// meggidoWindow gives each form a picture of its own in XBoard. WinBoard has 26 for the 27 ways of
// moving, so there the Cannon Horse looks like the Wazir, whose step it gains and which keeps to a palace.
func meggidoWindow() Window {
	w := Window{pictures: gallery{
		king: "K", helmet: "M", wolf: "W", ferz: "F", queen: "Q", rook: "R", bishop: "B", knight: "N", lion: "X", cannon: "C", swords: "V",
		turban: "G", star: "S", elephant: "E", camel: "A", zebra: "H", spear: "L", cobra: "Y", hawk: "T", unicorn: "J", pawn: "P",
		tower: "R'", mitre: "B'",
	}}
	if inWinBoard {
		maps.Copy(w.pictures, gallery{chancellor: "D", coronet: "P'", nightrider: "C'"})
		w.standIns = map[string]string{"+V": "W", "+S": "G", "+J": "G", "+L": "G", "+Y": "G", "+T": "G", Flag: "K", Paw: "M"}
		w.FlagName, w.PawName = "crown", "helmet" // a King and a Man, which are never in a hand
		w.Options = "-xlegal -showTargetSquares true"
		return w
	}
	w.FlagName, w.PawName, w.Options = "flag", "paw", "-xlegal"
	maps.Copy(w.pictures, gallery{
		keep: "D", ironHelmet: "P'", axe: "C'", hornedHelmet: "V'", pennant: Flag, paw: Paw,
		starTurban: "S'", moonTurban: "J'", sunTurban: "L'", plainTurban: "Y'", topHat: "T'",
	})
	return w
}

// meggidoSpelling marks a pawn's crossing of the river with "+". The engine's notation leaves that
// out, as there is no choice, but a front end that knows only the setup lines must be told.
type meggidoSpelling struct{ plain }

func (meggidoSpelling) writeMove(g *engine.Game, move engine.Move) string {
	if crossesRiver(g, move) {
		return string(move) + "+"
	}
	return string(move)
}

func crossesRiver(g *engine.Game, move engine.Move) bool {
	d, err := g.Describe(move)
	if err != nil || d.Letter != "P" || d.Promotion != "" || g.Play(move) != nil {
		return false
	}
	arrived, _ := g.PieceAt(d.To)
	_ = g.Undo() // it was played just now
	return arrived.Letter != d.Letter
}
