package paranoid

import (
	"math/rand/v2"
	"testing"

	"oddboard/engine/search"
)

func TestAGlanceDoubtsOnlyWhatIsFeared(t *testing.T) {
	g := glance{score: 100, doubt: 4}
	for deep, want := range map[int]int{900: 900, 100: 100, -300: 0, search.Mate - 5: search.Mate - 5, 6 - search.Mate: 6 - search.Mate} {
		if got := g.temper(deep); got != want {
			t.Errorf("%d is tempered to %d, want %d", deep, got, want)
		}
	}
}

// TestATemperedWindowLosesNothing checks what lets alpha-beta prune below a tempered root.
func TestATemperedWindowLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	score := func(most int) int {
		if random.IntN(2) == 0 {
			most = 20 // so that scores often meet
		}
		return random.IntN(2*most+1) - most
	}
	for range 100_000 {
		g, deep, bar := glance{score(maxMeleeEval), 1 + random.IntN(16)}, score(search.Mate), score(search.Infinity)
		if reaches := g.temper(deep) >= bar; reaches != (deep >= g.needs(bar)) {
			t.Fatalf("%+v tempers %d to %d, but needs %d to reach %d", g, deep, g.temper(deep), g.needs(bar), bar)
		}
	}
}
