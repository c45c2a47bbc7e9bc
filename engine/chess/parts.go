package chess

import "oddboard/engine/rules"

// Parts implements rules.Divisible: the pawns, and each army's other pieces.
func (p *Position) Parts() (first, second, third uint16) {
	b := p.Board()
	pawns, minors := b.kinds[Pawn], b.kinds[Knight]|b.kinds[Bishop]
	white, black := b.armies[rules.White], b.armies[rules.Black]
	return rules.PartKey(uint64(pawns&white), uint64(pawns&black)),
		rules.PartKey(uint64(white&^pawns), uint64(white&minors)),
		rules.PartKey(uint64(black&^pawns), uint64(black&minors))
}
