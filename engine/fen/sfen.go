package fen

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// sfenState matches what follows the board in an SFEN: the side, the hands and any number of the next ply.
// A FEN has a second "-" or two counters there. Only EPD operations may follow.
var sfenState = regexp.MustCompile(`^([bwBW]) (-|(?:[0-9]*[A-Za-z])+)(?: ([0-9]+))?((?: ;.*| [A-Za-z]{2}.*)?)$`)

// fromSFEN rewrites the fields of an SFEN, which may follow the word "sfen", as those of a FEN, and leaves any others.
// In Shogi the first player is Black, whose pieces are in upper case: our White.
func (f Format) fromSFEN(fields []string) ([]string, error) {
	named := len(fields) > 1 && strings.EqualFold(fields[0], "sfen")
	if named {
		fields = fields[1:]
	}
	var state []string
	if f.SFEN && !strings.Contains(fields[0], "[") && strings.Count(fields[0], "/") < f.Ranks {
		state = sfenState.FindStringSubmatch(strings.Join(fields[1:], " "))
	}
	switch {
	case named && !f.SFEN:
		return nil, Syntax("SFEN is only for games like Shogi")
	case named && state == nil:
		return nil, Syntax("an SFEN has a board, b or w, the hands or -, and a move number")
	case state == nil:
		return fields, nil
	}
	turn := "b"
	if strings.EqualFold(state[1], "b") {
		turn = "w"
	}
	ply, _, _ := CutNumber(state[3])
	return slices.Concat([]string{fields[0] + "[" + state[2] + "]", turn, "-", "-", "0", strconv.Itoa((ply + 1) / 2)}, strings.Fields(state[4])), nil
}
