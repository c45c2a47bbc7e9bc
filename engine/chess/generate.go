package chess

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// Generate implements rules.Position. Captures and promotions to a Queen are noisy.
func (p *Position) Generate(stages rules.Stages, room []rules.Move) (n int) {
	b, list := p.Board(), (*bitboard.List)(room)
	us, occupied := b.turn&1, b.Occupied()
	own := b.armies[us]
	var captures, steps bitboard.Board
	if stages&rules.NoisyMoves != 0 {
		captures = occupied &^ own
	}
	if stages&rules.QuietMoves != 0 {
		steps = ^occupied
	}

	n = b.addPawnMoves(list, b.Pieces(us, Pawn)&^b.pinned, b.answers, stages, n)
	for pawns := b.kinds[Pawn] & b.pinned; pawns != 0; pawns = pawns.Rest() {
		from := pawns.First()
		n = b.addPawnMoves(list, bitboard.Of(from), b.allowed(from), stages, n)
	}
	if b.passed != 0 && stages&rules.NoisyMoves != 0 {
		for pawns := b.enPassantCapturers(b.passed); pawns != 0; pawns = pawns.Rest() {
			n = list.Add(n, rules.NewMove(piece(us, Pawn), pawns.First(), b.passed).WithDetail(enPassant)|rules.Noisy)
		}
	}

	// Each way of moving has its own loop, because a branch on the kind is hard to predict.
	wanted := captures | steps
	for rest := own & b.kinds[Knight] &^ b.pinned; rest != 0; rest = rest.Rest() {
		n = b.addPieceMoves(list, n, rest.First(), KnightAttacks(rest.First())&wanted&b.answers, occupied)
	}
	for rest := own & (b.kinds[Bishop] | b.kinds[Queen]); rest != 0; rest = rest.Rest() {
		from := rest.First()
		n = b.addPieceMoves(list, n, from, BishopAttacks(from, occupied)&wanted&b.allowed(from), occupied)
	}
	for rest := own & (b.kinds[Rook] | b.kinds[Queen]); rest != 0; rest = rest.Rest() {
		from := rest.First()
		n = b.addPieceMoves(list, n, from, RookAttacks(from, occupied)&wanted&b.allowed(from), occupied)
	}

	king := b.king()
	safe := b.safeForKing(KingAttacks(king) & wanted)
	m := rules.NewMove(piece(us, King), king, 0)
	n = list.Spread(n, m|rules.Noisy, safe&captures)
	n = list.Spread(n, m, safe&steps)
	// Outside Chess960, a King that cannot step aside cannot castle either.
	if b.rights != 0 && (safe&steps != 0 || p.chess960 && stages&rules.QuietMoves != 0) {
		n = p.addCastlings(list, n)
	}
	return n
}

func (b *Board) addPieceMoves(list *bitboard.List, n int, from rules.Cell, targets, occupied bitboard.Board) int {
	m := rules.NewMove(piece(b.turn, b.cells[from&63]), from, 0)
	return list.Spread(list.Spread(n, m|rules.Noisy, targets&occupied), m, targets&^occupied)
}

// allowed returns where a piece other than the King may go without leaving the King attacked.
func (b *Board) allowed(from rules.Cell) bitboard.Board {
	if b.pinned.Has(from) {
		return b.answers & rayThrough[b.king()][from&63]
	}
	return b.answers
}

// safeForKing lifts the King first, so that it does not shade the cell behind it.
func (b *Board) safeForKing(targets bitboard.Board) (safe bitboard.Board) {
	occupied := b.Occupied() &^ b.Pieces(b.turn, King)
	for ; targets != 0; targets = targets.Rest() {
		if to := targets.First(); b.attackers(b.turn.Other(), to, occupied) == 0 {
			safe |= bitboard.Of(to)
		}
	}
	return safe
}

// thirdRanks holds, for each army, the rank that a double step passes.
var thirdRanks = [2]bitboard.Board{Rank1 << (2 * Side), Rank1 << (5 * Side)}

// addPawnMoves adds the moves, en passant aside, that take the pawns to allowed cells.
func (b *Board) addPawnMoves(list *bitboard.List, pawns, allowed bitboard.Board, stages rules.Stages, n int) int {
	us, empty := b.turn&1, ^b.Occupied()
	victims := b.armies[us^1] & allowed
	ahead, forward := Advance(us, pawns), Side-2*Side*int(us)
	left, right, single := ahead&^FileA>>1&victims, ahead&^fileH<<1&victims, ahead&empty&allowed
	m := rules.NewMove(piece(us, Pawn), 0, 0)
	if stages&rules.NoisyMoves != 0 {
		n = list.Shifted(n, m|rules.Noisy, left&^endRanks, forward-1)
		n = list.Shifted(n, m|rules.Noisy, right&^endRanks, forward+1)
	}
	if stages&rules.QuietMoves != 0 {
		double := Advance(us, ahead&empty&thirdRanks[us]) & empty & allowed
		n = list.Shifted(n, m, single&^endRanks, forward)
		n = list.Shifted(n, m.WithDetail(doubleStep), double, 2*forward)
	}
	if (left|right|single)&endRanks == 0 {
		return n
	}
	for kind := Queen; kind > Pawn; kind-- {
		promotion := m.WithDetail(uint8(kind))
		if stages&rules.NoisyMoves != 0 {
			n = list.Shifted(n, promotion|rules.Noisy, left&endRanks, forward-1)
			n = list.Shifted(n, promotion|rules.Noisy, right&endRanks, forward+1)
		}
		if kind == Queen && stages&rules.NoisyMoves != 0 {
			n = list.Shifted(n, promotion|rules.Noisy, single&endRanks, forward)
		} else if kind != Queen && stages&rules.QuietMoves != 0 {
			n = list.Shifted(n, promotion, single&endRanks, forward)
		}
	}
	return n
}

// Legal implements rules.Position.
func (p *Position) Legal(m rules.Move) bool {
	b := p.Board()
	us, from, to, kind, occupied := b.turn&1, m.From(), m.To(), kindOf(m), b.Occupied()
	if m.Piece() != piece(us, kind) || !b.Pieces(us, kind).Has(from) {
		return false
	}
	switch {
	case m.Detail() == castles:
		return p.mayCastle(rightOf(m))
	case b.armies[us].Has(to):
		return false
	case m.Detail() == enPassant:
		return to == b.passed && b.enPassantCapturers(to).Has(from)
	case kind == Pawn && from%Side == to%Side:
		return (between[from&63][to&63]|bitboard.Of(to))&occupied == 0 && b.allowed(from).Has(to)
	case m.IsNoisy() != occupied.Has(to):
		return false
	case kind == Pawn:
		return b.allowed(from).Has(to)
	case kind == King:
		return b.safeForKing(bitboard.Of(to)) != 0
	}
	return between[from&63][to&63]&occupied == 0 && b.allowed(from).Has(to)
}
