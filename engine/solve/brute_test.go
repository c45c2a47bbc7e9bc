package solve

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/internal/testtool"
)

// brute is the definition of a forced win, with no table, no order and no short cut.
type brute struct {
	variant *rules.Variant
	pos     rules.Position
	trail   rules.Trail
	army    rules.Army // the attacker's
}

func newBrute(problem Problem) *brute {
	b := &brute{variant: problem.Variant, pos: problem.Position.Clone(), army: problem.Position.State().Turn}
	b.trail.Push(b.pos.State())
	return b
}

func (b *brute) attacking() bool { return b.variant.Side(b.army).Has(b.pos.State().Turn) }

func isWinner(v *rules.Variant, places []int, army rules.Army) bool {
	for other, place := range places {
		if (place == 1) != v.Side(army).Has(rules.Army(other)) {
			return false
		}
	}
	return true
}

func (b *brute) after(m rules.Move, look func()) {
	b.trail.Push(b.pos.Make(m))
	look()
	b.pos.Unmake()
	b.trail.Pop()
}

func (b *brute) wins(n int) bool {
	if outcome := rules.Result(b.variant, b.pos, &b.trail); outcome.Over() {
		return isWinner(b.variant, outcome.Places, b.army)
	}
	melee, isMelee := b.pos.(rules.Melee)
	if n == 0 && (b.attacking() || !isMelee) || isMelee && melee.Survey().Living&b.variant.Side(b.army) == 0 {
		return false
	}
	attacking := b.attacking()
	for _, m := range rules.LegalMoves(b.variant, b.pos) {
		if b.winsAfter(m, n) == attacking {
			return attacking
		}
	}
	return !attacking
}

func (b *brute) winsAfter(m rules.Move, n int) (wins bool) {
	if b.attacking() {
		n--
	}
	b.after(m, func() { wins = n >= 0 && b.wins(n) })
	return wins
}

// lengths returns each move after which the attacker wins within n, with the least n that will do.
func (b *brute) lengths(n int) map[rules.Move]int {
	lengths := map[rules.Move]int{}
	for _, m := range rules.LegalMoves(b.variant, b.pos) {
		for length := n; length >= 0 && b.winsAfter(m, length); length-- {
			lengths[m] = length
		}
	}
	return lengths
}

// check compares some moves, and all that follows them, with the truth.
func (b *brute) check(t *testing.T, plays []Play, n int, whole bool) {
	t.Helper()
	want := b.lengths(n)
	if whole && len(plays) != len(want) {
		t.Fatalf("%s: %d moves win in %d, not %+v", b.pos.FEN(), len(want), n, plays)
	}
	for _, play := range plays {
		if length, wins := want[play.move]; !wins || length != play.Mate {
			t.Fatalf("%s: %s wins in %d (%v), not %d", b.pos.FEN(), play.Move, length, wins, play.Mate)
		}
		left := play.Mate
		if b.attacking() {
			left--
		}
		if len(play.Replies) > 0 {
			b.after(play.move, func() { b.check(t, play.Replies, left, b.attacking() || len(play.Replies) > 1) })
		}
	}
}

func (b *brute) checkTries(t *testing.T, tries []Play, n int) {
	t.Helper()
	for _, m := range rules.LegalMoves(b.variant, b.pos) {
		var refutations []rules.Move
		b.after(m, func() {
			if rules.Result(b.variant, b.pos, &b.trail).Over() || b.attacking() {
				return
			}
			for _, reply := range rules.LegalMoves(b.variant, b.pos) {
				if len(refutations) < 2 && !b.winsAfter(reply, n-1) {
					refutations = append(refutations, reply)
				}
			}
		})
		i := slices.IndexFunc(tries, func(try Play) bool { return try.move == m })
		if (i >= 0) != (len(refutations) == 1) || i >= 0 && tries[i].Replies[0].move != refutations[0] {
			t.Fatalf("%s: %+v is refuted by %v, but the tries are %+v", b.pos.FEN(), b.pos.Describe(m), refutations, tries)
		}
	}
}

// endings plays random games from a position, and returns some positions from just before their ends.
func endings(t *testing.T, variant, fen string, games, back int) (fens []string) {
	t.Helper()
	start := problemOf(t, variant, fen, 1)
	random := rand.New(rand.NewPCG(1, 2))
	for range games {
		b := newBrute(start)
		var line []string
		for len(line) < 400 && !rules.Result(b.variant, b.pos, &b.trail).Over() {
			moves := rules.LegalMoves(b.variant, b.pos)
			line = append(line, b.pos.FEN())
			b.trail.Push(b.pos.Make(moves[random.IntN(len(moves))]))
		}
		fens = append(fens, line[max(len(line)-back, 0):]...)
	}
	return fens
}

