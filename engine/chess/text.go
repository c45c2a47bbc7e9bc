package chess

import (
	"strings"

	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

var format = fen.Format{Files: Side, Ranks: Side, Letters: letters}

// Parse960 is Variant's Parse for Chess960.
func Parse960(text string) (rules.Position, error) { return parse(text, true) }

// parse drops castling rights and an en passant cell that the board does not bear out.
func parse(text string, chess960 bool) (rules.Position, error) {
	setup, err := format.Parse(text)
	if err != nil {
		return nil, err
	}
	b := Board{quiet: int32(setup.Quiet), plies: int32(2*(setup.Round-1)) + int32(setup.Turn), turn: setup.Turn}
	if b.turn == rules.Black {
		b.key = turnKey
	}
	for c, placed := range setup.Board {
		if placed.Letter != 0 {
			b.cells[c] = Kind(strings.IndexByte(letters, placed.Letter) + 1)
			b.toggle(placed.Army, b.cells[c], rules.Cell(c))
		}
	}
	if err := b.validate(); err != nil {
		return nil, err
	}
	b.readEnPassant(setup.EnPassant)
	b.findThreats()
	p := &Position{rules.NewStack(b), array{chess960: chess960}}
	p.readRights(setup.Castling)
	return p, nil
}

func (b *Board) validate() error {
	seats := rules.WhiteAndBlack()
	for army, seat := range seats {
		if n := b.Pieces(rules.Army(army), King).Count(); n != 1 {
			return fen.Impossible("%s has %d Kings, not one", seat.Name, n)
		}
	}
	if stranded := b.kinds[Pawn] & endRanks; stranded != 0 {
		return fen.Impossible("a pawn stands on %s, an end rank", grid.Square(stranded.First()))
	}
	waiting := b.turn.Other()
	if b.attackers(b.turn, b.Pieces(waiting, King).First(), b.Occupied()) != 0 {
		return fen.Impossible("%s's King is in check, but it is not %[1]s's turn", seats[waiting].Name)
	}
	return nil
}

func (b *Board) readEnPassant(field string) {
	them := b.turn.Other()
	behindPawns := Advance(b.turn, b.Pieces(them, Pawn)) & thirdRanks[them] &^ b.Occupied()
	for rest := behindPawns; rest != 0; rest = rest.Rest() {
		if passed := rest.First(); grid.Square(passed).String() == field {
			b.openEnPassant(passed)
		}
	}
}

func (b *Board) armyOn(c rules.Cell) rules.Army {
	if b.armies[rules.Black].Has(c) {
		return rules.Black
	}
	return rules.White
}

func (p *Position) setup() fen.Setup {
	b, setup := p.Board(), format.Blank()
	setup.Turn, setup.Quiet, setup.Round = b.turn, int(b.quiet), p.Round()
	for c, kind := range b.cells {
		if kind != 0 {
			setup.Board[c] = fen.Piece{Army: b.armyOn(rules.Cell(c)), Letter: kind.letter()[0]}
		}
	}
	setup.Castling = p.rightsField()
	if b.passed != 0 {
		setup.EnPassant = grid.Square(b.passed).String()
	}
	return setup
}

// Round implements rules.Position.
func (p *Position) Round() int { return int(p.Board().plies/2 + 1) }

// FEN implements rules.Position.
func (p *Position) FEN() string { return format.Write(p.setup()) }

// Diagram implements rules.Position.
func (p *Position) Diagram() string { return format.Diagram(p.setup()) }

// PieceAt implements rules.Position.
func (p *Position) PieceAt(sq rules.Square) (rules.Occupant, bool) {
	b := p.Board()
	c, onBoard := grid.Cell(sq)
	if !onBoard || b.cells[c] == 0 {
		return rules.Occupant{}, false
	}
	return rules.Occupant{Army: b.armyOn(c), Letter: b.cells[c].letter()}, true
}

// Describe implements rules.Position.
func (p *Position) Describe(m rules.Move) rules.Description {
	d := rules.Description{Letter: kindOf(m).letter(), From: grid.Square(m.From()), To: grid.Square(m.To())}
	d.Capture = p.Board().cells[m.To()] != 0
	switch promotion := promotionOf(m); {
	case promotion != 0:
		d.Promotion = strings.ToLower(promotion.letter())
	case m.Detail() == enPassant:
		d.Capture, d.EnPassant, d.Victim = true, true, grid.Square(victimOf(m.To()))
	case m.Detail() == castles:
		if d.Name, d.Capture = castlingNames[rightOf(m)%2], false; p.chess960 {
			d.To = grid.Square(p.castlings[rightOf(m)].rook)
		}
	}
	return d
}
