package bench

import (
	"embed"
	"slices"
	"strings"

	"oddboard/engine"
)

// suite is the benchmark of one variant. Its positions are in positions/VARIANT.fen, one a line.
type suite struct {
	variant string
	depth   int
	// peerPlays is the nearest game that other engines know; empty for a suite left out of comparisons.
	peerPlays string
	// Each side's perft depth gives it a run of the order of a second.
	perftDepth, peerPerftDepth int
}

var suites = []suite{
	{variant: "vesquj", depth: 15, peerPlays: "losalamos", perftDepth: 6, peerPerftDepth: 6},
	{variant: "chess", depth: 15, peerPlays: "chess", perftDepth: 6, peerPerftDepth: 5},
	{variant: "meggido", depth: 10, peerPlays: "shogi", perftDepth: 4, peerPerftDepth: 5},
	{variant: "fivequarters", depth: 22},
	{variant: "fivequarters+teams", depth: 16},
	{variant: "fivequarters-pawnless-great", depth: 22, peerPlays: "chess", perftDepth: 7, peerPerftDepth: 5},
}

// sameGames are the defined games that a comparison adds, since the peer plays them too.
var sameGames = []suite{
	{variant: "losalamos", depth: 15, peerPlays: "losalamos", perftDepth: 6, peerPerftDepth: 6},
	{variant: "capablanca", depth: 13, peerPlays: "capablanca", perftDepth: 5, peerPerftDepth: 5},
	{variant: "crazyhouse", depth: 13, peerPlays: "crazyhouse", perftDepth: 5, peerPerftDepth: 5},
	{variant: "shogi", depth: 13, peerPlays: "shogi", perftDepth: 5, peerPerftDepth: 5},
}

//go:embed positions
var positions embed.FS

// chosenSuites returns all the suites, or that of one variant. A variant without its own takes
// the depth of the first of its family, or a plain one.
func chosenSuites(only *engine.Variant) []suite {
	if only == nil {
		return suites
	}
	all := slices.Concat(suites, sameGames)
	if i := slices.IndexFunc(all, func(s suite) bool { return s.variant == only.Name() }); i >= 0 {
		return all[i : i+1]
	}
	chosen := suite{depth: 8, peerPlays: only.Name(), perftDepth: 4, peerPerftDepth: 4}
	if i := slices.IndexFunc(suites, func(s suite) bool { return s.variant == only.Rules().FamilyName() }); i >= 0 {
		chosen = suites[i]
	}
	chosen.variant = only.Name()
	return []suite{chosen}
}

// games returns the opening position, then those of the suite's file if it has one.
func (s suite) games() ([]*engine.Game, error) {
	v, err := engine.FindVariant(s.variant)
	if err != nil {
		return nil, err
	}
	games := []*engine.Game{engine.NewGame(v)}
	text, _ := positions.ReadFile("positions/" + s.variant + ".fen")
	for fen := range strings.Lines(string(text)) {
		game, err := engine.NewGameFromFEN(v, fen)
		if err != nil {
			return nil, err
		}
		games = append(games, game)
	}
	return games, nil
}
