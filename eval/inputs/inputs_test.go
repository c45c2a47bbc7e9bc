package inputs_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/eval"
	"oddboard/eval/nnue"
)

func variant(t testing.TB, name string) *rules.Variant {
	v, err := engine.FindVariant(name)
	if err != nil {
		t.Fatal(err)
	}
	return v.Rules()
}

func randomNetwork(t testing.TB, v *rules.Variant, hidden int) *nnue.Network {
	random, l := rand.New(rand.NewPCG(1, 1)), eval.ProfileOf(v).Inputs.Layout
	w := &nnue.Weights{Hidden: hidden, Scale: nnue.MaxScale, Books: l.Books, Biases: make([]int32, l.Phases)}
	for range l.Inputs() * hidden {
		w.Rows = append(w.Rows, int16(random.IntN(41)-20))
	}
	for range l.Phases * l.Armies * hidden {
		w.Heads = append(w.Heads, int16(random.IntN(255)-127))
	}
	net, err := nnue.NewNetwork(w, l)
	if err != nil {
		t.Fatal(err)
	}
	return net
}

// The walk is a search's: it passes, takes moves back, and leaves some positions unevaluated.
func TestUpdatesEqualAFreshStart(t *testing.T) {
	for _, name := range []string{
		"vesquj", "chess", "meggido", "fivequarters", "fivequarters-pawnless-great", "fivequarters+bishogi+teams",
		"fivequarters-pawnless+ring", "fivequarters-great+ring+conference", "fivequarters+rivers+handicap",
	} {
		v, random := variant(t, name), rand.New(rand.NewPCG(3, 3))
		net, pos := randomNetwork(t, v, nnue.HiddenStep), rulestest.Parse(t, v, v.StartFEN)
		e, plies, scores := net.NewEvaluator(eval.ProfileOf(v).Inputs.Follow(pos)), 0, map[int]bool{}
		for range 8000 {
			legal := rules.LegalMoves(v, pos)
			switch dice := random.IntN(20); {
			case len(legal) == 0 || plies > 250:
				for ; plies > 0; plies-- {
					pos.Unmake()
				}
			case dice < 5 && plies > 0:
				pos.Unmake()
				plies--
			case dice == 5 && !pos.State().Is(rules.InCheck):
				if _, passed := pos.MakeNull(); passed {
					plies++
				}
			default:
				pos.Make(legal[random.IntN(len(legal))])
				plies++
			}
			if army := rules.Army(random.IntN(len(v.Seats))); random.IntN(3) == 0 {
				fresh := net.NewEvaluator(eval.ProfileOf(v).Inputs.Follow(pos.Clone()))
				got, want := e.EvaluateFor(army), fresh.EvaluateFor(army)
				// A fresh evaluator gives no credit for the armies that fell before it was made.
				if melee, ok := pos.(rules.Melee); ok && melee.Survey().Living.Count() < len(v.Seats) {
					got, want = e.Evaluate(), fresh.Evaluate()
				}
				scores[got] = true
				if got != want {
					t.Fatalf("%s, %s: got %d, want %d", name, pos.FEN(), got, want)
				}
			}
		}
		if len(scores) < 1000 {
			t.Errorf("%s: only %d different scores, so the network hides changes", name, len(scores))
		}
	}
}

func TestViewsArePermutations(t *testing.T) {
	for _, name := range []string{"vesquj", "chess", "meggido", "fivequarters"} {
		l := eval.ProfileOf(variant(t, name)).Inputs.Layout
		identity := l.View(0, false)
		if len(identity) != l.Inputs() || int(identity[len(identity)-1]) != l.Inputs()-1 || !slices.IsSorted(identity) {
			t.Errorf("%s: the first army does not see the inputs as they are", name)
		}
		for viewer := range rules.Army(l.Armies) {
			if view := l.View(viewer, l.Mirror != nil); !slices.Equal(slices.Sorted(slices.Values(view)), identity) {
				t.Errorf("%s: army %d sees two inputs as one", name, viewer)
			}
		}
	}
}

func TestEachArmySeesItsOwnSeat(t *testing.T) {
	for name, alike := range map[string]bool{
		"chess": true, "meggido": true, "fivequarters-pawnless-great": true, "fivequarters+teams": true,
		"fivequarters+handicap": false,
		"vesquj":                false, // its array is turned, not reflected
	} {
		v := variant(t, name)
		e := randomNetwork(t, v, nnue.HiddenStep).NewEvaluator(eval.ProfileOf(v).Inputs.Follow(rulestest.Parse(t, v, v.StartFEN)))
		for army := rules.Army(1); int(army) < len(v.Seats); army++ {
			if got := e.EvaluateFor(army) == e.EvaluateFor(0); got != alike {
				t.Errorf("%s: army %d scores the opening %d, and the first %d", name, army, e.EvaluateFor(army), e.EvaluateFor(0))
			}
		}
	}
}
