package defined

import (
	"slices"
	"testing"

	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

func TestProspectsAreLegalAndHoldEveryDirectCheck(t *testing.T) {
	checks := 0
	for _, v := range samples() {
		if !v.HasDrops {
			continue
		}
		var last []rules.Move // the other side's
		rulestest.Playouts(t, v, v.StartFEN, 3, 150, func(pos rules.Position, legal []rules.Move) {
			p, threat := pos.(*Position), rules.NoMove
			if len(last) > 0 {
				threat = last[len(legal)%len(last)]
			}
			if last = legal; p.State().Is(rules.InCheck) {
				return
			}
			var found []rules.Move
			for _, prospect := range p.Prospects(len(legal)%2 == 0, threat, nil) {
				if m := prospect.Move; !m.IsDrop() || !slices.Contains(legal, m) || slices.Contains(found, m) {
					t.Fatalf("%s: %+v is no legal drop, or comes twice", p.FEN(), p.Describe(m))
				}
				found = append(found, prospect.Move)
			}
			king, hasKing := p.Board().King(p.Board().turn.Other())
			for _, m := range legal {
				if hasKing && m.IsDrop() && p.canCapture(p.link(m.To(), king), m.Piece(), m.To(), king) {
					if checks++; !slices.Contains(found, m) {
						t.Fatalf("%s: the check %+v is missing", p.FEN(), p.Describe(m))
					}
				}
			}
		})
	}
	if checks < 300 {
		t.Errorf("only %d checks were seen", checks)
	}
}

func TestPartsDependOnlyOnTheirPieces(t *testing.T) {
	for _, v := range samples() {
		rulestest.Playouts(t, v, v.StartFEN, 1, 60, func(pos rules.Position, legal []rules.Move) {
			p := pos.(*Position)
			before := p.Board().parts
			if fresh := rulestest.Parse(t, v, p.FEN()).(*Position).Board().parts; fresh != before {
				t.Fatalf("%s: the moves give %v, and the FEN %v", p.FEN(), before, fresh)
			}
			if i := slices.IndexFunc(legal, func(m rules.Move) bool { return !m.IsNoisy() && m.Detail() == 0 && !p.IsPawnlike(m.Piece()) }); i >= 0 {
				p.Make(legal[i])
				if pawns, _, _ := p.Parts(); pawns != before[0] {
					t.Fatalf("%s: another piece has changed the pawns' part", p.FEN())
				}
				p.Unmake()
			}
		})
	}
}
