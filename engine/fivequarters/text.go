package fivequarters

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"oddboard/engine/rules"
)

// String returns the piece as it stands in a FEN.
func (p Piece) String() string {
	if p == neutral {
		return kindLetters[0]
	}
	return armyLetters[p.Army():][:1] + kindLetters[p.Kind()]
}

// Round implements rules.Position.
func (p *Position) Round() int { return int(p.Board().round) }

// FEN implements rules.Position.
func (p *Position) FEN() string { return p.Board().fen() }

func (b *Board) fen() string {
	ranks := make([]string, Side)
	for rank := range Side {
		ranks[Side-1-rank] = b.rankText(rank)
	}
	placement := strings.Join(ranks, "/")
	if b.HasHands() {
		placement += "[" + b.handText(Red) + b.handText(Orange) + b.handText(Green) + b.handText(Blue) + "]"
	}
	var marks []string
	for _, mark := range b.marks {
		if mark != noCell {
			marks = append(marks, SquareOf(rules.Cell(mark)).String())
		}
	}
	ringField := "-"
	if c, onBoard := b.Ring(); onBoard {
		ringField = SquareOf(c).String()
	} else if b.ring == ringDestroyed {
		ringField = "x"
	}
	return fmt.Sprintf("%s %c %s %s %d %d",
		placement, armyLetters[b.turn], cmp.Or(strings.Join(marks, ","), "-"), ringField, b.quiet, b.round)
}

func (b *Board) rankText(rank int) (text string) {
	first, width := filesOf(rank)
	gap := 0
	for file := first; file < first+width; file++ {
		piece := b.cells[cellAt(rules.Square{File: file, Rank: rank})]
		if piece == noPiece {
			gap++
		}
		if gap > 0 && (piece != noPiece || file == first+width-1) {
			text, gap = text+strconv.Itoa(gap), 0
		}
		if piece != noPiece {
			text += piece.String()
		}
	}
	return text
}

func (b *Board) handText(army rules.Army) (text string) {
	for _, kind := range HandKinds {
		text += strings.Repeat(pieceOf(army, kind).String(), b.InHand(army, kind))
	}
	return text
}

// Diagram implements rules.Position. Pieces are written as in FEN, so the armies differ by letter.
func (p *Position) Diagram() string {
	b := p.Board()
	var out strings.Builder
	for rank := Side - 1; rank >= 0; rank-- {
		line := fmt.Sprintf("%2d ", rank+1)
		for file := range Side {
			line += fmt.Sprintf("%4s", b.cellText(cellAt(rules.Square{File: file, Rank: rank})))
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	out.WriteString("   ")
	for file := range Side {
		fmt.Fprintf(&out, "%4c", 'a'+file)
	}
	out.WriteString("\n")
	for army := range rules.Army(Armies) {
		if hand := b.handText(army); hand != "" {
			fmt.Fprintf(&out, "%s holds %s\n", armyNames[army], hand)
		}
		if !b.living.Has(army) {
			fmt.Fprintf(&out, "%s is out\n", armyNames[army])
		}
	}
	if c, onBoard := b.Ring(); onBoard {
		fmt.Fprintf(&out, "The Ring (*) is on %s\n", SquareOf(c))
	}
	return out.String()
}

func (b *Board) cellText(c rules.Cell) string {
	if c == noCell {
		return ""
	}
	text := "."
	if b.cells[c] != noPiece {
		text = b.cells[c].String()
	}
	if c == rules.Cell(b.ring) {
		return "*" + text
	}
	return text
}

// PieceAt implements rules.Position.
func (p *Position) PieceAt(sq rules.Square) (rules.Occupant, bool) {
	b, c := p.Board(), cellAt(sq)
	switch {
	case !b.occupied.Has(c):
		return rules.Occupant{}, false
	case b.cells[c] == neutral:
		return rules.Occupant{Army: rules.Neutral, Letter: neutral.String()}, true
	}
	return rules.Occupant{Army: b.cells[c].Army(), Letter: kindLetters[b.cells[c].Kind()]}, true
}

// Describe implements rules.Position.
func (p *Position) Describe(m rules.Move) rules.Description {
	b := p.Board()
	d := rules.Description{Letter: kindLetters[moverOf(m).Kind()], To: SquareOf(m.To()), Drop: m.IsDrop()}
	if d.Drop {
		return d
	}
	d.From = SquareOf(m.From())
	switch actionOf(m) {
	case pass:
		return rules.Description{Word: "0000"}
	case giveRing:
		d.Word = "ring@" + d.To.String()
	case destroyRing:
		d.Word = "destroy"
	case enPassant:
		d.Capture, d.EnPassant, d.Victim = true, true, SquareOf(b.victimCell(m))
	default:
		d.Capture = b.cells[m.To()] != noPiece
	}
	if promotion := PromotionOf(m); promotion != 0 {
		d.Promotion = strings.ToLower(kindLetters[promotion][:1])
	}
	return d
}

// Explain implements notation.Explainer.
func (p *Position) Explain(d rules.Description) string {
	b, to := p.Board(), cellAt(d.To)
	switch {
	case to == noCell:
		return "it leaves the board"
	case b.game.sets&ring != 0 && b.mustGiveRing():
		return b.explainGift()
	case d.Drop:
		return b.explainDrop(kindWithLetter(d.Letter), to)
	}
	from := cellAt(d.From)
	piece := b.cells[from]
	switch kind := piece.Kind(); {
	case from == rules.Cell(b.ring) && InFellowship(b.turn) && !BearerSteps(from).Has(to):
		return "the Ring's bearer takes one step: out of Red's or Green's quarter, or else west"
	case b.Ally(b.turn) != b.turn && b.armies[b.Ally(b.turn)].Has(to):
		return "allies do not capture each other"
	case b.game.barred[piece].Has(to):
		return "the rivers keep King, Queen and Ace out of enemy quarters"
	case from == rules.Cell(b.ring):
	case kind == Pawn && !lanes[b.turn].Has(to):
		return "a pawn stays in its lane"
	case kind == Pawn && laneRanks[b.turn][Side-1].Has(to) && b.pawnReaches(from, to):
		return "the army has no room for any piece that the pawn could become"
	case crossesCorner(kind, from, to):
		return "no diagonal passes a concave corner, and no leap goes from one outer quarter to another"
	}
	return ""
}

func (b *Board) pawnReaches(from, to rules.Cell) bool {
	return pawnAhead[b.turn][from] == to && b.cells[to] == noPiece || pawnAttacks[b.turn][from].And(b.Foes(b.turn)).Has(to)
}

// crossesCorner reports whether the piece could make the move on an empty board with no corners cut out.
func crossesCorner(kind Kind, from, to rules.Cell) bool {
	a, b := SquareOf(from), SquareOf(to)
	files, ranks := max(a.File-b.File, b.File-a.File), max(a.Rank-b.Rank, b.Rank-a.Rank)
	diagonal := files == ranks && (kind.MovesAs()&Bishop != 0 || kind == King && files == 1)
	return (diagonal || files*ranks == 2 && kind.MovesAs()&Knight != 0) && !starOf[from].Has(to)
}

func (b *Board) explainDrop(kind Kind, to rules.Cell) string {
	switch {
	case kind == 0 || kind > Pawn || b.InHand(b.turn, kind) == 0:
		return armyNames[b.turn] + " holds no such piece"
	case b.cells[to] != noPiece:
		return "a piece is dropped only on an empty cell"
	}
	return "a pawn is dropped only in its lane, short of the far end rank"
}
