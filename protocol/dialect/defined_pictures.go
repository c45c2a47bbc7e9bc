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

// wildcards may make any move, unless XBoard is told how they move.
var wildcards = []picture{cobra, hawk}

// sparePictures has the fairy pieces first, so that nothing looks like a chess piece that is none.
// Those that WinBoard lacks are left for a game of more kinds than it can show.
func sparePictures(parent string) []picture {
	spare := []picture{
		ferz, elephant, swords, star, turban, helmet, cannon, nightrider, mitre, tower, coronet, chancellor, hawk, cobra,
		unicorn, lion, zebra, camel, wolf, spear, knight, bishop, rook, queen, cub,
	}
	if parent == "shogi" { // where XBoard draws a king for the one, and a second lance for the other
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
func pieceTable(g *defined.Game, parent string, untold func(defined.Kind) bool) string {
	stated := g.Definition().XBoard.PieceToChar
	sides := readTable(stated)
	for _, kind := range g.Kinds()[1:] {
		shows := func(side gallery) bool {
			p, found := side.find(kind.Spelling.String())
			return found && (p.isInWinBoard() || !inWinBoard)
		}
		if !kind.Spelling.FormerPawn && !slices.ContainsFunc(sides, shows) {
			return hang(g, sparePictures(parent), untold).String()
		}
	}
	return stated
}

// hang gives each kind a picture. A kind is untold if XBoard cannot be told its moves.
func hang(g *defined.Game, spare []picture, untold func(defined.Kind) bool) gallery {
	hung, left := gallery{}, slices.Clone(g.Kinds()[1:])
	// A promoted pawn must be eleven places after the piece that it has become.
	needsPair := func(kind defined.Kind) bool {
		return slices.ContainsFunc(g.Kinds()[1:], func(k defined.Kind) bool {
			return k.Spelling.FormerPawn && k.Letter() == kind.Letter()
		})
	}
	offer := func(choices func(defined.Kind) []picture) {
		left = slices.DeleteFunc(left, func(kind defined.Kind) bool {
			return kind.Spelling.FormerPawn || hung.add(kind, choices(kind), needsPair(kind))
		})
	}
	only := func(suits func(defined.Kind) bool, choices []picture) func(defined.Kind) []picture {
		return func(kind defined.Kind) []picture {
			if suits(kind) {
				return choices
			}
			return nil
		}
	}
	usual := func(kind defined.Kind) []picture {
		p, has := usualPictures[kind.Type.Key()]
		base, isHung := hung.find(string(kind.Spelling.Letter))
		switch {
		case kind.Spelling.Promoted:
			p, has = base+promotedShift, isHung && base < promotedShift && slices.Contains(spare, base+promotedShift)
		case kind.Type != definition.King && g.Definition().PromotionPawnTypes[rules.White].Has(kind.Type):
			p, has = pawn, true
		}
		if has {
			return []picture{p}
		}
		return nil
	}
	offer(only(func(kind defined.Kind) bool {
		return untold(kind) && !slices.ContainsFunc(usual(kind), func(p picture) bool { return p == pawn || p == king })
	}, slices.DeleteFunc(slices.Clone(wildcards), func(p picture) bool { return !slices.Contains(spare, p) })))
	offer(usual)
	offer(only(needsPair, spare))
	offer(only(func(kind defined.Kind) bool { return !kind.Spelling.Promoted }, spare))
	offer(usual)
	needsPair = func(defined.Kind) bool { return false } // none is left
	offer(func(defined.Kind) []picture { return spare })
	return hung
}

// add gives a kind the first of some pictures that is free, and reports whether there was one.
func (g gallery) add(kind defined.Kind, choices []picture, paired bool) bool {
	i := slices.IndexFunc(choices, func(p picture) bool {
		return g[p] == "" && (!paired || p < promotedShift && g[p+promotedShift] == "")
	})
	if i < 0 {
		return false
	}
	p, letter := choices[i], string(kind.Spelling.Letter)
	switch {
	case !kind.Spelling.Promoted:
		g[p] = letter
	case g[p-promotedShift] == letter && p <= lion:
		g[p] = "+"
	default:
		g[p] = "^" + letter
	}
	if paired {
		g[p+promotedShift] = "~"
	}
	return true
}
