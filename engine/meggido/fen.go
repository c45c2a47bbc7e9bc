package meggido

import (
	"slices"
	"strings"

	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

var format = fen.Format{Files: Files, Ranks: Ranks, Letters: "QRBNXCVGSDEAHLYTJPFWMK", Drops: true}

func armyName(army rules.Army) string { return rules.WhiteAndBlack()[army].Name }

func kindLettered(letter string) (kind Kind, found bool) {
	i := slices.IndexFunc(kindRules[:], func(r kindRule) bool { return r.letter == letter })
	return Kind(i), i >= 0
}

func parse(text string) (rules.Position, error) {
	setup, err := format.Parse(text)
	if err != nil {
		return nil, err
	}
	p := newPosition()
	if err := p.setBoard(setup.Board); err != nil {
		return nil, err
	}
	for _, piece := range setup.Hands {
		t, err := readToken(piece)
		switch {
		case err != nil:
			return nil, err
		case t.Kind().keepsToPalace():
			return nil, fen.Impossible("%s's hand holds a %s, which can never be held", armyName(piece.Army), t.Kind().rule().name)
		case piece.Promoted || piece.FormerPawn:
			return nil, fen.Impossible("%s's hand holds %s, but pieces are held unpromoted", armyName(piece.Army), piece)
		}
		p.now.key ^= p.hold(t)
	}
	if p.kingsFace(rules.Hand, rules.Hand) {
		return nil, fen.Impossible("the Kings face each other on the %c-file", 'a'+fileOf(p.kings[rules.White]))
	}
	p.turn = setup.Turn.Other()
	if p.findThreats(); p.now.inCheck {
		return nil, fen.Impossible("%s's King is in check, but it is not %[1]s's turn", armyName(p.turn))
	}
	p.turn, p.firstPly = setup.Turn, 2*(setup.Round-1)+int(setup.Turn)
	if p.turn == rules.Black {
		p.now.key ^= turnKey
	}
	p.findThreats()
	return p, nil
}

func (p *Position) setBoard(board []fen.Piece) error {
	var kings [2]int
	for i, piece := range board {
		if piece.Letter == 0 {
			continue
		}
		t, err := readToken(piece)
		if err != nil {
			return err
		}
		c, kind, owner := CellAt(i%Files, i/Files), t.Kind(), piece.Army
		switch {
		case kind.keepsToPalace() && !inPalace(owner, c):
			return fen.Impossible("%s's %s on %s is outside its palace", armyName(owner), kind.rule().name, SquareOf(c))
		case kind.stranded(owner, c):
			return fen.Impossible("%s's %s on %s would have had to promote", armyName(owner), kind.rule().name, SquareOf(c))
		case kind == King:
			kings[owner]++
		}
		p.put(t, c)
		p.now.key ^= keyOf(t, uint16(c))
	}
	for army, n := range kings {
		if n != 1 {
			return fen.Impossible("%s has %d Kings, not one", armyName(rules.Army(army)), n)
		}
	}
	return nil
}

// kingsFace reports whether nothing would stand between the Kings on one file after a move or
// drop of the mover's. With rules.Hand for both cells, it asks of the board as it is.
func (p *Position) kingsFace(from, to rules.Cell) bool {
	kings := p.kings
	if kings[p.turn] == from {
		kings[p.turn] = to
	}
	if fileOf(kings[rules.White]) != fileOf(kings[rules.Black]) {
		return false
	}
	for c := kings[rules.White] + stride; c < kings[rules.Black]; c += stride {
		if c == to || c != from && p.At(c) != 0 {
			return false
		}
	}
	return true
}

func readToken(piece fen.Piece) (Token, error) {
	kind, _ := kindLettered(string(rune(piece.Letter)))
	name := kind.rule().name
	if piece.Promoted {
		kind = kind.rule().promoted
		if kind == unchanged {
			return 0, fen.Impossible("there is no %s: the %s has no promoted form", piece, name)
		}
	}
	t := NewToken(piece.Army, kind)
	if piece.FormerPawn {
		if !lastRankKinds.has(kind) {
			return 0, fen.Impossible("there is no %s: \"~\" marks a former pawn, which cannot be a %s", piece, kind.rule().name)
		}
		t |= formerPawn
	}
	return t, nil
}

func writeToken(t Token) fen.Piece {
	letter, promoted := strings.CutPrefix(t.Kind().rule().letter, "+")
	return fen.Piece{Army: t.Army(), Letter: letter[0], Promoted: promoted, FormerPawn: t&formerPawn != 0}
}

// Round implements rules.Position.
func (p *Position) Round() int { return (p.firstPly+p.Ply())/2 + 1 }

// FEN implements rules.Position.
func (p *Position) FEN() string {
	setup := format.Blank()
	setup.Turn, setup.Round = p.turn, p.Round()
	for c := range allCells {
		if sq := SquareOf(c); p.At(c) != 0 {
			setup.Board[sq.Rank*Files+sq.File] = writeToken(p.At(c))
		}
	}
	for army := range rules.Army(2) {
		for kind, count := range slices.Backward(p.hands[army][:HandKinds]) {
			for range count {
				setup.Hands = append(setup.Hands, writeToken(NewToken(army, Kind(kind))))
			}
		}
	}
	return format.Write(setup)
}
