package dialect

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"oddboard/engine"
)

// Editor builds a position from the subcommands of edit, with which older front ends set one up.
type Editor struct {
	dialect Dialect
	cells   map[engine.Square]string
	hands   string
	black   bool // the colour of the pieces that are placed next
	turn    string
	edited  *engine.Game
}

var (
	handsSyntax = regexp.MustCompile(`\[(.*)\]`)
	// placingSyntax is a piece and a cell, or a piece and how many of it are in hand.
	placingSyntax = regexp.MustCompile(`^(\+?[A-Za-z*]['~]?)(?:([A-Za-z][0-9]+)|@([0-9]{1,2}))$`)
)

// Edit starts from a game's position. The turn stays as it is, unless it is given to Black.
func (d Dialect) Edit(g *engine.Game, blackToMove bool) *Editor {
	shown := d.FEN(g)
	e := &Editor{dialect: d, cells: Cells(shown), turn: strings.Fields(shown)[1], edited: g}
	if hands := handsSyntax.FindStringSubmatch(shown); hands != nil {
		e.hands = hands[1]
	}
	if blackToMove {
		e.turn = "b"
	}
	return e
}

// Obey takes any subcommand but the closing ".".
func (e *Editor) Obey(line string) error {
	switch line {
	case "c":
		e.black = !e.black
		return nil
	case "#":
		e.cells, e.hands = map[engine.Square]string{}, ""
		return nil
	}
	parts := placingSyntax.FindStringSubmatch(line)
	if parts == nil {
		return errors.New("edit takes #, c, a piece and its square, or . to finish")
	}
	piece := strings.ToUpper(parts[1])
	if e.black {
		piece = strings.ToLower(piece)
	}
	if count, err := strconv.Atoi(parts[3]); err == nil {
		if !e.dialect.variant.Rules().HasDrops {
			return errors.New("this game has no pieces in hand")
		}
		e.hands = strings.ReplaceAll(e.hands, piece, "") + strings.Repeat(piece, count)
		return nil
	}
	sq, err := e.dialect.Square(parts[2])
	if err != nil {
		return err
	}
	if parts[1] == "x" {
		piece = ""
	}
	e.cells[sq] = piece
	return nil
}

// Game starts from the position that has been built. As the protocol says, a King and a Rook at home may castle.
func (e *Editor) Game() (*engine.Game, error) {
	v := e.dialect.variant
	for _, sq := range v.Guide().Holes {
		e.cells[sq] = cmp.Or(e.cells[sq], hole)
	}
	files, ranks := v.Size()
	board := Placement(files, ranks, func(sq engine.Square) string { return e.cells[sq] })
	if v.Rules().HasDrops {
		board += "[" + e.hands + "]"
	}
	return e.dialect.ParseFEN(fmt.Sprintf("%s %s %s - 0 1", board, e.turn, cmp.Or(e.rights(), "-")))
}

// rights gives the castlings of the game's start, and of the position that was edited, whose pieces are still in place.
func (e *Editor) rights() (field string) {
	if e.dialect.variant.IsChess960() {
		return "KQkq" // any cell of the first rank is home
	}
	for _, home := range []*engine.Game{e.dialect.Start(), e.edited} {
		for _, right := range castlingsKept(home, e.cells) {
			if !strings.ContainsRune(field, right) {
				field += string(right)
			}
		}
	}
	return field
}