const (
	twoArmies   = "1gK2/4/4/4/12/12/12/rR10rR/4/4/4/rQrK2 r - - 0 1"
	threeArmies = "1gK2/4/4/4/11oK/12/12/rR1rA9/4/4/4/rQrK2 r - - 0 1"
	fourArmies  = "1gK1gQ/4/4/4/11oK/bK11/2rQ9/12/4/4/4/rRrK2 r - - 0 1"
)

func TestAgainstBruteForce(t *testing.T) {
	testtool.Lengthy(t)
	for _, c := range []struct {
		variant, fen      string
		games, back, mate int
	}{
		{"vesquj", "", 12, 5, 3},
		{"vesquj", "2p3/1s4/6/6/4S1/2PB2 w", 10, 7, 4}, // won by leaving no move
		{"chess", "", 40, 3, 2},
		{"chess", "4k3/P6p/8/6P1/8/8/8/R3K2R w KQ - 0 1", 8, 4, 3},
		{"chess", "7k/8/5K2/8/8/8/P7/3Q4 w - - 94 1", 12, 5, 3}, // near the fifty-move rule
		{"meggido", meggidoEnding, 6, 3, 2},
		{"fivequarters", twoArmies, 6, 4, 2},
		{"fivequarters", threeArmies, 6, 4, 2},
		{"fivequarters+teams", fourArmies, 8, 4, 1},
		{"fivequarters+handicap", fourArmies, 8, 3, 1},
		{"fivequarters+bishogi", strings.Replace(threeArmies, "rA", "rQ", 1), 8, 4, 1},
		{"fivequarters+ring", strings.Replace(fourArmies, "r - -", "r - c6", 1), 8, 3, 1},
	} {
		solved := 0
		for i, fen := range endings(t, c.variant, c.fen, c.games, c.back) {
			problem := problemOf(t, c.variant, fen, c.mate)
			solution, err := Solve(t.Context(), problem, Options{Threads: 1 + i%3, Hash: 1})
			if err != nil {
				t.Fatal(err)
			}
			b := newBrute(problem)
			b.check(t, solution.Keys, c.mate, true)
			b.checkTries(t, solution.Tries, c.mate)
			if solution.Text() != "" && solution.Verdict != NoSolution {
				solved++
			}
		}
		if solved == 0 {
			t.Errorf("%s from %q: no position has a mate", c.variant, c.fen)
		}
	}
}

// forces plays a Conference out in full, with every proposal and every vote.
func forces(g *engine.Game, army rules.Army, n int) bool {
	v := g.Variant().Rules()
	side := v.Side(army)
	if outcome := g.Outcome(); outcome.Over() {
		return isWinner(v, outcome.Places, army)
	}
	attacking := side.Has(rules.Army(g.Turn()))
	if attacking && g.Decision() != engine.ToVote {
		n--
	}
	if n < 0 || side&^g.Scene().Fallen == 0 {
		return false
	}
	for _, move := range g.LegalMoves() {
		_ = g.Play(move) // it is legal
		wins := forces(g, army, n)
		_ = g.Undo()
		if wins == attacking {
			return attacking
		}
	}
	return !attacking
}

func TestConferenceAgainstBruteForce(t *testing.T) {
	testtool.Lengthy(t)
	for _, fen := range []string{"gK3/4/4/4/12/12/12/12/4/4/4/1rKrR1 r - - 0 1", "gK3/4/4/4/11oK/12/12/12/4/4/4/1rKrQ1 r - - 0 1"} {
		verdicts := map[Verdict]int{}
		for _, fen := range endings(t, "fivequarters", fen, 10, 3) {
			problem := problemOf(t, "fivequarters+conference", fen, 1)
			solution, err := Solve(t.Context(), problem, Options{Threads: 1, Hash: 1})
			if err != nil {
				t.Fatal(err)
			}
			verdicts[solution.Verdict]++
			v, _ := engine.FindVariant("fivequarters+conference")
			g, _ := engine.NewGameFromFEN(v, fen)
			isKey := func(move string) bool {
				return slices.ContainsFunc(solution.Keys, func(key Play) bool { return key.Move == move })
			}
			army := rules.Army(g.Turn())
			for _, proposal := range g.LegalMoves() {
				first, second, paired := strings.Cut(string(proposal), ",")
				_ = g.Play(proposal) // it is legal
				if wins := forces(g, army, 0); wins != (isKey(first) && (!paired || isKey(second))) {
					t.Fatalf("%s: %s wins: %v, but\n%s", fen, proposal, wins, solution.Text())
				}
				_ = g.Undo()
			}
		}
		if len(verdicts) < 2 {
			t.Errorf("%s: the verdicts are all alike: %v", fen, verdicts)
		}
	}
}
