// Package networks holds the networks that have beaten their game's hand-written evaluation,
// beside the scripts that train them. It serves the oddboard binary.
package networks

import _ "embed"

var (
	//go:embed vesquj.nnue
	vesquj []byte
	//go:embed meggido.nnue
	meggido []byte
	//go:embed chess.nnue
	chess []byte
	//go:embed fivequarters.nnue
	fivequarters []byte
	//go:embed fivequarters+teams.nnue
	teams []byte
	//go:embed fivequarters+ring.nnue
	ring []byte
	//go:embed fivequarters+bishogi.nnue
	bishogi []byte
	//go:embed fivequarters+bishogi+teams.nnue
	bishogiTeams []byte
	//go:embed fivequarters+bishogi+handicap.nnue
	bishogiHandicap []byte
)

// Network is a network's file, and the variants over which it has won a match.
type Network struct {
	File   []byte
	Serves []string
}

// All lists the networks.
var All = []Network{
	{vesquj, []string{"vesquj"}},
	{meggido, []string{"meggido"}},
	{chess, []string{"chess"}},
	{fivequarters, onEveryArray("")},
	{teams, onEveryArray("+teams")},
	{ring, onEveryArray("+ring")},
	{bishogi, onEveryArray("+bishogi")},
	{bishogiTeams, onEveryArray("+bishogi+teams")},
	{bishogiHandicap, onEveryArray("+bishogi+handicap")},
}

func onEveryArray(ruleSets string) (variants []string) {
	for _, array := range []string{"", "-halfpawn", "-pawnless", "-great", "-pawnless-great"} {
		variants = append(variants, "fivequarters"+array+ruleSets)
	}
	return variants
}
