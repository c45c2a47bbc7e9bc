package fivequarters

import "oddboard/engine/rules"

// Survey implements rules.Melee.
func (p *Position) Survey() rules.Survey {
	b := p.Board()
	survey := rules.Survey{Living: b.living, Debated: b.game.sets&conference != 0}
	if survey.Debated && b.game.sets&ring != 0 {
		survey.Debated = !b.mustGiveRing()
	}
	if b.checkers == [Armies]rules.Armies{} {
		return survey
	}
	for army := range rules.Army(Armies) {
		if b.checkers[army] != 0 {
			survey.Attacked |= army.Set()
		}
	}
	survey.Urgent = survey.Attacked.Has(b.turn) || b.allyIsDoomed()
	return survey
}

// allyIsDoomed reports whether the one army that moves between the mover and its ally attacks the ally's King.
func (b *Board) allyIsDoomed() bool {
	ally := b.Ally(b.turn)
	return ally != b.turn && b.checkers[ally].Has((b.turn+1)%Armies)
}

// GenerateAnswers implements rules.Melee.
func (p *Position) GenerateAnswers(room []rules.Move) int {
	b, list := p.Board(), (*moveList)(room)
	us := b.turn % Armies
	if b.checkers[us] == 0 || b.game.sets&ring != 0 {
		return p.generate(rules.AllMoves, list)
	}
	king, want := b.King(us), b.wanted(rules.AllMoves)
	n := b.addMoves(list, 0, Only(king), &want)
	// Any other piece must take or block each attacker, so the first will do.
	attacker := b.attackers(king, b.Foes(us), b.occupied).First()
	want.captures, want.steps = Only(attacker), b.between(king, attacker)
	near := starOf[attacker%cellSlots]
	for blocks := want.steps; !blocks.Empty(); blocks = blocks.Rest() {
		near = near.Or(starOf[blocks.First()%cellSlots])
	}
	n = b.addMoves(list, n, b.armies[us].And(near).Without(b.kings), &want)
	if b.HasHands() {
		n = b.addDrops(list, n, want.steps)
	}
	return n
}

// between returns the empty cells between two pieces that see each other along a line.
func (b *Board) between(one, other rules.Cell) Set {
	switch r := &reachOf[one%cellSlots]; {
	case r.rook.Has(other):
		return rookAttacks(one, b.occupied).And(rookAttacks(other, b.occupied)).Without(b.occupied)
	case r.bishop.Has(other):
		return bishopAttacks(one, b.occupied).And(bishopAttacks(other, b.occupied)).Without(b.occupied)
	}
	return Set{}
}

// occupiedAfter returns the occupied cells once a move to a cell is made.
func (b *Board) occupiedAfter(m rules.Move) Set {
	// A drop's origin, like noCell, has the empty set.
	return b.occupied.Without(Only(m.From())).Without(Only(b.victimCell(m))).Or(Only(m.To()))
}

// Safe implements rules.Melee.
func (p *Position) Safe(m rules.Move) bool {
	b := p.Board()
	us := b.turn % Armies
	king, doomed := b.King(us), b.allyIsDoomed()
	switch {
	case actionOf(m) >= pass:
		return actionOf(m) != pass || b.checkers[us] == 0 && !doomed
	case m.From() == king:
		king = m.To()
	case b.checkers[us] == 0 && !doomed && actionOf(m) != enPassant && !b.mayBePinned(m.From()):
		return true
	}
	occupied, taken := b.occupiedAfter(m), Only(b.victimCell(m))
	return b.attackers(king, b.Foes(us).Without(taken), occupied).Empty() &&
		(!doomed || b.attackers(b.King(b.Ally(us)), b.Army(us+1).Without(taken), occupied).Empty())
}

// mayBePinned is a quick test that most of the mover's pieces fail.
func (b *Board) mayBePinned(c rules.Cell) bool {
	king, piece := &reachOf[b.King(b.turn)%cellSlots], &reachOf[c%cellSlots]
	shared := king.rook.And(piece.rook).Or(king.bishop.And(piece.bishop))
	return king.rook.Or(king.bishop).Has(c) && shared.Meets(b.Foes(b.turn))
}

