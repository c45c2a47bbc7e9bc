package meggido

import "oddboard/engine/rules"

// Pass implements rules.Passer.
func (p *Position) Pass() rules.State {
	change := &p.push(rules.Hand, rules.Hand).change
	change.Lifted, change.Placed, change.Captured = 0, 0, 0
	return p.handOver()
}
