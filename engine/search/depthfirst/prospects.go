package depthfirst

import "oddboard/engine/rules"

// Drops come last, so where there are thousands the pruning of late moves would leave none. The few
// that the game picks out as prospects are therefore tried even when the other quiet moves are not.

// mixesDrops reports whether the drops are ranked among the quiet moves, as in a game that picks out none.
func (p *Picker) mixesDrops(w *Worker) bool {
	return w.Variant.HasDrops && w.dropRanker == nil && p.Depth > 0
}

// listProspects lists the prospects, by their promise and their history.
func (p *Picker) listProspects(w *Worker, f *Frame) {
	p.Phase, f.spared = generateDrops, f.spared[:0]
	if w.dropRanker == nil || p.Depth == 0 || f.State.Is(rules.InCheck) {
		return
	}
	threat := rules.NoMove
	if p.Depth >= w.Params.ProspectGuardDepth {
		threat = f.Threat
	}
	w.prospects = w.dropRanker.Prospects(p.Depth < w.Params.ProspectThreatDepth, threat, w.prospects[:0])
	p.Phase, p.cursor = pickProspects, p.bad
	list := f.Resize(p.bad, len(w.prospects))
	for i, found := range w.prospects {
		list[i] = Rank(found.Move, 4*int(found.Promise)+w.QuietHistory(f, found.Move))
	}
}

// nextProspect hands out the prospects, and then NoMove. A deeper node gets more, and greater sacrifices.
func (p *Picker) nextProspect(w *Worker, f *Frame) rules.Move {
	for p.cursor < len(f.list) && p.cursor-p.bad < w.Params.ProspectBase+w.Params.ProspectSlope*p.Depth {
		if m := p.best(f.list); p.isNew(m) && w.Pos.Exchange(m, -w.Params.QuietSacrifice(p.Depth)) {
			f.spared = append(f.spared, m)
			return m
		}
	}
	return rules.NoMove
}
