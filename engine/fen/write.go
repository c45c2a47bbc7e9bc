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
	fmt.Fprintf(&out, " %c %s %s", "wb"[setup.Turn], cmp.Or(setup.Castling, "-"), cmp.Or(setup.EnPassant, "-"))
	if setup.Checks != nil {
		fmt.Fprintf(&out, " %d+%d", setup.Checks[0], setup.Checks[1])
	}
	fmt.Fprintf(&out, " %d %d", setup.Quiet, setup.Round)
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

// Diagram draws the board, one letter a cell, or two in a game with Marks.
func (f Format) Diagram(setup Setup) string {
	margin, width := len(strconv.Itoa(f.Ranks)), 2
	if f.Marks {
		width++
	}
	var out strings.Builder
	for rank := f.Ranks - 1; rank >= 0; rank-- {
		fmt.Fprintf(&out, "%*d ", margin, rank+1)
		for _, piece := range setup.Board[rank*f.Files:][:f.Files] {
			if piece.Letter == 0 {
				piece.Letter = '.'
			}
			fmt.Fprintf(&out, "%*s", width, piece)
		}
		out.WriteByte('\n')
	}
	out.WriteString(strings.Repeat(" ", margin+1))
	for file := range f.Files {
		fmt.Fprintf(&out, "%*c", width, 'a'+file)
	}
	return out.String() + "\n"
}
