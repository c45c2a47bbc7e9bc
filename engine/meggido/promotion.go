package meggido

import "oddboard/engine/rules"

// A move's detail is the kind that the piece becomes. Nothing becomes a pawn, so zero is free.
const unchanged = Pawn

func promotionOf(m rules.Move) Kind { return Kind(m.Detail() % Kinds) }

// lastRankKinds is what a pawn may become on the last rank.
const lastRankKinds kindSet = 1<<Queen | 1<<Rook | 1<<Bishop | 1<<Knight | 1<<Leo | 1<<Pao | 1<<Vao |
	1<<Gold | 1<<Silver | 1<<Dabbabah | 1<<Elephant | 1<<Alibaba | 1<<Mao

// A spot is a cell, with flags above it for the regions that it lies in.
type spot uint16

// The regions. Black's flag is the bit above White's.
const (
	inZone    spot = 1 << 9
	onFarBank spot = 1 << 11
	anywhere  spot = 1 << 13
)

func (s spot) cell() rules.Cell { return rules.Cell(s & cellMask) }

func spotOf(c rules.Cell) spot {
	s := spot(c) | anywhere
	for army := range rules.Army(2) {
		if Advance(army, c) >= Zone {
			s |= inZone << army
		}
		if Advance(army, c) >= farBank {
			s |= onFarBank << army
		}
	}
	return s
}

var (
	unpromoted [Kinds]Kind
	// needsCare holds the regions where a piece's move may be more than one plain entry in the list:
	// where it can promote, and everywhere for the King, whose every step is tested.
	needsCare [256]spot
)

func tabulatePromotions() {
	for kind := range Kind(Kinds) {
		unpromoted[kind] = kind
	}
	for kind := range Kind(HandKinds) {
		if promoted := kind.rule().promoted; promoted != unchanged {
			unpromoted[promoted] = kind
		}
	}
	for t := range allTokens {
		switch kind := t.Kind(); {
		case kind == King:
			needsCare[t] = anywhere
		case kind == Pawn:
			needsCare[t] = onFarBank << t.Army()
		case kind == PromotedPawn || kind.rule().promoted != unchanged && t&formerPawn == 0:
			needsCare[t] = inZone << t.Army()
		}
	}
}

// promotions returns what a piece may become on a move, unchanged included, and the strongest choice.
func promotions(t Token, from, to rules.Cell) (choices kindSet, best Kind) {
	army, kind := t.Army(), t.Kind()
	advance := Advance(army, to)
	if kind == Pawn || kind == PromotedPawn {
		return pawnPromotions(kind, advance)
	}
	promoted := kind.rule().promoted
	switch {
	case promoted == unchanged || t&formerPawn != 0 || max(advance, Advance(army, from)) < Zone:
		return 1 << unchanged, unchanged
	case kind.stranded(army, to):
		return 1 << promoted, promoted
	}
	return 1<<promoted | 1<<unchanged, promoted
}

func pawnPromotions(kind Kind, advance int) (choices kindSet, best Kind) {
	least := unchanged
	if kind == Pawn && advance >= farBank {
		least = PromotedPawn
	}
	switch {
	case advance == lastRank:
		return lastRankKinds, Queen
	case advance >= Zone:
		return 1<<least | 1<<Gold, Gold
	}
	return 1 << least, least
}

// after returns the piece as a move with the given promotion leaves it.
func (t Token) after(promotion Kind) Token {
	switch {
	case promotion == unchanged:
		return t
	case promotion < PromotedPawn:
		return NewToken(t.Army(), promotion) | formerPawn
	}
	return NewToken(t.Army(), promotion)
}
