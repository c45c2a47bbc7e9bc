package meggido

import "oddboard/engine/rules"

// Pass implements rules.Passer.
func (p *Position) Pass() rules.State {
	return p.push(p.now.key, Change{From: rules.Hand, To: rules.Hand})
}
