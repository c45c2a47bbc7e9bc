package defined

// HasGoals implements rules.Racer.
func (p *Position) HasGoals() bool { return p.hasGoals || p.def.Impasse }
