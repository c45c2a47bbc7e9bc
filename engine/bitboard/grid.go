package bitboard

import "oddboard/engine/rules"

// Grid is the side of a square board whose cells are numbered by rank, then file. Its methods
// walk cell by cell: they are for building tables.
type Grid int

// Step is a displacement in files and ranks.
type Step struct{ Files, Ranks int }

// The steps that pieces are made of.
var (
	Orthogonal = []Step{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	Diagonal   = []Step{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}
	KnightLeap = []Step{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

// Cells returns the number of cells.
func (g Grid) Cells() rules.Cell { return rules.Cell(g * g) }

// Square returns a cell's file and rank.
func (g Grid) Square(c rules.Cell) rules.Square {
	return rules.Square{File: int(c) % int(g), Rank: int(c) / int(g)}
}

// Cell returns the cell of a square, if that is on the board.
func (g Grid) Cell(sq rules.Square) (rules.Cell, bool) {
	return rules.Cell(sq.Rank*int(g) + sq.File), uint(sq.File) < uint(g) && uint(sq.Rank) < uint(g)
}

// Neighbour returns the cell one step away, if that is on the board.
func (g Grid) Neighbour(c rules.Cell, step Step) (rules.Cell, bool) {
	sq := g.Square(c)
	return g.Cell(rules.Square{File: sq.File + step.Files, Rank: sq.Rank + step.Ranks})
}

// Leaps returns the cells one of the steps away.
func (g Grid) Leaps(from rules.Cell, steps ...Step) Board { return g.Slides(from, ^Board(0), steps...) }

// Slides returns the cells reached by repeating each step, up to and including an occupied one.
func (g Grid) Slides(from rules.Cell, occupied Board, steps ...Step) (reached Board) {
	start := g.Square(from)
	for _, step := range steps {
		for sq := start; ; {
			sq.File, sq.Rank = sq.File+step.Files, sq.Rank+step.Ranks
			c, onBoard := g.Cell(sq)
			if onBoard {
				reached |= Of(c)
			}
			if !onBoard || occupied.Has(c) {
				break
			}
		}
	}
	return reached
}
