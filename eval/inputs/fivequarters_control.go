package inputs

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
)

// Pieces of one grade are worth about the same.
const (
	grades    = 6
	kingGrade = grades - 1
)

var gradeOf = func() (grade [game.Kinds]int) {
	for kind := range game.Kind(game.Kinds) {
		grade[kind] = [...]int{0, 1, 1, 3, 2, 3, 3, 4}[kind.MovesAs()]
	}
	grade[game.King] = kingGrade
	return grade
}()

// control is the cells that an army attacks.
type control struct {
	// It holds for as long as the army's pieces, its mark and the Ring stay, and so do the blockers among the cells that its line pieces see.
	key            uint64
	seen, blockers game.Set

	all, twice game.Set
	byGrade    [grades]game.Set
	pieces     [grades]game.Set // where they stand
	// These hold where it can move a piece that has each way of moving.
	knights, bishops, rooks game.Set
	promotions              [game.Ace]game.Set // by kind
}

// controlCache keeps those of one army. A search meets the same few placings again and again.
type controlCache [8]control

func (cache *controlCache) of(b *game.Board, army rules.Army) *control {
	ring, _ := b.Ring()
	key := b.ArmyKey(army) + uint64(b.Mark(army)) + uint64(ring)<<16
	c := &cache[key%uint64(len(cache))]
	if c.key != key || c.seen.And(b.Occupied()) != c.blockers {
		c.survey(b, army)
		c.key, c.blockers = key, c.seen.And(b.Occupied())
	}
	return c
}

func (c *control) survey(b *game.Board, army rules.Army) {
	*c = control{}
	if !b.Living().Has(army) {
		return
	}
	var all, twice game.Set
	ring, onBoard := b.Ring()
	bears := onBoard && b.Army(army).Has(ring)
	plain, king, barred := b.Army(army).Without(game.Only(ring).If(bears)), b.King(army), b.Barred(army)
	pawns := plain.And(b.Pawns())
	for rest := pawns; !rest.Empty(); rest = rest.Rest() {
		cells := game.PawnAttacks(army, rest.First())
		twice, all = twice.Or(all.And(cells)), all.Or(cells)
	}
	steps := game.KingAttacks(king).Without(barred).If(king != ring)
	c.byGrade[0], c.pieces[0], c.byGrade[kingGrade], c.pieces[kingGrade] = all, pawns, steps, game.Only(king)
	c.twice, c.all = twice.Or(all.And(steps)), all.Or(steps)
	for officers := plain.Without(pawns).Without(game.Only(king)); !officers.Empty(); officers = officers.Rest() {
		from := officers.First()
		kind := b.At(from).Kind()
		cells, ways, grade := game.Attacks(kind, from, b.Occupied()), kind.MovesAs(), gradeOf[kind]
		c.seen = c.seen.Or(cells.If(ways != game.Knight))
		cells = cells.Without(barred.If(kind|game.Knight == game.Ace))
		c.knights, c.bishops = c.knights.Or(cells.If(ways&game.Knight != 0)), c.bishops.Or(cells.If(ways&game.Bishop != 0))
		c.rooks = c.rooks.Or(cells.If(ways&game.Rook != 0))
		if kind < game.Ace {
			c.promotions[kind] = c.promotions[kind].Or(cells.And(b.PromotionCells(army, from)))
		}
		c.twice, c.all = c.twice.Or(c.all.And(cells)), c.all.Or(cells)
		c.byGrade[grade], c.pieces[grade] = c.byGrade[grade].Or(cells), c.pieces[grade].Or(game.Only(from))
	}
	if bears {
		c.addBearer(b, army, ring)
	}
}

// addBearer adds the piece that wears the Ring. That lames it in the Fellowship, and otherwise gives it a Queen's moves.
func (c *control) addBearer(b *game.Board, army rules.Army, ring rules.Cell) {
	cells, grade := b.BearerAttacks(b.Occupied()), gradeOf[b.At(ring).Kind()]
	lines := cells.If(!game.InFellowship(army))
	c.seen, c.bishops, c.rooks = c.seen.Or(lines), c.bishops.Or(lines), c.rooks.Or(lines)
	c.twice, c.all = c.twice.Or(c.all.And(cells)), c.all.Or(cells)
	c.byGrade[grade], c.pieces[grade] = c.byGrade[grade].Or(cells), c.pieces[grade].Or(game.Only(ring))
}
