package defined

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/defined/definedtest"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/internal/boolean"
)

var randomGames = flag.Int("random.games", 40, "how many random definitions to test")

// plainMoves lists where the mover's pieces can go by following each way on the board, with no tables.
func plainMoves(p *Position, army rules.Army) (moves []rules.Move) {
	for from := range p.sets[army].All {
		piece, origin := p.at(from), p.square(from)
		for _, w := range p.waysOf(p.typeOf(piece), army) {
			sq := onBoard(army, origin, w.To)
			to, exists := p.cell(sq)
			if !exists || !w.from.Has(origin) || !w.facing && !p.def.Pieces[p.typeOf(piece)].Mobility[army].Has(sq) {
				continue
			}
			var screens []int
			for i, step := range w.Path {
				if c, _ := p.cell(onBoard(army, origin, step)); p.at(c) != empty {
					screens = append(screens, len(w.Path)-i)
				}
			}
			open := len(screens) == boolean.Int(w.Beyond > 0) && (w.Beyond == 0 || screens[0] <= w.Beyond)
			victim := p.at(to)
			takes := victim != empty && ArmyOf(victim) != army && w.Captures && (!w.facing || victim == p.kings[army.Other()])
			if open && (takes || victim == empty && w.Moves) {
				moves = append(moves, rules.NewMove(piece, from, to))
			}
		}
	}
	return moves
}

// plainCheck returns a test that the generator has just the plain moves which leave no king to be taken,
// but for those that promotion or a duty forbids.
func plainCheck(t *testing.T, v *rules.Variant) func(rules.Position, []rules.Move) {
	return func(pos rules.Position, legal []rules.Move) {
		p, generated := pos.(*Position), map[rules.Move]bool{}
		if p.State().Is(rules.Decided|rules.MustCapture) || p.janggiCannons != 0 {
			return
		}
		for _, m := range legal {
			if !m.IsDrop() && !isPass(m) && flavourOf(m) == ordinary {
				generated[rules.NewMove(m.Piece(), m.From(), m.To())] = true
			}
		}
		us := p.Board().turn
		plain := plainMoves(p, us)
		for m := range generated {
			if !slices.Contains(plain, m) {
				t.Fatalf("%s\n%s: the piece has no move %v", v.Definition, p.FEN(), p.Describe(m))
			}
		}
		for i := 0; i < len(plain); i += 1 + len(plain)/8 {
			m := plain[i]
			f := p.push(m)
			safe := !slices.ContainsFunc(plainMoves(p, us.Other()), func(reply rules.Move) bool { return reply.To() == f.kings[us] })
			p.Unmake()
			if !p.outlet(m.Piece(), m.From()).promotes && generated[m] != (safe && p.isDutiful(m)) {
				t.Fatalf("%s\n%s: %v is generated: %t", v.Definition, p.FEN(), p.Describe(m), generated[m])
			}
		}
	}
}

func TestRandomDefinitions(t *testing.T) {
	played := 0
	for seed := range *randomGames {
		text := definedtest.Random(rand.New(rand.NewPCG(uint64(seed), 19)), []int{6, definition.MaxFiles}[seed%2], []int{6, definition.MaxRanks}[seed%2])
		families, faults := Read("", text, nothingTaken)
		if len(families) == 0 {
			if !strings.Contains(fmt.Sprint(faults), "is in check") && !strings.Contains(fmt.Sprint(faults), "over before it starts") {
				t.Errorf("%s\n%v", text, faults)
			}
			continue
		}
		played++
		v := families[0].Listed[0]
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Log(text)
			rulestest.Playouts(t, v, v.StartFEN, 1, 80, rulestest.Contract(t, v))
			rulestest.Playouts(t, v, v.StartFEN, 1, 25, plainCheck(t, v))
		})
	}
	if played < *randomGames/2 {
		t.Errorf("only %d games were played", played)
	}
}
