package inputs_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/meggido"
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
	w := &nnue.Weights{Hidden: hidden, Scale: nnue.MaxScale, Books: l.Books, Relative: l.IsRelative(), Biases: make([]int32, l.Phases)}
	for range l.Rows() * hidden {
		w.Rows = append(w.Rows, int16(random.IntN(41)-20))
	}
	for range l.Phases * l.Armies * hidden {
		w.Heads = append(w.Heads, int16(random.IntN(255)-127))
	}
	for range l.PolicyRows * hidden {
		w.Policy.Rows = append(w.Policy.Rows, int16(random.IntN(255)-127))
	}
	w.Policy.Biases = make([]int32, l.PolicyRows)
	if err := w.Fit(l); err != nil {
		t.Fatal(err)
	}
	return nnue.NewNetwork(w, l)
}

// kingMoves picks out those of Har Meggido's Kings, which chance alone would seldom choose.
func kingMoves(v *rules.Variant, moves []rules.Move) []rules.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool {
		return v != meggido.Variant || meggido.Kind(m.Piece()%meggido.Kinds) != meggido.King
	})
}

// The walk is a search's: it passes, takes moves back, and leaves some positions unevaluated.
func TestUpdatesEqualAFreshStart(t *testing.T) {
	for _, name := range []string{
		"vesquj", "chess", "meggido", "fivequarters", "fivequarters-pawnless-great", "fivequarters+bishogi+teams",
		"fivequarters-pawnless+ring", "fivequarters-great+ring+conference", "fivequarters+rivers+handicap",
	} {
		v, random := variant(t, name), rand.New(rand.NewPCG(3, 3))
		net, pos := randomNetwork(t, v, 2*nnue.HiddenStep), rulestest.Parse(t, v, v.StartFEN)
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
				if kings := kingMoves(v, legal); dice > 15 && len(kings) > 0 {
					legal = kings
				}
				pos.Make(legal[random.IntN(len(legal))])
				plies++
			}
			if army := rules.Army(random.IntN(len(v.Seats))); random.IntN(3) == 0 {
				// Hiding the accumulator cache makes it sum the active inputs, as the trainer does.
				fresh := net.NewEvaluator(struct{ nnue.Follower }{eval.ProfileOf(v).Inputs.Follow(pos.Clone())})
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

func TestATacticianJudgesAsAFreshOneDoes(t *testing.T) {
	for _, name := range []string{"fivequarters-pawnless", "fivequarters+bishogi+handicap", "fivequarters+ring+conference"} {
		v, random := variant(t, name), rand.New(rand.NewPCG(4, 4))
		net, pos := randomNetwork(t, v, 3*nnue.HiddenStep), v.Start()
		kept, plies := net.NewTactician(eval.ProfileOf(v).Inputs.Follow(pos)), 0
		for range 2000 {
			legal := rules.LegalMoves(v, pos)
			if len(legal) == 0 || plies > 0 && random.IntN(3) == 0 || len(v.Voters(pos.State().Turn, pos.(rules.Melee).Survey().Living)) < 2 {
				pos.Unmake()
				plies--
				continue
			}
			fresh, army := net.NewTactician(eval.ProfileOf(v).Inputs.Follow(pos.Clone())), rules.Army(random.IntN(len(v.Seats)))
			if got, want := kept.EvaluateFor(army), fresh.EvaluateFor(army); got != want || !slices.Equal(kept.RateMoves(legal, nil), fresh.RateMoves(legal, nil)) {
				t.Fatalf("%s, %s: got %d, want %d, or other logits", name, pos.FEN(), got, want)
			}
			pos.Make(legal[random.IntN(len(legal))])
			plies++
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
		"vesquj":                true, // its array is turned, but Black's President is on the right and so sees a mirror image
		"fivequarters+handicap": false,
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

func TestKingRelativeInputs(t *testing.T) {
	score := func(v *rules.Variant, fen string) int {
		return randomNetwork(t, v, nnue.HiddenStep).NewEvaluator(eval.ProfileOf(v).Inputs.Follow(rulestest.Parse(t, v, fen))).Evaluate()
	}
	chess := variant(t, "chess")
	if left, right := score(chess, "1k6/pp6/8/3n4/8/8/5PP1/R5K1 w - - 0 1"), score(chess, "6k1/6pp/8/4n3/8/8/1PP5/1K5R w - - 0 1"); left != right {
		t.Errorf("a position scores %d, and its mirror image %d", left, right)
	}

	// A Gold two files to the right of White's King and three ranks ahead has the same input wherever the King is.
	v := variant(t, "meggido")
	l, empty := eval.ProfileOf(v).Inputs.Layout, strings.Repeat("15/", 10)
	offsets := func(white string) []nnue.Input {
		active := eval.ProfileOf(v).Inputs.Follow(rulestest.Parse(t, v, "9k5/"+empty+white+"[] w - - 0 1")).Active(nil)
		return slices.DeleteFunc(active, func(input nnue.Input) bool { return int(input-1)%l.Places < l.Places-l.Relations })
	}
	first, shifted := offsets("15/15/15/7g7/15/15/5K9"), offsets("15/10g4/15/15/8K6/15/15")
	if len(first) != 1 || !slices.Equal(first, shifted) {
		t.Errorf("the offsets are %v, and with both pieces shifted %v", first, shifted)
	}
	if far := offsets("15/15/15/11g3/15/15/5K9"); len(far) != 0 {
		t.Errorf("a piece six files away has the offsets %v", far)
	}
}
