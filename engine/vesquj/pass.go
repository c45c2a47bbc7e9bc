package vesquj

import "oddboard/engine/rules"

// Pass implements rules.Passer.
func (p *Position) Pass() rules.State {
	b := p.nextTurn()
	b.findThreats()
	return b.state()
}
