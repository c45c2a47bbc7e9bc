// Package rulestest holds the tests that every game must pass. It serves the oddboard binary's tests.
package rulestest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/notation"
	"oddboard/engine/rules"
)

// Parse reads a FEN that must be good.
func Parse(tb testing.TB, v *rules.Variant, fen string) rules.Position {
	tb.Helper()
	pos, err := v.Parse(fen)
	if err != nil {
		tb.Fatalf("%s: %v", fen, err)
	}
	return pos
}

// Move reads a move that must be legal.
func Move(tb testing.TB, v *rules.Variant, pos rules.Position, text string) rules.Move {
	tb.Helper()
	m, err := notation.Parse(v, pos, rules.LegalMoves(v, pos), text)
	if err != nil {
		tb.Fatalf("%s: %v", pos.FEN(), err)
	}
	return m
}

// Playouts calls visit at every position of seeded random games of at most the given plies.
func Playouts(tb testing.TB, v *rules.Variant, fen string, games, plies int, visit func(pos rules.Position, legal []rules.Move)) {
	tb.Helper()
	for game := range games {
		random := rand.New(rand.NewPCG(uint64(game), 1))
		pos := Parse(tb, v, fen)
		for range plies {
			legal := rules.LegalMoves(v, pos)
			visit(pos, legal)
			if len(legal) == 0 {
				break
			}
			pos.Make(legal[random.IntN(len(legal))])
		}
	}
}

// Properties checks the contract of rules.Position along seeded random games from a FEN.
func Properties(t *testing.T, v *rules.Variant, fen string, games, plies int) {
	t.Helper()
	checker := newChecker(t, v)
	Playouts(t, v, fen, games, plies, checker.check)
	for kind, lead := range checker.forecasts {
		if lead < 0 {
			t.Errorf("%s: LikelyKey is wrong for most moves of the kind %+v", fen, kind)
		}
	}
}

// Contract returns what Properties checks at each position, for games too short or odd to judge LikelyKey by.
func Contract(t *testing.T, v *rules.Variant) func(rules.Position, []rules.Move) {
	return newChecker(t, v).check
}

// Seed is a FEN for FuzzFEN to start from, with the index of its variant.
type Seed struct {
	Variant int
	FEN     string
}

// FuzzFEN checks that whatever one of the variants accepts as a FEN is a position that keeps the contract.
func FuzzFEN(f *testing.F, variants []*rules.Variant, seeds ...Seed) {
	f.Helper()
	for i, v := range variants {
		f.Add(uint8(i), v.StartFEN)
	}
	for _, seed := range seeds {
		f.Add(uint8(seed.Variant), seed.FEN)
	}
	f.Fuzz(func(t *testing.T, variant uint8, text string) {
		v := variants[int(variant)%len(variants)]
		if pos, err := v.Parse(text); err == nil {
			newChecker(t, v).check(pos, rules.LegalMoves(v, pos))
		}
	})
}

// BenchmarkPerft reports the lines counted a second from the opening position.
func BenchmarkPerft(b *testing.B, v *rules.Variant, depth int) {
	b.Helper()
	pos := Parse(b, v, v.StartFEN)
	var lines uint64
	for b.Loop() {
		lines += rules.Perft(b.Context(), v, pos, depth)
	}
	b.ReportMetric(float64(lines)/b.Elapsed().Seconds(), "lines/s")
}

// sampleSize is how many moves of a position get the slow checks.
const sampleSize = 6

type checker struct {
	t       *testing.T
	variant *rules.Variant
	random  *rand.Rand
	strays  [256]rules.Move // moves of other positions, as a hash table or a killer slot would offer

	forecasts map[moveKind]int // the right ones less the wrong
}

type moveKind struct{ drop, capture bool }

func newChecker(t *testing.T, v *rules.Variant) *checker {
	return &checker{t: t, variant: v, random: rand.New(rand.NewPCG(2, 2)), forecasts: map[moveKind]int{}}
}

func (c *checker) check(pos rules.Position, legal []rules.Move) {
	c.checkFEN(pos)
	c.checkStages(pos, legal)
	c.checkLegal(pos, legal)
	c.checkMates(pos, legal)
	fen, state := pos.FEN(), pos.State()
	for range min(sampleSize, len(legal)) {
		m := legal[c.random.IntN(len(legal))]
		c.strays[c.random.IntN(len(c.strays))] = m
		c.checkNotation(pos, legal, m)
		c.tallyForecast(pos, m)
		if after := pos.Make(m); after != pos.State() {
			c.t.Fatalf("%s: Make returned %+v, State %+v", pos.FEN(), after, pos.State())
		}
		pos.Unmake()
	}
	if !state.Is(rules.InCheck | rules.Decided) {
		if _, passed := pos.MakeNull(); passed {
			c.checkFEN(pos)
			pos.Unmake()
		}
	}
	if pos.FEN() != fen || pos.State() != state {
		c.t.Fatalf("%s: after Make and Unmake it is %s", fen, pos.FEN())
	}
}

