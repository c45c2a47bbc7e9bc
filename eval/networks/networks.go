// Package networks holds the networks that have beaten their game's hand-written evaluation, each
// beside the script that trains it. It serves the oddboard binary.
package networks

import _ "embed"

//go:embed vesquj.nnue
var vesquj []byte

//go:embed meggido.nnue
var meggido []byte

//go:embed fivequarters.nnue
var fivequarters []byte

//go:embed chess.nnue
var chess []byte

// Network is a network's file, and the variants in which it has won a match.
type Network struct {
	File   []byte
	Serves []string
}

// All lists the networks.
var All = []Network{
	{vesquj, []string{"vesquj"}},
	{meggido, []string{"meggido"}},
	{fivequarters, []string{
		"fivequarters", "fivequarters-halfpawn", "fivequarters-pawnless", "fivequarters-great", "fivequarters-pawnless-great",
	}},
	{chess, []string{"chess"}},
}
