package derived

import (
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
	"oddboard/eval/terms"
	"oddboard/internal/boolean"
)

// tally is what some pieces add up to, wherever the others stand.
type tally struct {
	score   taper.Score // for White
	phases  [2]int32    // by army
	forces  [2]int16    // likewise: what they add to the danger of the enemy's King
	pawnKey uint64
}

func (t *tally) add(other *tally, times int32) {
	t.score += other.score.Times(int(times))
	t.phases[0] += other.phases[0] * times
	t.phases[1] += other.phases[1] * times
	t.forces[0] += other.forces[0] * int16(times)
	t.forces[1] += other.forces[1] * int16(times)
	t.pawnKey += other.pawnKey * uint64(times)
}

func (w *weights) tabulate(values terms.List) {
	w.tallies = make([]tally, 2*len(w.Kinds())*w.places)
	keys, named := rules.KeySource(1), map[string]taper.Score{}
	for piece := range w.EachPiece {
		var phases [2]int32
		phases[defined.ArmyOf(piece)] = int32(w.phaseOf(piece))
		scores := placement{board: w.board, values: values, named: named, piece: piece, kind: &w.kinds[piece]}.scores()
		for place, score := range scores {
			key := keys.Next() * uint64(boolean.Int(w.kinds[piece].role == pawn && place < w.cells))
			var forces [2]int16
			if r := w.roles[piece]; r < royal && place < w.cells {
				forces[defined.ArmyOf(piece)] = int16(w.force[r])
			}
			w.tallies[int(piece)*w.places+place] = tally{score.Times(sign(defined.ArmyOf(piece))), phases, forces, key}
		}
	}
	for piece := range w.Opening {
		w.fullPhase += w.phaseOf(piece)
	}
	w.fullPhase = max(w.fullPhase, 1)
}

// phaseOf returns how much a piece counts towards the middle game.
func (b *board) phaseOf(piece rules.Piece) int {
	if k := &b.kinds[piece]; k.role != pawn && k.role != royal {
		return max(k.worth, 0)
	}
	return 0
}

// placement works out a piece's worth to its owner in each place.
type placement struct {
	*board
	*kind
	values terms.List
	named  map[string]taper.Score // those that have been looked up
	piece  rules.Piece
}

func (p placement) term(name string, hundredths int) taper.Score {
	score, known := p.named[name]
	if !known {
		score = p.values.Score(name)
		p.named[name] = score
	}
	return score.Percent(hundredths)
}

// value corrects what the piece's moves say that it is worth, unless its definition says that. The terms are:
//
//	pawn, officer   for being one
//	worth           the percentage of an officer's worth
//	great           likewise, of what it has beyond a Rook's
//	rider           likewise, if it slides
//	upstart         likewise, of what it has beyond the piece that its captor gets
//	blast           likewise, where captures explode
//	race            likewise, where there is a goal to reach
func (p placement) value() taper.Score {
	const rook = 500
	kind := p.Kinds()[defined.KindOf(p.piece)]
	score := p.values.Score(termOf(kind))
	switch {
	case p.Definition().Pieces[kind.Type].Value != [2]int{} || p.role == royal:
		return score
	case p.role == pawn:
		return score + p.term("pawn", 100)
	}
	if pocketed := p.Pocketed(p.piece); pocketed != 0 {
		score += p.term("upstart", p.worth-p.kinds[pocketed].worth)
	}
	return score + p.term("officer", 100) + p.term("worth", p.worth) + p.term("great", max(p.worth-rook, 0)) +
		p.term("rider", p.worth*boolean.Int(p.rides)) + p.term("blast", p.worth*boolean.Int(p.Definition().Blast)) +
		p.term("race", p.worth*boolean.Int(p.goals != [2]defined.CellSet{}))
}

// scores has these terms besides:
//
//	in-hand, pawn-in-hand       for being there; hand-worth is a percentage of its worth
//	mobility                    for each cell that it reaches on a usual board, beyond its mean
//	centre, pawn-centre         for standing there and not in a corner, or on the middle file
//	advance, pawn-advance       for the far rank, and in proportion
//	home                        for an officer on its first rank
//	promotion                   the percentage of what it gains by that, one move before; it halves with each further move
//	goal, pawn-goal             one move before it; it falls by two fifths with each further move
//	goalkeeper                  for a pawn that stands in the goal of the enemy's pawns
//	king-goal                   in place of goal, for a royal piece that can be checked
//	king-advance, king-centre   for the same: on its fourth rank or beyond, and in the middle
//	king-home                   likewise, for the middle of its first rank
func (p placement) scores() []taper.Score {
	army, mean, value := defined.ArmyOf(p.piece), p.MeanMobility(p.piece), p.value()
	scores, keepsGoal := make([]taper.Score, p.cells, p.cells+1), p.pawnsHaveGoal(army.Other())
	for c := range p.eachCell {
		file, rank := p.square(c)
		inward := min(file, p.files-1-file)
		central := 200 * (inward + min(rank, p.ranks-1-rank)) / (p.files + p.ranks)
		rank = p.rankFor(army, rank)
		score, forward, nearGoal := value, 100*rank/max(p.ranks-1, 1), 0
		if p.toGoal != nil {
			nearGoal = fade(100, p.toGoal[c], 60)
		}
		switch p.role {
		case royal:
			if !p.Definition().Checking {
				score += p.term("goal", nearGoal)
				break
			}
			score += p.term("king-goal", nearGoal) + p.term("king-advance", min(rank, 3)*100/3) + p.term("king-centre", central) +
				p.term("king-home", 200*inward/p.files*boolean.Int(rank == 0))
		case pawn:
			score += p.term("pawn-goal", nearGoal) + p.term("pawn-advance", forward) + p.term("pawn-centre", 2*inward*forward/p.files) +
				p.term("goalkeeper", 100*boolean.Int(keepsGoal && p.goals[army.Other()].Has(c))) + p.term("promotion", fade(p.gain, p.toPromote[c], 50))
		default:
			score += p.term("goal", nearGoal) + p.term("mobility", p.Mobility(p.piece, c)-mean) + p.term("centre", central) + p.term("advance", forward) +
				p.term("home", 100*boolean.Int(rank == 0)) + p.term("officer-promotion", fade(p.gain, p.toPromote[c], 50))
		}
		scores[c] = score
	}
	if p.role == pawn {
		return append(scores, value+p.term("pawn-in-hand", 100))
	}
	return append(scores, value+p.term("in-hand", 100)+p.term("hand-worth", p.worth))
}

func (b *board) pawnsHaveGoal(army rules.Army) bool {
	for piece := range b.EachPiece {
		if k := &b.kinds[piece]; defined.ArmyOf(piece) == army && k.role == pawn && k.toGoal != nil {
			return true
		}
	}
	return false
}
