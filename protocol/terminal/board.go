package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/engine/rules"
)

// picture draws one position.
type picture struct {
	board   *engine.Game
	guide   engine.Guide
	scene   engine.Scene
	turns   int
	colour  bool
	recent  []engine.Square
	targets []engine.Square
}

// size returns the columns and rows of the board as it is turned.
func (p *picture) size() (columns, rows int) {
	files, ranks := p.board.Variant().Size()
	if p.turns%2 == 1 {
		return ranks, files
	}
	return files, ranks
}

// squareAt returns the square in a column and row, counted from the top left.
func (p *picture) squareAt(column, row int) engine.Square {
	files, ranks := p.board.Variant().Size()
	return [4]engine.Square{
		{File: column, Rank: ranks - 1 - row},
		{File: row, Rank: column},
		{File: files - 1 - column, Rank: row},
		{File: files - 1 - row, Rank: ranks - 1 - column},
	}[p.turns]
}

// labels returns the names of the column and the row that a square is in.
func (p *picture) labels(sq engine.Square) (column, row string) {
	name := sq.String()
	if p.turns%2 == 1 {
		return name[1:], name[:1]
	}
	return name[:1], name[1:]
}

// header numbers the files as the game's own notation does, for the player at the bottom. It is "" in SAN.
func (p *picture) header() (line string) {
	if p.guide.Look.Notation == rules.Algebraic {
		return ""
	}
	columns, _ := p.size()
	for column := range columns {
		line += centre(p.board.Variant().Speech().File(rules.Army(p.turns/2), p.squareAt(column, 0)), p.width())
	}
	return "   " + line
}

func (p *picture) String() string {
	columns, rows := p.size()
	var lines []string
	if header := p.header(); header != "" {
		lines = append(lines, header)
	}
	for row := range rows {
		_, label := p.labels(p.squareAt(0, row))
		line, below := fmt.Sprintf("%2s ", label), "   "
		for column := range columns {
			sq := p.squareAt(column, row)
			line += p.cell(sq, p.squareAt(column-1, row))
			below += p.border(sq, p.squareAt(column, row+1))
		}
		if p.guide.Look.Notation == rules.Hodges {
			line += " " + p.board.Variant().Speech().Rank(p.squareAt(0, row))
		}
		lines = append(lines, line)
		if strings.TrimSpace(below) != "" && row < rows-1 {
			lines = append(lines, below)
		}
	}
	footer := "   "
	for column := range columns {
		label, _ := p.labels(p.squareAt(column, 0))
		footer += centre(label, p.width())
	}
	var out strings.Builder
	for _, line := range append(lines, footer) {
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}

// width has room for the longest piece, "+P" or "r+P", and on a plain board for brackets round it.
func (p *picture) width() int {
	width := 3
	if len(p.board.Variant().Seats()) > 2 {
		width++
	}
	if !p.colour {
		width++
	}
	return width
}

func centre(text string, width int) string {
	left := (width - len(text)) / 2
	return fmt.Sprintf("%*s%-*s", left, "", width-left, text)
}

// divider returns the kind of line between two neighbours: a river, a palace's wall or none.
func (p *picture) divider(a, b engine.Square) rules.RegionKind {
	for _, r := range p.guide.Regions {
		flowsAlongRank := r.High.Rank-r.Low.Rank == 1
		switch {
		case r.Kind == rules.River && r.Has(a) && r.Has(b) && flowsAlongRank == (a.Rank != b.Rank):
			return rules.River
		case r.Kind == rules.Palace && r.Has(a) != r.Has(b) && !p.colour:
			return rules.Palace
		}
	}
	return ""
}

// border returns what is drawn under a square.
func (p *picture) border(sq, below engine.Square) string {
	line := strings.Repeat(cmp.Or(map[rules.RegionKind]string{rules.River: "~", rules.Palace: "-"}[p.divider(sq, below)], " "), p.width())
	if p.colour && line[0] != ' ' {
		return riverInk + line + reset
	}
	return line
}

// token writes a piece as FEN does, so that armies differ without colour. It returns the army's name too.
func (p *picture) token(sq engine.Square) (text, army string) {
	piece, stands := p.board.PieceAt(sq)
	seats := p.board.Variant().Seats()
	switch {
	case !stands || piece.Army == rules.Neutral:
		return piece.Letter, ""
	case len(seats) > 2:
		text = string(rune(seats[piece.Army].Letter)) + piece.Letter
	case piece.Army == rules.Black:
		text = strings.ToLower(piece.Letter)
	default:
		text = piece.Letter
	}
	return text, seats[piece.Army].Name
}

func (p *picture) cell(sq, onTheLeft engine.Square) string {
	if slices.Contains(p.guide.Holes, sq) {
		return strings.Repeat(" ", p.width())
	}
	text, army := p.token(sq)
	look := p.look(sq)
	marks := brackets[look]
	switch {
	case !p.colour:
		text = cmp.Or(text, ".")
	case look == target:
		text, marks = cmp.Or(text, "."), [2]string{}
	default:
		marks = [2]string{}
	}
	cell := []byte(centre(marks[0]+text+marks[1], p.width()))
	if edge := map[rules.RegionKind]byte{rules.River: '~', rules.Palace: '|'}[p.divider(sq, onTheLeft)]; edge != 0 && cell[0] == ' ' {
		cell[0] = edge
	}
	if p.scene.Ring != nil && *p.scene.Ring == sq {
		cell[len(cell)-1] = '*'
	}
	if !p.colour {
		return string(cell)
	}
	return paint(string(cell), army, p.palette()[look], p.guide.IsLight(sq))
}

func (p *picture) palette() map[look]shades {
	if len(p.board.Variant().Seats()) == 2 {
		return wood
	}
	return slate
}

func (p *picture) look(sq engine.Square) look {
	switch {
	case slices.Contains(p.targets, sq):
		return target
	case slices.ContainsFunc(p.scene.Checks, func(c rules.Check) bool { return c.Square == sq }):
		return check
	case slices.Contains(p.recent, sq):
		return recent
	}
	found := ordinary
	for _, r := range p.guide.Regions {
		if r.Has(sq) {
			found = max(found, regionLooks[r.Kind])
		}
	}
	return found
}
