package defined

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

//go:embed builtin.ini
var builtInText string

// blurbs holds the title and the summary of each built-in game. Chess has none, since it is here only as a parent.
var blurbs = map[string][2]string{
	"capablanca":    {"Capablanca Chess", "10×8, with an Archbishop and a Chancellor"},
	"grand":         {"Grand Chess", "10×10, where a pawn promotes only to a piece that has been lost"},
	"shako":         {"Shako", "10×10, with Cannons and Elephants"},
	"courier":       {"Courier Chess", "12×8, the medieval game"},
	"losalamos":     {"Los Alamos Chess", "6×6, without Bishops"},
	"gardner":       {"Gardner's Minichess", "5×5"},
	"shatranj":      {"Shatranj", "the ancestor of chess"},
	"xiangqi":       {"Xiangqi", "Chinese chess"},
	"minixiangqi":   {"Mini Xiangqi", "7×7, without rules on chasing"},
	"shogi":         {"Shogi", "Japanese chess"},
	"minishogi":     {"Minishogi", "5×5, with drops"},
	"crazyhouse":    {"Crazyhouse", "chess with drops"},
	"fischerandom":  {"Chess960", "chess with castling from any array"},
	"3check":        {"Three-check", "chess that a third check also wins"},
	"kingofthehill": {"King of the Hill", "chess that a King in the centre also wins"},
	"racingkings":   {"Racing Kings", "a race to the last rank, with no checks"},
	"giveaway":      {"Giveaway", "captures are compulsory, and losing every piece wins"},
	"extinction":    {"Extinction Chess", "losing the last piece of any kind loses"},
	"breakthrough":  {"Breakthrough", "a race of pawns to the last rank"},
	"antichess":     {"Antichess", "Giveaway without castling, as lichess plays it"},
	"horde":         {"Horde", "36 pawns must mate before they are all captured"},
	"atomic":        {"Atomic", "a capture blows up the pieces around it"},
	"nocheckatomic": {"No-check Atomic", "Atomic in which a King may be left attacked"},
	"pocketknight":  {"Pocket Knight", "chess with a Knight in hand"},
	"janus":         {"Janus Chess", "10×8, with two Januses, which move as Bishop or Knight"},
	"embassy":       {"Embassy Chess", "Capablanca Chess with the array of Grand Chess"},
	"gorogoro":      {"Gorogoro Shogi", "5×6, with drops"},
}

// Yields reports whether a file may give a built-in game's name to one of its own, which then takes its place. Files
// have had to define these for themselves, as parents.
func Yields(name string) bool {
	return slices.Contains([]string{"antichess", "horde", "atomic", "nocheckatomic", "pocketknight", "janus", "embassy", "gorogoro"}, name)
}

var builtIn = sync.OnceValue(func() []*definition.Definition { return readBuiltIn(builtInText, nil) })

// readBuiltIn reads definitions of the engine's own. Their tests check what Read would, so that is not done at every start.
func readBuiltIn(text string, parents []*definition.Definition) []*definition.Definition {
	reader := definition.Reader{Parents: parents, Taken: func(string) bool { return false }}
	games, _ := reader.Read(text)
	for _, def := range games {
		def.Text = ""
	}
	return games
}

// BuiltIn returns the games that need no file.
var BuiltIn = sync.OnceValue(func() (families []rules.Family) {
	for _, def := range builtIn() {
		if blurb, listed := blurbs[def.Name]; listed {
			g, _ := newGame(def)
			if def.Chess960 { // its children inherit the rights as chess writes them, but it names the rooks' files
				g.variant.StartFEN = strings.Replace(def.StartFEN, "KQkq", "HAha", 1)
			}
			g.variant.Title, g.variant.Summary = blurb[0], blurb[1]
			family := g.family()
			if def.Name == "courier" {
				family.Find = findForm(g.variant, XBoardCourier, "by XBoard's rules", newXBoardCourier)
			}
			families = append(families, family)
		}
	}
	return families
})

// Read returns the games of a file that can be played, and every fault. A name that is taken belongs to a built-in game.
func Read(path, text string, taken func(name string) bool) (families []rules.Family, faults []definition.Fault) {
	checked := map[string]*Game{}
	reader := definition.Reader{Parents: builtIn(), Taken: taken, Check: func(def *definition.Definition) []definition.Fault {
		g, fault := newGame(def)
		if fault != nil {
			return []definition.Fault{*fault}
		}
		checked[def.Name], g.variant.DefinitionPath = g, path
		return g.checkStart()
	}}
	games, faults := reader.Read(text)
	for _, def := range games {
		families = append(families, checked[def.Name].family())
	}
	return families, faults
}

// sketchStart returns the opening position, with tables for only the pieces where they stand.
func (g *Game) sketchStart() (*Position, error) {
	return newTables(g, func(piece rules.Piece, from rules.Cell) bool { return g.start.Board[from] == g.spelling(piece) }).arrange(g.start)
}

// checkStart returns what is wrong with the opening position, and gives the variant its canonical FEN.
func (g *Game) checkStart() []definition.Fault {
	p, err := g.sketchStart()
	if err != nil {
		return []definition.Fault{g.def.Fault("startFen", "%v", err)}
	}
	if p.State().Is(rules.Decided) {
		return []definition.Fault{g.def.Fault("startFen", "the game is over before it starts, by %s", p.Outcome("").Reason)}
	}
	if g.start.EnPassant == "" { // the sketch does not know the moves that could have led to that
		g.variant.StartFEN = p.FEN()
	}
	return append(p.castlingWarnings(), g.countWarnings()...)
}

// Chess960Suffix follows a game's name to name its form with the castling of Chess960.
const Chess960Suffix = "+chess960"

// XBoardCourier names the form of courier that XBoard knows by that name.
const XBoardCourier = "courier-xboard"

// newXBoardCourier returns the game as XBoard referees it, which an engine cannot overrule. It is no parent,
// since Fairy-Stockfish does not know it.
func newXBoardCourier() *Game {
	games := readBuiltIn("["+XBoardCourier+`:courier]
startFen = rnebmkfwbenr/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/RNEBMKFWBENR w - - 0 1
stalemateValue = draw
extinctionValue = none`, builtIn())
	g, _ := newGame(games[0])
	return g
}

// family returns the game, and by name its form for Chess960 if it has castling.
func (g *Game) family() rules.Family {
	family := rules.Alone(g.variant)
	if g.def.Chess960 || !g.castlesAtAll() {
		return family
	}
	family.Find = findForm(g.variant, g.def.Name+Chess960Suffix, "with Chess960 castling", func() *Game {
		def := g.def
		def.Name, def.Chess960 = def.Name+Chess960Suffix, true
		form, _ := newGame(&def) // it differs in nothing that can be a fault
		return form
	})
	return family
}

// findForm returns the Find of a family with one unlisted form, which is built when it is first asked for.
func findForm(usual *rules.Variant, name, difference string, build func() *Game) func(string) (*rules.Variant, error) {
	form := sync.OnceValue(func() *rules.Variant {
		g := build()
		g.checkStart()
		v := g.variant
		v.Family, v.Title, v.Summary, v.DefinitionPath = usual.Name, usual.Title+" "+difference, usual.Summary, usual.DefinitionPath
		return v
	})
	return func(sought string) (*rules.Variant, error) {
		if !strings.EqualFold(sought, name) {
			return nil, nil
		}
		return form(), nil
	}
}
