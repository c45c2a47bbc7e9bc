package rules

import "cmp"

// Seat describes one army of a game.
type Seat struct {
	Name   string // "White"
	Letter byte   // as in the turn field of FEN
	Player int    // who moves it; players count from zero, in the order of their first armies
}

// WhiteAndBlack returns the seats of a two-army game.
func WhiteAndBlack() []Seat {
	return []Seat{{Name: "White", Letter: 'w'}, {Name: "Black", Letter: 'b', Player: 1}}
}

// Variant holds the constant facts of a game.
type Variant struct {
	Name     string // canonical, as in UCI_Variant
	Family   string // the name of the plain form, if this is one of several
	Title    string // as people write it
	Summary  string // one line
	StartFEN string
	// Definition is the text, in the format of variants.ini, of a game that is not built in.
	Definition string
	// DefinitionPath is the file that it came from, if there is one.
	DefinitionPath string
	// Digest gives the Fingerprint of a game that has a definition.
	Digest func() uint64
	// Source is what the game's package built it from, for that package to find again.
	Source any
	// PlayedAs, unless it is nil, is the hand-coded game whose positions this one has, and so its evaluations.
	PlayedAs *Variant
	// Parse reads a FEN, and refuses an impossible position with the cause.
	Parse func(fen string) (Position, error)
	// Guide describes the board and the pieces for people.
	Guide func() Guide
	Look  Look

	Files, Ranks int
	Seats        []Seat // by Army

	Cells    int // every Cell is below this
	Pieces   int // every Piece is below this
	MaxMoves int // the room Generate needs

	// Synonyms gives the piece's letter that another letter is read as.
	Synonyms map[byte]byte

	PawnLetter   string // the piece meant by a move that names none
	OrthodoxSAN  bool   // SAN leaves PawnLetter out
	HasDrops     bool
	NoMovesLoses bool // stalemate is a loss, not a draw
	// PerpetualCheckLoses makes a repetition a loss for a side that alone gave check throughout.
	PerpetualCheckLoses bool
	// PerpetualChaseLoses does the same for chasing a piece, if neither side gave perpetual check. The Position is a Chaser.
	PerpetualChaseLoses bool
	Repetition          RepetitionRule
	// MovesCanLose says that a move can end the game with a win for the other side.
	MovesCanLose bool
	// Conference has the mover propose two moves, and the other players vote for one.
	Conference bool
}

// Players returns the number of players, which can be below the number of armies.
func (v *Variant) Players() int {
	players := 0
	for _, seat := range v.Seats {
		players = max(players, seat.Player+1)
	}
	return players
}

// Fingerprint tells the rules of one defined game from another's, whatever their names and however they
// are written. It is stored in files, so it is the same in every release. A hand-coded game's is zero.
func (v *Variant) Fingerprint() uint64 {
	if v.Digest == nil {
		return 0
	}
	return v.Digest()
}

// FamilyName returns the name that all the forms of the game share.
func (v *Variant) FamilyName() string { return cmp.Or(v.Family, v.Name) }

// Start returns the opening position.
func (v *Variant) Start() Position {
	pos, err := v.Parse(v.StartFEN)
	if err != nil {
		panic(err) // every opening position is tested
	}
	return pos
}
