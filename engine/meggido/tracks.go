package meggido

import (
	"math/bits"
	"slices"

	"oddboard/engine/rules"
)

// The board is kept by lines. Each of the 97 files, ranks and diagonals is a run of bits in the low
// half of a word, and again, reversed, in the high half. Every direction of travel thus leads to
// higher bits, and one addition carries all the sliders of a word, both ways, to their blockers.
// Short lines share a word, with a wall of at least one bit between them.
const (
	axes     = 4
	fileAxis = 0

	trackCount = 38
	trackMask  = 63 // stands in for the bounds check
)

// axisSteps holds the files and ranks of a step along each axis, in the order of directions.
var axisSteps = [axes][2]int{{0, 1}, {1, 0}, {1, 1}, {-1, 1}}

// A track is the state of the lines that share a word.
type track struct {
	armies [2]uint64
	empty  uint64 // walls are neither empty nor in an army
	cells  uint64 // all but the walls
	powers
}

// powers marks the pieces, of both armies, that travel towards the higher bits in each manner.
// The bits of an empty cell mean nothing, so a piece can be lifted without touching them.
type powers struct{ step, jump, slide, cannon uint64 }

// rays returns the cells that the given pieces see: up to and including each one's first blocker.
func rays(pieces, empty uint64) uint64 { return (empty + pieces<<1) ^ empty }

// blockers returns the first piece or wall that each of the given pieces sees.
func blockers(pieces, empty uint64) uint64 { return (empty + pieces<<1) &^ empty }

// near returns the cells that the given pieces reach by steps and jumps.
func (t *track) near(pieces, empty uint64) uint64 {
	return (pieces&t.step | (pieces&t.jump)<<1&empty) << 1
}

// moves returns the empty cells that the given pieces can move to.
func (t *track) moves(pieces uint64) uint64 {
	return (t.near(pieces, t.empty) | rays(pieces&(t.slide|t.cannon), t.empty)) & t.empty
}

// strikes returns the cells that the given pieces attack with nothing between. It may hold walls.
func (t *track) strikes(pieces, empty uint64) uint64 {
	return t.near(pieces, empty) | rays(pieces&t.slide, empty)
}

// shots returns the cells that the given pieces attack over a screen. It may hold walls.
func (t *track) shots(pieces, empty uint64) uint64 {
	return rays(blockers(pieces&t.cannon, empty)&t.cells, empty)
}

// attacks returns the strikes and the shots together, for less than the price of both.
func (t *track) attacks(pieces, empty uint64) uint64 {
	screens := (empty + pieces&t.cannon<<1) &^ empty & t.cells
	return (pieces&t.step|pieces&t.jump<<1&empty)<<1 | (empty + (pieces&t.slide|screens)<<1 ^ empty)
}

// behind returns the index of the nearest piece below a bit: the one that moves or strikes there.
func behind(index int, empty uint64) int { return bits.Len64(^empty&(1<<(index&63)-1)|1) - 1 }

// A site says where a cell lies in the tracks: for each axis, in which and on what two bits.
// That of rules.Hand has no bits.
type site struct {
	bits   [axes]uint64
	track  [axes]uint8
	tracks trackSet
}

// A trackSet has a bit for each track.
type trackSet uint64

const allTracks trackSet = 1<<trackCount - 1

// on returns the cell's bits if its line along an axis lies in the given track, or else none.
func (s *site) on(axis int, track uint8) uint64 {
	mask := s.bits[axis]
	if s.track[axis] != track {
		mask = 0
	}
	return mask
}

var (
	sites [cellSlots]site
	// approaches holds, by cell and axis, the bits of the same line from which travel leads to the cell.
	approaches [cellSlots][axes]uint64
	// spots holds the cell of each bit of each track.
	spots [trackMask + 1][64]spot
	// palaceBits holds the cells of both palaces, by track.
	palaceBits [trackMask + 1]uint64
	// blankTracks is the empty board.
	blankTracks [trackMask + 1]track
)

// A line is the cells of a file, rank or diagonal, in order.
type line struct {
	axis  int
	cells []rules.Cell
}

func allLines() (lines []line) {
	for axis, step := range axisSteps {
		for c := range allCells {
			sq := SquareOf(c)
			if onBoard(sq.File-step[0], sq.Rank-step[1]) {
				continue
			}
			l := line{axis: axis}
			for file, rank := sq.File, sq.Rank; onBoard(file, rank); file, rank = file+step[0], rank+step[1] {
				l.cells = append(l.cells, CellAt(file, rank))
			}
			lines = append(lines, l)
		}
	}
	return lines
}

