package dialect

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"oddboard/engine"
)

// Placement writes a board as FEN does, given the text of each cell, or "" for an empty one.
func Placement(files, ranks int, cell func(engine.Square) string) string {
	rows := make([]string, ranks)
	for rank := range ranks {
		row, gap := &rows[ranks-1-rank], 0
		for file := range files {
			text := cell(engine.Square{File: file, Rank: rank})
			if text == "" {
				gap++
			}
			if gap > 0 && (text != "" || file == files-1) {
				*row, gap = *row+strconv.Itoa(gap), 0
			}
			*row += text
		}
	}
	return strings.Join(rows, "/")
}

var cellOrGap = regexp.MustCompile(`[0-9]+|\+?.['~]?`)

// Cells undoes Placement for the board of a well-formed FEN, or of a highlight.
func Cells(fen string) map[engine.Square]string {
	board, _, _ := strings.Cut(fen, " ")
	board, _, _ = strings.Cut(board, "[")
	rows := strings.Split(board, "/")
	cells := map[engine.Square]string{}
	for i, row := range rows {
		sq := engine.Square{Rank: len(rows) - 1 - i}
		for _, token := range cellOrGap.FindAllString(row, -1) {
			width, notGap := strconv.Atoi(token)
			if notGap != nil {
				cells[sq], width = token, 1
			}
			sq.File += width
		}
	}
	return cells
}

// Square reads the name of a cell, in either case.
func (d Dialect) Square(text string) (engine.Square, error) {
	files, ranks := d.variant.Size()
	return ParseSquare(d.ownRanks(text), files, ranks)
}

// ParseSquare is Square for a board of any size.
func ParseSquare(text string, files, ranks int) (engine.Square, error) {
	if text != "" {
		file := int(text[0]|0x20) - 'a'
		rank, err := strconv.Atoi(text[1:])
		if err == nil && file >= 0 && file < files && rank >= 1 && rank <= ranks {
			return engine.Square{File: file, Rank: rank - 1}, nil
		}
	}
	return engine.Square{}, errors.New("no such square")
}
