package inputs

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
	"oddboard/internal/boolean"
)

// Among three or more players a network also sees the threats, so that it needs no quiescence. Each is an
// input of the army that it concerns, in a place after the hand. Where it is about no one piece, the
// kind holds a count instead. A rival is told by its seat from that army's, and by which of them moves first.
const (
	seats  = game.Armies - 1
	rivals = 2 * seats

	toMove     = fivequartersHand + 1
	mobility   = toMove + 1         // the cells that it can safely reach, in threes
	flights    = mobility + 1       // its King's
	promoting  = flights + 1        // a piece that can safely promote
	pressed    = promoting + 1      // by seat: the cells next to the King that are attacked
	checked    = pressed + seats    // by rival: the flights
	checkable  = checked + rivals   // by rival: its safe checks, and the flights
	screened   = checkable + rivals // by rival: the seat of the one piece between its own and the King
	attacked   = screened + rivals  // by rival and peril: a piece
	lastThreat = attacked + rivals*perils - 1
)

// How a piece is attacked. In all but the last, some army could take the attacker in turn.
const (
	byDearer = iota
	byEqual
	byCheaper
	byFarCheaper
	unguarded
	perils
)

// threats finds the inputs of one board.
type threats struct {
	*game.Board
	caches   *[game.Armies]controlCache
	controls [game.Armies]*control
	// By army: the cells that its foes attack, and those where its pieces can go without being attacked.
	hostile, safe [game.Armies]game.Set
	flights       [game.Armies]int
	debated       int // 1 in a Conference, where a King needs two ways out and the voters grant no promotion
	list          []nnue.Input
}

func (f *fivequartersFollower) Watching() (key uint64, watching bool) {
	b := f.pos.Board()
	return b.Key(), b.Players() > 2
}

func (f *fivequartersFollower) Threats(list []nnue.Input) []nnue.Input {
	t := &f.threats
	if t.caches == nil {
		t.caches = new([game.Armies]controlCache)
	}
	t.Board, t.list, t.debated = f.pos.Board(), list, boolean.Int(f.pos.Survey().Debated)
	for army := range rules.Army(game.Armies) {
		t.controls[army] = t.caches[army].of(t.Board, army)
	}
	// An ally sits opposite.
	for army := range rules.Army(game.Armies) {
		left, opposite, right := t.controls[(army+1)%game.Armies], t.controls[army^2], t.controls[(army+3)%game.Armies]
		t.hostile[army] = left.all.Or(right.all).Or(opposite.all.If(t.Ally(army) == army))
		t.safe[army] = t.controls[army].all.Without(t.hostile[army]).Without(t.Army(army)).Without(t.Army(t.Ally(army)))
	}
	t.add(t.Turn(), t.debated, toMove)
	for living := t.Living(); living != 0; living = living.Rest() {
		t.addChances(living.First() % game.Armies)
		t.addDangers(living.First() % game.Armies)
	}
	return t.list
}

func (t *threats) areFoes(army, other rules.Army) bool { return army != other && t.Ally(army) != other }

func (t *threats) add(army rules.Army, kind, place int) {
	t.list = append(t.list, fivequartersLayout.Input(army, kind, place))
}

func (t *threats) addChances(army rules.Army) {
	safe, c := t.safe[army], t.controls[army]
	t.add(army, min(safe.Count()/3, game.Kinds-1), mobility)
	for kind := game.Knight; kind < game.Ace && t.debated == 0; kind++ {
		if c.promotions[kind].Meets(safe) && t.MayPromote(army, kind) {
			t.add(army, int(kind), promoting)
		}
	}
}

func (t *threats) addDangers(army rules.Army) {
	king := t.King(army)
	zone, ways := game.KingAttacks(king), t.safe[army].And(t.controls[army].byGrade[kingGrade]).Count()
	t.add(army, 8*t.debated+min(ways, 7), flights)
	t.flights[army], ways = ways, min(ways, 3)
	leaps, aimed := game.Attacks(game.Knight, king, game.Set{}), t.AimedAt(king)
	diagonals, files := game.Attacks(game.Bishop, king, t.Occupied()), game.Attacks(game.Rook, king, t.Occupied())
	for seat := range seats {
		foe := (army + rules.Army(seat) + 1) % game.Armies
		if !t.Living().Has(foe) || !t.areFoes(army, foe) {
			continue
		}
		c, rival := t.controls[foe], seat+seats*boolean.Int((foe-t.Turn())%game.Armies < (army-t.Turn())%game.Armies)
		if cells := zone.And(c.all); !cells.Empty() {
			t.add(army, cells.Count(), pressed+seat)
		}
		if c.all.Has(king) {
			t.add(army, 8*t.debated+ways, checked+rival)
		}
		posts := leaps.And(c.knights).Or(diagonals.And(c.bishops)).Or(files.And(c.rooks)).And(t.safe[foe])
		if t.HasHands() {
			held := t.WaysInHand(foe)
			drops := leaps.If(held&game.Knight != 0).Or(diagonals.If(held&game.Bishop != 0)).Or(files.If(held&game.Rook != 0))
			posts = posts.Or(drops.Without(t.Occupied()).Without(t.hostile[foe]))
		}
		if !posts.Empty() {
			t.add(army, 4*min(posts.Count()-1, 3)+ways, checkable+rival)
		}
		if own := aimed.And(t.Army(foe)); !own.Empty() {
			for screens := t.Screens(king, own); !screens.Empty(); screens = screens.Rest() {
				t.add(army, int((t.At(screens.First()).Army()-army)%game.Armies), screened+rival)
			}
		}
		if victims := t.Army(army).And(c.all).Without(game.Only(king)); !victims.Empty() {
			t.addAttacks(victims, foe, rival)
		}
	}
}

func (t *threats) addAttacks(victims game.Set, foe rules.Army, rival int) {
	for c := t.controls[foe]; !victims.Empty(); victims = victims.Rest() {
		cell := victims.First()
		victim, peril := t.At(cell), unguarded
		if t.hostile[foe].Has(cell) {
			cheapest := 0
			for !c.byGrade[cheapest].Has(cell) {
				cheapest++
			}
			peril = max(byDearer, min(byEqual+gradeOf[victim.Kind()]-cheapest, byFarCheaper))
		}
		if peril != byDearer || c.twice.Has(cell) {
			t.add(victim.Army(), int(victim.Kind()), attacked+rival*perils+peril)
		}
	}
}
