package fivequarters

import (
	"math/bits"

	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
)

// lines holds the four lines through a cell, without the cell itself.
type lines struct {
	file, rank, rising, falling Set
	// under holds the bits below the cell's own, and underSwapped the same once the wings have
	// changed places, as they must to put a falling diagonal in order.
	under, underSwapped uint64
}

// reach holds what each way of moving attacks from a cell on an empty board.
type reach struct{ rook, bishop, knight, king Set }

var (
	linesOf [cellSlots]lines
	reachOf [cellSlots]reach
	starOf  [cellSlots]Set // a cell and all that an Ace there would attack on an empty board

	pawnAhead   [Armies][cellSlots]rules.Cell
	pawnAttacks [Armies][cellSlots]Set
	pawnOrigins [Armies][cellSlots]Set // where a pawn attacks the cell from

	// forward is the way each army's pawns go.
	forward = [Armies]bitboard.Step{Red: {Ranks: 1}, Orange: {Files: -1}, Green: {Ranks: -1}, Blue: {Files: 1}}
)

func init() {
	buildCells()
	for c := range rules.Cell(Cells) {
		buildPieceTables(c)
		buildBearerSteps(c)
		for army := range rules.Army(Armies) {
			buildPawnTables(army, c)
		}
	}
}

func buildPieceTables(c rules.Cell) {
	line := func(files, ranks int) (cells Set) {
		for _, way := range []int{1, -1} {
			for to := c; to != noCell; to = neighbour(to, way*files, way*ranks) {
				cells = cells.Or(only[to])
			}
		}
		return cells.Without(only[c])
	}
	leaps := func(steps []bitboard.Step) (cells Set) {
		for _, step := range steps {
			cells = cells.Or(only[neighbour(c, step.Files, step.Ranks)])
		}
		return cells
	}
	l := lines{file: line(0, 1), rank: line(1, 0), rising: line(1, 1), falling: line(1, -1)}
	l.under, l.underSwapped = (only[c].lane|only[c].wings)-1, (only[c].lane|swap(only[c].wings))-1
	r := reach{
		rook:   l.file.Or(l.rank),
		bishop: l.rising.Or(l.falling),
		knight: leaps(bitboard.KnightLeap),
		king:   leaps(bitboard.Orthogonal).Or(leaps(bitboard.Diagonal)),
	}
	linesOf[c], reachOf[c], starOf[c] = l, r, r.rook.Or(r.bishop).Or(r.knight).Or(only[c])
}

func buildPawnTables(army rules.Army, c rules.Cell) {
	if !lanes[army].Has(c) {
		return
	}
	pawnAhead[army][c] = neighbour(c, forward[army].Files, forward[army].Ranks)
	pawnAttacks[army][c] = fan(c, forward[army]).And(reachOf[c].bishop).And(lanes[army])
	for targets := pawnAttacks[army][c]; !targets.Empty(); targets = targets.Rest() {
		origins := &pawnOrigins[army][targets.First()]
		*origins = origins.Or(only[c])
	}
}

// fan returns the cells one step in an orthogonal direction, straight or diagonally.
func fan(c rules.Cell, way bitboard.Step) (cells Set) {
	for aside := -1; aside <= 1; aside++ {
		cells = cells.Or(only[neighbour(c, way.Files+aside*way.Ranks, way.Ranks+aside*way.Files)])
	}
	return cells
}

func swap(wings uint64) uint64 { return bits.RotateLeft64(wings, 32) }

// slide returns the bits from the nearest blocker under a piece to the nearest over it, given the
// blockers of one line in one word. That needs no table, where the 20 other cells of a Rook's lines
// would need a large one.
func slide(blockers, under uint64) uint64 {
	over := blockers &^ under
	return (over ^ (over - 1)) & (^uint64(0) << ((bits.Len64(blockers&under|1) - 1) & 63))
}

func rookAttacks(from rules.Cell, occupied Set) Set { return Attacks(Rook, from, occupied) }

func bishopAttacks(from rules.Cell, occupied Set) Set { return Attacks(Bishop, from, occupied) }

// KingAttacks returns the cells next to a cell.
func KingAttacks(from rules.Cell) Set { return reachOf[from%cellSlots].king }

// PawnAttacks returns the cells that a pawn of the army attacks.
func PawnAttacks(army rules.Army, from rules.Cell) Set {
	return pawnAttacks[army%Armies][from%cellSlots]
}

// Attacks returns the cells that a piece other than a pawn attacks, before any rule set has its say.
func Attacks(kind Kind, from rules.Cell, occupied Set) (attacked Set) {
	if kind == King {
		return KingAttacks(from)
	}
	ways, l := kind.MovesAs(), &linesOf[from%cellSlots]
	leaps, knight := &reachOf[from%cellSlots].knight, -uint64(ways&Knight)
	attacked = Set{leaps.lane & knight, leaps.wings & knight}
	if ways&Bishop != 0 {
		rising := slide(occupied.lane&l.rising.lane|occupied.wings&l.rising.wings, l.under)
		falling := slide(occupied.lane&l.falling.lane|swap(occupied.wings&l.falling.wings), l.underSwapped)
		attacked.lane |= rising&l.rising.lane | falling&l.falling.lane
		attacked.wings |= rising&l.rising.wings | swap(falling)&l.falling.wings
	}
	if ways&Rook != 0 {
		file := slide(occupied.lane&l.file.lane|occupied.wings&l.file.wings, l.under)
		rank := slide(occupied.lane&l.rank.lane|occupied.wings&l.rank.wings, l.under)
		attacked.lane |= file&l.file.lane | rank&l.rank.lane
		attacked.wings |= file&l.file.wings | rank&l.rank.wings
	}
	return attacked
}

// attackers returns those of the given pieces that attack a cell.
func (b *Board) attackers(to rules.Cell, among, occupied Set) Set {
	r := &reachOf[to%cellSlots]
	found := r.knight.And(b.knights).Or(r.king.And(b.kings)).And(among)
	if rooks := among.And(b.rooks); rooks.Meets(r.rook) {
		found = found.Or(rookAttacks(to, occupied).And(rooks))
	}
	if bishops := among.And(b.bishops); bishops.Meets(r.bishop) {
		found = found.Or(bishopAttacks(to, occupied).And(bishops))
	}
	for pawns := among.And(b.pawns).And(r.king); !pawns.Empty(); pawns = pawns.Rest() {
		if from := pawns.First(); pawnOrigins[b.cells[from].Army()][to%cellSlots].Has(from) {
			found = found.Or(Only(from))
		}
	}
	if b.game.sets&(rivers|ring) != 0 {
		if b.game.sets&ring != 0 {
			return b.attackersWithRing(found, to, among, occupied)
		}
		return b.attackersWithRivers(found, to)
	}
	return found
}
