package fivequarters

import "oddboard/engine/rules"

// Leave implements rules.Leaver.
func (p *Position) Leave(armies rules.Armies) rules.State {
	b := p.Push()
	b.fall(armies)
	if !b.living.Has(b.turn) {
		b.handOver()
		b.decided = b.winners() != 0
	}
	return b.state()
}
