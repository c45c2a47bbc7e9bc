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

// lessons writes random games that a teacher has scored, and that its last score decides. The
// teacher is the hand-written evaluation if it is nil.
func lessons(t testing.TB, v *rules.Variant, games int, teacher func(rules.Position) rules.Evaluator) string {
	if teacher == nil {
		teacher = eval.HandWritten(v).NewEvaluator
	}
	file, random := corpus.Header{Variant: v.Name, Rules: v.Fingerprint()}.Encode(), rand.New(rand.NewPCG(1, 1))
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

func read(t testing.TB, paths ...string) *Data { return must(ReadData(t.Context(), paths, io.Discard)) }

func trained(t testing.TB, c Config, data *Data) *nnue.Weights {
	weights, _, err := Network(t.Context(), c, data, io.Discard)
	return must(weights, err)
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
		weights := trained(t, quick(), read(t, lessons(t, v, 300, nil)))
		net := must(eval.ProfileOf(v).Scorer(must(nnue.Decode(weights.Encode()))))
		var missed, total float32
		for range 30 {
			wander(v, random, func(pos rules.Position, _ []rules.Move, _ rules.Move) {
				expect := func(e rules.Evaluator) float32 { return chance(float32(e.Evaluate())/float32(weights.Scale), 1) - 0.5 }
				got, want := expect(net.NewEvaluator(pos)), expect(eval.HandWritten(v).NewEvaluator(pos))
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
	paths := []string{lessons(t, variant(want[0]), 12, nil), lessons(t, variant(want[1]), 12, nil)}
	options := engine.DefaultOptions()
	options.EvalFile = saved(t, trained(t, quick(), read(t, paths...)).Encode())
	for name, served := range map[string]bool{want[0]: true, want[1]: true, "fivequarters+bishogi": false} {
		if _, err := must(eval.For(options)).Scorer(must(engine.FindVariant(name))); (err == nil) != served {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestChessAndChess960MakeANetworkOfChess(t *testing.T) {
	chess, shuffled := lessons(t, variant("chess"), 20, nil), lessons(t, variant("fischerandom"), 20, nil)
	for _, paths := range [][]string{{chess, shuffled}, {shuffled, chess}} {
		data := read(t, paths...)
		if w := trained(t, quick(), data); data.Games() != 40 || !slices.Equal(w.Variants, []string{"chess"}) || w.Rules != 0 {
			t.Errorf("%d games made a network for %v, under the rules %x", data.Games(), w.Variants, w.Rules)
		}
	}
}

func TestOnlyTheSeedChangesTheWeights(t *testing.T) {
	paths, c := []string{lessons(t, variant("vesquj"), 40, nil)}, quick()
	first := trained(t, c, read(t, paths...))
	defer func(chosen kernels) { fastest = chosen }(fastest)
	for i, chosen := range supported[:len(supported)-1] {
		if fastest = chosen; !reflect.DeepEqual(trained(t, c, read(t, paths...)), first) {
			t.Errorf("the kernels numbered %d trained another network", i)
		}
	}
	if c.Seed++; reflect.DeepEqual(trained(t, c, read(t, paths...)), first) {
		t.Error("another seed trained the same network")
	}
}

func TestSlopesAreThoseOfTheLoss(t *testing.T) {
	v := variant("fivequarters")
	d := buffer{set: eval.ProfileOf(v).Inputs}
	step, random := nnue.NewStep(), rand.New(rand.NewPCG(3, 3))
	wander(v, random, func(pos rules.Position, _ []rules.Move, _ rules.Move) { d.add(d.set.Follow(pos), &step) })
	model := newModel(eval.ProfileOf(v).Inputs.Layout, 2*nnue.HiddenStep, 64, random)
	samples := d.samplesOf(&d.stretches[0])
	if len(samples) < 3 {
		t.Fatalf("the first stretch is %+v", d.stretches[0])
	}
	for _, c := range []struct {
		rivals uint8
		asked  rules.Armies
		huber  float32
	}{{1, 0b1, 1}, {1, 0b1, 0.05}, {3, 0b1111, 1}, {2, 0b1101, 0.05}} {
		th := newThread(model)
		for i := range samples {
			samples[i].rivals, samples[i].asked, samples[i].targets = c.rivals, c.asked, [...]uint16{certain / 50, certain / 2, certain / 4, certain}
		}
		th.run(&d, d.stretches[:1], c.huber, true)
		checkSlopes(t, th, samples[0].phase, func() float64 {
			th.loss = 0
			th.run(&d, d.stretches[:1], c.huber, false)
			return th.loss
		})
	}
}

func TestAStretchKeepsEachSamplesInputs(t *testing.T) {
	for _, name := range []string{"vesquj", "meggido", "fivequarters+bishogi", "crazyhouse"} {
		d, step := buffer{set: eval.ProfileOf(variant(name)).Inputs}, nnue.NewStep()
		var want, got [][]nnue.Input
		wander(variant(name), rand.New(rand.NewPCG(4, 4)), func(pos rules.Position, _ []rules.Move, _ rules.Move) {
			d.add(d.set.Follow(pos), &step)
			want = append(want, slices.Sorted(slices.Values(d.active)))
		})
		d.endStretch()
		for _, s := range d.stretches {
			common, own := d.inputsOf(&s)[:s.common], d.inputsOf(&s)[s.common:]
			for _, one := range d.samplesOf(&s) {
				got, own = append(got, slices.Sorted(slices.Values(slices.Concat(common, own[:one.count])))), own[one.count:]
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

// checkSlopes compares those that a thread has summed with what a nudge of each weight does to the loss.
func checkSlopes(t *testing.T, th *thread, phase uint8, loss func() float64) {
	t.Helper()
	head, common, own := int(phase)*len(th.sums), th.common[1][5], th.own[1][0]
	for name, part := range map[string][2][]float32{
		"bias":   {th.rows[:th.hidden], th.rowSlopes},
		"common": {th.rows[common:][:th.hidden], th.rowSlopes[common:]},
		"own":    {th.rows[own:][:th.hidden], th.rowSlopes[own:]},
		"head":   {th.heads.weights[head:][:len(th.sums)], th.headSlopes[head:]},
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

func TestACutGameTellsOnlyOfTheFallen(t *testing.T) {
	g := game{from: &Shard{Variant: variant("fivequarters"), header: corpus.Header{MaxMoves: 5}}, places: places{1, 3, 1, 4}}
	for scored, known := range map[int32]rules.Armies{19: 0b1111, 20: 0b1010} {
		if g.scored = scored; g.ending().shares != (shares{[mostArmies]float32{0.5, 0, 0.5, 0}, known}) {
			t.Errorf("after %d moves: got %+v", scored, g.ending())
		}
	}
}

func near(a, b float32) bool { return max(a-b, b-a) < 1e-6 }

const sure = 30_000 // a score that expects a certain win

func TestTargets(t *testing.T) {
	won := func(army int) *ending {
		e := &ending{shares: shares{known: 0b1111}}
		e.of[army] = 1
		return e
	}
	games := [][]label{
		{{army: 0, rivals: 0b1110, score: 0, ending: won(1)}, {army: 1, rivals: 0b1101, score: sure, ending: won(1)}, {army: 0, rivals: 0b10, score: -sure, ending: won(1)}},
		{{army: 0, rivals: 0b10, score: 0, ending: won(0)}},
		{{army: 0, rivals: 0b10, score: sure, ending: &ending{cut: true}}},
	}
	for aim, want := range map[Aim][]float32{
		{}:                {0.25, 1, 0, 0.5, 1},
		{ResultWeight: 1}: {0, 1, 0, 1, 1},
		{Foresight: 1}:    {0.12525, 0.99925, 0, 0.75, 1}, // the crowd's are discounted toward a quarter
	} {
		var got []float32
		for _, labels := range games {
			for i, target := range aim.targets(labels, 100) {
				got = append(got, target.of[labels[i].army])
			}
		}
		if !slices.EqualFunc(got, want, near) {
			t.Errorf("%+v: got %v, want %v", aim, got, want)
		}
	}
	if got := (Aim{}).targets(games[0], 100)[0].of; !slices.EqualFunc(got[:], []float32{0.25, 1, 0, 0}, near) {
		t.Errorf("those who wait have the targets %v, and not those of their next turns", got)
	}
}

func TestThePolicyLearnsWhatTheSearchChooses(t *testing.T) {
	v, random := variant("fivequarters-pawnless"), rand.New(rand.NewPCG(2, 2))
	isKnights := func(pos rules.Position, m rules.Move) bool { return pos.Describe(m).Letter == "N" }
	file := corpus.Header{Variant: v.Name}.Encode()
	for range 400 {
		pos, game := v.Start(), corpus.Game{}
		for range 24 {
			legal := rules.LegalMoves(v, pos)
			m := legal[random.IntN(len(legal))]
			for try := 0; try < 50 && !isKnights(pos, m); try++ {
				m = legal[random.IntN(len(legal))]
			}
			game.Add(legal, m, 0)
			pos.Make(m)
		}
		game.Finish(pos, []int{1, 1, 1, 1})
		file = append(file, game.Encode()...)
	}
	c := quick()
	c.Epochs = 1
	weights, _, err := Network(t.Context(), c, read(t, saved(t, file)), io.Discard)
	pos := v.Start()
	legal := rules.LegalMoves(v, pos)
	network := must(eval.ProfileOf(v).Scorer(must(nnue.Decode(must(weights, err).Encode())))).NewEvaluator(pos)
	logits := network.(rules.Tactician).RateMoves(legal, nil)
	for i, m := range legal {
		if favoured := 2*logits[i] > slices.Min(logits)+slices.Max(logits); favoured != isKnights(pos, m) {
			t.Errorf("%+v has %d, of %v", pos.Describe(m), logits[i], logits)
		}
	}
}

func TestChancesAddUpOnceAllAreHeard(t *testing.T) {
	labels := []label{{army: 0, rivals: 0b110, score: sure}, {army: 1, rivals: 0b101, score: sure}, {army: 2, rivals: 0b011, score: sure}}
	if got, want := expectations(labels, 100), []float32{1, 1, 1.0 / 3}; !slices.EqualFunc(got, want, near) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDataTooLargeForTheBufferIsLearntInParts(t *testing.T) {
	const limit = 20_000
	data, losses := read(t, lessons(t, variant("vesquj"), 300, nil)), map[int]float64{}
	for _, bytes := range []int{limit, bufferBytes} {
		tr := must(newTrainer(quick(), data, bytes, io.Discard))
		for range tr.Epochs {
			losses[bytes] = tr.runEpoch(t.Context())
		}
		if tr.seen != tr.Epochs*tr.positions || tr.allFit != (bytes != limit) || len(tr.threads[0].current.inputs) > bytes {
			t.Errorf("with %d bytes it saw %d of %d positions, and holds %d inputs", bytes, tr.seen, tr.Epochs*tr.positions, len(tr.threads[0].current.inputs))
		}
	}
	if losses[limit] > 1.5*losses[bufferBytes] {
		t.Errorf("the losses by the size of the buffer are %v", losses)
	}
}

func TestAWiderNetworkStartsWithTheScoresOfItsStart(t *testing.T) {
	v, c := variant("fivequarters"), quick()
	data := read(t, lessons(t, v, 40, nil))
	c.Start = trained(t, c, data)
	c.Hidden, c.Epochs, c.Rate = 2*c.Hidden, 1, 1e-9
	start, wider := must(eval.ProfileOf(v).Scorer(c.Start)), must(eval.ProfileOf(v).Scorer(trained(t, c, data)))
	wander(v, rand.New(rand.NewPCG(5, 5)), func(pos rules.Position, _ []rules.Move, _ rules.Move) {
		if got, want := wider.NewEvaluator(pos).Evaluate(), start.NewEvaluator(pos).Evaluate(); got != want {
			t.Fatalf("%s: got %d, want %d", pos.FEN(), got, want)
		}
	})
}

func TestTheHeadsEndOnWholeSteps(t *testing.T) {
	tr := must(newTrainer(quick(), read(t, lessons(t, variant("vesquj"), 40, nil)), bufferBytes, io.Discard))
	for range tr.Epochs {
		tr.runEpoch(t.Context())
	}
	for i, stored := range tr.model.quantised(nil, tr.scale).Heads {
		if learnt := tr.model.heads.weights[i] * nnue.HeadOne; learnt != float32(stored) {
			t.Fatalf("the weight %v is stored as %d", learnt, stored)
		}
	}
}

func TestAStartOfALargeScaleIsNotClipped(t *testing.T) {
	c, data := quick(), read(t, lessons(t, variant("vesquj"), 40, nil))
	c.Start = trained(t, c, data)
	c.Start.Scale, c.Start.Heads[0] = nnue.MaxScale, -nnue.MaxHeadWeight
	c.Epochs, c.Rate = 1, 1e-9
	var progress strings.Builder
	got, _, err := Network(t.Context(), c, data, &progress)
	if c.Start.Odds = must(got, err).Odds; !reflect.DeepEqual(got, c.Start) {
		t.Errorf("the scale is now %d, and the heads %v", got.Scale, got.Heads)
	}
	if !strings.Contains(progress.String(), "training takes 10000 for that score") {
		t.Errorf("it does not tell of the scale:\n%s", &progress)
	}
}

func TestBadData(t *testing.T) {
	good := lessons(t, variant("vesquj"), 30, nil)
	content := must(os.ReadFile(good))
	damaged := slices.Clone(content)
	damaged[len(damaged)/2]++
	for want, paths := range map[string][]string{
		"damaged":           {saved(t, damaged)},
		"only 3 games":      {lessons(t, variant("vesquj"), 3, nil)},
		"it is of chess":    {good, lessons(t, variant("chess"), 1, nil)},
		"the same games as": {good, good},
		"missing":           {good + "missing"},
	} {
		data, err := ReadData(t.Context(), paths, io.Discard)
		if err == nil {
			_, _, err = Network(t.Context(), quick(), data, io.Discard)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	var progress strings.Builder
	must(must(ReadData(t.Context(), []string{saved(t, content[:len(content)-5])}, &progress)).prepare(&progress))
	if !strings.Contains(progress.String(), "cut short, and is left out\nvesquj: 29 games") {
		t.Errorf("of a torn file it says:\n%s", &progress)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Network(ctx, quick(), read(t, good), io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v when interrupted", err)
	}
}

func BenchmarkEpoch(b *testing.B) {
	data, c := read(b, lessons(b, variant("vesquj"), 1000, nil)), DefaultConfig()
	c.Threads = 1
	defer func(chosen kernels) { fastest = chosen }(fastest)
	for name, chosen := range map[string]kernels{"fastest": fastest, "portable": portable} {
		b.Run(name, func(b *testing.B) {
			t := must(newTrainer(c, data, bufferBytes, io.Discard))
			fastest = chosen
			for b.Loop() {
				t.runEpoch(b.Context())
			}
			b.ReportMetric(float64(t.seen)/b.Elapsed().Seconds(), "positions/s")
		})
	}
}

// Har Meggido's regions overlap, so two threads could add to one row.
func TestThreadsAddThePoolsAsOneDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	m := newModel(eval.ProfileOf(variant("meggido")).Inputs.Layout, nnue.HiddenStep, 100, random)
	for _, p := range m.pools {
		copy(p.weights, newTensor(len(p.weights), 1, random).weights)
	}
	m.combine()
	want := slices.Clone(m.rows)
	m.restart(0, len(m.rows))
	if m.addPools(16); !slices.Equal(m.rows, want) {
		t.Error("the rows differ")
	}
}
