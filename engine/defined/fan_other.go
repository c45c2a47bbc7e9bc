//go:build !amd64

package defined

import "oddboard/engine/rules"

const hasVectors = false

func listVector(*fanTables, *[cellSlots]rules.Piece, *CellSet, uint8, uint32, *rules.Move) int {
	return 0
}

func seeVector(*fanTables, *[cellSlots]rules.Piece, *CellSet, *Sight) int { return 0 }
