package bitboard

import "oddboard/engine/rules"

// Reach returns the cells that a blockable piece attacks. It may be slow.
type Reach func(from rules.Cell, occupied Board) Board

// Path returns the cells that must be empty for the piece to attack to, on a path that it has.
func (reach Reach) Path(from, to rules.Cell) (path Board) {
	open := reach(from, 0)
	if !open.Has(to) {
		return 0
	}
	for rest := open; rest != 0; rest = rest.Rest() {
		if blocker := Of(rest.First()); !reach(from, blocker).Has(to) {
			path |= blocker
		}
	}
	return path
}

// blockers returns the cells whose occupant changes the attacks from a cell.
func (reach Reach) blockers(from rules.Cell) (mask Board) {
	open := reach(from, 0)
	for c := range rules.Cell(64) {
		if reach(from, Of(c)) != open {
			mask |= Of(c)
		}
	}
	return mask
}

// window is the most entries that one cell needs. Giving every cell a window of that size, which
// overlaps the next cell's entries, lets a constant mask stand in for the bounds check.
const (
	windowBits = 12
	window     = 1 << windowBits
)

// Slider looks up the attacks of one blockable piece by magic multiplication.
type Slider [64]magic

type magic struct {
	blockers   Board
	multiplier uint64 // its top six bits are also the shift
	attacks    *[window]Board
}

func (m *magic) index(occupied Board) uint64 {
	return uint64(occupied&m.blockers) * m.multiplier >> (m.multiplier >> 58) % window
}

func (m *magic) entries() int { return 1 << (64 - m.multiplier>>58) }

// Attacks returns the cells attacked from a cell.
func (s *Slider) Attacks(from rules.Cell, occupied Board) Board {
	m := &s[from&63]
	return m.attacks[m.index(occupied)]
}

// Build fills the tables, given a multiplier for each cell from FindMultipliers.
func (s *Slider) Build(reach Reach, multipliers []uint64) {
	size := window
	for c, multiplier := range multipliers {
		s[c] = magic{blockers: reach.blockers(rules.Cell(c)), multiplier: multiplier}
		size += s[c].entries()
	}
	table := make([]Board, size)
	s[nowhere].attacks = (*[window]Board)(table[size-window:])
	for c := range multipliers {
		m := &s[c]
		m.attacks, table = (*[window]Board)(table), table[m.entries():]
		for occupied := range m.blockers.subsets {
			m.attacks[m.index(occupied)] = reach(rules.Cell(c), occupied)
		}
	}
}

func (b Board) subsets(yield func(Board) bool) {
	for subset := b; yield(subset) && subset != 0; {
		subset = (subset - 1) & b
	}
}

// FindMultipliers searches for a multiplier for each cell that sends no two occupancies with
// different attacks to one entry. It is too slow for start-up, so the games commit its results.
func FindMultipliers(g Grid, reach Reach) []uint64 {
	const trialsPerSize = 2_000_000 // after which a cell settles for twice the entries
	var source rules.KeySource
	multipliers := make([]uint64, g.Cells())
	for c := range g.Cells() {
		m := magic{blockers: reach.blockers(c), attacks: new([window]Board)}
		var occupancies, attacks []Board
		for occupied := range m.blockers.subsets {
			occupancies, attacks = append(occupancies, occupied), append(attacks, reach(c, occupied))
		}
		for trial := 0; multipliers[c] == 0; trial++ {
			width := min(m.blockers.Count()+trial/trialsPerSize, windowBits)
			m.multiplier = source.Sparse()>>6 | uint64(64-width)<<58
			if m.separates(occupancies, attacks) {
				multipliers[c] = m.multiplier
			}
		}
	}
	return multipliers
}

func (m *magic) separates(occupancies, attacks []Board) bool {
	clear(m.attacks[:m.entries()])
	for i, occupied := range occupancies {
		entry := &m.attacks[m.index(occupied)]
		if *entry != 0 && *entry != attacks[i] {
			return false
		}
		*entry = attacks[i]
	}
	return true
}
