package depthfirst

import (
	"slices"

	"oddboard/engine/rules"
)

// Phase is how far a Picker has got.
type Phase uint8

// The phases of a picker, in order.
const (
	pickHashMove Phase = iota
	GenerateNoisy
	pickGoodNoisy
	pickFirstKiller
	pickSecondKiller
	generateSprints
	pickSprints
	generateQuiet
	pickQuiet
	PickBadNoisy
	generateProspects
	pickProspects
	generateDrops
	pickDrops
	pickedAll
)

// Picker hands out a node's moves, likely best first. It generates a stage only when the earlier
// ones have failed to end the node, which they mostly do.
type Picker struct {
	HashMove rules.Move
	killers  [2]rules.Move // those handed out
	Phase    Phase
	// NoisyOnly ends the quiet moves and drops; GoodOnly ends the losing captures as well.
	NoisyOnly, GoodOnly bool
	// The frame's list holds the losing captures up to bad, and the moves still to come from cursor.
	bad, cursor int
	upcoming    Ranked // that best will return; those stages leave the list as it is, and only count in cursor
	sprinted    int    // of the frame's spared moves
	// Depth is the node's, if some quiet moves and drops should escape the pruning of late moves.
	Depth int
}

// Next returns the next legal move, or NoMove when there are no more.
func (p *Picker) Next(w *Worker, f *Frame) rules.Move {
	for {
		switch p.Phase {
		case pickHashMove:
			p.Phase++
			if m := p.HashMove; m != rules.NoMove && (m.IsNoisy() || !p.NoisyOnly) && w.Pos.Legal(m) {
				return m
			}
			fallthrough
		case GenerateNoisy:
			p.Phase++
			w.listNoisy(f)
			fallthrough
		case pickGoodNoisy:
			for p.cursor < len(f.list) {
				m := TakeBest(f.list[p.cursor:])
				p.cursor++
				switch {
				case m == p.HashMove:
				case w.Pos.Exchange(m, 0):
					return m
				default:
					f.list[p.bad] = Ranked(m)
					p.bad++
				}
			}
			if p.GoodOnly {
				return rules.NoMove
			}
			p.Phase++
			fallthrough
		case pickFirstKiller, pickSecondKiller:
			i := (p.Phase - pickFirstKiller) & 1
			p.Phase++
			if m := f.Killers[i]; !p.NoisyOnly && m != rules.NoMove && p.isNew(m) && w.Pos.Legal(m) {
				p.killers[i] = m
				return m
			}
		case generateSprints:
			p.listSprints(w, f)
		case pickSprints:
			if m := p.nextSprint(f); m != rules.NoMove {
				return m
			}
		case generateQuiet:
			p.generate(w, f, rules.QuietMoves, w.History.quiet)
			if p.mixesDrops(w) && !p.NoisyOnly {
				w.listQuiet(f, len(f.list), rules.Drops, w.History.drops)
			}
			fallthrough
		case pickQuiet, pickDrops:
			for !p.NoisyOnly && p.cursor < len(f.list) {
				if m := p.best(f.list); p.isNew(m) && !slices.Contains(f.spared, m) {
					return m
				}
			}
			p.Phase++
			p.cursor = 0
		case PickBadNoisy:
			if p.cursor < p.bad && !p.GoodOnly {
				p.cursor++
				return f.list[p.cursor-1].Move()
			}
			p.Phase++
			if !w.Variant.HasDrops || p.mixesDrops(w) {
				p.Phase = pickedAll
			}
		case generateProspects:
			p.listProspects(w, f)
		case pickProspects:
			if m := p.nextProspect(w, f); m != rules.NoMove {
				return m
			}
			p.Phase++
		case generateDrops:
			p.generate(w, f, rules.Drops, w.History.drops)
		default:
			return rules.NoMove
		}
	}
}

func (p *Picker) isNew(m rules.Move) bool {
	return m != p.HashMove && m != p.killers[0] && m != p.killers[1]
}

// best returns the next move of a stage after the killers, and finds the one after that.
func (p *Picker) best(list []Ranked) rules.Move {
	stage := list[p.bad:]
	if p.cursor == p.bad {
		p.upcoming = bestBelow(stage, aboveAll)
	}
	m := p.upcoming.Move()
	p.cursor++
	p.upcoming = successor(stage, p.cursor-p.bad, p.upcoming)
	return m
}

// successor returns the best of a stage after so many, which end with last, or zero if there is none. Most
// nodes want only a few, so a scan beats a sort; a long list that is still being read after many scans is sorted once.
func successor(stage []Ranked, taken int, last Ranked) Ranked {
	const scans, longList = 64, 512
	if taken < scans || len(stage) <= longList || taken == len(stage) {
		return bestBelow(stage, last)
	}
	if taken == scans {
		slices.Sort(stage)
	}
	return stage[len(stage)-1-taken]
}

// Upcoming returns the move that is likely to come next, or NoMove if that is not known.
func (p *Picker) Upcoming() rules.Move { return p.upcoming.Move() }

// generate lists a quiet stage after the losing captures, ranked by history.
func (p *Picker) generate(w *Worker, f *Frame, stage rules.Stages, scores *table) {
	p.Phase++
	if p.NoisyOnly {
		return
	}
	p.cursor = p.bad
	w.listQuiet(f, p.bad, stage, scores)
}

// listQuiet puts a stage's moves after those that are kept of the frame's list.
func (w *Worker) listQuiet(f *Frame, kept int, stage rules.Stages, scores *table) {
	moves := w.Room[:w.Pos.Generate(stage, w.Room)]
	list, last, beforeLast := f.Resize(kept, len(moves))[:len(moves)], f.Continuations[0][:], f.Continuations[1][:]
	targets, origins, cells, originWeight := scores[:], w.History.origins[:], w.History.cells, w.Params.OriginWeight
	for i, m := range moves {
		slot := slotOf(m, cells)
		list[i] = Rank(m, int(targets[slot])+int(origins[m.Departure()])*originWeight>>4+int(last[slot%continuationSlots])+int(beforeLast[slot%continuationSlots]))
	}
}

func (w *Worker) listNoisy(f *Frame) {
	moves := w.Room[:w.Pos.Generate(rules.NoisyMoves, w.Room)]
	list := f.Resize(0, len(moves))
	for i, m := range moves {
		list[i] = w.RankNoisy(m, w.Pos.Gain(m))
	}
}

// RankNoisy puts the most valuable victim (MVV) first, with capture history to settle near ties.
func (w *Worker) RankNoisy(m rules.Move, gain int) Ranked {
	return Rank(m, w.Params.VictimWeight*gain+int(*w.History.capture(m, gain)))
}

// Resize keeps the start of the frame's list, and returns room for more moves after it.
func (f *Frame) Resize(kept, more int) []Ranked {
	f.list = slices.Grow(f.list[:kept], more)[:kept+more]
	return f.list[kept:]
}
