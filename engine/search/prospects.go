package search

import "oddboard/engine/rules"

// Drops come last, so where there are thousands the pruning of late moves would leave none. The few
// that the game picks out as prospects are therefore tried even when the other quiet moves are not.

// threatDepth is the least depth at which prospects other than checks are worth finding.
const threatDepth = 3

// sift lists the prospects, by their promise and their history.
func (p *picker) sift(w *worker, f *frame) {
	p.phase, f.sifted = generateDrops, f.sifted[:0]
	if w.sifter == nil || p.depth == 0 || f.state.Is(rules.InCheck) {
		return
	}
	w.prospects = w.sifter.Prospects(p.depth < threatDepth, w.prospects[:0])
	p.phase, p.cursor = pickProspects, p.bad
	list := f.resize(p.bad, len(w.prospects))
	for i, found := range w.prospects {
		list[i] = rank(found.Move, 4*int(found.Promise)+w.quietMerit(f, found.Move))
	}
}

// nextProspect hands out the prospects, and then NoMove. A deeper node gets more, and greater sacrifices.
func (p *picker) nextProspect(w *worker, f *frame) rules.Move {
	for p.cursor < len(f.list) && p.cursor-p.bad < 2+2*p.depth {
		if m := p.best(f.list); p.isNew(m) && w.pos.Exchange(m, -25*p.depth*p.depth-20) {
			f.sifted = append(f.sifted, m)
			return m
		}
	}
	return rules.NoMove
}
