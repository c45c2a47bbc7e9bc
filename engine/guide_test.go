package engine_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
)

// Each piece stands alone on an open board, where its picture must show just the moves that it has.
func TestTheGuideAgreesWithTheMoveGenerator(t *testing.T) {
	const meggido = "9k5/15/15/15/15/15/15/15/15/15/15/15/%s/15/15/15/15/5K9[] w"
	for _, c := range []struct {
		variant, fen string
		at           engine.Square
		skip         string
	}{
		{"chess", "k7/8/8/8/4%s3/8/8/K7 w", engine.Square{File: 4, Rank: 3}, "K B Q"},
		{"chess", "7k/8/8/8/4%s3/8/8/K7 w", engine.Square{File: 4, Rank: 3}, "K"},
		{"vesquj", "5p/6/6/2%s3/6/5P w", engine.Square{File: 2, Rank: 2}, "P C"},
		{"vesquj", "5p/6/6/2%s3/6/5P w", engine.Square{File: 2, Rank: 2}, "P"},
		{"meggido", fmt.Sprintf(meggido, "3%s11"), engine.Square{File: 3, Rank: 5}, "K M W F"},
		{"meggido", "9k5/15/15/15/15/15/15/15/15/15/15/15/15/15/15/7%s7/15/5K9[] w", engine.Square{File: 7, Rank: 2}, "K"},
		{"fivequarters+bishogi", "3gK/4/4/4/12/12/5r%s6/12/4/4/4/rK3[] r - - 0 1", engine.Square{File: 5, Rank: 5}, "K X"},
		{"fivequarters", "3gK/4/4/4/12/12/5r%s6/12/4/4/4/rK3 r - - 0 1", engine.Square{File: 5, Rank: 5}, "K X"},
	} {
		v, _ := engine.FindVariant(c.variant)
		squares := v.Squares()
		for _, piece := range v.Guide().Pieces {
			if slices.Contains(strings.Fields(c.skip), piece.Letter) {
				continue
			}
			g := gameAt(t, c.variant, fmt.Sprintf(c.fen, piece.Letter))
			generated, drawn := map[string]bool{}, map[string]bool{}
			for _, choice := range g.Choices() {
				right, forward := choice.To.File-c.at.File, choice.To.Rank-c.at.Rank
				if choice.From == c.at && max(right, -right, forward, -forward) <= rules.ReachRadius {
					generated[choice.To.String()] = true
				}
			}
			for _, r := range piece.Reach {
				to := engine.Square{File: c.at.File + r.Right, Rank: c.at.Rank + r.Forward}
				if _, taken := g.PieceAt(to); slices.Contains(squares, to) && !taken && r.Manner != rules.Captures {
					drawn[to.String()] = true
				}
			}
			if piece.Moves == "" || len(drawn) == 0 || !maps.Equal(generated, drawn) {
				t.Errorf("%s, %s: it moves to %v, but is shown going to %v",
					c.variant, piece.Name, slices.Sorted(maps.Keys(generated)), slices.Sorted(maps.Keys(drawn)))
			}
		}
	}
}

func TestTheCrossIsGilmans(t *testing.T) {
	v, _ := engine.FindVariant("fivequarters")
	guide, names := v.Guide(), map[string]string{}
	for _, sq := range v.Squares() {
		names[sq.String()] = guide.InventorNames[sq]
	}
	if len(names) != 80 || names["e1"] != "a1" || names["a5"] != "e1" || names["l8"] != "h8" || names["e5"] != "ea" {
		t.Errorf("the names are %v", names)
	}
	if redQueen := (engine.Square{File: 6}); !guide.IsLight(redQueen) {
		t.Error("Red's Queen is on a dark cell")
	}
}

func TestFamiliesClashJustAsNamesDo(t *testing.T) {
	families := engine.Families()
	if len(families) < 4 || len(families[3].Arrays) != 5 || len(families[3].RuleSets) != 6 {
		t.Fatalf("the families are %v", families)
	}
	for _, a := range families[3].RuleSets {
		for _, b := range families[3].RuleSets {
			_, err := engine.FindVariant(families[3].Arrays[3].Name + "+" + a.Name + "+" + b.Name)
			if a.Name != b.Name && (err != nil) != slices.Contains(a.Clashes, b.Name) {
				t.Errorf("%s clashes with %v, but with %s gives %v", a.Name, a.Clashes, b.Name, err)
			}
		}
	}
}

func TestPeril(t *testing.T) {
	const (
		greenAims = "gK3/4/4/4/12/11oK/bK11/7gR4/4/4/1rN2/2rK1 r - - 0 1"
		// Orange moves before Green can answer for its King, and Blue does not.
		orangeAims = "gK3/4/4/4/4oR7/4rN6oK/bK11/12/4/4/4/2rK1 r - - 0 1"
	)
	for _, c := range []struct{ variant, fen, move, want string }{
		{"fivequarters", greenAims, "g1h1", "Green attacks Red's King"},
		{"fivequarters", greenAims, "g1f1", ""},
		{"fivequarters", strings.Replace(greenAims, "gR", "oR", 1), "g1h1", "Orange mates Red's King at once"},
		{"fivequarters+handicap", greenAims, "g1h1", ""},
		{"fivequarters+handicap", orangeAims, "g1f1", "Orange mates Green's King at once"},
		{"fivequarters+handicap", orangeAims, "e7f9", "Orange mates Green's King at once"},
		{"fivequarters+handicap", strings.Replace(orangeAims, "oR", "bR", 1), "g1f1", ""},
		{"fivequarters", orangeAims, "g1f1", ""},
	} {
		choice, err := gameAt(t, c.variant, c.fen).ParseChoice(c.move)
		if err != nil || !strings.HasPrefix(choice.Peril, c.want) || c.want == "" && choice.Peril != "" {
			t.Errorf("%s %s, %s: %q, %v; want %q", c.variant, c.fen, c.move, choice.Peril, err, c.want)
		}
	}
}

func TestHistoryFollowsAVoteAndAFall(t *testing.T) {
	g := gameAt(t, "fivequarters+conference", "gK3/4/4/4/12/11oK/bK11/7oR4/4/4/4/2rK1 r - - 0 1", "g1f1,g1h1", "g1h1", "g1h1", "g1f1")
	steps := g.History(0)
	last := steps[3]
	if steps[0].SAN != "Kf1,Kh1" || steps[0].Decision != engine.ToPropose || steps[2].Made != nil ||
		last.Army != 3 || last.SAN != "Kf1" || last.Made.SAN != "Kh1" || last.Made.Army != 0 || !slices.Equal(last.Made.Mated, []int{0}) {
		t.Errorf("the steps are %+v, ending with %+v", steps, last.Made)
	}
	if !g.Scene().Fallen.Has(0) || len(g.History(3)) != 1 {
		t.Errorf("the scene is %+v", g.Scene())
	}
	if places := g.Forfeit(2); !slices.Equal(places, []int{3, 1, 4, 1}) {
		t.Errorf("if Green gives up the places are %v", places)
	}
}

func TestDoubledPawnsAreADuty(t *testing.T) {
	g := gameAt(t, "meggido", "", "c6d7", "a13a12")
	scene := g.Scene()
	if !strings.Contains(scene.Duty, "doubled pawns on the d-file") || len(scene.Bound) != 2 {
		t.Errorf("the scene is %+v", scene)
	}
	for _, move := range []string{"a6a7", "Pk7", "Nc3"} {
		if _, err := g.ParseChoice(move); err == nil || !strings.Contains(err.Error(), "d-file") {
			t.Errorf("%s: %v", move, err)
		}
	}
}
