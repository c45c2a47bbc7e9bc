package train

import (
	"context"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/eval"
	"oddboard/eval/corpus"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func variant(name string) *rules.Variant { return must(engine.FindVariant(name)).Rules() }

// wander plays some random moves, and calls visit before each.
func wander(v *rules.Variant, random *rand.Rand, visit func(pos rules.Position, legal []rules.Move, m rules.Move)) rules.Position {
	pos := must(v.Parse(v.StartFEN))
	for range 40 {
		legal := rules.LegalMoves(v, pos)
		if len(legal) == 0 {
			break
		}
		m := legal[random.IntN(len(legal))]
		visit(pos, legal, m)
		pos.Make(m)
	}
	return pos
}

// lessons writes random games that a teacher has scored, and that its last score decides.
func lessons(t testing.TB, v *rules.Variant, games int, teacher func(rules.Position) rules.Evaluator) string {
	file, random := corpus.Header{Variant: v.Name}.Encode(), rand.New(rand.NewPCG(1, 1))
	for range games {
		var game corpus.Game
		last := wander(v, random, func(pos rules.Position, legal []rules.Move, m rules.Move) {
			game.Add(legal, m, teacher(pos).Evaluate())
		})
		places := slices.Repeat([]int{2}, len(v.Seats))
		if places[last.State().Turn] = 1; teacher(last).Evaluate() < 0 {
			places[last.State().Turn], places[last.State().Turn.Other()] = 2, 1
		}
		game.Finish(last, places)
		file = append(file, game.Encode()...)
	}
	return saved(t, file)
}

func saved(t testing.TB, content []byte) string {
	path := filepath.Join(t.TempDir(), "test.games")
	must(0, os.WriteFile(path, content, 0o666))
	return path
}

func quick() Config {
	c := DefaultConfig()
	c.Epochs, c.Batch, c.Rate, c.Decay, c.Aim, c.Threads = 6, 256, 0.005, 0.1, Aim{}, 2
	return c
}

// This runs the quantised network as the engine does, so it also shows that trainer and engine agree.
func TestANetworkLearnsItsTeacher(t *testing.T) {
	for _, name := range []string{"vesquj", "chess", "meggido", "fivequarters-pawnless"} {
		v, random := variant(name), rand.New(rand.NewPCG(2, 2))
		weights := must(Network(t.Context(), quick(), []string{lessons(t, v, 300, eval.HandWritten)}, io.Discard))
		net := must(nnue.NewNetwork(must(nnue.Decode(weights.Encode())), inputs.LayoutOf(v)))
		var missed, total float32
		for range 30 {
			wander(v, random, func(pos rules.Position, _ []rules.Move, _ rules.Move) {
				expect := func(e rules.Evaluator) float32 { return chance(float32(e.Evaluate())/float32(weights.Scale), 1) - 0.5 }
				got, want := expect(net.NewEvaluator(inputs.Follow(pos))), expect(eval.HandWritten(pos))
				missed, total = missed+(got-want)*(got-want), total+want*want
			})
		}
		if missed > total*0.6 {
			t.Errorf("%s: on new games the network misses %.0f%% of the variance", name, 100*missed/total)
		}
	}
}

func TestOneNetworkForSeveralArrays(t *testing.T) {
	want := []string{"fivequarters", "fivequarters-pawnless"}
	paths := []string{lessons(t, variant(want[0]), 12, eval.HandWritten), lessons(t, variant(want[1]), 12, eval.HandWritten)}
	options := engine.DefaultOptions()
	options.EvalFile = saved(t, must(Network(t.Context(), quick(), paths, io.Discard)).Encode())
	for name, served := range map[string]bool{want[0]: true, want[1]: true, "fivequarters+bishogi": false} {
		if _, err := must(eval.For(options)).Scorer(must(engine.FindVariant(name))); (err == nil) != served {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOnlyTheSeedChangesTheWeights(t *testing.T) {
	paths, c := []string{lessons(t, variant("vesquj"), 40, eval.HandWritten)}, quick()
	first := must(Network(t.Context(), c, paths, io.Discard))
	defer func(chosen kernels) { fastest = chosen }(fastest)
	if fastest = portable; !reflect.DeepEqual(must(Network(t.Context(), c, paths, io.Discard)), first) {
		t.Error("the portable kernels trained another network")
	}
	if c.Seed++; reflect.DeepEqual(must(Network(t.Context(), c, paths, io.Discard)), first) {
		t.Error("another seed trained the same network")
	}
}

func TestSlopesAreThoseOfTheLoss(t *testing.T) {
	v := variant("fivequarters")
	var d dataset
	step, random := nnue.NewStep(), rand.New(rand.NewPCG(3, 3))
	d.add(wander(v, random, func(rules.Position, []rules.Move, rules.Move) {}), 0, &step)
	s, th := &d.samples[0], newThread(newModel(inputs.LayoutOf(v), 2*nnue.HiddenStep, 64, random))
	s.rivals = 3
	loss := func() float64 {
		th.loss = 0
		th.score(s, th.forward(s, d.active(s), 0))
		return th.loss
	}
	th.backward(s, th.score(s, th.forward(s, d.active(s), 0)))
	head, row := int(s.phase)*len(th.sums), int(th.offsets[1][5])
	for name, part := range map[string][2][]float32{
		"bias": {th.rows[:th.hidden], th.rowSlopes},
		"row":  {th.rows[row:][:th.hidden], th.rowSlopes[row:]},
		"head": {th.heads.weights[head:][:len(th.sums)], th.headSlopes[head:]},
	} {
		const nudge = 1e-3
		var missed, total float64
		for i, weight := range part[0] {
			part[0][i] = weight + nudge
			above := loss()
			part[0][i] = weight - nudge
			want := (above - loss()) / (2 * nudge)
			part[0][i] = weight
			missed, total = missed+math.Abs(float64(part[1][i])-want), total+math.Abs(want)
		}
		if missed >= total/50 {
			t.Errorf("%s: the slopes are out by %g in %g", name, missed, total)
		}
	}
}

func TestWinShare(t *testing.T) {
	places := []int{1, 3, 1, 4}
	for army, want := range []float32{0.5, 0, 0.5, 0} {
		if got := winShare(places, rules.Army(army), 0b1111&^rules.Army(army).Set()); got != want {
			t.Errorf("army %d: got %v, want %v", army, got, want)
		}
	}
}

func near(a, b float32) bool { return max(a-b, b-a) < 1e-6 }

const sure = 30_000 // a score that expects a certain win

func TestTargets(t *testing.T) {
	labels := []label{
		{army: 0, rivals: 0b1110, score: 0, result: 0, opens: true},
		{army: 1, rivals: 0b1101, score: sure, result: 1},
		{army: 0, rivals: 0b10, score: -sure, result: 0},
		{army: 0, rivals: 0b10, score: 0, result: 1, opens: true},
		{army: 0, rivals: 0b10, score: sure, result: 0.5, opens: true, cut: true},
	}
	for aim, want := range map[Aim][]float32{
		{}:                {0.25, 1, 0, 0.5, 1},
		{ResultWeight: 1}: {0, 1, 0, 1, 1},
		{Foresight: 1}:    {0.125, 1, 0, 0.75, 1},
	} {
		if got := aim.targets(labels, 100); !slices.EqualFunc(got, want, near) {
			t.Errorf("%+v: got %v, want %v", aim, got, want)
		}
	}
}

func TestChancesAddUpOnceAllAreHeard(t *testing.T) {
	labels := []label{
		{army: 0, rivals: 0b110, score: sure, opens: true},
		{army: 1, rivals: 0b101, score: sure},
		{army: 2, rivals: 0b011, score: sure},
		{army: 2, rivals: 0b011, score: sure, opens: true},
	}
	if got, want := expectations(labels, 100), []float32{1, 1, 1.0 / 3, 1}; !slices.EqualFunc(got, want, near) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBadData(t *testing.T) {
	good := lessons(t, variant("vesquj"), 30, eval.HandWritten)
	content := must(os.ReadFile(good))
	damaged := slices.Clone(content)
	damaged[len(damaged)/2]++
	for want, paths := range map[string][]string{
		"damaged":           {saved(t, damaged)},
		"only 3 games":      {lessons(t, variant("vesquj"), 3, eval.HandWritten)},
		"it is of chess":    {good, lessons(t, variant("chess"), 1, eval.HandWritten)},
		"the same games as": {good, good},
		"missing":           {good + "missing"},
	} {
		if _, err := Network(t.Context(), quick(), paths, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	var progress strings.Builder
	must(Network(t.Context(), quick(), []string{saved(t, content[:len(content)-5])}, &progress))
	if !strings.Contains(progress.String(), "cut short, and is left out\nvesquj: 29 games") {
		t.Errorf("of a torn file it says:\n%s", &progress)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Network(ctx, quick(), []string{good}, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v when interrupted", err)
	}
}

func BenchmarkEpoch(b *testing.B) {
	v := variant("vesquj")
	var d dataset
	step, random := nnue.NewStep(), rand.New(rand.NewPCG(4, 4))
	for range 1000 {
		wander(v, random, func(pos rules.Position, _ []rules.Move, _ rules.Move) { d.add(pos, 0, &step) })
	}
	defer func(chosen kernels) { fastest = chosen }(fastest)
	for name, chosen := range map[string]kernels{"fastest": fastest, "portable": portable} {
		b.Run(name, func(b *testing.B) {
			t := trainer{Config: DefaultConfig(), random: random, model: newModel(inputs.LayoutOf(v), nnue.HiddenStep, 16, random)}
			fastest, t.threads = chosen, []*thread{newThread(t.model)}
			for b.Loop() {
				t.learn(b.Context(), &d)
			}
			b.ReportMetric(float64(b.N*len(d.samples))/b.Elapsed().Seconds(), "positions/s")
		})
	}
}
