package derived

import (
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
	"oddboard/eval/terms"
	"oddboard/internal/boolean"
)

// plane holds one word of an army's sets.
type plane struct {
	men, attacks [roleSlots]uint64
	all, twice   uint64
}

// side is what an army attacks, in the position being scored.
type side struct {
	planes [defined.MaxWords]plane
	sights []defined.Sight // of its officers
	counts []counts        // likewise
	king   *defined.Sight  // a royal one; nil if there is none
}

// counts are those of the cells that an officer attacks: where it is of use, and above them those next to the enemy's King.
type counts uint32

const contactShift = 16

// officerWeights are those of one kind.
type officerWeights struct {
	attacker    int             // what it adds to the enemy King's danger by attacking its zone
	guard, raid [8]taper.Score  // by the distance from its own King, and from the enemy's
	mobility    [32]taper.Score // by the cells that it attacks
}

// newOfficerWeights draws mobility through five points: for no cells, and for each further half of the usual number.
func (b *board) newOfficerWeights(piece rules.Piece, values terms.List) (w officerWeights) {
	r := b.roles[piece]
	if r == pawn {
		return w
	}
	name := [...]string{"stepper", "slider", "heavy", "mighty", "royal"}[r]
	var points [5]taper.Score
	values.Scores("mobility-"+name, points[:])
	usual := max(b.MeanMobility(piece), 100)
	for cells := range w.mobility {
		at := min(100*200*cells/usual, 100*(len(points)-1))
		w.mobility[cells] = points[at/100].Percent(100-at%100) + points[min(at/100+1, len(points)-1)].Percent(at%100)
	}
	if r != royal {
		values.Scores("guard-"+name, w.guard[1:far])
		values.Scores("raid-"+name, w.raid[1:far])
		w.attacker = values.Values("danger-attacker", int(royal))[r]
	}
	return w
}

// attackWeights has its pairs by whether the attacker is to move. That of openFile is for no pawn of its own, and more for none at all.
type attackWeights struct {
	byPawn, byLesser, hanging, hangingPawn, attacked, onRoyal, openFile [2]taper.Score
	defended, space, inroad, pair, outpost                              taper.Score
}

func newAttackWeights(values terms.List) attackWeights {
	pair := func(name string) (scores [2]taper.Score) {
		values.Scores(name, scores[:])
		return scores
	}
	return attackWeights{
		pair("by-pawn"), pair("by-lesser"), pair("hanging"), pair("hanging-pawn"), pair("attacked"), pair("on-royal"), pair("open-file"),
		values.Score("defended"), values.Score("space"), values.Score("inroad"), values.Score("pair"), values.Score("outpost"),
	}
}

// weighAttacks returns the terms that depend on how the pieces stand to each other, for White.
func (e *evaluator) weighAttacks() (score taper.Score) {
	for army := range rules.Army(2) {
		e.findOfficers(army)
	}
	for army := range rules.Army(2) {
		e.findAttacks(army)
	}
	for army := range rules.Army(2) {
		own, danger := e.weighOfficers(army)
		own += e.weighThreats(army) + e.weighPassers(army) + e.weighRun(army) - e.weighKing(army.Other(), danger)
		score += own.Times(sign(army))
	}
	return score
}

func (e *evaluator) findOfficers(us rules.Army) {
	s, army, roles := &e.sides[us&1], e.pos.Army(us), &e.roles
	var officers defined.CellSet
	for w := range e.pawns {
		pawns, p := &e.pawns[w][us&1], &s.planes[w]
		officers[w], p.men, p.attacks = army[w]&^pawns.men, [roleSlots]uint64{}, [roleSlots]uint64{}
		p.men[pawn], p.attacks[pawn], p.all, p.twice = pawns.men, pawns.attacks, pawns.attacks, pawns.twice
	}
	sights, king := e.pos.Sights(&officers, s.sights), -1
	for i := range sights {
		c, r := sights[i].Cell, roles[sights[i].Piece%pieceSlots]
		if s.planes[c>>6].men[r%roleSlots] |= 1 << (c & 63); r == royal {
			king = i
		}
	}
	if s.sights, s.king = sights, nil; king >= 0 {
		s.king = &sights[king]
	}
}

