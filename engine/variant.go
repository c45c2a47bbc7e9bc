package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"oddboard/engine/chess"
	"oddboard/engine/defined"
	"oddboard/engine/defined/definition"
	"oddboard/engine/fivequarters"
	"oddboard/engine/meggido"
	"oddboard/engine/rules"
	"oddboard/engine/vesquj"
)

// builtIn returns the games that need no file. It is the only list of them.
var builtIn = sync.OnceValue(func() []rules.Family {
	return append([]rules.Family{
		rules.Alone(chess.Variant),
		rules.Alone(vesquj.Variant),
		rules.Alone(meggido.Variant),
		fivequarters.Family(),
	}, withChess960(defined.BuiltIn())...)
})

func families() []rules.Family {
	return slices.Concat(slices.DeleteFunc(slices.Clone(builtIn()), isReplaced), loadedFamilies())
}

// Variant is a game's rules. Get one from Variants or FindVariant.
type Variant struct{ rules *rules.Variant }

// Seat describes one army of a game: its Name, its Letter in FEN, and the Player who moves it.
type Seat = rules.Seat

// Variants returns the games on offer: orthodox chess, the three that Oddboard was made for, those built
// in as definitions, and any that have been loaded. Of Fivequarters it lists each array, and each rule
// set on the Simple array.
func Variants() []Variant { return listed(families()) }

func listed(families []rules.Family) (variants []Variant) {
	for _, family := range families {
		for _, v := range family.Listed {
			variants = append(variants, Variant{v})
		}
	}
	return variants
}

// aliases holds other names that files give to the built-in games.
var aliases = map[string]string{"fischerrandom": "fischerandom", "threecheck": "3check", "koth": "kingofthehill"}

// match prefers a name that is exact.
func match(variants []Variant, name string) (v Variant, found bool) {
	i := slices.IndexFunc(variants, func(v Variant) bool { return strings.EqualFold(name, v.Name()) })
	if i < 0 {
		loose := cmp.Or(aliases[plain(name)], plain(name))
		i = slices.IndexFunc(variants, func(v Variant) bool { return loose == plain(v.Name()) || loose == plain(v.Title()) })
	}
	if i < 0 {
		return Variant{}, false
	}
	return variants[i], true
}

// otherNames holds more of them, which unlike the aliases a file may give to a game of its own.
var otherNames = map[string]string{
	"caparandom": "capablanca" + defined.Chess960Suffix, "capablancarandom": "capablanca" + defined.Chess960Suffix,
	"960": "fischerandom", "frc": "fischerandom", "fischerrandomchess": "fischerandom", "wild/fr": "fischerandom",
	"threecheckchess": "3check", "giveawaychess": "giveaway", "zh": "crazyhouse", "chinesechess": "xiangqi",
}

// FindVariant returns the game with a name or title, in any case. A Fivequarters array may be
// followed by any valid mix of rule sets, in any order, and a defined game that has castling by
// "+chess960" or "960". The error lists the choices, or names the clash.
func FindVariant(name string) (Variant, error) {
	variants := Variants()
	if v, found := match(variants, name); found {
		return v, nil
	}
	if err := refusal(name); err != nil {
		return Variant{}, err
	}
	for _, family := range slices.Backward(families()) { // a file's game may have a name that starts like an array's
		if family.Find == nil {
			continue
		}
		if mix, err := family.Find(name); mix != nil || err != nil {
			return Variant{mix}, err
		}
	}
	if usual, found := otherNames[plain(name)]; found {
		return FindVariant(usual)
	}
	if base, shuffled := strings.CutSuffix(name, "960"); shuffled {
		if v, found := match(variants, base); found && v.isDefined() {
			return v.Chess960(), nil
		}
	}
	names := make([]string, len(variants))
	for i, v := range variants {
		names[i] = v.Name()
	}
	advice := "; choose"
	if near := definition.Suggestion(name, names); near != "" {
		advice = near + " If not, choose"
	}
	return Variant{}, fmt.Errorf("unknown variant %.64q%s from %s, or a defined game with %s after it",
		name, advice, strings.Join(names, ", "), defined.Chess960Suffix)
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
