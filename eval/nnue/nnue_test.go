package nnue

import (
	"hash/crc32"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/odds"
	"oddboard/engine/rules"
)

func filled(random *rand.Rand, size, limit int) []int16 {
	values := make([]int16, size)
	for i := range values {
		values[i] = int16(random.IntN(2*limit+1) - limit)
	}
	return values
}

func TestKernelsAgree(t *testing.T) { withEachKernel(t, advanceAgrees) }

// withEachKernel runs a test with each vector kernel that this processor has.
func withEachKernel(t *testing.T, test func(*testing.T)) {
	if !vectorised {
		t.Skip("this processor has only the portable kernel")
	}
	if avx512 {
		t.Run("AVX-512", test)
		avx512 = false
		defer func() { avx512 = true }()
	}
	test(t)
}

func advanceAgrees(t *testing.T) {
	const inputs = 50
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		// The widest weights overflow, and must do so alike.
		lanes, limit := 2*HiddenStep*(1+random.IntN(8)), []int{60, 300, 32767}[random.IntN(3)]
		even, odd := filled(random, inputs*lanes, limit), filled(random, inputs*lanes, limit)
		from, head := filled(random, lanes, limit), filled(random, lanes, MaxHeadWeight)
		swaps := make([]Swap, random.IntN(6))
		for i := range swaps {
			swaps[i] = Swap{Input(random.IntN(inputs)), Input(random.IntN(inputs))}
		}
		got, want := make([]int16, lanes+1), make([]int16, lanes+1)
		gotOutput := advance(&got[0], &from[0], &even[0], &odd[0], &head[0], lanes, swaps)
		wantOutput := advancePortable(&want[0], &from[0], &even[0], &odd[0], &head[0], lanes, swaps)
		if gotOutput != wantOutput || !slices.Equal(got, want) {
			t.Fatalf("%d lanes, swaps %v: got %d, %v; want %d, %v", lanes, swaps, gotOutput, got, wantOutput, want)
		}
	}
}

func TestPolicyKernelsAgree(t *testing.T) {
	const rowCount = 50
	random := rand.New(rand.NewPCG(1, 1))
	for hidden := HiddenStep; hidden <= MaxHidden; hidden += HiddenStep {
		rows, sums, traits := filled(random, rowCount*hidden, MaxHeadWeight), filled(random, hidden, 400), make([]Traits, hidden/HiddenStep-1)
		for i := range 4 * len(traits) {
			traits[i/4][i%4] = uint16(random.IntN(rowCount))
		}
		got, want := make([]int32, len(traits)+1), make([]int32, len(traits)+1)
		rate(slices.Clone(sums), &rows[0], traits, got)
		if ratePortable(sums, &rows[0], traits, want); !slices.Equal(got, want) {
			t.Fatalf("%d units: got %v, want %v", hidden, got, want)
		}
	}
}

func TestTheLargestOutputIsExact(t *testing.T) { withEachKernel(t, largestOutputIsExact) }

func largestOutputIsExact(t *testing.T) {
	for lanes := 2 * HiddenStep; lanes <= 4*MaxHidden; lanes += 2 * HiddenStep {
		sums := slices.Repeat([]int16{HiddenOne}, lanes)
		for _, weight := range []int16{MaxHeadWeight, -MaxHeadWeight} {
			head, want := slices.Repeat([]int16{weight}, lanes), int64(lanes)*HiddenOne*HiddenOne*int64(weight)
			if got := advance(&sums[0], &sums[0], &sums[0], &sums[0], &head[0], lanes, nil); got != want {
				t.Errorf("%d lanes: got %d, want %d", lanes, got, want)
			}
		}
	}
}

func sample() *Weights {
	random := rand.New(rand.NewPCG(2, 2))
	return &Weights{
		Variants: []string{"vesquj", "another"}, Hidden: HiddenStep, Scale: 200, Rules: 7, Odds: odds.Model{0.5, -1},
		Rows: filled(random, 3*HiddenStep, 999), Heads: filled(random, 2*HiddenStep, MaxHeadWeight), Biases: []int32{-70000},
	}
}

func TestFileRoundTrip(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.nnue")
	if err := os.WriteFile(path, sample().Encode(), 0o666); err != nil {
		t.Fatal(err)
	}
	if got, err := ReadFile(path); err != nil || !reflect.DeepEqual(got, sample()) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, bad := range []string{filepath.Dir(path), path + "x"} {
		if _, err := ReadFile(bad); err == nil {
			t.Errorf("%s was read", bad)
		}
	}
}

