// Package taper scores the middle game and the endgame at once. It serves the oddboard binary.
package taper

// Score holds both values in one word, so that one addition or multiplication serves the two.
type Score int64

// Of returns the score with the given values in the middle game and the endgame.
func Of(middle, end int) Score { return Score(end)<<32 + Score(middle) }

// middle returns the value in the middle game.
func (s Score) middle() int { return int(int32(s)) }

// end returns the value in the endgame.
func (s Score) end() int { return int((s + 1<<31) >> 32) }

// Times returns the score of n such things.
func (s Score) Times(n int) Score { return s * Score(n) }

// Percent returns so many hundredths of the score.
func (s Score) Percent(n int) Score { return Of(s.middle()*n/100, s.end()*n/100) }

// Blend returns the value at a phase, which runs from 0 in the endgame to full at the start.
func (s Score) Blend(phase, full int) int {
	phase = min(phase, full)
	return (s.middle()*phase + s.end()*(full-phase)) / full
}

// Fade shrinks a value as the move-count draw nears: slowly at first, and to about a tenth at the limit.
func Fade(value, quietPlies int) int {
	const vanishes = 105 // just past the limit of 100
	quietPlies = min(quietPlies, vanishes)
	return value - value*quietPlies*quietPlies/(vanishes*vanishes)
}
