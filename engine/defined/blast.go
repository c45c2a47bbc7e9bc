package defined

import (
	"slices"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// With blastOnCapture a capture blows up the captor, and every piece next to its new cell that is no pawn.
type blastTables struct {
	neighbours [][]rules.Cell // by cell
	blastproof PieceSet       // with empty cells and holes
}

func (t *Tables) buildBlasts() {
	if !t.def.Blast {
		return
	}
	t.neighbours, t.blastproof = make([][]rules.Cell, t.cells), t.piecesOf(definition.Pawn)|1<<empty|1<<hole
	for c, sq := range t.squares {
		for i := range 9 {
			if next, exists := t.cell(rules.Square{File: sq.File + i%3 - 1, Rank: sq.Rank + i/3 - 1}); exists && next != c {
				t.neighbours[c] = append(t.neighbours[c], next)
			}
		}
	}
}

func (g *Game) checkBlasts() *definition.Fault {
	switch def := &g.def; {
	case !def.Blast:
	case def.Pieces[definition.King].Letter != 0:
		return new(def.Fault("blastOnCapture", "a king cannot be blown up; make it a commoner, as atomic does"))
	case def.Flag.Safe:
		return new(def.Fault("blastOnCapture", "it cannot be joined with flagPieceSafe"))
	}
	return nil
}

func (p *Position) explode(f *Frame, centre rules.Cell) {
	p.pocket(f, p.put(f, centre, empty))
	for _, c := range p.neighbours[centre] {
		if !p.blastproof.has(p.at(c)) {
			p.pocket(f, p.put(f, c, empty))
		}
	}
}

// blastGain is Gain for a capture. Nothing is left to recapture, so it is the whole exchange.
func (p *Position) blastGain(m rules.Move, victim rules.Piece) int {
	gain := p.stake[victim%pieceSlots] - p.stake[m.Piece()%pieceSlots]
	for _, c := range p.neighbours[m.To()] {
		switch piece := p.at(c); {
		case p.blastproof.has(piece) || c == m.From():
		case ArmyOf(piece) == ArmyOf(victim):
			gain += p.stake[piece%pieceSlots]
		default:
			gain -= p.stake[piece%pieceSlots]
		}
	}
	return max(-vitalWorth, min(gain, vitalWorth))
}

// isShielded reports whether a capture on a cell would blow up one of the captor's royal pieces, which are on some cells.
func (p *Position) isShielded(c rules.Cell, royals *CellSet) bool {
	return p.def.Blast && slices.ContainsFunc(p.neighbours[c], royals.Has)
}
