package defined

import (
	"slices"

	"oddboard/engine/rules"
)

// HasGoals implements rules.Racer.
func (p *Position) HasGoals() bool { return p.hasGoals || p.def.Impasse }

// HasSprints implements rules.Sprinter.
func (p *Position) HasSprints() bool { return p.def.CheckCounting }

// Sprints implements rules.Sprinter: the checks, where those are counted.
func (p *Position) Sprints(list []rules.Move) int {
	return len(slices.DeleteFunc(list[:p.Generate(rules.QuietMoves, list)], func(m rules.Move) bool { return !p.IsSprint(m) }))
}

// IsSprint implements rules.Sprinter.
func (p *Position) IsSprint(m rules.Move) bool { return p.checkWorth(m) > 0 }

// checkWorth returns what a move's direct check is worth, where those are counted.
func (p *Position) checkWorth(m rules.Move) int {
	const early, lastButOne = 150, 400
	if !p.def.CheckCounting {
		return 0
	}
	f, piece := p.Board(), arriving(m)
	king, hasKing := f.King(ArmyOf(piece).Other())
	if !hasKing || !p.canCapture(p.link(m.To(), king), piece, m.To(), king) {
		return 0
	}
	return [...]int{0, vitalWorth / 2, lastButOne, early}[min(f.ChecksLeft(ArmyOf(piece)), 3)]
}
