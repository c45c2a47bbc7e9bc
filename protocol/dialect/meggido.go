package dialect

import (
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
		window:    &meggidoWindow,
		spelling:  meggidoSpelling{},
	}
}

// meggidoWindow keeps the engine's letters, and gives each form a picture of its own. I, O and D!
// serve only WinBoard, which has 26 pictures for the 27 ways of moving.
var meggidoWindow = Window{
	table: "PNBRQFEVSGM" + "COB'R'ID!T.YJX" + ".HADWT'.L..." + "....P'V'ZC'..U" + "..........." + "Y'J'..L'S'....K",
	standIns: map[string]string{
		"D": "D!", "+P": "I", "+C": "O", "+V": "W", "+S": "G", "+J": "G", "+L": "G", "+Y": "G", "+T": "G",
		Flag: "K", Paw: "M", // which are never in a hand
	},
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
