package train

import (
	"math"
	"math/rand/v2"
	"testing"

	"oddboard/engine/rules"
	"oddboard/eval"
	"oddboard/eval/nnue"
)

func TestSlopesForAllArmiesAreThoseOfTheCrossEntropy(t *testing.T) {
	v, random := variant("fivequarters"), rand.New(rand.NewPCG(4, 4))
	set := eval.ProfileOf(v).Inputs
	x := &Example{inputs: set.Follow(v.Start()).Active(nil)[5:], targets: [rules.MaxArmies]float32{0.9, 0.2, 0.5, 0}, asked: 0b1011, phase: 3, rivals: 3}
	th := newThread(newModel(set.Layout, nnue.HiddenStep, 64, random))
	loss := func() (sum float64) {
		for rest := x.asked; rest != 0; rest = rest.Rest() {
			output := th.forward(&sample{turn: rest.First(), phase: x.phase}, x.inputs, 0)
			expected, target := float64(chance(output, oddsAgainst(3))), float64(x.targets[rest.First()])
			sum -= target*math.Log(expected) + (1-target)*math.Log(1-expected)
		}
		return sum
	}
	newRoundTable(th).learn(x)
	checkSlopes(t, th, x.phase, loss)
}

// flat gives every army the same score.
type flat int

func (f flat) Evaluate() int              { return int(f) }
func (f flat) EvaluateFor(rules.Army) int { return int(f) }

// watched returns an episode of some quiet plies in the opening position. The hand-written evaluation
// finds every player worth a fifth there, and the network a half.
func watched(o Outlook, plies int) *Episode {
	v := variant("fivequarters")
	pos, half := v.Start().(rules.Melee), flat(2*eval.ProfileOf(v).Parameters.PlaceWorth)
	e := NewEpisode(v, pos, half, pos.Survey().Living, o)
	for range plies {
		e.Observe(rules.LegalMoves(v, pos)[0])
	}
	return e
}

func TestAnEpisodesTargets(t *testing.T) {
	const never = 1e9
	won, drawn := rules.Outcome{Places: []int{1, 2, 3, 4}}, rules.Outcome{Places: []int{1, 2, 1, 4}}
	for name, c := range map[string]struct {
		Outlook
		end         rules.Outcome
		red, orange float32
	}{
		"long foresight is the result":      {Outlook{Foresight: never, Horizon: never}, won, 1, 0},
		"two who draw get half each":        {Outlook{Foresight: never, Horizon: never}, drawn, 0.5, 0},
		"no foresight is the next forecast": {Outlook{Foresight: 0, Horizon: never}, won, 0.5, 0.5},
		"no horizon is the anchor":          {Outlook{Foresight: never, Horizon: 0}, won, 0.2, 0.2},
	} {
		got := watched(c.Outlook, 8).Examples(c.end)[0].targets
		if math.Abs(float64(got[0]-c.red)) > 0.001 || math.Abs(float64(got[1]-c.orange)) > 0.001 {
			t.Errorf("%s: got %v, want %v and %v first", name, got, c.red, c.orange)
		}
	}
}

func TestASoonerWinIsWorthMoreAndADrawOfFourLittle(t *testing.T) {
	o := Outlook{Foresight: 1e9, Horizon: 20}
	examples := watched(o, 40).Examples(rules.Outcome{Places: []int{1, 2, 3, 4}})
	if far, near := examples[0].targets[0], examples[len(examples)-1].targets[0]; far > near-0.2 || far < 0.5 {
		t.Errorf("a win is worth %v from afar, and %v from near", far, near)
	}
	if got := watched(o, 1).Examples(rules.Outcome{Places: []int{1, 1, 1, 1}})[0].targets[0]; got > 0.1 {
		t.Errorf("a draw of four is worth %v", got)
	}
}

func TestNoTargetLooksPastAStrayMove(t *testing.T) {
	e := watched(Outlook{Foresight: 1e9, Horizon: 1e9}, 4)
	e.Stray()
	for range 3 {
		e.Observe(rules.LegalMoves(e.variant, e.pos)[0])
	}
	examples := e.Examples(rules.Outcome{Places: []int{1, 2, 3, 4}})
	if len(examples) != 2 || math.Abs(float64(examples[0].targets[0]-0.5)) > 0.001 || !near(examples[1].targets[0], 1) {
		t.Errorf("got %v, want the forecast before it, the result after, and no example of the move itself", examples)
	}
}
