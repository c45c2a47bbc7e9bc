package vesquj

import (
	"strings"

	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

var format = fen.Format{Files: Side, Ranks: Side, Letters: letters}

func parse(text string) (rules.Position, error) {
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
	for army, seat := range rules.WhiteAndBlack() {
		if n := b.Pieces(rules.Army(army), President).Count(); n != 1 {
			return nil, fen.Impossible("%s has %d Presidents, not one", seat.Name, n)
		}
	}
	b.findThreats()
	if b.canTakePresident() {
		return nil, fen.Impossible("%s's President is in check, but it is not %[1]s's turn", rules.WhiteAndBlack()[b.turn.Other()].Name)
	}
	return &Position{rules.NewStack(b)}, nil
}

// canTakePresident is the test for an impossible position. It lets through a composed one with
// both Presidents attacked where no legal move captures, because play goes on soundly from there.
func (b *Board) canTakePresident() bool {
	president := b.Pieces(b.turn.Other(), President)
	for rest := b.attackers(b.turn, president.First(), b.Occupied()); rest != 0; rest = rest.Rest() {
		if b.unpinned(rest.First(), president&b.answers) != 0 {
			return true
		}
	}
	return false
}

func (b *Board) armyOn(c rules.Cell) rules.Army {
	if b.armies[rules.Black].Has(c) {
		return rules.Black
	}
	return rules.White
}

func (b *Board) setup() fen.Setup {
	setup := format.Blank()
	setup.Turn, setup.Quiet, setup.Round = b.turn, int(b.quiet), b.round()
	for c, kind := range b.cells {
		if kind != 0 {
			setup.Board[c] = fen.Piece{Army: b.armyOn(rules.Cell(c)), Letter: kind.letter()[0]}
		}
	}
	return setup
}

func (b *Board) round() int { return int(b.plies/2 + 1) }

// Round implements rules.Position.
func (p *Position) Round() int { return p.Board().round() }

// FEN implements rules.Position.
func (p *Position) FEN() string { return format.Write(p.Board().setup()) }

// Diagram implements rules.Position.
func (p *Position) Diagram() string { return format.Diagram(p.Board().setup()) }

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
	d.Swap = kindOf(m) == President
	d.Capture = !d.Swap && p.Board().cells[m.To()] != 0
	if promotion := promotionOf(m); promotion != 0 {
		d.Promotion = strings.ToLower(promotion.letter())
	}
	return d
}

// Explain implements notation.Explainer.
func (p *Position) Explain(d rules.Description) string {
	b := p.Board()
	from, _ := grid.Cell(d.From)
	to, _ := grid.Cell(d.To)
	kind := b.cells[from]
	switch {
	case kind == President && !b.inCheck():
		return "the President moves only when in check, by swapping with a friendly piece"
	case kind == President && (!b.Army(b.turn).Has(to) || b.cells[to] == Sergeant || to == from):
		return "the President swaps only with a friendly piece other than a Sergeant"
	case kind == President:
		return "the swap leaves the President in check, as " + d.To.String() + " is attacked too"
	case (attacks(b.turn, kind, from, b.Occupied()) &^ b.Army(b.turn)).Has(to):
		return "it leaves the President in check"
	}
	return ""
}
