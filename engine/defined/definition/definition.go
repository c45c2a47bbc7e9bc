// Package definition reads games from the format of Fairy-Stockfish's variants.ini, and says what is
// wrong with them. Package defined plays them. It serves the oddboard binary.
package definition

import (
	"oddboard/engine/defined/betza"
	"oddboard/engine/rules"
)

// The largest board.
const (
	MaxFiles = 16
	MaxRanks = 18
)

// Definition is what a game's section says, on top of what its parents say. An array of two has an
// entry for each army. The fields are named after their keys, which docs/definitions.md explains.
type Definition struct {
	Name string
	// Text is the sections of the game and of each parent that is not built in. Read takes it back.
	Text string

	Files, Ranks int
	StartFEN     string
	Chess960     bool
	Pieces       [TypeCount]Piece

	DoubleStep                                          bool
	DoubleStepRegion, TripleStepRegion, EnPassantRegion [2]Region
	EnPassantTypes                                      [2]Types
	SoldierPromotionRank                                int

	PromotionRegion                         [2]Region
	PromotionPawnTypes, PromotionPieceTypes [2]Types
	// MainPawn is the last that a key of pawn types names. A promoted pawn goes back to being this.
	MainPawn                                        [2]Type
	MandatoryPawnPromotion, MandatoryPiecePromotion bool

	Castling   Castling
	Drops      Drops
	Extinction Extinction
	Flag       Flag

	Checking, MustCapture, FlyingGeneral bool
	Blast                                bool // on capture
	Pass                                 [2]bool

	CheckmateValue, StalemateValue, NFoldValue rules.Verdict
	NMoveRule, NFoldRule                       int // zero for no such rule
	NMoveRuleTypes                             [2]Types
	NFoldValueAbsolute                         bool
	PerpetualCheckIllegal, CheckCounting       bool
	// Chasing is chasingRule = axf: a repetition is lost by a side that alone chases a piece throughout.
	Chasing bool
	// Impasse is Shogi's rule for Kings that have entered the enemy's camp. A built-in parent does not pass it on.
	Impasse bool

	XBoard XBoard

	// FirstEdition is edition = 1: the game is read and played as Oddboard's first releases did.
	FirstEdition bool
	Former       Former

	parent   *Definition
	settings []setting      // of the game's own section
	line     int            // of the heading
	lines    map[string]int // of the keys in the game's own section
}

// Piece is what a definition says of one Type. A game has the types that have a Letter.
type Piece struct {
	Letter   byte      // upper case
	Names    [2]string // for people: its own and its promoted form's, where they are given
	Betza    string
	Movement betza.Movement
	Mobility [2]Region
	// Promoted is what it becomes as in Shogi, or NoType.
	Promoted       Type
	PromotionLimit int    // zero for none
	Value          [2]int // in the middle game and the endgame, on Fairy-Stockfish's scale; zero if not given
}

// Castling holds the keys of castling. Files count from zero, and an array of sides has the King's first.
type Castling struct {
	Allowed, DroppedPiece bool
	Rank                  int // from the army's own edge, and from zero
	KingFile              int
	TargetFiles           [2]int
	RookFiles             [2]int // where the search for each side's rook starts
	King                  [2]Type
	Rooks                 [2]Types
}

// Drops holds the keys of drops.
type Drops struct {
	Allowed, CapturesToHand, Loop, Checks bool
	Region                                [2]Region
	NoDoubled                             Type
	NoDoubledCount                        int
	FirstRankPawns, PromotionZonePawns    bool
	ImmobilityIllegal                     bool
	ShogiPawnMateIllegal                  bool
}

// Extinction holds the keys of a game that ends when a side runs out of some pieces.
type Extinction struct {
	Ends                 bool
	Value                rules.Verdict // for the side that has run out
	Claim, PseudoRoyal   bool
	Types                Types
	Count, OpponentCount int
}

// Flag holds the keys of a game that is won by reaching a region.
type Flag struct {
	Piece                  [2]Type
	Region                 [2]Region
	Count                  int
	BlockedWin, Move, Safe bool
}

// XBoard holds the keys that only change how XBoard shows the game.
type XBoard struct {
	Template, PieceToChar string
	PocketSize            int
}

// defaults returns what a section with no parent starts from: chess without its pieces, and so with nothing to promote to.
func defaults() Definition {
	pawns := [2]Types{Pawn.Set(), Pawn.Set()}
	anywhere := [2]Region{Everywhere(), Everywhere()}
	d := Definition{
		Files: 8, Ranks: 8, StartFEN: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		DoubleStep: true, DoubleStepRegion: [2]Region{wholeRank(1), wholeRank(6)},
		EnPassantRegion: anywhere, EnPassantTypes: pawns,
		PromotionRegion:    [2]Region{wholeRank(7), wholeRank(0)},
		PromotionPawnTypes: pawns, MainPawn: [2]Type{Pawn, Pawn}, MandatoryPawnPromotion: true,
		Castling: Castling{
			Allowed: true, KingFile: 4, TargetFiles: [2]int{6, 2}, RookFiles: [2]int{MaxFiles - 1, 0},
			King: [2]Type{King, King}, Rooks: [2]Types{Rook.Set(), Rook.Set()},
		},
		Drops:    Drops{Checks: true, Region: anywhere, NoDoubledCount: 1},
		Flag:     Flag{Piece: [2]Type{AnyType, AnyType}, Count: 1},
		Checking: true, CheckmateValue: rules.Loss, NMoveRule: 50, NMoveRuleTypes: pawns, NFoldRule: 3,
		XBoard: XBoard{Template: "fairy"},
	}
	for t := range d.Pieces {
		d.Pieces[t].Mobility = anywhere
	}
	return d
}

// TypeOf returns the type that has an upper-case letter, or NoType.
func (d *Definition) TypeOf(letter byte) Type {
	for t := range d.Pieces {
		if d.Pieces[t].Letter == letter {
			return Type(t)
		}
	}
	return NoType
}

// Extinguishes reports whether a game can end by extinction. Pseudo-royal pieces are mated first, unless they can be blown up.
func (d *Definition) Extinguishes() bool {
	return d.Extinction.Ends && (!d.Extinction.PseudoRoyal || d.Blast)
}
