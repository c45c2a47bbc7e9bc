package dialect

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/engine/defined/betza"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// courierOpening is XBoard's array, from before the four opening moves with which the engine's own starts.
const courierOpening = "rnebmkfwbenr/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/RNEBMKFWBENR w - - 0 1"

// native lists the defined games that XBoard knows, and for which it ignores a setup.
var native = []string{"capablanca", "grand", "courier", "shatranj", "xiangqi", "shogi", "crazyhouse", "fischerandom", "3check", "giveaway"}

// XBoard 4.9 misreads rank 16.
const maxFiles, maxRanks = 16, 15

// fromDefinition returns the dialect of a game that has a definition.
func fromDefinition(v engine.Variant, g *defined.Game) Dialect {
	def := g.Definition()
	spelling := definedSpelling{
		fromZero: def.Ranks == 10, xiangqi: v.Name() == "xiangqi", chess960: def.Chess960,
		shogi: slices.ContainsFunc(g.Kinds(), func(k defined.Kind) bool { return k.Spelling.Promoted }),
	}
	d := Dialect{name: v.Name(), variant: v, oversized: def.Files > maxFiles || def.Ranks > maxRanks, spelling: spelling}
	guide := v.Guide()
	for _, kind := range slices.Backward(g.Kinds()) {
		if !kind.Spelling.Promoted && !kind.Spelling.FormerPawn && (def.PromotionPieceTypes[rules.White] | def.PromotionPieceTypes[rules.Black]).Has(kind.Type) {
			d.promotions = append(d.promotions, Kind{kind.Letter(), guide.Piece(kind.Letter()).Name})
		}
	}
	if d.name == "courier" {
		d.opening = courierOpening
	}
	if slices.Contains(native, d.name) {
		return d
	}
	table, parent := pieceTable(g), def.XBoard.Template
	if spelling.shogi && parent == "fairy" {
		parent = "shogi" // under no other does XBoard ask whether to promote
	}
	pockets := def.XBoard.PocketSize
	if pockets == 0 && def.Drops.Allowed {
		pockets = len(capitals.FindAllString(table[:len(table)/2-1], -1))
	}
	d.layout = fmt.Sprintf("(%s) %dx%d+%d_%s", table, def.Files, def.Ranks, pockets, parent)
	for _, kind := range g.Kinds()[1:] {
		if moves := movesOf(g, kind); !kind.Spelling.FormerPawn && moves != "" {
			d.pieces = append(d.pieces, kind.Letter()+"& "+moves)
		}
	}
	return d
}

var capitals = regexp.MustCompile(`[A-Z]`)

// XBoard's pictures, by their usual letters. A promoted piece is the one eleven places on, and the King comes last.
const (
	pictures      = "PNBRQFEACWMOHIJGDVLSU"
	promotedShift = 11
	lancePicture  = 18 // which XBoard treats as a pawn
)

// usualPictures gives the picture that suits a predefined piece, by its key.
var usualPictures = map[string]byte{
	"pawn": 'P', "shogiPawn": 'P', "soldier": 'P', "knight": 'N', "horse": 'N', "shogiKnight": 'N', "bishop": 'B', "rook": 'R',
	"queen": 'Q', "fers": 'F', "silver": 'F', "alfil": 'E', "elephant": 'E', "fersAlfil": 'E', "archbishop": 'A',
	"chancellor": 'C', "wazir": 'W', "gold": 'W', "commoner": 'M', "cannon": 'O', "janggiCannon": 'O',
}

// pieceTable returns the letter of each of XBoard's pictures: the definition's own table, or one made to suit.
func pieceTable(g *defined.Game) string {
	def := g.Definition()
	if stated := def.XBoard.PieceToChar; stated != "" && stated != "-" {
		return stated
	}
	table := []byte(strings.Repeat(".", 2*(len(pictures)+1)-1))
	marks := map[byte]byte{}
	var plain []defined.Kind
	for _, kind := range g.Kinds()[1:] {
		switch {
		case kind.Spelling.Promoted:
			marks[kind.Spelling.Letter] = '+'
		case kind.Spelling.FormerPawn:
			marks[kind.Spelling.Letter] = '~'
		case kind.Type != definition.King:
			plain = append(plain, kind)
		}
	}
	place := func(letter byte, at int) bool {
		mark := marks[letter]
		if at < 0 || table[at] != '.' || mark != 0 && (at >= promotedShift || table[at+promotedShift] != '.') {
			return false
		}
		table[at] = letter
		if mark != 0 {
			table[at+promotedShift] = mark
		}
		return true
	}
	plain = slices.DeleteFunc(plain, func(kind defined.Kind) bool {
		picture := usualPictures[kind.Type.Key()]
		if def.PromotionPawnTypes[rules.White].Has(kind.Type) {
			picture = 'P'
		}
		return place(kind.Spelling.Letter, strings.IndexByte(pictures, picture))
	})
	for _, kind := range plain {
		// The pictures of fairy pieces come first, so that nothing looks like a chess piece that is none.
		for _, at := range slices.Concat(span(strings.IndexByte(pictures, 'F'), len(pictures)), span(1, len(table))) {
			if at != lancePicture && place(kind.Spelling.Letter, at) {
				break
			}
		}
	}
	used := max(len(strings.TrimRight(string(table), ".")), len(pictures))
	white := string(table[:used]) + string(rune(max(def.Pieces[definition.King].Letter, '.')))
	return white + strings.ToLower(white)
}

func span(from, to int) (numbers []int) {
	for n := from; n < to; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// movesOf writes a kind's moves in XBoard's form of Betza's notation.
func movesOf(g *defined.Game, kind defined.Kind) string {
	def := g.Definition()
	if kind.Type == definition.Pawn {
		moves := "fmWfceF"
		if def.DoubleStep {
			moves += "ifmnD"
		}
		if def.TripleStepRegion != [2]definition.Region{} {
			moves += "ifmW3"
		}
		return moves
	}
	moves := brackets.ReplaceAllStringFunc(def.Pieces[kind.Type].Betza, unbend)
	if def.Castling.Allowed && kind.Type == def.Castling.King[rules.White] {
		for side, distance := range g.CastlingDistances() {
			if distance > 0 {
				moves += fmt.Sprintf("i%cO%d", "rl"[side], distance)
			}
		}
	}
	return moves
}

var brackets = regexp.MustCompile(`[a-z]*\[.*?\]`)

// unbend writes a bent rider as a move of two legs, since XBoard has no brackets. It can do that for a
// step that turns by an eighth. Any other keeps only its first leg, and needs legality testing to be off.
func unbend(text string) string {
	movement, _ := betza.Parse(text) // the definition was valid
	part := movement[0]
	modifiers, first, _ := strings.Cut(text[:strings.IndexAny(text, "?-")], "[")
	legs := string([]byte{part.Atom, part.Bend.Atom})
	if part.Range != 1 || legs != "FW" && legs != "WF" {
		return modifiers + first
	}
	bent := "afs" + legs[:1]
	if part.Bend.Range > 1 {
		bent = "y" + bent
	}
	if part.MustBend {
		return bent
	}
	return modifiers + first + bent
}
