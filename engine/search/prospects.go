package search

import "oddboard/engine/rules"

// Drops come last, so where there are thousands the pruning of late moves would leave none. The few
// that the game picks out as prospects are therefore tried even when the other quiet moves are not.

// sift lists the prospects, by their promise and their history.
func (p *picker) sift(w *worker, f *frame) {
	p.phase, f.sifted = generateDrops, f.sifted[:0]
	if w.sifter == nil || p.depth == 0 || f.state.Is(rules.InCheck) {
		return
	}
	threat := rules.NoMove
	if p.depth >= w.params.ProspectGuardDepth {
		threat = f.threat
	}
	w.prospects = w.sifter.Prospects(p.depth < w.params.ProspectThreatDepth, threat, w.prospects[:0])
	p.phase, p.cursor, p.last = pickProspects, p.bad, aboveAll
	list := f.resize(p.bad, len(w.prospects))
	for i, found := range w.prospects {
		list[i] = rank(found.Move, 4*int(found.Promise)+w.quietHistory(f, found.Move))
	}
}

// nextProspect hands out the prospects, and then NoMove. A deeper node gets more, and greater sacrifices.
func (p *picker) nextProspect(w *worker, f *frame) rules.Move {
	for p.cursor < len(f.list) && p.cursor-p.bad < w.params.ProspectBase+w.params.ProspectSlope*p.depth {
		if m := p.best(f.list); p.isNew(m) && w.pos.Exchange(m, -w.params.quietSacrifice(p.depth)) {
			f.sifted = append(f.sifted, m)
			return m
		}
	}
	return rules.NoMove
}
