package vesquj

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// Generate implements rules.Position. Captures and promotions are noisy, and so are an officer's
// direct checks from cells that no Sergeant guards: in this game they force as much as a capture.
func (p *Position) Generate(stages rules.Stages, room []rules.Move) (n int) {
	b, list := p.Board(), (*bitboard.List)(room)
	us, occupied := b.turn&1, b.Occupied()
	own := b.armies[us]
	var noisy, quiet bitboard.Board
	if stages&rules.NoisyMoves != 0 {
		noisy = b.answers &^ own
	}
	if stages&rules.QuietMoves != 0 {
		quiet = b.answers &^ occupied
	}

	// Each kind has its own loop, because a branch on the kind is hard to predict.
	president, unguarded := b.checkTargets()
	for rest := own & b.kinds[Captain]; rest != 0; rest = rest.Rest() {
		from, loud := rest.First(), occupied|unguarded&CaptainAttacks(president)
		if targets := CaptainAttacks(from) & (noisy&loud | quiet&^loud); targets != 0 {
			n = b.addOfficer(list, n, Captain, from, targets, loud)
		}
	}
	for rest := own & b.kinds[Brigadier]; rest != 0; rest = rest.Rest() {
		from, loud := rest.First(), occupied|unguarded&BrigadierAttacks(president)
		if targets := BrigadierAttacks(from) & (noisy&loud | quiet&^loud); targets != 0 {
			n = b.addOfficer(list, n, Brigadier, from, targets, loud)
		}
	}
	for rest := own & b.kinds[WingCommander]; rest != 0; rest = rest.Rest() {
		from, loud := rest.First(), occupied|unguarded&wingSources(us, president, occupied)
		if targets := WingAttacks(us, from, occupied) & (noisy&loud | quiet&^loud); targets != 0 {
			n = b.addOfficer(list, n, WingCommander, from, targets, loud)
		}
	}
	for rest := own & b.kinds[Marshal]; rest != 0; rest = rest.Rest() {
		from, loud := rest.First(), occupied|unguarded&MarshalAttacks(president, occupied)
		if targets := MarshalAttacks(from, occupied) & (noisy&loud | quiet&^loud); targets != 0 {
			n = b.addOfficer(list, n, Marshal, from, targets, loud)
		}
	}

	sergeants := own & b.kinds[Sergeant]
	special := sergeants & (b.pinned | promotingRanks[us])
	for rest := special; rest != 0; rest = rest.Rest() {
		n = b.addSergeant(list, n, stages, rest.First())
	}
	ahead, forward := advance(us, sergeants&^special), Side-2*Side*int(us)
	left, right := ahead&^fileA>>1, ahead&^fileF<<1
	m := rules.NewMove(piece(us, Sergeant), 0, 0)
	if captures := noisy & occupied; (left|ahead|right)&captures != 0 {
		n = list.Shifted(n, m|rules.Noisy, left&captures, forward-1)
		n = list.Shifted(n, m|rules.Noisy, ahead&captures, forward)
		n = list.Shifted(n, m|rules.Noisy, right&captures, forward+1)
	}
	if stages&rules.QuietMoves == 0 {
		return n
	}
	n = list.Shifted(n, m, left&quiet, forward-1)
	n = list.Shifted(n, m, ahead&quiet, forward)
	n = list.Shifted(n, m, right&quiet, forward+1)
	if b.inCheck() {
		n = list.Spread(n, rules.NewMove(piece(us, President), b.Pieces(us, President).First(), 0), b.safePartners())
	}
	return n
}

// checkTargets returns the enemy President, and the cells that no enemy Sergeant guards.
func (b *Board) checkTargets() (president rules.Cell, unguarded bitboard.Board) {
	them := b.turn.Other()
	return b.Pieces(them, President).First(), ^SergeantAttacks(them, b.Pieces(them, Sergeant))
}

// addOfficer adds an officer's moves to the targets, of which the loud ones are noisy.
func (b *Board) addOfficer(list *bitboard.List, n int, kind Kind, from rules.Cell, targets, loud bitboard.Board) int {
	m, targets := rules.NewMove(piece(b.turn, kind), from, 0), b.unpinned(from, targets)
	return list.Spread(list.Spread(n, m|rules.Noisy, targets&loud), m, targets&^loud)
}

