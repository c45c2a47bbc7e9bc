package engine

import (
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/chess"
	"oddboard/engine/fivequarters"
	"oddboard/engine/meggido"
	"oddboard/engine/rules"
	"oddboard/engine/vesquj"
)

// families holds the games. It is the only list of them.
var families = []rules.Family{
	rules.Alone(chess.Variant),
	rules.Alone(vesquj.Variant),
	rules.Alone(meggido.Variant),
	fivequarters.Family(),
}

// Variant is a game's rules. Get one from Variants or FindVariant.
type Variant struct{ rules *rules.Variant }

// Seat describes one army of a game: its Name, its Letter in FEN, and the Player who moves it.
type Seat = rules.Seat

// Variants returns the games on offer, orthodox chess first. Of Fivequarters it lists each array,
// and each rule set on the Simple array.
func Variants() []Variant {
	var variants []Variant
	for _, family := range families {
		for _, v := range family.Listed {
			variants = append(variants, Variant{v})
		}
	}
	return variants
}

// FindVariant returns the game with a name or title, in any case. A Fivequarters array may be
// followed by any valid mix of rule sets, in any order. The error lists the choices, or names the clash.
func FindVariant(name string) (Variant, error) {
	var names []string
	for _, v := range Variants() {
		if plain(name) == plain(v.Name()) || plain(name) == plain(v.Title()) {
			return v, nil
		}
		names = append(names, v.Name())
	}
	for _, family := range families {
		if family.Find == nil {
			continue
		}
		if mix, err := family.Find(name); mix != nil || err != nil {
			return Variant{mix}, err
		}
	}
	return Variant{}, fmt.Errorf("unknown variant %.64q; choose from %s", name, strings.Join(names, ", "))
}

var separators = strings.NewReplacer(" ", "", "\t", "", "-", "", "_", "")

func plain(name string) string { return separators.Replace(strings.ToLower(name)) }

// Name returns the canonical name, as in UCI_Variant.
func (v Variant) Name() string { return v.rules.Name }

// Title returns the name as people write it.
func (v Variant) Title() string { return v.rules.Title }

// Summary describes the game in one line.
func (v Variant) Summary() string { return v.rules.Summary }

// StartFEN returns the opening position.
func (v Variant) StartFEN() string { return v.rules.StartFEN }

// Size returns the width and height of the board.
func (v Variant) Size() (files, ranks int) { return v.rules.Files, v.rules.Ranks }

// Seats returns the armies in turn order. An army's number is its index here.
func (v Variant) Seats() []Seat { return slices.Clone(v.rules.Seats) }

// Players returns the number of players, which can be below the number of armies.
func (v Variant) Players() int { return v.rules.Players() }

// Rules returns the game as the search and the evaluations know it. It serves the oddboard binary.
func (v Variant) Rules() *rules.Variant { return v.rules }