// postTable holds, by way of moving, where a piece would attack some cells.
type postTable [Ace + 1]Set

// add enters a cell for the three simple ways, and returns what is seen from it along lines.
func (t *postTable) add(target rules.Cell, occupied Set) (seen Set) {
	files, diagonals := rookAttacks(target, occupied), bishopAttacks(target, occupied)
	t[Rook], t[Bishop], t[Knight] = t[Rook].Or(files), t[Bishop].Or(diagonals), t[Knight].Or(reachOf[target%cellSlots].knight)
	return files.Or(diagonals)
}

// compound fills in the other ways from the simple ones.
func (t *postTable) compound() {
	for kind := Cardinal; kind <= Ace; kind++ {
		t[kind] = t[kind&Knight].Or(t[kind&Bishop]).Or(t[kind&Rook])
	}
}

// GenerateChecks implements rules.Melee.
func (p *Position) GenerateChecks(victims rules.Armies, room []rules.Move) int {
	b, list := p.Board(), (*moveList)(room)
	if b.decided || b.game.sets&ring != 0 && b.mustGiveRing() {
		return 0
	}
	own := b.armies[b.turn%Armies]
	var posts postTable // for any of the Kings
	var pawnPosts, screens Set
	for victims &= b.living; victims != 0; victims = victims.Rest() {
		king := b.King(victims.First())
		seen := posts.add(king, b.occupied)
		pawnPosts = pawnPosts.Or(pawnOrigins[b.turn%Armies][king%cellSlots])
		hidden := b.Foes(victims.First()).Without(seen).And(b.AimedAt(king))
		for near := seen.And(own); !near.Empty() && !hidden.Empty(); near = near.Rest() {
			if screen := Only(near.First()); !b.attackers(king, hidden, b.occupied.Without(screen)).Empty() {
				screens = screens.Or(screen)
			}
		}
	}
	posts.compound()

	n, foes := 0, b.Foes(b.turn)
	for pieces := own; !pieces.Empty(); pieces = pieces.Rest() {
		from := pieces.First()
		kind := b.cells[from].Kind()
		targets := posts[kind.MovesAs()&Ace]
		switch {
		case screens.Has(from):
			targets = allCells
		case kind == Pawn:
			targets = pawnPosts
		}
		if targets.Meets(starOf[from%cellSlots]) {
			n = b.addMoves(list, n, Only(from), &wanted{captures: targets.And(foes), steps: targets.Without(b.occupied)})
		}
	}
	if b.HasHands() {
		for _, kind := range HandKinds[:len(HandKinds)-1] {
			n = list.spread(n, newMove(pieceOf(b.turn, kind), rules.Hand, 0), b.dropCells(kind).And(posts[kind]))
		}
	}
	return n
}

// AimedAt returns the line pieces that would attack a cell on an empty board.
func (b *Board) AimedAt(c rules.Cell) Set {
	r := &reachOf[c%cellSlots]
	return b.rooks.And(r.rook).Or(b.bishops.And(r.bishop))
}

// Screens returns the pieces that each stand alone between a cell and one of some that are aimed at it.
func (b *Board) Screens(c rules.Cell, aimed Set) (screens Set) {
	for r := &reachOf[c%cellSlots]; !aimed.Empty(); aimed = aimed.Rest() {
		way := Bishop
		if r.rook.Has(aimed.First()) {
			way = Rook
		}
		screens = screens.Or(Attacks(way, c, b.occupied).And(Attacks(way, aimed.First(), b.occupied)).And(b.occupied))
	}
	return screens
}

// Screens implements rules.Melee.
func (p *Position) Screens(victims rules.Armies) bool {
	b := p.Board()
	unscreened := b.occupied.Without(b.armies[b.turn%Armies])
	var sooner Set // the pieces of the armies that move before the victim
	for i := rules.Army(1); i < Armies; i++ {
		army := (b.turn + i) % Armies
		if (victims & b.living).Has(army) && !b.attackers(b.King(army), sooner.And(b.Foes(army)), unscreened).Empty() {
			return true
		}
		sooner = sooner.Or(b.armies[army])
	}
	return false
}
