package opening

import (
	"errors"
	"slices"
	"strings"

	eco "github.com/corentings/chess/v2/opening"

	"oddboard/engine"
)

// minNamedPlies leaves out the lines too short to make games differ.
const minNamedPlies = 6

// catalogue holds the named openings of chess, and weighs no more of them than are asked for.
type catalogue struct {
	variant   engine.Variant
	settings  Settings
	scales    *scales
	unweighed []*eco.Opening
	balanced  []Opening
	seen      map[string]bool // positions, since lines transpose
}

func (c *catalogue) find(index int) (Opening, error) {
	if c.seen == nil {
		c.seen, c.unweighed = map[string]bool{}, eco.NewBookECO().Possible(nil)
		slices.SortFunc(c.unweighed, func(a, b *eco.Opening) int { return strings.Compare(a.PGN(), b.PGN()) })
		shuffle(c.unweighed, c.settings.Seed)
	}
	for ; len(c.balanced) <= index && len(c.unweighed) > 0; c.unweighed = c.unweighed[1:] {
		if err := c.weigh(c.unweighed[0]); err != nil {
			return Opening{}, err
		}
	}
	if len(c.balanced) == 0 {
		return Opening{}, errors.New("no named opening is balanced")
	}
	return c.balanced[index%len(c.balanced)], nil
}

func (c *catalogue) weigh(line *eco.Opening) error {
	var moves []engine.Move
	for move := range strings.FieldsSeq(line.PGN()) { // in coordinates, despite the name
		moves = append(moves, engine.Move(move))
	}
	// A line that is cut short would no longer deserve its name.
	if most := 2 * c.settings.Moves; most > 0 && len(moves) > most || most == 0 && len(moves) < minNamedPlies {
		return nil
	}
	board, err := playLine(c.variant, Opening{FEN: c.variant.StartFEN(), Moves: moves}, 0)
	if err != nil {
		return nil //nolint:nilerr // some lines end in mate
	}
	position := strings.Join(strings.Fields(board.FEN())[:3], " ")
	if c.seen[position] {
		return nil
	}
	c.seen[position] = true
	imbalance, err := c.scales.imbalance(board)
	if err == nil && imbalance <= c.scales.tolerance {
		c.balanced = append(c.balanced, Opening{FEN: board.StartFEN(), Moves: board.Moves(), ECO: line.Code(), Name: line.Title()})
	}
	return err
}
