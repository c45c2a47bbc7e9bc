package search

import (
	"slices"

	"oddboard/engine/rules"
)

type phase uint8

// The phases of a picker, in order.
const (
	pickHashMove phase = iota
	generateNoisy
	pickGoodNoisy
	pickFirstKiller
	pickSecondKiller
	generateQuiet
	pickQuiet
	pickBadNoisy
	generateProspects
	pickProspects
	generateDrops
	pickDrops
	pickedAll
)

// picker hands out a node's moves, likely best first. It generates a stage only when the earlier
// ones have failed to end the node, which they mostly do.
type picker struct {
	hashMove rules.Move
	killers  [2]rules.Move // those handed out
	phase    phase
	// noisyOnly ends the quiet moves and drops; goodOnly ends the losing captures as well.
	noisyOnly, goodOnly bool
	// The frame's list holds the losing captures up to bad, and the moves still to come from cursor.
	bad, cursor int
	last        ranked // that best returned; those stages leave the list as it is, and only count in cursor
	// depth is the node's, if its prospects are wanted.
	depth int
}

// next returns the next legal move, or NoMove when there are no more.
func (p *picker) next(w *worker, f *frame) rules.Move {
	for {
		switch p.phase {
		case pickHashMove:
			p.phase++
			if m := p.hashMove; m != rules.NoMove && (m.IsNoisy() || !p.noisyOnly) && w.pos.Legal(m) {
				return m
			}
		case generateNoisy:
			p.phase++
			w.listNoisy(f)
		case pickGoodNoisy:
			for p.cursor < len(f.list) {
				m := takeBest(f.list[p.cursor:])
				p.cursor++
				switch {
				case m == p.hashMove:
				case w.pos.Exchange(m, 0):
					return m
				default:
					f.list[p.bad] = ranked(m)
					p.bad++
				}
			}
			if p.goodOnly {
				return rules.NoMove
			}
			p.phase++
		case pickFirstKiller, pickSecondKiller:
			i := (p.phase - pickFirstKiller) & 1
			p.phase++
			if m := f.killers[i]; !p.noisyOnly && m != rules.NoMove && p.isNew(m) && w.pos.Legal(m) {
				p.killers[i] = m
				return m
			}
		case generateQuiet:
			p.generate(w, f, rules.QuietMoves, w.history.quiet)
		case pickQuiet, pickDrops:
			for !p.noisyOnly && p.cursor < len(f.list) {
				if m := p.best(f.list); p.isNew(m) && (p.phase == pickQuiet || !slices.Contains(f.sifted, m)) {
					return m
				}
			}
			p.phase++
			p.cursor = 0
		case pickBadNoisy:
			if p.cursor < p.bad && !p.goodOnly {
				p.cursor++
				return f.list[p.cursor-1].move()
			}
			p.phase++
			if !w.variant.HasDrops {
				p.phase = pickedAll
			}
		case generateProspects:
			p.sift(w, f)
		case pickProspects:
			if m := p.nextProspect(w, f); m != rules.NoMove {
				return m
			}
			p.phase++
		case generateDrops:
			p.generate(w, f, rules.Drops, w.history.drops)
		default:
			return rules.NoMove
		}
	}
}

func (p *picker) isNew(m rules.Move) bool {
	return m != p.hashMove && m != p.killers[0] && m != p.killers[1]
}

// best returns the next move of a stage after the killers. Most nodes want only a few, so a scan
// beats a sort; a long list that is still being read after many scans is sorted once.
func (p *picker) best(list []ranked) rules.Move {
	const scans, longList = 64, 512
	stage, taken := list[p.bad:], p.cursor-p.bad
	p.cursor++
	if taken >= scans && len(stage) > longList {
		if taken == scans {
			slices.Sort(stage)
		}
		return stage[len(stage)-1-taken].move()
	}
	p.last = bestBelow(stage, p.last)
	return p.last.move()
}

// generate lists a quiet stage after the losing captures, ranked by history.
func (p *picker) generate(w *worker, f *frame, stage rules.Stages, scores []historyScore) {
	p.phase++
	if p.noisyOnly {
		return
	}
	moves := w.room[:w.pos.Generate(stage, w.room)]
	p.cursor, p.last = p.bad, aboveAll
	list, last, beforeLast := f.resize(p.bad, len(moves)), f.continuations[0], f.continuations[1]
	originWeight := w.params.OriginWeight
	for i, m := range moves {
		slot := w.history.slot(m)
		list[i] = rank(m, int(scores[slot])+int(*w.history.origin(m))*originWeight>>4+int(last[slot%continuationSlots])+int(beforeLast[slot%continuationSlots]))
	}
}

func (w *worker) listNoisy(f *frame) {
	moves := w.room[:w.pos.Generate(rules.NoisyMoves, w.room)]
	list := f.resize(0, len(moves))
	for i, m := range moves {
		list[i] = w.rankNoisy(m, w.pos.Gain(m))
	}
}

// rankNoisy puts the most valuable victim (MVV) first, with capture history to settle near ties.
func (w *worker) rankNoisy(m rules.Move, gain int) ranked {
	return rank(m, w.params.VictimWeight*gain+int(*w.history.capture(m, gain)))
}

// resize keeps the start of the frame's list, and returns room for more moves after it.
func (f *frame) resize(kept, more int) []ranked {
	f.list = slices.Grow(f.list[:kept], more)[:kept+more]
	return f.list[kept:]
}