// checkMates asks a game of two for every check as well, since few positions have a mate.
func (c *checker) checkMates(pos rules.Position, legal []rules.Move) {
	generator, is := pos.(rules.Checker)
	if !is {
		return
	}
	room := make([]rules.Move, c.variant.MaxMoves)
	written, mover := slices.Clone(room[:generator.GenerateMates(room)]), pos.State().Turn
	for _, m := range written {
		if !slices.Contains(legal, m) {
			c.t.Fatalf("%s: the mate %#x is not legal", pos.FEN(), m)
		}
	}
	_, isMelee := pos.(rules.Melee)
	for _, m := range legal {
		if slices.Contains(written, m) {
			continue
		}
		state := pos.Make(m)
		replies := room[:pos.Generate(rules.AllMoves, room)]
		wins := state.Is(rules.InCheck) || len(replies) == 0 && c.variant.WithoutMoves(state) == rules.Loss
		if isMelee {
			wins = len(replies) > 0 && !slices.ContainsFunc(replies, func(reply rules.Move) bool {
				defer pos.Unmake()
				after := pos.Make(reply)
				return !after.Is(rules.Decided) || after.Turn != mover
			})
		}
		if pos.Unmake(); wins {
			c.t.Fatalf("%s: %s is not among the mates", pos.FEN(), name(pos, m))
		}
	}
}

// tallyForecast counts, since a wrong key is allowed now and then, and shows only as lost speed.
func (c *checker) tallyForecast(pos rules.Position, m rules.Move) {
	forecaster, ok := pos.(rules.Forecaster)
	if !ok {
		return
	}
	kind, likely := moveKind{m.IsDrop(), pos.Describe(m).Capture}, forecaster.LikelyKey(m)
	if pos.Make(m).Key == likely {
		c.forecasts[kind]++
	} else {
		c.forecasts[kind]--
	}
	pos.Unmake()
}

// checkFEN also shows that the incremental hash equals one made afresh.
func (c *checker) checkFEN(pos rules.Position) {
	fen := pos.FEN()
	if !strings.HasSuffix(fen, fmt.Sprint(" ", pos.Round())) {
		c.t.Fatalf("%s is in round %d", fen, pos.Round())
	}
	copies := []rules.Position{pos.Clone(), Parse(c.t, c.variant, fen)}
	if pos.State().Is(rules.Passed) { // no FEN tells of that
		copies = copies[:1]
	}
	for _, other := range copies {
		if other.FEN() != fen || other.State() != pos.State() {
			c.t.Fatalf("%s with %+v came back as %s with %+v", fen, pos.State(), other.FEN(), other.State())
		}
	}
}

func (c *checker) checkStages(pos rules.Position, legal []rules.Move) {
	var staged []rules.Move
	room := make([]rules.Move, c.variant.MaxMoves)
	for _, stage := range []rules.Stages{rules.NoisyMoves, rules.QuietMoves, rules.Drops} {
		for _, m := range room[:pos.Generate(stage, room)] {
			if m.IsNoisy() != (stage == rules.NoisyMoves) || m.IsDrop() != (stage == rules.Drops) ||
				m == rules.NoMove || int(m.To()) >= c.variant.Cells || int(m.Piece()) >= c.variant.Pieces {
				c.t.Fatalf("%s: %s (%#x) does not belong in stage %d", pos.FEN(), name(pos, m), m, stage)
			}
			staged = append(staged, m)
		}
	}
	slices.Sort(staged)
	if !slices.Equal(slices.Compact(staged), slices.Sorted(slices.Values(legal))) {
		c.t.Fatalf("%s: the stages do not add up to the %d legal moves", pos.FEN(), len(legal))
	}
}

func (c *checker) checkLegal(pos rules.Position, legal []rules.Move) {
	for _, m := range legal {
		if !pos.Legal(m) {
			c.t.Fatalf("%s: Legal refuses %s", pos.FEN(), name(pos, m))
		}
	}
	for _, m := range c.strays {
		if m != rules.NoMove && pos.Legal(m) && !slices.Contains(legal, m) {
			c.t.Fatalf("%s: Legal accepts %s (%#x)", pos.FEN(), name(pos, m), m)
		}
	}
}

func (c *checker) checkNotation(pos rules.Position, legal []rules.Move, m rules.Move) {
	for _, text := range []string{name(pos, m), notation.SAN(c.variant, pos, legal, m)} {
		if got, err := notation.Parse(c.variant, pos, legal, text); got != m {
			c.t.Fatalf("%s: %s does not read back as %s: %v", pos.FEN(), text, name(pos, m), err)
		}
	}
}

func name(pos rules.Position, m rules.Move) string { return notation.Coordinates(pos.Describe(m)) }
