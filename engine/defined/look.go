package defined

import (
	"slices"

	"oddboard/engine/rules"
)

// custom is what a tradition calls a piece, and writes on each army's.
type custom struct {
	name  string
	signs [2]string
}

func alike(name, sign string) custom { return custom{name, [2]string{sign, sign}} }

// tradition is the look of the games that share a variantTemplate.
type tradition struct {
	rules.Look
	// pieces goes by a type's key. A promoted piece has the keys of what it was and of what it is, joined by "+".
	pieces map[string]custom
}

var traditions = map[string]tradition{
	"shogi": {
		rules.Look{Board: rules.Grid, Pieces: rules.Wedges, Notation: rules.Hodges, Sides: []string{"Sente", "Gote"}},
		map[string]custom{
			"king": {"King", [2]string{"玉", "王"}}, "gold": alike("Gold", "金"),
			"rook": alike("Rook", "飛"), "rook+bers": alike("Dragon", "龍"),
			"bishop": alike("Bishop", "角"), "bishop+dragonHorse": alike("Horse", "馬"),
			"bers": alike("Dragon", "龍"), "dragonHorse": alike("Horse", "馬"),
			"silver": alike("Silver", "銀"), "silver+gold": alike("Promoted Silver", "全"),
			"shogiKnight": alike("Knight", "桂"), "shogiKnight+gold": alike("Promoted Knight", "圭"),
			"lance": alike("Lance", "香"), "lance+gold": alike("Promoted Lance", "杏"),
			"shogiPawn": alike("Pawn", "歩"), "shogiPawn+gold": alike("Tokin", "と"),
		},
	},
	"xiangqi": {
		rules.Look{Board: rules.Points, Pieces: rules.Discs, Notation: rules.WXF, Sides: []string{"Red", "Black"}},
		map[string]custom{
			"king": {"General", [2]string{"帥", "將"}}, "fers": {"Advisor", [2]string{"仕", "士"}},
			"elephant": {"Elephant", [2]string{"相", "象"}}, "horse": {"Horse", [2]string{"傌", "馬"}},
			"rook": {"Chariot", [2]string{"俥", "車"}}, "cannon": {"Cannon", [2]string{"炮", "砲"}},
			"soldier": {"Soldier", [2]string{"兵", "卒"}},
		},
	},
}

// customOf returns nothing for a piece that the game's tradition does not know, or that its definition has named.
func (g *Game) customOf(kind Kind) custom {
	plain := g.def.TypeOf(kind.Spelling.Letter)
	key, given := plain.Key(), g.def.Pieces[plain].Names
	if kind.Spelling.Promoted {
		key += "+" + kind.Type.Key()
	}
	if given[0] != "" || kind.Spelling.Promoted && given[1] != "" {
		return custom{}
	}
	return traditions[g.def.XBoard.Template].pieces[key]
}

func (g *Game) look() rules.Look {
	tradition, isKnown := traditions[g.def.XBoard.Template]
	if !isKnown {
		return rules.Look{}
	}
	look := tradition.Look
	look.Signs = map[string][2]string{}
	for _, kind := range g.kinds[1:] {
		if custom := g.customOf(kind); custom.name != "" {
			look.Signs[kind.Letter()] = custom.signs
		}
	}
	// WXF has words only for Xiangqi's own moves, and one digit for a file.
	isStrange := func(k Kind) bool { return g.customOf(k).name == "" || g.mostPromotions(k) > 0 }
	if look.Notation == rules.WXF && (g.def.Drops.Allowed || g.def.Files > 9 || slices.ContainsFunc(g.kinds[1:], isStrange)) {
		look.Notation = rules.Algebraic
	}
	return look
}
