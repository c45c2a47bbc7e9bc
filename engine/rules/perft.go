package rules

import "context"

// Perft counts the lines of the given number of plies, ignoring draws by repetition and move
// count. The last ply is generated but not made. The count is short if ctx ends first.
func Perft(ctx context.Context, v *Variant, pos Position, depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	counter := perftCounter{ctx, pos}
	return counter.count(depth, make([]Move, depth*v.MaxMoves))
}

type perftCounter struct {
	ctx context.Context
	pos Position
}

func (c *perftCounter) count(depth int, room []Move) (lines uint64) {
	n := c.pos.Generate(AllMoves, room)
	if depth == 1 {
		return uint64(n)
	}
	if depth > 2 && c.ctx.Err() != nil {
		return 0
	}
	for _, m := range room[:n] {
		c.pos.Make(m)
		lines += c.count(depth-1, room[n:])
		c.pos.Unmake()
	}
	return lines
}
