package chess

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// GenerateMates implements rules.Checker. It writes the direct checks, the special moves, and every move of
// a piece that screens the enemy King.
func (p *Position) GenerateMates(room []rules.Move) int {
	b, list := p.Board(), (*bitboard.List)(room)
	if b.passed != 0 {
		return p.Generate(rules.AllMoves, room)
	}
	us, them, own, occupied := b.turn&1, b.turn.Other()&1, b.armies[b.turn&1], b.Occupied()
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

	pawns, singled := b.Pieces(us, Pawn), screens|b.pinned
	n := b.addPawnMoves(list, pawns&^singled, b.answers&(posts[Pawn]|endRanks), rules.AllMoves, 0)
	for pawns &= singled; pawns != 0; pawns = pawns.Rest() {
		n = b.addPawnMoves(list, bitboard.Of(pawns.First()), b.allowed(pawns.First()), rules.AllMoves, n)
	}
	add := func(from rules.Cell, targets bitboard.Board) {
		if !screens.Has(from) {
			targets &= posts[b.cells[from&63]%kindSlots]
		}
		if targets &^= own; targets != 0 {
			n = b.addPieceMoves(list, n, from, targets&b.allowed(from), occupied)
		}
	}
	for rest := own & b.kinds[Knight] &^ b.pinned; rest != 0; rest = rest.Rest() {
		add(rest.First(), KnightAttacks(rest.First()))
	}
	for rest := own & (b.kinds[Bishop] | b.kinds[Queen]); rest != 0; rest = rest.Rest() {
		add(rest.First(), BishopAttacks(rest.First(), occupied))
	}
	for rest := own & (b.kinds[Rook] | b.kinds[Queen]); rest != 0; rest = rest.Rest() {
		add(rest.First(), RookAttacks(rest.First(), occupied))
	}
	if from := b.king(); screens.Has(from) {
		n = b.addPieceMoves(list, n, from, b.safeForKing(KingAttacks(from)&^own), occupied)
	}
	if b.rights != 0 {
		n = p.addCastlings(list, n)
	}
	return n
}
