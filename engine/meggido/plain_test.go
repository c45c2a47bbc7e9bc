package meggido

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/fen"
	"oddboard/engine/notation"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

// plainBoard plays by the rules as they are written: it walks the cells and makes every move to see
// whether it is legal. It shares no table with the generator.
type plainBoard [Ranks][Files]fen.Piece

type plainMove struct {
	from, to rules.Square
	drop     bool
	placed   fen.Piece
	suffix   string
}

func (m plainMove) String() string {
	if m.drop {
		return string(rune(m.placed.Letter)) + "@" + m.to.String()
	}
	return m.from.String() + m.to.String() + m.suffix
}

func (b *plainBoard) at(sq rules.Square) *fen.Piece { return &b[sq.Rank][sq.File] }

func squares(yield func(rules.Square) bool) {
	for i := 0; i < Files*Ranks && yield(rules.Square{File: i % Files, Rank: i / Files}); {
		i++
	}
}

func is(piece fen.Piece, letters string) bool { return strings.IndexByte(letters, piece.Letter) >= 0 }

func ownRank(army rules.Army, sq rules.Square) int { return [2]int{sq.Rank + 1, 18 - sq.Rank}[army] }

func plainPalace(army rules.Army, sq rules.Square) bool {
	return ownRank(army, sq) <= 5 && sq.File >= 5 && sq.File <= 9
}

func plainStranded(piece fen.Piece, sq rules.Square) bool {
	rank := ownRank(piece.Army, sq)
	return is(piece, "P") && rank == 18 || !piece.Promoted && (is(piece, "LYT") && rank == 18 || is(piece, "J") && rank >= 17)
}

// goes reports whether the piece on from can move to a cell, or capture there if it is taken.
func (b *plainBoard) goes(from, to rules.Square) bool {
	piece := *b.at(from)
	files, ranks := to.File-from.File, to.Rank-from.Rank
	wide, long := max(files, -files), max(ranks, -ranks)
	ahead := ownRank(piece.Army, to) > ownRank(piece.Army, from)
	if wide*long == 2 && !piece.Promoted {
		leg := rules.Square{File: from.File + files/2, Rank: from.Rank + ranks/2}
		return is(piece, "N") || is(piece, "J") && ahead && long == 2 || is(piece, "H") && b.at(leg).Letter == 0
	}
	straight, slanted, steps := wide*long == 0, wide == long, max(wide, long)
	if straight == slanted {
		return false
	}
	between := 0
	for i := 1; i < steps; i++ {
		if b[from.Rank+i*ranks/steps][from.File+i*files/steps].Letter != 0 {
			between++
		}
	}
	along := func(orthogonals, diagonals string) bool {
		return straight && is(piece, orthogonals) || slanted && is(piece, diagonals)
	}
	switch {
	case is(piece, "G") || piece.Promoted && is(piece, "SJLYT"):
		return steps == 1 && (straight || ahead)
	case is(piece, "KMWF"):
		return steps == 1 && along("KMW", "KMF") && plainPalace(piece.Army, to)
	case is(piece, "S"):
		return steps == 1 && (slanted || ahead)
	case is(piece, "P"):
		return steps == 1 && (ahead || piece.Promoted && long == 0)
	case is(piece, "DEA"):
		return steps == 2 && between == 0 && along("DA", "EA") && from.Rank < 9 == (to.Rank < 9)
	case piece.Promoted && steps == 1 && along("BV", "RC"):
		return true
	case along("CX", "VX") && b.at(to).Letter != 0:
		return between == 1
	}
	return between == 0 && (along("RQCX", "BQVX") || ahead && along("LT", "YT"))
}

func (b *plainBoard) king(army rules.Army) rules.Square {
	for sq := range squares {
		if *b.at(sq) == (fen.Piece{Army: army, Letter: 'K'}) {
			return sq
		}
	}
	panic("no King")
}

func (b *plainBoard) exposed(army rules.Army) bool {
	king := b.king(army)
	for sq := range squares {
		if piece := b.at(sq); piece.Letter != 0 && piece.Army != army && b.goes(sq, king) {
			return true
		}
	}
	for rank := king.Rank + 1 - 2*int(army); rank >= 0 && rank < Ranks; rank += 1 - 2*int(army) {
		if piece := b[rank][king.File]; piece.Letter != 0 {
			return is(piece, "K")
		}
	}
	return false
}

func (b *plainBoard) pawnsOn(army rules.Army, file int) (count int) {
	for rank := range Ranks {
		if b[rank][file] == (fen.Piece{Army: army, Letter: 'P'}) {
			count++
		}
	}
	return count
}

func (b *plainBoard) surplus(army rules.Army) (count int) {
	for file := range Files {
		count += max(b.pawnsOn(army, file)-1, 0)
	}
	return count
}

func (b *plainBoard) forms(from, to rules.Square) (moves []plainMove) {
	piece := *b.at(from)
	rank := ownRank(piece.Army, to)
	if is(piece, "P") && rank >= 13 {
		for _, letter := range []byte(map[bool]string{false: "G", true: "QRBNXCVGSDEAH"}[rank == 18]) {
			placed := fen.Piece{Army: piece.Army, Letter: letter, FormerPawn: true}
			moves = append(moves, plainMove{from: from, to: to, placed: placed, suffix: strings.ToLower(string(rune(letter)))})
		}
	}
	if is(piece, "SJRBCVLYT") && !piece.Promoted && !piece.FormerPawn && max(rank, ownRank(piece.Army, from)) >= 13 {
		moves = append(moves, plainMove{from: from, to: to, placed: fen.Piece{Army: piece.Army, Letter: piece.Letter, Promoted: true}, suffix: "+"})
	}
	if !plainStranded(piece, to) {
		piece.Promoted = piece.Promoted || is(piece, "P") && rank >= 10
		moves = append(moves, plainMove{from: from, to: to, placed: piece})
	}
	return moves
}

