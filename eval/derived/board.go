package derived

import (
	"math/bits"
	"slices"

	"oddboard/engine/defined"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// role sorts the pieces, roughly by worth. Any but a pawn is an officer.
type role uint8

const (
	stepper role = iota // a minor piece that does not go far
	slider              // one that does
	heavy
	mighty
	royal // its loss is the game's, and it is not one that would rather fight than hide
	pawn

	roleSlots  = 8
	pieceSlots = 64
	cellSlots  = 512 // a mask stands in for the bounds check
)

// board is what a game's rules imply about its cells and pieces, whatever the weights.
type board struct {
	*defined.Tables
	files, ranks, cells, words int
	kinds                      [pieceSlots]kind
	roles                      [pieceSlots]role    // those of the kinds, close together
	casts                      [2][royal]attackers // by army and role
	dark                       defined.CellSet
	hasBishops                 bool           // every slider keeps to its colour
	around                     []surroundings // by cell
	apart                      []uint8        // by pair of cells, in a King's steps, up to far; and then from nowhere
	paths                      [2][]path      // by army and cell
	goals                      [2]defined.CellSet
	abroad                     [2]defined.CellSet // the enemy's half of the board
}

const far = 5

// kind is what is known of one army's piece.
type kind struct {
	role          role
	rides         bool // it goes far
	changesColour bool
	takesAside    bool // a pawn that captures otherwise than it moves
	worth         int
	gain          int // by promotion
	attackers         // itself
	toPromote     []int
	toGoal        []int   // nil if it has none
	promises      []int16 // by cell, as promise returns them
}

// attackers is some pieces, with where one of them might attack each cell from.
type attackers struct {
	set     defined.PieceSet
	sources []defined.CellSet
}

// surroundings are those of a King on a cell.
type surroundings struct {
	zone, outskirts defined.CellSet // one step away, and two
}

// path is what lies ahead of a pawn.
type path struct {
	file, flanks    defined.CellSet // ahead: on its own file, and on the next ones
	beside, abreast defined.CellSet // the next files, and their cells on its rank
	whole           defined.CellSet // its file
	stop            rules.Cell      // the next cell
}

func newBoard(t *defined.Tables) *board {
	def := t.Definition()
	b := &board{Tables: t, files: def.Files, ranks: def.Ranks, cells: def.Files * def.Ranks, words: t.Words()}
	b.around, b.goals = make([]surroundings, b.cells), [2]defined.CellSet{t.Goal(rules.White), t.Goal(rules.Black)}
	for c := range b.eachCell {
		file, rank := b.square(c)
		if (file+rank)%2 == 0 {
			b.dark.Add(c)
		}
		for other := range b.eachCell {
			otherFile, otherRank := b.square(other)
			steps := max(apart(file, otherFile), apart(rank, otherRank))
			if b.apart = append(b.apart, uint8(min(steps, far))); steps == 1 {
				b.around[c].zone.Add(other)
			} else if steps == 2 {
				b.around[c].outskirts.Add(other)
			}
		}
		for army := range rules.Army(2) {
			b.paths[army] = append(b.paths[army], b.newPath(army, c))
			if 2*b.rankFor(army, rank) >= b.ranks-1 {
				b.abroad[army].Add(c)
			}
		}
	}
	b.apart = append(b.apart, slices.Repeat([]uint8{far}, cellSlots)...)
	b.hasBishops = true
	var casts [2][roleSlots]defined.PieceSet
	for piece := range b.EachPiece {
		b.kinds[piece] = b.newKind(piece)
		b.roles[piece] = b.kinds[piece].role
		b.hasBishops = b.hasBishops && (b.roles[piece] != slider || !b.kinds[piece].changesColour)
		casts[defined.ArmyOf(piece)][b.roles[piece]] |= 1 << piece
	}
	for army := range b.casts {
		for r := range royal {
			b.casts[army][r] = b.newAttackers(casts[army][r])
		}
	}
	return b
}

func (b *board) eachCell(yield func(rules.Cell) bool) {
	for c := rules.Cell(0); int(c) < b.cells && yield(c); {
		c++
	}
}

func (b *board) square(c rules.Cell) (file, rank int) { return int(c) % b.files, int(c) / b.files }

// rankFor counts from an army's own end of the board. In a race to the last rank both have White's.
func (b *board) rankFor(army rules.Army, rank int) int {
	if last := rules.Cell(b.cells - 1); army == rules.Black && (!b.goals[rules.White].Has(last) || !b.goals[rules.Black].Has(last)) {
		return b.ranks - 1 - rank
	}
	return rank
}

func (b *board) newKind(piece rules.Piece) (k kind) {
	k.worth, _ = b.Worth(piece)
	promoted, _ := b.Worth(b.Becomes(piece))
	k.gain, k.toPromote, k.attackers = promoted-k.worth, b.MovesToPromote(piece), b.newAttackers(1<<piece)
	toGoal := b.MovesToGoal(piece)
	for from := range b.eachCell {
		steps, prey := b.Reach(piece, from)
		path := &b.paths[defined.ArmyOf(piece)][from]
		for to := range prey.All {
			k.takesAside = k.takesAside || path.flanks.Has(to)
		}
		for to := range steps.All {
			k.rides, k.changesColour = k.rides || b.distance(from, to) > 3, k.changesColour || b.dark.Has(from) != b.dark.Has(to)
		}
		if toGoal[from] != defined.Unreachable {
			k.toGoal = toGoal
		}
	}
	for c := range b.eachCell {
		k.promises = append(k.promises, int16(k.promise(c)))
	}
	k.role = b.classify(piece, &k)
	return k
}

func (b *board) newAttackers(set defined.PieceSet) attackers {
	a := attackers{set, make([]defined.CellSet, b.cells)}
	for ; set != 0; set &= set - 1 {
		for from := range b.eachCell {
			_, prey := b.Reach(rules.Piece(bits.TrailingZeros64(uint64(set))), from)
			for to := range prey.All {
				a.sources[to].Add(from)
			}
		}
	}
	return a
}

func (b *board) classify(piece rules.Piece, k *kind) role {
	const majorWorth, queenWorth = 430, 720
	switch isKing := b.Kinds()[defined.KindOf(piece)].Type == definition.King; {
	case b.IsVital(piece) && (k.worth < majorWorth || isKing || b.Definition().Extinction.PseudoRoyal):
		return royal
	case b.IsPawnlike(piece):
		return pawn
	case k.worth >= queenWorth:
		return mighty
	case k.worth >= majorWorth:
		return heavy
	case k.rides:
		return slider
	}
	return stepper
}

func (b *board) newPath(army rules.Army, from rules.Cell) (p path) {
	file, rank := b.square(from)
	p.stop = rules.Cell(max(0, min(rank+sign(army), b.ranks-1))*b.files + file)
	for c := range b.eachCell {
		otherFile, otherRank := b.square(c)
		ahead := (otherRank - rank) * sign(army)
		switch apart(otherFile, file) {
		case 0:
			if p.whole.Add(c); ahead > 0 {
				p.file.Add(c)
			}
		case 1:
			if p.beside.Add(c); ahead == 0 {
				p.abreast.Add(c)
			} else if ahead > 0 {
				p.flanks.Add(c)
			}
		}
	}
	return p
}

func (b *board) distance(from, to rules.Cell) int { return int(b.apart[int(from)*b.cells+int(to)]) }

func sign(army rules.Army) int { return 1 - 2*int(army) }

func apart(a, b int) int { return max(a-b, b-a) }

func count(word uint64) int { return bits.OnesCount64(word) }

// fade returns an amount that is whole up to one move away, and keeps a percentage with each further move.
func fade(amount, moves, percent int) int {
	for ; moves > 1 && amount != 0; moves-- {
		amount = amount * percent / 100
	}
	return amount
}
