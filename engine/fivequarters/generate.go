package fivequarters

import (
	"slices"

	"oddboard/engine/rules"
)

// wanted says which moves to generate.
type wanted struct {
	captures Set  // the pieces to take
	steps    Set  // the empty cells to move to without promoting
	noisy    bool // whether to add the other noisy moves: promotions, en passant, the Ring's end
}

func (b *Board) wanted(stages rules.Stages) (want wanted) {
	if stages&rules.NoisyMoves != 0 {
		want.captures, want.noisy = b.Foes(b.turn), true
	}
	if stages&rules.QuietMoves != 0 {
		want.steps = allCells.Without(b.occupied)
	}
	return want
}

// Generate implements rules.Position. Captures, promotions and destroying the Ring are noisy.
func (p *Position) Generate(stages rules.Stages, room []rules.Move) int {
	b, list := p.Board(), (*moveList)(room)
	n := p.generate(stages, list)
	if n == 0 && stages&rules.QuietMoves != 0 && !b.decided && p.generate(rules.AllMoves, list) == 0 {
		return list.add(0, pass.of(newMove(pieceOf(b.turn, King), 0, 0)))
	}
	return n
}

// GenerateAgainst implements rules.Melee. The search asks it at most nodes, and mostly finds nothing.
func (p *Position) GenerateAgainst(victims rules.Armies, room []rules.Move) int {
	b := p.Board()
	if b.decided || b.game.sets&ring != 0 && b.mustGiveRing() {
		return 0
	}
	// Whoever wears the Ring is worth taking.
	captures := Only(rules.Cell(b.ring))
	for ; victims != 0; victims = victims.Rest() {
		captures = captures.Or(b.Army(victims.First()))
	}
	return p.addArmyMoves((*moveList)(room), &wanted{captures: captures.And(b.Foes(b.turn)), noisy: true})
}

// generate writes every move but a pass.
func (p *Position) generate(stages rules.Stages, list *moveList) (n int) {
	b := p.Board()
	switch {
	case b.decided:
		return 0
	case b.game.sets&ring != 0 && b.mustGiveRing():
		return b.addGifts(list, stages)
	}
	if stages != rules.Drops {
		want := b.wanted(stages)
		n = p.addArmyMoves(list, &want)
	}
	if b.game.sets&bishogi != 0 && stages&rules.Drops != 0 {
		n = b.addDrops(list, n, allCells)
	}
	return n
}

// addMoves adds the wanted moves of some of the mover's pieces.
func (b *Board) addMoves(list *moveList, n int, pieces Set, want *wanted) int {
	if bearer := Only(rules.Cell(b.ring)); pieces.Meets(bearer) {
		n, pieces = b.addBearerMoves(list, n, want), pieces.Without(bearer)
	}
	if pawns := pieces.And(b.pawns); !pawns.Empty() {
		n, pieces = b.addPawnMoves(list, n, pawns, want), pieces.Without(pawns)
	}
	closed := b.occupied.Without(want.captures)
	var room uint8 // a bit for each kind worth promoting to
	if want.noisy {
		room = ^b.full[b.turn%Armies]
	}
	for ; !pieces.Empty(); pieces = pieces.Rest() {
		from := pieces.First()
		piece := b.cells[from]
		targets := Attacks(piece.Kind(), from, b.occupied).Without(b.game.barred[piece%neutral])
		m := newMove(piece, from, 0)
		if gains[piece.Kind()]&room != 0 {
			if reached := targets.And(b.PromotionCells(b.turn, from)).Without(closed); !reached.Empty() {
				n = b.addPromotions(list, n, m, reached)
			}
		}
		if victims := targets.And(want.captures); !victims.Empty() {
			n = list.spread(n, m|rules.Noisy, victims)
		}
		n = list.spread(n, m, targets.And(want.steps))
	}
	return n
}

// attacksOf returns the cells attacked by a piece that is neither a pawn nor the Ring's bearer.
func (b *Board) attacksOf(piece Piece, from rules.Cell) Set {
	return Attacks(piece.Kind(), from, b.occupied).Without(b.game.barred[piece%neutral])
}

func (b *Board) addPawnMoves(list *moveList, n int, pawns Set, want *wanted) int {
	us := b.turn % Armies
	pawn := pieceOf(us, Pawn)
	if passed := b.passedCell(); passed != noCell && want.noisy {
		for takers := pawnOrigins[us][passed%cellSlots].And(pawns); !takers.Empty(); takers = takers.Rest() {
			n = b.addPawnMove(list, n, enPassant.of(newMove(pawn, takers.First(), passed))|rules.Noisy, want)
		}
	}
	for ; !pawns.Empty(); pawns = pawns.Rest() {
		from := pawns.First() % cellSlots
		m, ahead := newMove(pawn, from, 0), pawnAhead[us][from]
		for victims := pawnAttacks[us][from].And(want.captures); !victims.Empty(); victims = victims.Rest() {
			n = b.addPawnMove(list, n, m|rules.Move(victims.First())|rules.Noisy, want)
		}
		if b.cells[ahead] != noPiece {
			continue
		}
		n = b.addPawnMove(list, n, m|rules.Move(ahead), want)
		if beyond := pawnAhead[us][ahead%cellSlots]; laneRanks[us][2].Has(from) && want.steps.Has(beyond) {
			n = list.add(n, doubleStep.of(newMove(pawn, from, beyond)))
		}
	}
	return n
}

// addPawnMove adds those forms of a pawn's move that are wanted, with and without promotion.
func (b *Board) addPawnMove(list *moveList, n int, m rules.Move, want *wanted) int {
	us, to := b.turn%Armies, m.To()
	if want.noisy && b.game.promotionZone[us].Has(to) {
		n = b.addPawnPromotions(list, n, m)
	}
	if (m.IsNoisy() || want.steps.Has(to)) && !laneRanks[us][Side-1].Has(to) {
		n = list.add(n, m)
	}
	return n
}

// passedCell returns where the mover may capture en passant, or noCell.
func (b *Board) passedCell() rules.Cell {
	mark := rules.Cell(b.marks[opposite(b.turn)])
	if !b.pawns.And(b.Foes(b.turn)).Has(mark) {
		return noCell
	}
	if passed := pawnAhead[b.turn%Armies][mark%cellSlots]; b.cells[passed] == noPiece {
		return passed
	}
	return noCell
}

// Legal implements rules.Position.
func (p *Position) Legal(m rules.Move) bool {
	b := p.Board()
	piece, from, to := moverOf(m), m.From(), m.To()
	switch {
	case piece.Army() != b.turn || b.decided:
		return false
	case actionOf(m) >= pass || b.game.sets&ring != 0 && b.mustGiveRing():
		return slices.Contains(p.room[:p.Generate(rules.AllMoves, p.room[:])], m)
	case m.IsDrop():
		return b.dropCells(piece.Kind()).Has(to)
	case from >= Cells || b.cells[from] != piece:
		return false
	case m.Detail() != 0 || piece.Kind() == Pawn || from == rules.Cell(b.ring):
		want := b.wanted(rules.AllMoves)
		return slices.Contains(p.room[:b.addMoves(&p.room, 0, Only(from), &want)], m)
	case m.IsNoisy():
		return b.Foes(b.turn).Has(to) && b.attacksOf(piece, from).Has(to)
	}
	return !b.occupied.Has(to) && b.attacksOf(piece, from).Has(to)
}
