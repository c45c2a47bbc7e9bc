package vesquj

import "oddboard/engine/rules"

// Parts implements rules.Divisible: the Sergeants, and each army's other pieces.
func (p *Position) Parts() (first, second, third uint16) {
	b := p.Board()
	sergeants, presidents := b.kinds[Sergeant], b.kinds[President]
	white, black := b.armies[rules.White], b.armies[rules.Black]
	return rules.PartKey(uint64(sergeants&white), uint64(sergeants&black)),
		rules.PartKey(uint64(white&^sergeants), uint64(presidents)),
		rules.PartKey(uint64(black&^sergeants), uint64(presidents))
}
