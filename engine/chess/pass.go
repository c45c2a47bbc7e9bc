package chess

import "oddboard/engine/rules"

// Pass implements rules.Passer.
func (p *Position) Pass() rules.State {
	b := p.nextTurn(rules.NoMove)
	b.findThreats()
	return b.state()
}
