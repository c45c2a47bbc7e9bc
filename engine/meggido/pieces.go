package meggido

import "oddboard/engine/rules"

// Kind is a kind of piece. The promoted forms are kinds of their own.
type Kind uint8

// The kinds. Those that can be held come first, in the order in which FEN writes a hand, reversed.
const (
	Pawn Kind = iota
	HonorableKnight
	CompoundLance
	DiagonalLance
	Lance
	Mao
	Alibaba
	Elephant
	Dabbabah
	Silver
	Gold
	Vao
	Pao
	Leo
	Knight
	Bishop
	Rook
	Queen

	Ferz
	Wazir
	Man
	King

	PromotedPawn
	PromotedHonorableKnight
	PromotedCompoundLance
	PromotedDiagonalLance
	PromotedLance
	PromotedSilver
	CannonHorse
	CannonKing
	DragonHorse
	DragonKing

	// HandKinds is the number of kinds that can be held, and Kinds the number of all.
	HandKinds = 18
	Kinds     = 32
)

// directions is a set of the eight directions, as White sees them. Each axis has two bits.
type directions uint8

const (
	north directions = 1 << iota
	south
	east
	west
	northEast
	southWest
	northWest
	southEast

	orthogonal = north | south | east | west
	diagonal   = northEast | southWest | northWest | southEast
	forward    = north | northEast | northWest
	goldSteps  = orthogonal | forward
)

// mirrored returns the same directions as Black sees them. Every piece is the same to the left and
// right, so it is enough to turn each direction round.
func (d directions) mirrored() directions { return d&0x55<<1 | d>>1&0x55 }

// kindRule is a row of the table of pieces in the rules. Leaps are in leaps.go.
type kindRule struct {
	letter, name              string
	step, jump, slide, cannon directions // a jump is of exactly two cells, over an empty one
	promoted                  Kind       // Pawn if there is none
	deadRanks                 int        // how many of the last ranks it may not stand on
}

var kindRules = [Kinds]kindRule{
	Pawn:            {letter: "P", name: "pawn", step: forward, promoted: PromotedPawn, deadRanks: 1},
	HonorableKnight: {letter: "J", name: "Honorable Knight", promoted: PromotedHonorableKnight, deadRanks: 2},
	CompoundLance:   {letter: "T", name: "Compound Lance", slide: forward, promoted: PromotedCompoundLance, deadRanks: 1},
	DiagonalLance:   {letter: "Y", name: "Diagonal Lance", slide: forward &^ north, promoted: PromotedDiagonalLance, deadRanks: 1},
	Lance:           {letter: "L", name: "Lance", slide: north, promoted: PromotedLance, deadRanks: 1},
	Mao:             {letter: "H", name: "Mao"},
	Alibaba:         {letter: "A", name: "Alibaba", jump: orthogonal | diagonal},
	Elephant:        {letter: "E", name: "Elephant", jump: diagonal},
	Dabbabah:        {letter: "D", name: "Dabbabah", jump: orthogonal},
	Silver:          {letter: "S", name: "Silver General", step: diagonal | north, promoted: PromotedSilver},
	Gold:            {letter: "G", name: "Gold General", step: goldSteps},
	Vao:             {letter: "V", name: "Vao", cannon: diagonal, promoted: CannonHorse},
	Pao:             {letter: "C", name: "Pao", cannon: orthogonal, promoted: CannonKing},
	Leo:             {letter: "X", name: "Leo", cannon: orthogonal | diagonal},
	Knight:          {letter: "N", name: "Knight"},
	Bishop:          {letter: "B", name: "Bishop", slide: diagonal, promoted: DragonHorse},
	Rook:            {letter: "R", name: "Rook", slide: orthogonal, promoted: DragonKing},
	Queen:           {letter: "Q", name: "Queen", slide: orthogonal | diagonal},

	Ferz:  {letter: "F", name: "Ferz", step: diagonal},
	Wazir: {letter: "W", name: "Wazir", step: orthogonal},
	Man:   {letter: "M", name: "Man", step: orthogonal | diagonal},
	King:  {letter: "K", name: "King", step: orthogonal | diagonal},

	PromotedPawn:            {letter: "+P", name: "promoted pawn", step: forward | east | west, deadRanks: 1},
	PromotedHonorableKnight: {letter: "+J", name: "promoted Honorable Knight", step: goldSteps},
	PromotedCompoundLance:   {letter: "+T", name: "promoted Compound Lance", step: goldSteps},
	PromotedDiagonalLance:   {letter: "+Y", name: "promoted Diagonal Lance", step: goldSteps},
	PromotedLance:           {letter: "+L", name: "promoted Lance", step: goldSteps},
	PromotedSilver:          {letter: "+S", name: "promoted Silver General", step: goldSteps},
	CannonHorse:             {letter: "+V", name: "Cannon Horse", cannon: diagonal, step: orthogonal},
	CannonKing:              {letter: "+C", name: "Cannon King", cannon: orthogonal, step: diagonal},
	DragonHorse:             {letter: "+B", name: "Dragon Horse", slide: diagonal, step: orthogonal},
	DragonKing:              {letter: "+R", name: "Dragon King", slide: orthogonal, step: diagonal},
}

func (k Kind) rule() *kindRule { return &kindRules[k%Kinds] }

// keepsToPalace reports whether the kind never leaves its palace, and so is never held.
func (k Kind) keepsToPalace() bool { return k-Ferz <= King-Ferz }

// stranded reports whether the army's piece of this kind may not stand on a cell.
func (k Kind) stranded(army rules.Army, c rules.Cell) bool {
	return Advance(army, c) >= Ranks-k.rule().deadRanks
}

// kindSet has a bit for each Kind.
type kindSet uint32

func (s kindSet) has(k Kind) bool { return s>>(k%Kinds)&1 != 0 }

// Token is what stands on a cell: an army's piece of some kind, and whether it was once a pawn.
// The zero Token is an empty cell. Its low six bits are the rules.Piece.
type Token uint8

const (
	formerPawn Token = 1 << 6
	present    Token = 1 << 7
)

// NewToken returns the army's piece of a kind.
func NewToken(army rules.Army, kind Kind) Token { return present | Token(army)*Kinds | Token(kind) }

// Kind returns the kind of the piece.
func (t Token) Kind() Kind { return Kind(t % Kinds) }

// Army returns the owner of the piece.
func (t Token) Army() rules.Army { return rules.Army(t / Kinds & 1) }

func (t Token) piece() rules.Piece { return rules.Piece(t % (2 * Kinds)) }

// Held returns the kind that a captor's hand gains, unless the piece leaves the game.
func (t Token) Held() (kind Kind, held bool) {
	if t&formerPawn != 0 {
		return Pawn, true
	}
	return unpromoted[t.Kind()], !t.Kind().keepsToPalace()
}

// allTokens yields every Token but the empty one, whether or not the rules can give rise to it.
func allTokens(yield func(Token) bool) {
	for t := present; t != 0; t++ {
		if !yield(t) {
			return
		}
	}
}

func kindOf(m rules.Move) Kind { return Kind(m.Piece() % Kinds) }
