package bitboard

import "oddboard/engine/rules"

// MaxMoves is more than any position of up to 64 cells has, however it was composed.
const MaxMoves = 1 << 10

// List is a move list whose fixed size lets a mask stand in for the bounds check. Its methods
// take the length and return the new one, which keeps that in a register.
type List [MaxMoves]rules.Move

// Add appends one move.
func (l *List) Add(n int, m rules.Move) int {
	l[n&(MaxMoves-1)] = m
	return n + 1
}

// Spread appends a copy of m, whose destination is blank, for each target.
func (l *List) Spread(n int, m rules.Move, targets Board) int {
	for ; targets != 0; targets = targets.Rest() {
		l[n&(MaxMoves-1)] = m | rules.Move(targets.First())
		n++
	}
	return n
}

// Shifted appends a copy of m, whose cells are blank, for each target, from distance cells before.
func (l *List) Shifted(n int, m rules.Move, targets Board, distance int) int {
	for ; targets != 0; targets = targets.Rest() {
		to := targets.First()
		l[n&(MaxMoves-1)] = m | rules.NewMove(0, to-rules.Cell(distance), to)
		n++
	}
	return n
}
