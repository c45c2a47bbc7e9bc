package derived

import (
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
	"oddboard/eval/terms"
	"oddboard/internal/boolean"
)

type kingWeights struct {
	shield, screen, storm taper.Score // each pawn: its own in its zone and outskirts, and the enemy's there
	exposed, openFile     taper.Score // each cell of its zone that its army does not fill, or that is on a file without its pawns
	flight, danger        taper.Score
	checkInReach          taper.Score    // each safe check, where they are counted
	fuse                  [2]taper.Score // each piece in its zone that can be blown up, by whether the enemy is to move
	blastRoom             taper.Score    // like exposed, where captures explode
	run, runChoice        taper.Score    // as in weighRun

	// The sum of these counts by its square, since threats work together.
	force, check       [royal]int // by role: each officer on the board, and a safe check
	contact, outskirts int        // each attack on its zone, and each cell attacked beyond that
	weak, overwhelmed  int        // each cell of its zone that is attacked and has no other guard, and more if it is attacked twice
	dropCheck, hand    int        // each kind in the enemy's hand that has a safe check, and each 100 there
	cornered, bare     int        // each flight below three, and each cell that is exposed
	urgency            int        // each of the last two checks that would lose
	guarded, calm      int        // less for each cell of its zone with another guard, and in any case
}

func newKingWeights(values terms.List) (w kingWeights) {
	for name, score := range map[string]*taper.Score{
		"shield": &w.shield, "screen": &w.screen, "storm": &w.storm, "exposed": &w.exposed, "king-file": &w.openFile, "flight": &w.flight,
		"king-danger": &w.danger, "check-in-reach": &w.checkInReach, "blast-room": &w.blastRoom, "run": &w.run, "run-choice": &w.runChoice,
	} {
		*score = values.Score(name)
	}
	values.Scores("fuse", w.fuse[:])
	values.Ints("danger-force", w.force[:])
	values.Ints("danger-check", w.check[:])
	for name, value := range map[string]*int{
		"contact": &w.contact, "outskirts": &w.outskirts, "weak": &w.weak, "overwhelmed": &w.overwhelmed, "drop-check": &w.dropCheck,
		"hand": &w.hand, "cornered": &w.cornered, "bare": &w.bare, "urgency": &w.urgency, "guarded": &w.guarded, "calm": &w.calm,
	} {
		*value = values.Int("danger-" + name)
	}
	return w
}

// weighKing takes the danger that the enemy's weighOfficers has found.
func (e *evaluator) weighKing(us rules.Army, danger int) (score taper.Score) {
	const mostDanger = 1200
	ours, theirs, them, k := &e.sides[us&1], &e.sides[us&1^1], us.Other(), &e.kingWeights
	if ours.king == nil || !e.checking {
		return 0
	}
	around := &e.around[ours.king.Cell]
	var flights, exposed, fuses int
	for w := range e.pawns {
		own, foe, army, zone, outskirts := &ours.planes[w], &theirs.planes[w], e.pos.Army(us)[w], around.zone[w], around.outskirts[w]
		if zone|outskirts == 0 {
			continue
		}
		guarded := zone & (own.attacks[pawn] | own.attacks[stepper] | own.attacks[slider] | own.attacks[heavy] | own.attacks[mighty])
		weak := zone & foe.all &^ guarded
		danger += k.weak*count(weak) + k.overwhelmed*count(weak&foe.twice) + k.contact*count(zone&foe.attacks[pawn])
		danger += k.outskirts*count(outskirts&foe.all) - k.guarded*count(guarded)
		score += k.shield.Times(count(zone&own.men[pawn])) + k.screen.Times(count(outskirts&own.men[pawn]))
		score += k.storm.Times(count((zone|outskirts)&foe.men[pawn])) + k.openFile.Times(count(zone&e.pawns[w][us&1].open))
		flights, fuses, exposed = flights+count(ours.king.Attacks[w]&^army&^foe.all), fuses+count(zone&army&foe.all), exposed+count(zone&^army)
	}
	checkDanger, checks := e.weighChecks(them, ours.king.Cell)
	danger += checkDanger + int(e.forces[them&1]) + k.cornered*max(3-flights, 0) + k.bare*exposed - k.calm
	score += k.exposed.Times(exposed) + k.flight.Times(flights)
	if e.countsChecks {
		left := urgency(e.pos.Board().ChecksLeft(them))
		danger, score = danger+k.urgency*left, score+k.checkInReach.Times(checks*(1+left))
	}
	if e.blasts {
		score += k.fuse[boolean.Int(them == e.pos.Board().Turn())].Times(min(fuses, 2)) + k.blastRoom.Times(exposed)
	}
	danger = max(0, min(danger, mostDanger))
	return score + k.danger.Percent(danger*danger>>10)
}

// urgency counts the last two checks that an army needs.
func urgency(checksLeft int) int { return max(3-checksLeft, 0) }

// weighChecks returns the danger from an army's hand and its safe checks, and how many roles on the board and kinds in hand have one.
func (e *evaluator) weighChecks(us rules.Army, king rules.Cell) (danger, checks int) {
	const mostHand, mostDrops = 20, 3
	ours, theirs, around := &e.sides[us&1], &e.sides[us&1^1], &e.around[king]
	var found uint // a bit for each role
	var drops defined.CellSet
	for w := range e.pawns {
		own, foe := &ours.planes[w], &theirs.planes[w]
		weak := around.zone[w] &^ foe.twice
		// A piece that is dropped needs one guard, where one that moves there needs another than itself.
		drops[w] = (^foe.all&(around.zone[w]|around.outskirts[w]) | weak&own.all) & e.pos.Vacant()[w]
		safe := (^foe.all | weak&own.twice) &^ e.pos.Army(us)[w]
		for r := range royal {
			cast := &e.casts[us&1][r]
			if posts := own.attacks[r] & safe & cast.sources[king][w]; posts != 0 && found>>r&1 == 0 && e.checksFrom(w, posts, cast.set, king) {
				danger, checks, found = danger+e.check[r], checks+1, found|1<<r
			}
		}
	}
	held, kinds := 0, 0
	for _, piece := range e.Droppable(us) {
		number, k := e.pos.InHand(piece), &e.kinds[piece%pieceSlots]
		held += number * k.worth
		for w := 0; w < e.words && number > 0 && k.role != pawn; w++ {
			if e.checksFrom(w, drops[w]&k.sources[king][w], k.set, king) {
				kinds++
				break
			}
		}
	}
	kinds = min(kinds, mostDrops)
	return danger + e.dropCheck*kinds + e.hand*min(held/100, mostHand), checks + kinds
}

// checksFrom reports whether one of some pieces would attack a King from a cell in a word of a set.
func (e *evaluator) checksFrom(w int, posts uint64, pieces defined.PieceSet, king rules.Cell) bool {
	for ; posts != 0; posts &= posts - 1 {
		if e.pos.WouldAttack(pieces, defined.Lowest(w, posts), king) {
			return true
		}
	}
	return false
}
