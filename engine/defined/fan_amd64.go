package defined

import (
	"golang.org/x/sys/cpu"

	"oddboard/engine/rules"
)

var hasVectors = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512BITALG && cpu.X86.HasBMI1

//go:noescape
func listVector(t *fanTables, board *[cellSlots]rules.Piece, pieces *CellSet, wanted uint8, skip uint32, list *rules.Move) int

//go:noescape
func seeVector(t *fanTables, board *[cellSlots]rules.Piece, pieces *CellSet, sights *Sight) int
