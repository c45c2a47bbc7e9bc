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

// Pieces of one grade are worth about the same.
const grades = 6

var gradeOf = func() (grade [game.Kinds]int) {
	for kind := range game.Kind(game.Kinds) {
		grade[kind] = [...]int{0, 1, 1, 3, 2, 3, 3, 4}[kind.MovesAs()]
	}
	grade[game.King] = grades - 1
	return grade
}()

// control is the cells that an army attacks.
type control struct {
	all, twice game.Set
	byGrade    [grades]game.Set
	pieces     [grades]game.Set // where they stand
	// These hold where it can move a piece that has each way of moving.
	knights, bishops, rooks game.Set
	promotions              [game.Ace]game.Set // by kind
}

func (c *control) survey(b *game.Board, army rules.Army) {
	*c = control{}
	occupied, barred := b.Occupied(), b.Barred(army)
	for pieces := b.Army(army); !pieces.Empty(); pieces = pieces.Rest() {
		from := pieces.First()
		kind := b.At(from).Kind()
		cells := game.PawnAttacks(army, from)
		if kind != game.Pawn {
			if cells = game.Attacks(kind, from, occupied); kind == game.King || kind == game.Queen || kind == game.Ace {
				cells = cells.Without(barred)
			}
			ways := kind.MovesAs()
			c.knights, c.bishops = c.knights.Or(cells.If(ways&game.Knight != 0)), c.bishops.Or(cells.If(ways&game.Bishop != 0))
			c.rooks = c.rooks.Or(cells.If(ways&game.Rook != 0))
			if kind < game.Ace {
				c.promotions[kind] = c.promotions[kind].Or(cells.And(b.PromotionCells(army, from)))
			}
		}
		c.twice, c.all = c.twice.Or(c.all.And(cells)), c.all.Or(cells)
		grade := gradeOf[kind]
		c.byGrade[grade], c.pieces[grade] = c.byGrade[grade].Or(cells), c.pieces[grade].Or(game.Only(from))
	}
}

// threats finds the inputs of one board.
type threats struct {
	*game.Board
	controls [game.Armies]control
	hostile  [game.Armies]game.Set // by army: the cells that its foes attack
	flights  [game.Armies]int
	debated  int // 1 in a Conference, where a King needs two ways out and the voters grant no promotion
	list     []nnue.Input
}

func (f *fivequartersFollower) Watching() (key uint64, watching bool) {
	b := f.pos.Board()
	return b.Key(), b.Players() > 2
}

func (f *fivequartersFollower) Threats(list []nnue.Input) []nnue.Input {
	t := &f.threats
	t.Board, t.list, t.hostile = f.pos.Board(), list, [game.Armies]game.Set{}
	for army := range rules.Army(game.Armies) {
		t.controls[army].survey(t.Board, army)
		for other := range rules.Army(game.Armies) {
			t.hostile[other] = t.hostile[other].Or(t.controls[army].all.If(t.areFoes(army, other)))
		}
	}
	t.debated = boolean.Int(f.pos.Survey().Debated)
	t.add(t.Turn(), t.debated, toMove)
	for living := t.Living(); living != 0; living = living.Rest() {
		t.addChances(living.First())
		t.addDangers(living.First())
	}
	return t.list
}

func (t *threats) areFoes(army, other rules.Army) bool { return army != other && t.Ally(army) != other }

func (t *threats) add(army rules.Army, kind, place int) {
	t.list = append(t.list, fivequartersLayout.Input(army, kind, place))
}

// safeCells returns where an army's pieces can go without being attacked.
func (t *threats) safeCells(army rules.Army) game.Set {
	return t.controls[army].all.Without(t.hostile[army]).Without(t.Army(army)).Without(t.Army(t.Ally(army)))
}

func (t *threats) addChances(army rules.Army) {
	safe := t.safeCells(army)
	t.add(army, min(safe.Count()/3, game.Kinds-1), mobility)
	for kind, cells := range &t.controls[army].promotions {
		if t.debated == 0 && cells.Meets(safe) && t.MayPromote(army, game.Kind(kind)) {
			t.add(army, kind, promoting)
		}
	}
}

func (t *threats) addDangers(army rules.Army) {
	king := t.King(army)
	zone, ways := game.KingAttacks(king), t.safeCells(army).And(t.controls[army].byGrade[grades-1]).Count()
	t.add(army, 8*t.debated+min(ways, 7), flights)
	t.flights[army], ways = ways, min(ways, 3)
	leaps := game.Attacks(game.Knight, king, game.Set{})
	diagonals, files := game.Attacks(game.Bishop, king, t.Occupied()), game.Attacks(game.Rook, king, t.Occupied())
	for seat := range seats {
		foe := (army + rules.Army(seat) + 1) % game.Armies
		if !t.Living().Has(foe) || !t.areFoes(army, foe) {
			continue
		}
		rival, c := seat, &t.controls[foe]
		if (foe-t.Turn())%game.Armies < (army-t.Turn())%game.Armies {
			rival += seats
		}
		if cells := zone.And(c.all); !cells.Empty() {
			t.add(army, cells.Count(), pressed+seat)
		}
		if c.all.Has(king) {
			t.add(army, 8*t.debated+ways, checked+rival)
		}
		posts := leaps.And(c.knights).Or(diagonals.And(c.bishops)).Or(files.And(c.rooks)).And(t.safeCells(foe))
		if held := t.WaysInHand(foe); held != 0 {
			drops := leaps.If(held&game.Knight != 0).Or(diagonals.If(held&game.Bishop != 0)).Or(files.If(held&game.Rook != 0))
			posts = posts.Or(drops.Without(t.Occupied()).Without(t.hostile[foe]))
		}
		if !posts.Empty() {
			t.add(army, 4*min(posts.Count()-1, 3)+ways, checkable+rival)
		}
		for screens := t.Screens(king, foe); !screens.Empty(); screens = screens.Rest() {
			t.add(army, int((t.At(screens.First()).Army()-army)%game.Armies), screened+rival)
		}
		t.addAttacks(army, foe, rival)
	}
}

func (t *threats) addAttacks(army, foe rules.Army, rival int) {
	c := &t.controls[foe]
	for victims := t.Army(army).And(c.all).Without(game.Only(t.King(army))); !victims.Empty(); victims = victims.Rest() {
		cell := victims.First()
		kind, peril := t.At(cell).Kind(), unguarded
		if t.hostile[foe].Has(cell) {
			cheapest := 0
			for !c.byGrade[cheapest].Has(cell) {
				cheapest++
			}
			peril = max(byDearer, min(byEqual+gradeOf[kind]-cheapest, byFarCheaper))
		}
		if peril != byDearer || c.twice.Has(cell) {
			t.add(army, int(kind), attacked+rival*perils+peril)
		}
	}
}
