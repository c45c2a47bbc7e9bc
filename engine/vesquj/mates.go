package vesquj

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// GenerateMates implements rules.Checker. Every piece captures as it moves, so none can be blocked in. A move must therefore
// give check, or else take or pin a piece that is free to move. To pin it is to give check as if it were not there.
func (p *Position) GenerateMates(room []rules.Move) (n int) {
	b, all := p.Board(), p.Generate(rules.AllMoves, room)
	us, president := b.turn&1, b.Pieces(b.turn.Other(), President).First()
	free := b.freePiece(us.Other(), president)
	if free == 0 {
		return all
	}
	occupied := b.Occupied() &^ free
	var screens bitboard.Board
	for rest := b.aimedSliders(us, president); rest != 0; rest = rest.Rest() {
		screens |= b.path(us, rest.First(), president)
	}
	for _, m := range room[:all] {
		kind := max(kindOf(m), promotionOf(m))
		if screens.Has(m.From()) || free.Has(m.To()) || kind == President ||
			attacks(us, kind, m.To(), occupied&^bitboard.Of(m.From())).Has(president) {
			room[n] = m
			n++
		}
	}
	return n
}

// freePiece returns one of an army's that has a move and is not pinned, if there is one.
func (b *Board) freePiece(army rules.Army, president rules.Cell) bitboard.Board {
	own, occupied := b.Army(army), b.Occupied()
	for rest := own &^ b.kinds[President]; rest != 0; rest = rest.Rest() {
		from := rest.First()
		if attacks(army, b.cells[from], from, occupied)&^own != 0 && b.attackers(army.Other(), president, occupied&^bitboard.Of(from)) == 0 {
			return bitboard.Of(from)
		}
	}
	return 0
}
