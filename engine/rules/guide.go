package rules

import "slices"

// Guide tells people what a game's board and pieces are. The search never reads it.
type Guide struct {
	Family string // names the page of rules, which all the variants of one game share; package engine fills it in
	Royal  string // the letter of the piece that is mated
	Pieces []PieceGuide
	Look   Look // package engine fills it in
	// Usual holds, by letter, the name that a piece's drawing goes by, if the game calls it something else.
	Usual   map[string]string
	Regions []Region
	Puzzles []Puzzle
	Traits  []Trait
	// Rules holds the other rules, a sentence for each, of a game that has no page of its own.
	Rules []string
	// Holes holds the squares within the board's bounds that are no part of it.
	Holes []Square
	// LightCorner says that a1 is a light square, or would be if it were on the board.
	LightCorner bool
	// InventorNames holds the inventor's own name for each square, where those are not the grid's.
	InventorNames map[Square]string
}

// Trait is a rule that a board must know of, to take a move by mouse or to edit a position.
type Trait string

// The traits. All but the first have a place in FEN.
const (
	RoyalSwap      Trait = "swap"
	Castling       Trait = "castling"
	CastlingByFile Trait = "castling-by-file" // as in Chess960
	EnPassant      Trait = "en-passant"
	QuietCount     Trait = "quiet"
	CheckCount     Trait = "checks"
	FormerPawns    Trait = "former-pawns"
	Marks          Trait = "marks"
	Ring           Trait = "ring"
)

// IsLight reports whether a square is of the lighter colour.
func (g Guide) IsLight(sq Square) bool { return (sq.File+sq.Rank)%2 == 0 == g.LightCorner }

// Piece returns the entry for a letter, or one that has only the letter for a name.
func (g Guide) Piece(letter string) PieceGuide {
	if i := slices.IndexFunc(g.Pieces, func(p PieceGuide) bool { return p.Letter == letter }); i >= 0 {
		return g.Pieces[i]
	}
	return PieceGuide{Letter: letter, Name: letter}
}

// PieceGuide describes one kind of piece.
type PieceGuide struct {
	Letter string // as in Occupant
	Name   string
	Moves  string  // in a sentence or two
	Reach  []Reach // on an open board, up to ReachRadius cells away
}

// ReachRadius is how far a PieceGuide follows a line.
const ReachRadius = 3

// Reach is a cell that a piece can go to, so many cells to its owner's Right and Forward.
type Reach struct {
	Right, Forward int
	Manner         Manner
}

// Manner is how a piece gets to a cell.
type Manner string

// The manners.
const (
	Leaps    Manner = "leap"    // whatever stands between
	Slides   Manner = "slide"   // if the way is clear
	Shoots   Manner = "cannon"  // it slides to move, and captures over exactly one piece
	Hops     Manner = "hop"     // only over exactly one piece
	Walks    Manner = "move"    // never to capture
	Captures Manner = "capture" // only to capture
)

// Way is a step to the right and forward. It stands for its mirror image too, since every piece is
// the same to the left and right.
type Way [2]int

// The ways that many pieces share.
var (
	Ahead      = []Way{{0, 1}}
	Slantwise  = []Way{{1, 1}}
	Sideways   = []Way{{1, 0}}
	Orthogonal = []Way{{0, 1}, {1, 0}, {0, -1}}
	Diagonal   = []Way{{1, 1}, {1, -1}}
	Knightwise = []Way{{1, 2}, {2, 1}, {2, -1}, {1, -2}}
)

// To returns the cells one step along each way.
func (m Manner) To(ways ...[]Way) (cells []Reach) {
	for _, way := range slices.Concat(ways...) {
		cells = append(cells, Reach{way[0], way[1], m})
		if way[0] != 0 {
			cells = append(cells, Reach{-way[0], way[1], m})
		}
	}
	return cells
}

// At returns the cells so many steps along each way.
func (m Manner) At(steps int, ways ...[]Way) []Reach {
	cells := m.To(ways...)
	for i := range cells {
		cells[i].Right *= steps
		cells[i].Forward *= steps
	}
	return cells
}

// Along returns the cells any number of steps along each way.
func (m Manner) Along(ways ...[]Way) (cells []Reach) {
	for steps := 1; steps <= ReachRadius; steps++ {
		cells = append(cells, m.At(steps, ways...)...)
	}
	return cells
}

// OrthodoxPiece describes the King, Queen, Rook, Bishop or Knight of chess, or a compound of them:
// the Marshal, Cardinal or Ace.
func OrthodoxPiece(letter string) PieceGuide {
	rook, bishop, knight := Slides.Along(Orthogonal), Slides.Along(Diagonal), Leaps.To(Knightwise)
	return Guide{Pieces: []PieceGuide{
		{"K", "King", "One cell any way.", Leaps.To(Orthogonal, Diagonal)},
		{"Q", "Queen", "Any distance in a straight line, orthogonally or diagonally.", slices.Concat(rook, bishop)},
		{"R", "Rook", "Any distance orthogonally.", rook},
		{"B", "Bishop", "Any distance diagonally.", bishop},
		{"N", "Knight", "Leaps two cells one way and one across.", knight},
		{"M", "Marshal", "As a Rook or a Knight.", slices.Concat(rook, knight)},
		{"C", "Cardinal", "As a Bishop or a Knight.", slices.Concat(bishop, knight)},
		{"A", "Ace", "As a Queen or a Knight.", slices.Concat(rook, bishop, knight)},
	}}.Piece(letter)
}

// OrthodoxPawn describes the pawn of chess, followed by what a game has to add.
func OrthodoxPawn(more string) PieceGuide {
	return PieceGuide{"P", "Pawn", "Moves one cell forward, and captures one cell diagonally forward. " + more,
		slices.Concat(Walks.To(Ahead), Captures.To(Slantwise))}
}

// RegionKind says what a Region is for.
type RegionKind string

// The kinds of Region.
const (
	Home   RegionKind = "home"   // where an army starts
	Palace RegionKind = "palace" // which some pieces never leave
	Zone   RegionKind = "zone"   // where an army's pieces promote
	Goal   RegionKind = "goal"   // where a game can be won
	River  RegionKind = "river"  // runs between the two long rows of its rectangle
)

// Region is a rectangle of squares that a rule speaks of.
type Region struct {
	Kind      RegionKind
	Army      Army // Neutral if it is nobody's
	Low, High Square
	Name      string
}

// Has reports whether a square lies in the region.
func (r Region) Has(sq Square) bool {
	return r.Low.File <= sq.File && sq.File <= r.High.File && r.Low.Rank <= sq.Rank && sq.Rank <= r.High.Rank
}

// Puzzle is a position in which the army to move mates by force.
type Puzzle struct {
	Name, FEN string
	Answer    string // the first move, in coordinates
	MateIn    int
}
