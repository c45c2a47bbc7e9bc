package derived

import (
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
	"oddboard/eval/terms"
	"oddboard/internal/boolean"
)

// structure is what depends on the pawns alone.
type structure struct {
	key   uint64      // inverted, since that of no pawns is zero
	score taper.Score // for White
}

// pawnPlane holds one word of the sets that follow from an army's pawns.
type pawnPlane struct {
	men, attacks, twice, passers uint64
	open                         uint64 // the files with none
	outposts                     uint64 // the cells abroad that they guard, and the enemy's never can attack
}

type pawnWeights struct {
	doubled, isolated, abreast, supported, rammed taper.Score
	abreastAbroad                                 taper.Score
	// These are for a passed pawn that is one move from becoming a Queen.
	passed, passedFree, passedGuarded taper.Score
	passedKing                        [2]taper.Score // for each step away: its own, and the enemy's
}

func newPawnWeights(values terms.List) (w pawnWeights) {
	for name, score := range map[string]*taper.Score{
		"doubled": &w.doubled, "isolated": &w.isolated, "abreast": &w.abreast, "supported": &w.supported, "rammed": &w.rammed,
		"abreast-abroad": &w.abreastAbroad, "passed": &w.passed, "passed-free": &w.passedFree, "passed-guarded": &w.passedGuarded,
	} {
		*score = values.Score(name)
	}
	values.Scores("passed-king", w.passedKing[:])
	return w
}

// weighStructure sets the planes of the pawns with a key.
func (e *evaluator) weighStructure(key uint64) taper.Score {
	slot := int(key) & (len(e.structures) - 1)
	s := &e.structures[slot]
	if e.pawns = e.pawnPlanes[slot*e.words:][:e.words]; s.key != ^key {
		e.findPawns()
		*s = structure{^key, e.weighPawns(rules.White) - e.weighPawns(rules.Black)}
	}
	return s.score
}

func (e *evaluator) findPawns() {
	planes := e.pawns
	for w := range planes {
		planes[w] = [2]pawnPlane{{open: ^uint64(0), outposts: e.abroad[rules.White][w]}, {open: ^uint64(0), outposts: e.abroad[rules.Black][w]}}
	}
	for w := range planes {
		for men := e.pos.Army(rules.White)[w] | e.pos.Army(rules.Black)[w]; men != 0; men &= men - 1 {
			c := defined.Lowest(w, men)
			piece := e.pos.At(c)
			if e.roles[piece%pieceSlots] != pawn {
				continue
			}
			us := defined.ArmyOf(piece)
			_, prey := e.Reach(piece, c)
			path := &e.paths[us][c]
			planes[w][us].men |= men & -men
			for v := range planes {
				own := &planes[v][us]
				own.attacks, own.twice, own.open = own.attacks|prey[v], own.twice|own.attacks&prey[v], own.open&^path.whole[v]
				planes[v][us^1].outposts &^= e.kinds[piece%pieceSlots].beat(path)[v]
			}
		}
	}
}

// beat returns the cells that a pawn can come to attack.
func (k *kind) beat(p *path) *defined.CellSet {
	if k.takesAside {
		return &p.flanks
	}
	return &p.file
}

func (e *evaluator) weighPawns(us rules.Army) taper.Score {
	us &= 1
	var doubled, isolated, abreast, abroad, supported, rammed int
	for w := range e.pawns {
		own := &e.pawns[w][us]
		own.outposts &= own.attacks
		supported += count(own.men & own.attacks)
		for men := own.men; men != 0; men &= men - 1 {
			c := defined.Lowest(w, men)
			path := &e.paths[us][c]
			beat := e.kinds[e.pos.At(c)%pieceSlots].beat(path)
			var ahead, beside, level, foes uint64
			for v := range e.pawns {
				friends := e.pawns[v][us].men
				ahead, beside, level = ahead|friends&path.file[v], beside|friends&path.beside[v], level|friends&path.abreast[v]
				foes |= e.pawns[v][us^1].men & (path.file[v] | beat[v])
			}
			doubled, isolated, abreast = doubled+boolean.Int(ahead != 0), isolated+boolean.Int(beside == 0), abreast+boolean.Int(level != 0)
			abroad += boolean.Int(level != 0) & int(e.abroad[us][w]>>(c&63))
			rammed += int(e.pawns[path.stop>>6][us^1].men >> (path.stop & 63) & 1)
			own.passers |= men & -men & -uint64(boolean.Int(foes|ahead == 0))
		}
	}
	return e.doubled.Times(doubled) + e.isolated.Times(isolated) + e.abreast.Times(abreast) + e.abreastAbroad.Times(abroad) +
		e.supported.Times(supported) + e.rammed.Times(rammed)
}

// promise returns the percentage of the terms for a passed pawn that it earns on a cell: by what it will gain, and how soon.
func (k *kind) promise(c rules.Cell) int {
	const wholeGain = 850
	moves, gain := k.toPromote[c], min(k.gain, wholeGain)
	if k.toGoal != nil {
		moves, gain = k.toGoal[c], wholeGain
	}
	return fade(100*gain/wholeGain, moves, 55) * min(moves, 1)
}

func (e *evaluator) weighPassers(us rules.Army) (total taper.Score) {
	ours, theirs := &e.sides[us&1], &e.sides[us&1^1]
	for w := range e.pawns {
		for passers := e.pawns[w][us&1].passers; passers != 0; passers &= passers - 1 {
			c := defined.Lowest(w, passers)
			stop := e.paths[us&1][c].stop
			guarded := ours.planes[stop>>6].all
			free := e.pos.Vacant()[stop>>6] & (guarded | ^theirs.planes[stop>>6].all)
			score := e.passed + e.passedFree.Times(int(free>>(stop&63)&1)) + e.passedGuarded.Times(int(guarded>>(stop&63)&1))
			for i, king := range [2]*defined.Sight{ours.king, theirs.king} {
				if king != nil {
					score += e.passedKing[i].Times(e.distance(king.Cell, stop) - far/2)
				}
			}
			total += score.Times(int(e.kinds[e.pos.At(c)%pieceSlots].promises[c]))
		}
	}
	return total.Percent(1)
}
