package meggido

import "oddboard/engine/rules"

// Parts implements rules.Divisible: the kinds in hand, and for each King its cell and the enemies in its third of the board.
func (p *Position) Parts() (first, second, third uint16) {
	const halfWord = 32
	white, black := &p.armies[rules.White], &p.armies[rules.Black]
	return rules.PartKey(uint64(p.held[rules.White]), uint64(p.held[rules.Black])),
		rules.PartKey(black[0], black[1]<<halfWord|uint64(p.kings[rules.White])),
		rules.PartKey(white[3], white[4]<<halfWord|uint64(p.kings[rules.Black]))
}
