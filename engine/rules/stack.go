package rules

import "golang.org/x/sys/cpu"

// Stack holds the boards of a game that makes a move by copying its board, so that taking the
// move back costs nothing. It is linked, which makes the current board one load away.
type Stack[Board any] struct {
	top *layer[Board]
	_   cpu.CacheLinePad // every move writes top, and the threads' stacks are allocated side by side
}

type layer[Board any] struct {
	board        Board
	below, above *layer[Board]
	ply          int
}

// NewStack returns a stack of one board.
func NewStack[Board any](board Board) Stack[Board] {
	return Stack[Board]{top: &layer[Board]{board: board}}
}

// Restart makes it a stack of one board again, and keeps its memory.
func (s *Stack[Board]) Restart(board *Board) {
	for s.top.below != nil {
		s.top = s.top.below
	}
	s.top.board = *board
}

// Board returns the current board.
func (s *Stack[Board]) Board() *Board { return &s.top.board }

// Push makes a copy of the current board the current one, and returns it.
func (s *Stack[Board]) Push() *Board {
	below := s.top
	if below.above == nil {
		below.above = &layer[Board]{below: below, ply: below.ply + 1}
	}
	top := below.above
	top.board, s.top = below.board, top
	return &top.board
}

// Unmake goes back to the board before the last Push.
func (s *Stack[Board]) Unmake() { s.top = s.top.below }

// Made yields the board after each move, from the last move back.
func (s *Stack[Board]) Made(yield func(*Board) bool) {
	for l := s.top; l.below != nil && yield(&l.board); {
		l = l.below
	}
}

// MoveAt returns the boards on either side of the move that was made so many moves before the
// last, and the number of moves up to the later board. If that is the first board, both are.
func (s *Stack[Board]) MoveAt(back int) (before, after *Board, ply int) {
	l := s.top
	for range back {
		l = l.below
	}
	if l.below == nil {
		return &l.board, &l.board, 0
	}
	return &l.below.board, &l.board, l.ply
}

// Recycler is a Position with caches that are worth keeping from search to search. Any other is cloned for each.
type Recycler interface {
	// Become makes it what Clone of another position of its variant would be.
	Become(other Position)
}
