package inputs

import (
	game "oddboard/engine/fivequarters"
	"oddboard/engine/rules"
	"oddboard/eval/nnue"
)

// The rows of the policy head. A move has one from each of the first three runs, and may have one of the last two.
const (
	origins   = 1                                    // by kind and place
	targets   = origins + game.Kinds*(game.Cells+1)  // by kind and cell
	manoeuvre = targets + game.Kinds*game.Cells      // by grade, its risk before and after, and its aim
	gains     = manoeuvre + grades*risks*risks*aims  // by victim or promotion, the victim's seat, and the exchange
	checks    = gains + game.Kinds*game.Armies*risks // by seat, the King's flights, and the risk

	fivequartersPolicyRows = checks + game.Armies*4*risks
)

// What a piece risks on a cell.
const (
	nothing = iota
	trade
	loss
	risks
)

// What a piece attacks from its new cell.
const (
	noAim = iota
	aimsAtEqual
	aimsAtPrey
	aimsAtKing
	aims
)

// seenCells holds, by army, the cell that is to Red what each is to that army.
var seenCells = func() (seen [game.Armies][game.Cells]int) {
	for army := range rules.Army(game.Armies) {
		for c := range game.Cells {
			seen[army][c] = turnFivequarters(army, c)
		}
	}
	return seen
}()

// outlook is what the mover's pieces of one grade have to fear and to hope for.
type outlook struct{ cheaper, prey, equals game.Set }

func (f *fivequartersFollower) Traits(moves []rules.Move, list []nnue.Traits) []nnue.Traits {
	t, us := &f.threats, f.pos.Board().Turn()
	t.Board = f.pos.Board()
	var outlooks [grades]outlook
	var kings, guarded game.Set
	for foes := t.Living(); foes != 0; foes = foes.Rest() {
		if foe := foes.First(); t.areFoes(us, foe) {
			c, o := t.controls[foe], outlook{}
			for grade := range outlooks {
				outlooks[grade].cheaper, o.cheaper = outlooks[grade].cheaper.Or(o.cheaper), o.cheaper.Or(c.byGrade[grade])
			}
			for grade := kingGrade - 1; grade >= 0; grade-- {
				outlooks[grade].prey, o.prey = outlooks[grade].prey.Or(o.prey), o.prey.Or(c.pieces[grade])
				outlooks[grade].equals = outlooks[grade].equals.Or(c.pieces[grade])
			}
			kings, guarded = kings.Or(c.pieces[kingGrade]), guarded.Or(c.all)
		}
	}
	loose, own := t.Foes(us).Without(guarded), t.controls[us]
	riskOn := func(c rules.Cell, o *outlook, cover game.Set) int {
		switch {
		case !t.hostile[us].Has(c):
			return nothing
		case o.cheaper.Has(c) || !cover.Has(c):
			return loss
		}
		return trade
	}
	for _, m := range moves {
		kind, from, to := game.Piece(m.Piece()).Kind(), m.From(), m.To()
		grade, origin, cover, before := gradeOf[kind], fivequartersHand, own.all, nothing
		o, occupied := &outlooks[grade], t.Occupied()
		if !m.IsDrop() {
			origin, before, occupied = seenCells[us][from], riskOn(from, o, own.all), occupied.Without(game.Only(from))
			if kind != game.Pawn {
				cover = own.twice
			}
		}
		var special int
		after := riskOn(to, o, cover)
		if m.IsNoisy() {
			if after = nothing; !f.pos.Exchange(m, f.pos.Gain(m)/2+1) {
				if after = trade; !f.pos.Exchange(m, 0) {
					after = loss
				}
			}
			special = gains + int(game.PromotionOf(m))*game.Armies*risks + after
			if victim := t.At(to); victim.Kind() != 0 {
				special = gains + (int(victim.Kind())*game.Armies+int((victim.Army()-us)%game.Armies))*risks + after
			}
		}
		aim, reach := noAim, game.PawnAttacks(us, to)
		if moved := game.PromotionOf(m); moved != 0 {
			reach = game.Attacks(moved, to, occupied)
		} else if kind != game.Pawn {
			reach = game.Attacks(kind, to, occupied)
		}
		switch {
		case reach.Meets(kings):
			if aim = aimsAtKing; special == 0 {
				victim := t.At(reach.And(kings).First()).Army()
				special = checks + (int((victim-us)%game.Armies)*4+min(t.flights[victim], 3))*risks + after
			}
		case reach.Meets(o.prey.Or(loose)):
			aim = aimsAtPrey
		case reach.Meets(o.equals):
			aim = aimsAtEqual
		}
		list = append(list, nnue.Traits{
			uint16(origins + int(kind)*(game.Cells+1) + origin), uint16(targets + int(kind)*game.Cells + seenCells[us][to]),
			uint16(manoeuvre + ((grade*risks+before)*risks+after)*aims + aim), uint16(special),
		})
	}
	return list
}