func TestHeadsForEveryRuleBook(t *testing.T) {
	plain, layout := sample(), &Layout{Armies: 2, Kinds: 1, Places: 1, Phases: 3, Books: 3}
	layout.Turn = func(_ rules.Army, place int) int { return place }
	spread := plain.ForEveryBook(layout)
	if !slices.Equal(spread.Heads[2*len(plain.Heads):], plain.Heads) || !slices.Equal(spread.Biases, []int32{-70000, -70000, -70000}) {
		t.Errorf("the books do not all start from the one set of heads: %v", spread)
	}
	if got, err := Decode(spread.Encode()); err != nil || !reflect.DeepEqual(got, spread) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, _, err := spread.Convert(layout); err != nil {
		t.Error(err)
	}
	layout.Books = 0
	if _, _, err := spread.Convert(layout); err == nil || !strings.Contains(err.Error(), "3 rule books") {
		t.Errorf("got %v for a game of one book", err)
	}
}

func TestOlderWeightsFillEveryBucket(t *testing.T) {
	same := func(place int) int { return place }
	layout := &Layout{Armies: 2, Kinds: 1, Places: 2, Relations: 1, Phases: 1, KingBucket: same, Mirror: same}
	layout.Turn = func(_ rules.Army, place int) int { return place }
	plain := sample()
	spread, rows := plain.InEveryBucket(layout), slices.Collect(slices.Chunk(plain.Rows, HiddenStep))
	bucket := slices.Concat(rows[1], make([]int16, HiddenStep), rows[2], make([]int16, HiddenStep))
	if !slices.Equal(spread.Rows, slices.Concat(rows[0], bucket, bucket)) {
		t.Errorf("the rows are %v", spread.Rows)
	}
	if got, err := Decode(spread.Encode()); err != nil || !reflect.DeepEqual(got, spread) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, _, err := spread.Convert(layout); err != nil {
		t.Error(err)
	}
	if _, _, err := spread.Convert(layout.Absolute()); err == nil || !strings.Contains(err.Error(), "relative to the King") {
		t.Errorf("got %v for a game without buckets", err)
	}
}

func TestEveryCutAndChangedByteIsRefused(t *testing.T) {
	withDuel := sampleWithPolicy()
	withDuel.Duel = sample()
	for _, file := range [][]byte{sample().Encode(), sampleWithPolicy().Encode(), withDuel.Encode()} {
		if w, err := Decode(file); err != nil || !slices.Equal(w.Encode(), file) {
			t.Fatalf("the sound file was not read as it was written: %v", err)
		}
		for i := range file {
			changed := slices.Clone(file)
			changed[i] ^= 1 << (i % 8)
			for _, bad := range [][]byte{file[:i], changed} {
				if _, err := Decode(bad); err == nil {
					t.Fatalf("a fault at byte %d went unnoticed", i)
				}
			}
		}
	}
}

func sampleWithPolicy() *Weights {
	w := sample()
	w.Relative, w.Policy = true, Policy{slices.Repeat([]int16{-3, 5}, w.Hidden), []int32{0, 7}}
	return w
}

func TestRefusalsNameTheCause(t *testing.T) {
	with := func(change func(*Weights)) []byte {
		w := sample()
		change(w)
		return w.Encode()
	}
	file := sample().appendTo([]byte(magic))
	for want, bad := range map[string][]byte{
		"empty":               nil,
		"does not start like": []byte("\x20\x2f\xf3\x7a some other engine's network"),
		"no rule book":        slices.Concat(file[:len(magic)], []byte{2, 0}, file[len(magic)+1:]),
		"format version 9":    slices.Concat(file[:len(magic)], []byte{9}, file[len(magic)+1:]),
		"cut short":           file[:len(file)-1],
		"checksum":            slices.Concat(file[:100], []byte{^file[100]}, file[101:]),
		"33 hidden units":     with(func(w *Weights) { w.Hidden = 33 }),
		"term of its odds":    with(func(w *Weights) { w.Odds[odds.Power] = float32(math.NaN()) }),
		"scale is 0":          with(func(w *Weights) { w.Scale = 0 }),
		"beyond ±127":         with(func(w *Weights) { w.Heads[5] = -128 }),
	} {
		if _, err := Decode(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, _, err := sample().Convert(&Layout{Armies: 2, Kinds: 6, Places: 36, Phases: 1}); err == nil || !strings.Contains(err.Error(), "needs 433") {
		t.Errorf("got %v for the wrong inputs", err)
	}
}

// FuzzDecode supplies the checksum, which no mutation would get right.
func FuzzDecode(f *testing.F) {
	file := sample().Encode()
	f.Add(file[:len(file)-checksumSize])
	file = sample().ForEveryBook(&Layout{Books: 2}).Encode()
	f.Add(file[:len(file)-checksumSize])
	relative := sample()
	relative.Relative = true
	file = relative.Encode()
	f.Add(file[:len(file)-checksumSize])
	file = sampleWithPolicy().Encode()
	f.Add(file[:len(file)-checksumSize])
	f.Fuzz(func(t *testing.T, content []byte) {
		file := order.AppendUint32(slices.Clone(content), crc32.ChecksumIEEE(content))
		if w, err := Decode(file); err == nil && !slices.Equal(w.Encode(), file) && !slices.Equal(w.appendTo([]byte(magic)), file) {
			t.Error("the file was accepted, but is not what its weights encode to")
		}
	})
}
