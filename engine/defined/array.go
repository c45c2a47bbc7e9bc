package defined

import (
	"iter"
	"math/rand/v2"
	"slices"

	"oddboard/engine/defined/definition"
	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

// maxShuffles is far more than a sensible array needs: in chess one shuffle in eleven is fit.
const maxShuffles = 2000

// Arrays yields opening positions whose back ranks are shuffled as in Chess960, each as likely as any
// other. Both armies get the same order, each castling right keeps a rook on its side of the king, and
// colourbound twins stay on opposite colours. It yields nothing if the game has no such rank.
//
// It uses only the source's own output, which is fixed for good, unlike what package rand derives from it.
func (g *Game) Arrays(source rand.Source) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, err := g.format.Parse(g.variant.StartFEN) // which names each castling rook by its file
		if err != nil || !g.def.Chess960 {
			return
		}
		ranks := g.backRanks(start)
		files := g.looseFiles(start, ranks)
		if len(files) < 2 {
			return
		}
		for range maxShuffles {
			targets := slices.Clone(files)
			for i := len(targets) - 1; i > 0; i-- {
				j := source.Uint64() % uint64(i+1)
				targets[i], targets[j] = targets[j], targets[i]
			}
			array := g.rearrange(start, ranks, files, targets)
			if g.keepsColours(start, array) && g.keepsRights(array) && !yield(g.format.Write(array)) {
				return
			}
		}
	}
}

// backRanks holds the cells of each army's back rank, in the order in which they match.
type backRanks [2][]int

// backRanks pairs the cells by file, unless one army is the other turned half round. The rank is the
// one for castling, which need not be the first.
func (g *Game) backRanks(start fen.Setup) (ranks backRanks) {
	var letters [2][]byte
	for army := range ranks {
		rank := g.rankFor(rules.Army(army), g.def.Castling.Rank)
		for file := 0; file < g.def.Files && rank >= 0 && rank < g.def.Ranks; file++ {
			cell := rank*g.def.Files + file
			ranks[army], letters[army] = append(ranks[army], cell), append(letters[army], start.Board[cell].Letter)
		}
	}
	if !slices.Equal(letters[0], letters[1]) {
		if slices.Reverse(letters[1]); slices.Equal(letters[0], letters[1]) {
			slices.Reverse(ranks[1])
		}
	}
	return ranks
}

// looseFiles returns where both armies have a piece of their own that may stand anywhere.
func (g *Game) looseFiles(start fen.Setup, ranks backRanks) (files []int) {
	isLoose := func(army rules.Army, file int) bool {
		piece := start.Board[ranks[army][file]]
		return piece.Letter != 0 && piece.Letter != fen.Hole && piece.Army == army &&
			g.def.Pieces[g.def.TypeOf(piece.Letter)].Mobility[army] == definition.Everywhere()
	}
	for file := range ranks[rules.White] {
		if isLoose(rules.White, file) && isLoose(rules.Black, file) {
			files = append(files, file)
		}
	}
	return files
}

// rearrange moves the pieces of each file to its target. A castling right goes with its rook.
func (g *Game) rearrange(start fen.Setup, ranks backRanks, files, targets []int) fen.Setup {
	array, rights := start, []rune(start.Castling)
	array.Board = slices.Clone(start.Board)
	for army, cells := range ranks {
		letter := func(cell int) rune { return rune("Aa"[army]) + rune(cell%g.def.Files) }
		for i, file := range files {
			from, to := cells[file], cells[targets[i]]
			array.Board[to] = start.Board[from]
			if right := slices.Index([]rune(start.Castling), letter(from)); right >= 0 {
				rights[right] = letter(to)
			}
		}
	}
	array.Castling = string(rights)
	return array
}

// keepsColours reports whether no colourbound kind is spread over the colours less evenly than at the start.
func (g *Game) keepsColours(start, array fen.Setup) bool {
	leanings := func(setup fen.Setup) map[fen.Piece]int {
		lean := map[fen.Piece]int{}
		for c, sq := range g.squares {
			if piece := setup.Board[c]; piece.Letter != 0 && g.def.Pieces[g.def.TypeOf(piece.Letter)].Movement.IsColourbound() {
				lean[piece] += 2*((sq.File+sq.Rank)%2) - 1
			}
		}
		return lean
	}
	before := leanings(start)
	for piece, lean := range leanings(array) {
		if lean*lean > before[piece]*before[piece] {
			return false
		}
	}
	return true
}

// keepsRights reports whether the array is a possible position that the game writes as it stands. So each
// right has stayed on its side, since those are written in a fixed order.
func (g *Game) keepsRights(array fen.Setup) bool {
	text := g.format.Write(array)
	p, err := g.variant.Parse(text)
	return err == nil && p.FEN() == text
}
