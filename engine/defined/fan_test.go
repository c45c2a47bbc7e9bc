package defined

import (
	"math/rand/v2"
	"slices"
	"testing"

	"oddboard/engine/defined/definedtest"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

// The random definitions bring lame leapers, hoppers, holes and boards of every size.
func TestTheKernelsAgreeWithEachOtherAndWithTheLinks(t *testing.T) {
	games := slices.Clone(samples())
	for seed := range 30 {
		families, _ := Read("", definedtest.Random(rand.New(rand.NewPCG(uint64(seed), 23)), 8+seed%7, 8+seed%5), nothingTaken)
		for _, family := range families {
			games = append(games, family.Listed[0])
		}
	}
	for _, v := range games {
		rulestest.Playouts(t, v, v.StartFEN, 1, 40, func(pos rules.Position, _ []rules.Move) {
			p := pos.(*Position)
			portable, tables := p.Clone().(*Position), *p.Tables
			portable.Tables, tables.vectorised = &tables, false
			if got := rules.LegalMoves(v, portable); !slices.Equal(got, rules.LegalMoves(v, p)) {
				t.Fatalf("%s\n%s: the portable kernel lists other moves", v.Definition, p.FEN())
			}
			checkSights(t, p)
			checkSights(t, portable)
		})
	}
}

func checkSights(t *testing.T, p *Position) {
	t.Helper()
	army := &p.sets[p.Board().turn]
	sights := p.Sights(army, make([]Sight, p.cells))
	if len(sights) != army.count() {
		t.Fatalf("%s: %d sights", p.FEN(), len(sights))
	}
	for _, s := range sights {
		for to := range p.squares {
			if want := p.at(s.Cell) == s.Piece && p.outlet(s.Piece, s.Cell).prey.Has(to) && p.canCapture(p.link(s.Cell, to), s.Piece, s.Cell, to); s.Attacks.Has(to) != want {
				t.Fatalf("%s\n%s: the attack from %v on %v should be %t", p.variant.Definition, p.FEN(), p.square(s.Cell), p.square(to), want)
			}
		}
	}
}
