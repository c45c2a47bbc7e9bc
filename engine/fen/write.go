package fen

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Write returns the canonical FEN of a Setup, with the hands in the order given.
func (f Format) Write(setup Setup) string {
	var out strings.Builder
	for rank := f.Ranks - 1; rank >= 0; rank-- {
		writeRank(&out, setup.Board[rank*f.Files:][:f.Files])
		if rank > 0 {
			out.WriteByte('/')
		}
	}
	if f.Drops {
		out.WriteByte('[')
		for _, piece := range setup.Hands {
			out.WriteString(piece.String())
		}
		out.WriteByte(']')
	}
	fmt.Fprintf(&out, " %c %s %s %d %d", "wb"[setup.Turn],
		cmp.Or(setup.Castling, "-"), cmp.Or(setup.EnPassant, "-"), setup.Quiet, setup.Round)
	return out.String()
}

func writeRank(out *strings.Builder, cells []Piece) {
	gap := 0
	for _, piece := range cells {
		if piece.Letter == 0 {
			gap++
			continue
		}
		if gap > 0 {
			out.WriteString(strconv.Itoa(gap))
			gap = 0
		}
		out.WriteString(piece.String())
	}
	if gap > 0 {
		out.WriteString(strconv.Itoa(gap))
	}
}

// Diagram draws a small board, one letter a cell.
func (f Format) Diagram(setup Setup) string {
	var out strings.Builder
	for rank := f.Ranks - 1; rank >= 0; rank-- {
		fmt.Fprintf(&out, "%d ", rank+1)
		for _, piece := range setup.Board[rank*f.Files:][:f.Files] {
			if piece.Letter == 0 {
				out.WriteString(" .")
			} else {
				out.WriteString(" " + piece.String())
			}
		}
		out.WriteByte('\n')
	}
	out.WriteString("  ")
	for file := range f.Files {
		fmt.Fprintf(&out, " %c", 'a'+file)
	}
	return out.String() + "\n"
}