// layTracks gives each line, longest first, to the first track with room for it and a wall.
func layTracks() {
	lines := allLines()
	slices.SortStableFunc(lines, func(a, b line) int { return len(b.cells) - len(a.cells) })
	var used [trackCount]int
	for _, l := range lines {
		t := slices.IndexFunc(used[:], func(taken int) bool { return taken+len(l.cells) < 32 })
		start := used[t]
		used[t] += len(l.cells) + 1
		whole := uint64(1<<len(l.cells)-1) << start
		for i, c := range l.cells {
			index := start + i
			bit := uint64(1) << index
			sites[c].track[l.axis], sites[c].bits[l.axis] = uint8(t), bit|bits.Reverse64(bit)
			sites[c].tracks |= 1 << t
			approaches[c][l.axis] = whole&(bit-1) | bits.Reverse64(whole&-(bit<<1))
			spots[t][index], spots[t][63-index] = spotOf(c), spotOf(c)
			if inEitherPalace(c) {
				palaceBits[t] |= sites[c].bits[l.axis]
			}
		}
		blankTracks[t].cells |= whole | bits.Reverse64(whole)
		blankTracks[t].empty = blankTracks[t].cells
	}
}

// A powerSet holds a byte for each axis, with two bits, one a direction, for each field of powers.
type powerSet uint32

var (
	tokenPowers [256]powerSet
	// cellPowers holds what a cell allows: no jump across the river and, at index 1, no step out
	// of the palace.
	cellPowers [cellSlots][2]powerSet
	// halves turns a byte of a powerSet into the halves of a word that each power applies to.
	halves [256]powers
)

func newPowerSet(step, jump, slide, cannon directions) (set powerSet) {
	for manner, ways := range []directions{step, jump, slide, cannon} {
		for axis := range axes {
			set |= powerSet(ways>>(2*axis)&3) << (8*axis + 2*manner)
		}
	}
	return set
}

func powersOn(t Token, c rules.Cell) powerSet {
	confined := 0
	if t.Kind().keepsToPalace() {
		confined = 1
	}
	return tokenPowers[t] & cellPowers[c&cellMask][confined]
}

// directionsWhere returns the directions in which the cell at some distance from c passes a test.
func directionsWhere(c rules.Cell, distance int, test func(rules.Cell) bool) (ways directions) {
	sq := SquareOf(c)
	for axis, step := range axisSteps {
		for half, length := range [2]int{distance, -distance} {
			file, rank := sq.File+length*step[0], sq.Rank+length*step[1]
			if onBoard(file, rank) && test(CellAt(file, rank)) {
				ways |= 1 << (2*axis + half)
			}
		}
	}
	return ways
}

func tabulatePowers() {
	for t := range allTokens {
		r := t.Kind().rule()
		tokenPowers[t] = newPowerSet(r.step, r.jump, r.slide, r.cannon)
		if t.Army() == rules.Black {
			tokenPowers[t] = newPowerSet(r.step.mirrored(), r.jump.mirrored(), r.slide.mirrored(), r.cannon.mirrored())
		}
	}
	const all = orthogonal | diagonal
	for c := range allCells {
		jumps := directionsWhere(c, 2, func(to rules.Cell) bool { return sameBank(c, to) })
		cellPowers[c] = [2]powerSet{newPowerSet(all, jumps, all, all), newPowerSet(directionsWhere(c, 1, inEitherPalace), 0, 0, 0)}
	}
	half := [4]uint64{0, 1<<32 - 1, 1<<64 - 1<<32, 1<<64 - 1}
	for b := range halves {
		halves[b] = powers{half[b&3], half[b>>2&3], half[b>>4&3], half[b>>6]}
	}
}

// flip fills a cell's two bits with one of the army's pieces, or empties them.
func (t *track) flip(army rules.Army, cell uint64) {
	t.armies[army&1] ^= cell
	t.empty ^= cell
}

// fill puts a piece with the given powers on a cell's two bits.
func (t *track) fill(army rules.Army, cell uint64, p *powers) {
	t.flip(army, cell)
	t.step ^= (t.step ^ p.step) & cell
	t.jump ^= (t.jump ^ p.jump) & cell
	t.slide ^= (t.slide ^ p.slide) & cell
	t.cannon ^= (t.cannon ^ p.cannon) & cell
}
