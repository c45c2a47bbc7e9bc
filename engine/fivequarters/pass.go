package fivequarters

import "oddboard/engine/rules"

// Pass implements rules.Passer.
func (p *Position) Pass() rules.State {
	state, _ := p.MakeNull() // which never declines in this game
	return state
}