// promotingRanks holds each army's rank before the last.
var promotingRanks = [2]bitboard.Board{rank1 << (Cells - 2*Side), rank1 << Side}

// addSergeant adds the moves of one Sergeant that is pinned or about to reach the last rank.
func (b *Board) addSergeant(list *bitboard.List, n int, stages rules.Stages, from rules.Cell) int {
	us := b.turn & 1
	targets := b.unpinned(from, sergeantSteps[us][from&63]) & b.answers &^ b.armies[us]
	m := rules.NewMove(piece(us, Sergeant), from, 0)
	if targets&endRanks != 0 && b.hasLostOfficer() {
		for kind := Marshal; kind > Sergeant && stages&rules.NoisyMoves != 0; kind-- {
			if b.hasLost(kind) {
				n = list.Spread(n, m.WithDetail(uint8(kind))|rules.Noisy, targets)
			}
		}
		return n
	}
	if stages&rules.NoisyMoves != 0 {
		n = list.Spread(n, m|rules.Noisy, targets&b.Occupied())
	}
	if stages&rules.QuietMoves != 0 {
		n = list.Spread(n, m, targets&^b.Occupied())
	}
	return n
}

func (b *Board) hasLost(kind Kind) bool {
	return b.Pieces(b.turn, kind).Count() < kind.AtStart()
}

func (b *Board) hasLostOfficer() bool {
	return b.hasLost(Captain) || b.hasLost(Brigadier) || b.hasLost(WingCommander) || b.hasLost(Marshal)
}

// unpinned returns those of a piece's targets that keep its President covered.
func (b *Board) unpinned(from rules.Cell, targets bitboard.Board) bitboard.Board {
	if b.pinned.Has(from) {
		targets &= b.pinLine(from)
	}
	return targets
}

// pinLine returns where a pinned piece may go. Two sliders can pin it at once.
func (b *Board) pinLine(pinned rules.Cell) bitboard.Board {
	president, line := b.Pieces(b.turn, President).First(), allCells
	for sliders := b.aimedSliders(b.turn.Other(), president); sliders != 0; sliders = sliders.Rest() {
		from := sliders.First()
		if path := b.path(b.turn.Other(), from, president); path&b.Occupied() == bitboard.Of(pinned) {
			line &= path | bitboard.Of(from)
		}
	}
	return line
}

// safePartners returns the officers that the President can swap with. A swap leaves the same
// cells occupied, so the attacks after it are the attacks now.
func (b *Board) safePartners() (safe bitboard.Board) {
	officers := b.armies[b.turn&1] &^ (b.kinds[Sergeant] | b.kinds[President])
	for ; officers != 0; officers = officers.Rest() {
		if c := officers.First(); b.attackers(b.turn.Other(), c, b.Occupied()) == 0 {
			safe |= bitboard.Of(c)
		}
	}
	return safe
}

// Legal implements rules.Position.
func (p *Position) Legal(m rules.Move) bool {
	b := p.Board()
	us, from, to, kind := b.turn&1, m.From(), m.To(), kindOf(m)
	if m.Piece() != piece(us, kind) || !b.Pieces(us, kind).Has(from) {
		return false
	}
	if kind == President {
		return b.inCheck() && b.safePartners().Has(to)
	}
	if !(b.unpinned(from, attacks(us, kind, from, b.Occupied())) & b.answers &^ b.armies[us]).Has(to) {
		return false
	}
	if promotion := promotionOf(m); promotion != 0 {
		return b.hasLost(promotion)
	}
	if kind == Sergeant && endRanks.Has(to) && b.hasLostOfficer() {
		return false
	}
	noisy := b.Occupied()
	switch president, unguarded := b.checkTargets(); kind {
	case Sergeant:
	case WingCommander:
		noisy |= unguarded & wingSources(us, president, noisy)
	default:
		noisy |= unguarded & attacks(us, kind, president, noisy)
	}
	return m.IsNoisy() == noisy.Has(to)
}
