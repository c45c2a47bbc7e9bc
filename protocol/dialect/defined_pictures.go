package dialect

import (
	"slices"

	"oddboard/engine/defined"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// usualPictures gives the picture that suits a predefined piece, by its key.
var usualPictures = map[string]picture{
	"pawn": pawn, "shogiPawn": pawn, "soldier": pawn, "knight": knight, "horse": knight, "shogiKnight": knight,
	"bishop": bishop, "rook": rook, "queen": queen, "king": king, "fers": ferz, "silver": ferz,
	"alfil": elephant, "elephant": elephant, "fersAlfil": elephant, "archbishop": swords, "chancellor": star,
	"wazir": turban, "gold": turban, "commoner": helmet, "cannon": cannon, "janggiCannon": cannon,
}

// sparePictures has the fairy pieces first, so that nothing looks like a chess piece that is none.
// Those that WinBoard lacks are left for a game of more kinds than it can show.
func sparePictures(shogi bool) []picture {
	spare := []picture{
		ferz, elephant, swords, star, turban, helmet, cannon, nightrider, mitre, tower, coronet, chancellor, hawk, cobra,
		unicorn, lion, zebra, camel, wolf, spear, knight, bishop, rook, queen, cub,
	}
	if shogi { // where XBoard draws a king for the one, and a lance for the queen as well as the other
		spare = slices.DeleteFunc(spare, func(p picture) bool { return p == hawk || p == spear })
	}
	for p := range king {
		if !p.isInWinBoard() {
			spare = append(spare, p)
		}
	}
	return spare
}

// pieceTable returns the definition's own table if that shows every piece, and otherwise one made to suit.
func pieceTable(g *defined.Game, parent string, moves map[defined.Kind]string) string {
	stated := g.Definition().XBoard.PieceToChar
	sides := readTable(stated)
	for _, kind := range g.Kinds()[1:] {
		shows := func(side gallery) bool {
			p, found := side.find(kind.Spelling.String())
			return found && (p.isInWinBoard() || !inWinBoard)
		}
		if !kind.Spelling.FormerPawn && !slices.ContainsFunc(sides, shows) {
			return curator{g, parent == "shogi", moves, gallery{}}.hang().String()
		}
	}
	return stated
}

// curator gives each kind of a game a picture.
type curator struct {
	game  *defined.Game
	shogi bool                    // is the parent
	moves map[defined.Kind]string // as XBoard is told them
	hung  gallery
}

// hang offers pictures in rounds, first to the kinds that need a certain one.
func (c curator) hang() gallery {
	left := slices.DeleteFunc(slices.Clone(c.game.Kinds()[1:]), func(kind defined.Kind) bool { return kind.Spelling.FormerPawn })
	spare := sparePictures(c.shogi)
	offer := func(pictures []picture, suits func(defined.Kind, picture) bool) {
		left = slices.DeleteFunc(left, func(kind defined.Kind) bool {
			i := slices.IndexFunc(pictures, func(p picture) bool { return c.hung[p] == "" && suits(kind, p) })
			if i >= 0 {
				c.add(kind, pictures[i])
			}
			return i >= 0
		})
	}
	offer([]picture{pawn, king}, c.isUsual)
	// These two may make any move, unless XBoard is told how they move.
	offer(spare, func(kind defined.Kind, p picture) bool { return c.moves[kind] == "" && (p == hawk || p == cobra) })
	offer(spare, func(kind defined.Kind, p picture) bool { return c.isUsual(kind, p) && c.allowsForms(kind, p) })
	offer(spare, func(kind defined.Kind, p picture) bool { return c.hasForms(kind) && c.allowsForms(kind, p) })
	offer(spare, c.isUsual)
	offer(spare, func(defined.Kind, picture) bool { return true })
	return c.hung
}

func (c curator) isUsual(kind defined.Kind, p picture) bool {
	usual, has := usualPictures[kind.Type.Key()]
	switch {
	case kind.Spelling.Promoted:
		return c.isPartner(kind, p)
	case kind.Type != definition.King && c.game.Definition().PromotionPawnTypes[rules.White].Has(kind.Type):
		return p == pawn
	case c.shogi && kind.Type.Key() == "lance":
		return p == queen
	}
	return has && p == usual
}

// isPartner reports whether a picture is the one that XBoard takes for a promoted kind's, unless told otherwise.
func (c curator) isPartner(promoted defined.Kind, p picture) bool {
	return p <= lion && c.hung[p-promotedShift] == string(promoted.Spelling.Letter)
}

// has reports whether the game has a kind that FEN spells so.
func (c curator) has(spelling string) bool {
	return slices.ContainsFunc(c.game.Kinds()[1:], func(kind defined.Kind) bool { return kind.Spelling.String() == spelling })
}

// hasForms reports whether a kind promotes as in Shogi, or may have been a pawn.
func (c curator) hasForms(kind defined.Kind) bool {
	return c.has("+"+kind.Letter()) || c.has(kind.Letter()+"~")
}

// allowsForms reports whether XBoard can follow a kind's other forms, if it has a picture.
func (c curator) allowsForms(kind defined.Kind, p picture) bool {
	return (!c.has("+"+kind.Letter()) || p < turban) && (!c.has(kind.Letter()+"~") || c.hasFreePartner(p))
}

func (c curator) hasFreePartner(p picture) bool {
	return p < promotedShift && c.hung[p+promotedShift] == ""
}

func (c curator) add(kind defined.Kind, p picture) {
	letter := string(kind.Spelling.Letter)
	switch {
	case !kind.Spelling.Promoted:
		c.hung[p] = letter
	case c.isPartner(kind, p):
		c.hung[p] = "+"
	default:
		c.hung[p] = "^" + letter
	}
	if c.has(kind.Letter()+"~") && c.hasFreePartner(p) {
		c.hung[p+promotedShift] = "~"
	}
}
