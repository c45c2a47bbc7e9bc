package chess

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// KeepChecks implements rules.Checker. It keeps every special move, and every move of a piece that
// screens the enemy King.
func (p *Position) KeepChecks(moves []rules.Move) []rules.Move {
	b := p.Board()
	them, own, occupied := b.turn.Other()&1, b.armies[b.turn&1], b.Occupied()
	king := b.Pieces(them, King).First()

	var posts [kindSlots]bitboard.Board // where each kind gives check
	posts[Pawn], posts[Knight] = pawnCaptures[them][king], knightLeaps[king]
	posts[Bishop], posts[Rook] = BishopAttacks(king, occupied), RookAttacks(king, occupied)
	posts[Queen] = posts[Bishop] | posts[Rook]

	var screens bitboard.Board
	sliders := own & (bishopLines[king]&(b.kinds[Bishop]|b.kinds[Queen]) | rookLines[king]&(b.kinds[Rook]|b.kinds[Queen]))
	for ; sliders != 0; sliders = sliders.Rest() {
		if blockers := between[king][sliders.First()] & occupied; !blockers.Several() {
			screens |= blockers
		}
	}

	kept := moves[:0]
	for _, m := range moves {
		if posts[kindOf(m)%kindSlots].Has(m.To()) || screens.Has(m.From()) || m.Detail() != 0 && m.Detail() != doubleStep {
			kept = append(kept, m)
		}
	}
	return kept
}
