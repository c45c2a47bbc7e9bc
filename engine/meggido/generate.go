package meggido

import (
	"math/bits"

	"oddboard/engine/rules"
)

const boardStages = rules.NoisyMoves | rules.QuietMoves

// Generate implements rules.Position. The noisy moves are the captures and a pawn's promotions to
// Queen. Where a capture has a choice of promotion only the strongest is noisy, so that quiescence
// looks at each capture once.
func (p *Position) Generate(stages rules.Stages, list []rules.Move) (n int) {
	if p.bound() {
		for from, to := range p.corrections {
			n = p.addChoices(list, n, stages, from, to)
		}
		return n
	}
	if stages&boardStages != 0 {
		n = p.lineCaptures(list, n, stages)
		n = p.leaperCaptures(list, n, stages)
		if stages&rules.QuietMoves != 0 {
			n = p.lineMoves(list, n, stages)
			n = p.leaperMoves(list, n)
		} else {
			n = p.queenings(list, n)
		}
		if p.now.constrained {
			n = p.keepSafe(list[:n])
		}
	}
	if stages&rules.Drops != 0 && p.held[p.turn&1] != 0 {
		n = p.drops(list, n)
	}
	return n
}

// promotingPawns returns the first cell of the mover's last rank but one, and the files on which it has a pawn there.
func (p *Position) promotingPawns() (start rules.Cell, files uint16) {
	start = [2]rules.Cell{(lastRank - 1) * stride, stride}[p.turn&1]
	return start, uint16(p.groups[p.turn&1][pawnGroup][start/64%8] >> (start % 64))
}

// queenings lists the noisy moves to empty cells.
func (p *Position) queenings(list []rules.Move, n int) int {
	us := p.turn & 1
	for start, pawns := p.promotingPawns(); pawns != 0; pawns &= pawns - 1 {
		from := start + rules.Cell(bits.TrailingZeros16(pawns))
		for to, last := pawnFront(us, from); to <= last; to++ {
			if p.At(to) == 0 {
				n = p.addChoices(list, n, rules.NoisyMoves, from, to)
			}
		}
	}
	return n
}

// addChoices lists each form of a move that belongs to the stages, unless it is a King's unsafe step.
func (p *Position) addChoices(list []rules.Move, n int, stages rules.Stages, from, to rules.Cell) int {
	mover := p.At(from)
	if mover.Kind() == King && !p.safe(from, to) {
		return n
	}
	m := rules.NewMove(mover.piece(), from, to)
	choices, best := promotions(mover, from, to)
	if p.noisy(to, best) {
		if choices &^= 1 << (best % Kinds); stages&rules.NoisyMoves != 0 {
			list[n] = m.WithDetail(uint8(best)) | rules.Noisy
			n++
		}
	}
	if stages&rules.QuietMoves != 0 {
		for ; choices != 0; choices &= choices - 1 {
			list[n] = m.WithDetail(uint8(bits.TrailingZeros32(uint32(choices))))
			n++
		}
	}
	return n
}

// noisy reports whether the strongest form of a move is noisy.
func (p *Position) noisy(to rules.Cell, best Kind) bool { return p.At(to) != 0 || best == Queen }

// keepSafe moves the safe moves to the front, and counts them. The King's are tested already.
func (p *Position) keepSafe(list []rules.Move) (n int) {
	now := p.now
	for _, m := range list {
		keep := !now.inCheck || kindOf(m) == King
		if now.critical.has(m.From()) || now.critical.has(m.To()) {
			keep = p.safe(m.From(), m.To())
		}
		if keep {
			list[n] = m
			n++
		}
	}
	return n
}

// Legal implements rules.Position.
func (p *Position) Legal(m rules.Move) bool {
	from, to := m.From(), m.To()
	if rules.Army(m.Piece()/Kinds) != p.turn {
		return false
	}
	if from == rules.Hand {
		return p.legalDrop(kindOf(m), to)
	}
	mover := p.At(from)
	if mover&^formerPawn != present|Token(m.Piece()) || !p.reaches(from, to) {
		return false
	}
	choices, best := promotions(mover, from, to)
	return choices.has(promotionOf(m)) && m.IsNoisy() == (promotionOf(m) == best && p.noisy(to, best)) &&
		(!p.bound() || p.corrects(from, to)) && p.safe(from, to)
}

// reaches reports whether the mover's piece on from can go to a cell, its King and pawns aside.
func (p *Position) reaches(from, to rules.Cell) bool {
	us := p.turn & 1
	if mover := p.At(from); leapingKinds.has(mover.Kind()) {
		r := &rings[from&cellMask]
		word := uint(int(to/64) - r.word)
		return word < 2 && r.cells[word]>>(to%64)&1 != 0 && !p.armies[us].has(to) && p.leaps(mover, from, to)
	}
	origin, target := &sites[from&cellMask], &sites[to&cellMask]
	for axis := range axes {
		if index := origin.track[axis]; index == target.track[axis] {
			t, piece := &p.tracks[index&trackMask], origin.bits[axis]
			captures := t.attacks(piece, t.empty) & t.armies[us^1]
			if (t.moves(piece)|captures)&target.bits[axis] != 0 {
				return true
			}
		}
	}
	return false
}
