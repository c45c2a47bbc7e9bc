package corpus

import (
	"errors"
	"slices"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// errOtherRules marks a sound block whose moves do not lead where they did when it was written.
var errOtherRules = errors.New("its moves do not replay, so it was played under other rules")

// Line is a Game's moves, found so that replaying them generates none.
type Line struct {
	Moves  []rules.Move
	Scores []int16 // of the last moves
}

// Replay calls visit before each scored move is made. It starts from the game's first position, and ends there.
func (l Line) Replay(pos rules.Position, visit func(m rules.Move, score int)) {
	opening := len(l.Moves) - len(l.Scores)
	for ply, m := range l.Moves {
		if ply >= opening {
			visit(m, int(l.Scores[ply-opening]))
		}
		pos.Make(m)
	}
	takeBack(pos, l.Moves)
}

func takeBack(pos rules.Position, moves []rules.Move) {
	for range moves {
		pos.Unmake()
	}
}

// Resolver finds the moves of games, one at a time.
type Resolver struct {
	variant *rules.Variant
	opening rules.Position
	room    []rules.Move
}

// NewResolver returns a resolver for the games of a variant.
func NewResolver(v *rules.Variant) *Resolver {
	return &Resolver{variant: v, opening: v.Start(), room: make([]rules.Move, v.MaxMoves)}
}

// Resolve plays a game through, and refuses one that does not end where it did when it was written.
func (r *Resolver) Resolve(g *Game) (_ Line, err error) {
	pos := r.opening
	if g.Start != "" {
		if pos, err = r.variant.Parse(g.Start); err != nil {
			return Line{}, errOtherRules
		}
	}
	line := Line{Moves: make([]rules.Move, 0, len(g.ranks)), Scores: g.scores}
	defer func() { takeBack(pos, line.Moves) }()
	for _, rank := range g.ranks {
		legal := r.room[:pos.Generate(rules.AllMoves, r.room)]
		if rank >= len(legal) {
			return Line{}, errOtherRules
		}
		m := withRank(legal, rank)
		pos.Make(m)
		line.Moves = append(line.Moves, m)
	}
	if fingerprint(pos) != g.ending {
		return Line{}, errOtherRules
	}
	return line, nil
}

// withRank finds a move by quickselect, which with thousands of drops is far quicker than a sort.
// It reorders the moves.
func withRank(moves []rules.Move, rank int) rules.Move {
	for {
		pivot, lower := moves[len(moves)/2], 0
		moves = slices.Delete(moves, len(moves)/2, len(moves)/2+1)
		for i, m := range moves {
			moves[i], moves[lower] = moves[lower], m // harmless if it is not lower, and it spares a branch
			lower += boolean.Int(sortKey(m) < sortKey(pivot))
		}
		switch {
		case rank < lower:
			moves = moves[:lower]
		case rank > lower:
			moves, rank = moves[lower:], rank-lower-1
		default:
			return pivot
		}
	}
}