func (e *evaluator) findAttacks(us rules.Army) {
	ours, theirs := &e.sides[us&1], &e.sides[us&1^1]
	clear(ours.counts[:len(ours.sights)])
	for w := range e.pawns {
		p, zone := &ours.planes[w], uint64(0)
		if theirs.king != nil {
			zone = e.around[theirs.king.Cell].zone[w]
		}
		p.absorb(ours.sights, ours.counts, w, &e.roles, ^(p.men[pawn] | p.men[royal] | theirs.planes[w].attacks[pawn]), zone)
	}
}

// absorb adds one word of the officers' attacks, and counts those on two sets. It is by itself so that all it needs stays in registers.
func (p *plane) absorb(sights []defined.Sight, tallies []counts, w int, roles *[pieceSlots]role, room, zone uint64) {
	all, twice := p.all, p.twice
	tallies = tallies[:len(sights)]
	for i := range sights {
		word := sights[i].Attacks[w]
		all, twice = all|word, twice|all&word
		p.attacks[roles[sights[i].Piece%pieceSlots]%roleSlots] |= word
		tallies[i] += counts(count(word&room) | count(word&zone)<<contactShift)
	}
	p.all, p.twice = all, twice
}

// weighOfficers also returns what they add to the danger of the enemy's King.
func (e *evaluator) weighOfficers(us rules.Army) (score taper.Score, danger int) {
	ours, officers := &e.sides[us&1], &e.officers
	fromOurs, fromTheirs := e.distancesFrom(ours.king), e.distancesFrom(e.sides[us&1^1].king)
	sights, total := ours.sights, counts(0)
	for i, c := range ours.counts[:len(sights)] {
		o, cell := &officers[sights[i].Piece%pieceSlots], sights[i].Cell%cellSlots
		score += o.mobility[min(uint16(c), 31)] + o.guard[fromOurs[cell]%8] + o.raid[fromTheirs[cell]%8]
		danger, total = danger+o.attacker&-boolean.Int(c>>contactShift != 0), total+c
	}
	return score, danger + e.contact*int(total>>contactShift)
}

func (e *evaluator) weighThreats(us rules.Army) taper.Score {
	ours, theirs, moves := &e.sides[us&1], &e.sides[us&1^1], boolean.Int(us == e.pos.Board().Turn())
	army, enemy, a := e.pos.Army(us), e.pos.Army(us.Other()), &e.attackWeights
	var score taper.Score
	var dark, light uint64
	for w := range e.pawns {
		own, foe, pawns := &ours.planes[w], &theirs.planes[w], &e.pawns[w][us&1]
		prey, minors := enemy[w]&own.all&^foe.men[royal], own.attacks[stepper]|own.attacks[slider]
		loose, held, onOpen := prey&^foe.all, own.all&^foe.all, own.men[heavy]&pawns.open
		score += a.byPawn[moves].Times(count(prey&^foe.men[pawn]&own.attacks[pawn])) +
			a.byLesser[moves].Times(count(foe.men[heavy]&minors|foe.men[mighty]&(minors|own.attacks[heavy])))
		score += a.hanging[moves].Times(count(loose&^foe.men[pawn])) + a.hangingPawn[moves].Times(count(loose&foe.men[pawn]))
		score += a.attacked[moves].Times(count(prey&^foe.attacks[pawn])) + a.onRoyal[moves].Times(count(foe.men[royal]&own.all))
		score += a.defended.Times(count(army[w]&^own.men[pawn]&^own.men[royal]&own.all)) + a.outpost.Times(count((own.men[stepper]|own.men[slider])&pawns.outposts))
		score += a.space.Times(count(held)) + a.inroad.Times(count(held&e.abroad[us&1][w]))
		score += a.openFile[0].Times(count(onOpen)) + a.openFile[1].Times(count(onOpen&e.pawns[w][us&1^1].open))
		dark, light = dark|own.men[slider]&e.dark[w], light|own.men[slider]&^e.dark[w]
	}
	return score + a.pair.Times(boolean.Int(min(dark, light) != 0 && e.hasBishops))
}

// distancesFrom returns those by cell. Every cell is far from no King.
func (e *evaluator) distancesFrom(king *defined.Sight) *[cellSlots]uint8 {
	from := e.cells
	if king != nil {
		from = int(king.Cell)
	}
	return (*[cellSlots]uint8)(e.apart[from*e.cells:])
}
