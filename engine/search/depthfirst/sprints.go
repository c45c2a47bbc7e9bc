package depthfirst

import "oddboard/engine/rules"

// Sprints lists the position's rules.Sprinter moves, if it has any, in the frame's keeping.
func (w *Worker) Sprints(f *Frame) []rules.Move {
	f.spared = f.spared[:0]
	if w.sprinter != nil {
		f.spared = append(f.spared, w.Room[:w.sprinter.Sprints(w.Room)]...)
	}
	return f.spared
}

// IsSprint reports whether a move is too near to winning to be pruned.
func (w *Worker) IsSprint(m rules.Move) bool { return w.sprinter != nil && w.sprinter.IsSprint(m) }

// listSprints lists the quiet moves that come before the others, and are tried even when those are not.
func (p *Picker) listSprints(w *Worker, f *Frame) {
	p.Phase, f.spared = generateQuiet, f.spared[:0]
	if p.Depth > 0 && len(w.Sprints(f)) > 0 {
		p.Phase = pickSprints
	}
}

// nextSprint hands them out, and then ends the phase with NoMove.
func (p *Picker) nextSprint(f *Frame) rules.Move {
	for p.sprinted < len(f.spared) {
		if p.sprinted++; p.isNew(f.spared[p.sprinted-1]) {
			return f.spared[p.sprinted-1]
		}
	}
	p.Phase++
	return rules.NoMove
}

// IsSpared reports whether the last move that was handed out is one not to prune.
func (p *Picker) IsSpared() bool { return p.Phase == pickSprints || p.Phase == pickProspects }