func (b *plainBoard) candidates(us rules.Army, hands []fen.Piece) (moves []plainMove) {
	for to := range squares {
		target := b.at(to)
		if target.Letter != 0 && target.Army == us {
			continue
		}
		for from := range squares {
			if piece := b.at(from); piece.Letter != 0 && piece.Army == us && b.goes(from, to) {
				moves = append(moves, b.forms(from, to)...)
			}
		}
		for _, piece := range slices.Compact(slices.Clone(hands)) {
			if piece.Army == us && target.Letter == 0 && !plainPalace(rules.White, to) && !plainPalace(rules.Black, to) &&
				!plainStranded(piece, to) && (!is(piece, "P") || b.pawnsOn(us, to.File) == 0) {
				moves = append(moves, plainMove{to: to, drop: true, placed: piece})
			}
		}
	}
	return moves
}

func plainLegalMoves(setup fen.Setup) []string {
	var b plainBoard
	for sq := range squares {
		*b.at(sq) = setup.Board[sq.Rank*Files+sq.File]
	}
	var legal, correcting []string
	surplus := b.surplus(setup.Turn)
	for _, m := range b.candidates(setup.Turn, setup.Hands) {
		after := b
		if !m.drop {
			*after.at(m.from) = fen.Piece{}
		}
		if *after.at(m.to) = m.placed; after.exposed(setup.Turn) {
			continue
		}
		legal = append(legal, m.String())
		if surplus > 0 && after.surplus(setup.Turn) < surplus {
			correcting = append(correcting, m.String())
		}
	}
	if correcting != nil {
		legal = correcting
	}
	slices.Sort(legal)
	return legal
}

// composition returns a random position, perhaps an impossible one. Its pieces crowd the lines and
// the ring of the mover's King, where checks, pins and screens arise.
func composition(random *rand.Rand) fen.Setup {
	const stock = "CCCVVVXXXXRBQHHHNJDEALYTSGPPPMWF"
	setup := format.Blank()
	setup.Turn = rules.Army(random.IntN(2))
	var kings [2]rules.Square
	for army := range rules.Army(2) {
		kings[army] = rules.Square{File: 5 + random.IntN(5), Rank: 13*int(army) + random.IntN(5)}
		setup.Board[kings[army].Rank*Files+kings[army].File] = fen.Piece{Army: army, Letter: 'K'}
	}
	for pawns, file := random.IntN(8)-3, kings[setup.Turn].File; pawns > 0; pawns-- {
		setup.Board[(5+random.IntN(8))*Files+file+random.IntN(2)] = fen.Piece{Army: setup.Turn, Letter: 'P'}
	}
	for range 5 + random.IntN(60) {
		piece := fen.Piece{Army: rules.Army(random.IntN(2)), Letter: stock[random.IntN(len(stock))]}
		if !is(piece, "MWF") && random.IntN(12) == 0 {
			setup.Hands = append(setup.Hands, piece)
			continue
		}
		piece.Promoted = is(piece, "SJRBCVLYTP") && random.IntN(4) == 0
		piece.FormerPawn = is(piece, "RCSQ") && !piece.Promoted && random.IntN(4) == 0
		sq := kings[setup.Turn]
		switch steps := 1 + random.IntN(1+random.IntN(17)); random.IntN(5) {
		case 0:
			sq = rules.Square{File: random.IntN(Files), Rank: random.IntN(Ranks)}
		case 1:
			sq = rules.Square{File: sq.File + random.IntN(7) - 3, Rank: sq.Rank + random.IntN(7) - 3}
		default:
			sq = rules.Square{File: sq.File + steps*(random.IntN(3)-1), Rank: sq.Rank + steps*(random.IntN(3)-1)}
		}
		if onBoard(sq.File, sq.Rank) && !slices.Contains(kings[:], sq) && !plainStranded(piece, sq) &&
			(!is(piece, "MWF") || plainPalace(piece.Army, sq)) {
			setup.Board[sq.Rank*Files+sq.File] = piece
		}
	}
	return setup
}

// compositions yields the given number of possible positions, the same on every run.
func compositions(count int) func(func(*Position) bool) {
	return func(yield func(*Position) bool) {
		random := rand.New(rand.NewPCG(4, 4))
		for left := count; left > 0; {
			if pos, err := parse(format.Write(composition(random))); err == nil {
				if left--; !yield(pos.(*Position)) {
					return
				}
			}
		}
	}
}

func names(pos rules.Position, moves []rules.Move) (names []string) {
	for _, m := range moves {
		names = append(names, notation.Coordinates(pos.Describe(m)))
	}
	slices.Sort(names)
	return names
}

func TestAgreesWithMakingEveryMove(t *testing.T) {
	var checks, constrained, bound int
	compare := func(pos rules.Position, legal []rules.Move) {
		setup, err := format.Parse(pos.FEN())
		if err != nil {
			t.Fatal(err)
		}
		got, want := names(pos, legal), plainLegalMoves(setup)
		if !slices.Equal(got, want) {
			t.Fatalf("%s\n%s got %v\nwant %v", pos.FEN(), pos.Diagram(), got, want)
		}
		switch p := pos.(*Position); {
		case p.bound():
			bound++
		case p.now.inCheck:
			checks++
		case p.now.constrained:
			constrained++
		}
	}
	for pos := range compositions(400) {
		rulestest.Playouts(t, Variant, pos.FEN(), 1, 3, compare)
	}
	if min(checks, constrained, bound) < 50 {
		t.Errorf("too few hard cases: %d checks, %d with pins or screens, %d with a duty", checks, constrained, bound)
	}
}
