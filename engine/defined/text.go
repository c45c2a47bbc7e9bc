package defined

import (
	"slices"
	"strings"

	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

// parse drops castling rights and en passant cells that the board does not bear out.
func (t *Tables) parse(text string) (rules.Position, error) {
	setup, err := t.format.Parse(text)
	if err != nil {
		return nil, err
	}
	p, err := t.arrange(setup)
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (t *Tables) arrange(setup fen.Setup) (*Position, error) {
	p := t.newPosition(&men{}, Frame{
		key: t.turnKeys[setup.Turn], turn: setup.Turn, kings: [2]rules.Cell{nowhere, nowhere},
		quiet: int32(setup.Quiet), plies: int32(2*(setup.Round-1)) + int32(setup.Turn),
	})
	f := p.Board()
	if err := p.placePieces(f, setup); err != nil {
		return nil, err
	}
	f.changed = 0
	if t.def.CheckCounting {
		if setup.Checks == nil {
			setup.Checks = t.start.Checks
		}
		for army, left := range setup.Checks {
			f.checks[army] = uint8(left)
			f.key += uint64(left) * t.checkKeys[army]
		}
	}
	seats, waiting := rules.WhiteAndBlack(), f.turn.Other()
	for army, king := range t.kings {
		if count := p.counts[king] + p.hand[king]; count > 1 {
			return nil, fen.Impossible("%s has %d Kings, and may have one at most", seats[army].Name, count)
		}
	}
	if p.isKingAttacked(waiting) || p.inCheck(waiting) && !t.mayLeaveRoyalAttacked() && !t.def.Blast {
		return nil, fen.Impossible("%s is in check, but it is not %[1]s's turn", seats[waiting].Name)
	}
	if err := p.checkKings(); err != nil {
		return nil, err
	}
	p.readRights(f, setup.Castling)
	p.readEnPassant(f, setup.EnPassant)
	p.judge(f, p.inCheck(f.turn))
	return p, nil
}

// checkKings refuses a position without any of the Kings that the game starts with, since none is ever
// captured. One army may lack its own, as the attacker does in a tsume problem.
func (p *Position) checkKings() error {
	present := func(king rules.Piece) bool { return p.counts[king]+p.hand[king] > 0 }
	wanted := func(king rules.Piece) bool { return slices.Contains(slices.Collect(p.Opening), king) }
	if slices.ContainsFunc(p.kings[:], wanted) && !slices.ContainsFunc(p.kings[:], present) {
		return fen.Impossible("neither side has a King")
	}
	return nil
}

// placePieces fills the board and the hands. A hole may be written as an empty cell.
func (p *Position) placePieces(f *Frame, setup fen.Setup) error {
	for i, spelling := range setup.Board {
		c, isHole := rules.Cell(i), p.start.Board[i].Letter == fen.Hole
		switch {
		case isHole && spelling.Letter != 0 && spelling.Letter != fen.Hole:
			return fen.Impossible("a piece stands on %s, which is a hole", p.square(c))
		case isHole:
			p.board[c] = hole
			continue
		case spelling.Letter == fen.Hole:
			return fen.Impossible("this game has no hole on %s", p.square(c))
		}
		p.sets[vacant].Add(c)
		if spelling.Letter == 0 {
			continue
		}
		piece, err := p.readPiece(spelling)
		if err != nil {
			return err
		}
		p.put(f, c, piece)
		if piece == p.kings[spelling.Army] {
			f.kings[spelling.Army] = c
		}
	}
	for _, spelling := range setup.Hands {
		piece, err := p.readPiece(spelling)
		if err != nil {
			return err
		}
		if !p.kinds[KindOf(piece)].isPlain() {
			return fen.Impossible("%s is in hand, where no piece is promoted", spelling)
		}
		p.trade(f, empty, piece)
	}
	return nil
}

// readPiece overlooks the mark of a former pawn in a game where that makes no difference.
func (g *Game) readPiece(spelling fen.Piece) (rules.Piece, error) {
	unmarked := spelling
	unmarked.FormerPawn = false
	if piece := g.spelled(spelling); piece != empty {
		return piece, nil
	}
	if piece := g.spelled(unmarked); piece != empty {
		return piece, nil
	}
	return empty, fen.Syntax("this game has no piece %s", spelling)
}

func (p *Position) setup() fen.Setup {
	f, setup := p.Board(), p.format.Blank()
	setup.Turn, setup.Quiet, setup.Round = f.turn, int(f.quiet), p.Round()
	setup.Castling, setup.EnPassant = p.castlingField(), p.enPassantField()
	if p.def.CheckCounting {
		setup.Checks = &[2]int{f.ChecksLeft(rules.White), f.ChecksLeft(rules.Black)}
	}
	for c, piece := range p.board[:p.cells] {
		switch {
		case piece == hole:
			setup.Board[c].Letter = fen.Hole
		case piece != empty:
			setup.Board[c] = p.spelling(piece)
		}
	}
	for piece, count := range p.held {
		setup.Hands = append(setup.Hands, slices.Repeat([]fen.Piece{p.spelling(piece)}, count)...)
	}
	return setup
}

// held yields the pieces in hand with their numbers, White's first.
func (p *Position) held(yield func(rules.Piece, int) bool) {
	for _, piece := range p.handOrder {
		if p.hand[piece] > 0 && !yield(piece, int(p.hand[piece])) {
			return
		}
	}
}

// Round implements rules.Position.
func (p *Position) Round() int { return int(p.Board().plies/2 + 1) }

// FEN implements rules.Position.
func (p *Position) FEN() string { return p.format.Write(p.setup()) }

// Diagram implements rules.Position.
func (p *Position) Diagram() string { return p.format.Diagram(p.setup()) }

func (g *Game) occupant(piece rules.Piece) rules.Occupant {
	return rules.Occupant{Army: ArmyOf(piece), Letter: g.kinds[KindOf(piece)].Letter()}
}

// PieceAt implements rules.Position.
func (p *Position) PieceAt(sq rules.Square) (rules.Occupant, bool) {
	c, exists := p.cell(sq)
	if !exists || p.at(c) == empty {
		return rules.Occupant{}, false
	}
	return p.occupant(p.at(c)), true
}

// Describe implements rules.Position.
func (p *Position) Describe(m rules.Move) rules.Description {
	d := rules.Description{Letter: p.occupant(m.Piece()).Letter, To: p.square(m.To()), Drop: m.IsDrop()}
	if d.Drop {
		return d
	}
	d.From, d.Capture = p.square(m.From()), p.victimOf(m) != empty
	switch flavourOf(m) {
	case enPassant:
		d.EnPassant, d.Victim = true, p.square(p.Board().stride.to)
	case castles:
		d.Name, d.To = castlingNames[sideOf(m.From(), m.To())], p.square(p.castlingDestination(m))
	}
	if isPromotion(m) {
		d.Promotion = strings.ToLower(p.occupant(arriving(m)).Letter[:1])
	}
	return d
}
