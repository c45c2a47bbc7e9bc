package solve

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/defined/definedtest"
	"oddboard/eval"
	"oddboard/internal/testtool"
)

var (
	builtInGames = flag.Int("builtin.games", 2, "how many endings of each built-in game to hold against brute force")
	randomGames  = flag.Int("random.games", 40, "how many random definitions to hold against brute force")
	bruteBudget  = flag.Int("brute.budget", 3000, "how many moves brute force may try to find a position's keys")
)

// judge holds the solver and the engine against brute force.
type judge struct {
	*testing.T
	engine          *engine.Engine // keeps its table from position to position, as in a game
	positions, wins int
}

func newJudge(t *testing.T) *judge {
	t.Helper()
	return &judge{T: t, engine: engine.New(eval.For)}
}

func (j *judge) fail(g *engine.Game, format string, args ...any) {
	j.Helper()
	j.Fatalf("%s\n%s from %s after %v, at %s:\n%s", g.Variant().Definition(), g.Variant().Name(), g.StartFEN(), g.Moves(), g.FEN(), fmt.Sprintf(format, args...))
}

// differ fails, unless brute force has run out and does not know.
func (j *judge) differ(b *brute, format string, args ...any) {
	j.Helper()
	if b.budget >= 0 {
		j.fail(b.Game, format, args...)
	}
}

func (j *judge) gameAt(v engine.Variant, fen string) *engine.Game {
	j.Helper()
	g, err := engine.NewGameFromFEN(v, cmp.Or(fen, v.StartFEN()))
	if err != nil {
		j.Fatal(err)
	}
	return g
}

// endings judges the positions before the ends of some games. In each, one player looks two plies ahead. The
// others move at random, and in every second game often take their last move back, as that player then does too.
func (j *judge) endings(v engine.Variant, fen string, games, back int) {
	random := rand.New(rand.NewPCG(1, 2))
	for game := range games {
		g := j.gameAt(v, fen)
		var retreats [2]engine.Move
		for ply := 0; ply < 150 && !g.Outcome().Over(); ply++ {
			moves := g.LegalMoves()
			m := moves[random.IntN(len(moves))]
			switch {
			case game%2 == 1 && random.IntN(2) == 0 && slices.Contains(moves, retreats[ply%2]):
				m = retreats[ply%2]
			case g.Turn() == game/2%2 || len(v.Seats()) > 2: // among four a King may walk into check
				m = j.think(g, 1, engine.Limits{Depth: 2, Nodes: 500})[1].Line[0]
			}
			d, _ := g.Describe(m) // it is legal
			retreats[ply%2] = engine.Move(d.To.String() + d.From.String())
			_ = g.Play(m)
		}
		for enough := j.positions + back; j.positions < enough && g.Undo() == nil; {
			if g.Decision() != engine.ToVote {
				j.position(g)
			}
		}
	}
}

// position judges a game as it stands, and for the solver as a problem with no moves before it.
func (j *judge) position(g *engine.Game) {
	j.Helper()
	j.positions++
	j.goMate(g)
	j.scores(g)
	g = j.gameAt(g.Variant(), g.FEN())
	j.solution(g, g.Turn())
	if len(g.Variant().Seats()) == 2 {
		j.solution(g, 1-g.Turn())
	}
}

func (j *judge) solution(g *engine.Game, attacker int) {
	j.Helper()
	b := newBrute(g, attacker)
	n, want := b.deepest()
	if n == 0 || g.Outcome().Over() {
		return
	}
	b.budget = *bruteBudget
	problem, err := ReadProblem(g.Variant().Rules(), g.FEN(), n*(2*b.cost()-1))
	if err != nil {
		j.Fatal(err)
	}
	s, err := Solve(j.Context(), problem, Options{Threads: 1 + j.positions%3, Hash: 1})
	if err != nil {
		j.Fatal(err)
	}
	solvable := len(want) > 0
	switch {
	case !b.attacking():
		solvable = len(want) == len(g.LegalMoves())
		if len(s.Escapes) != len(g.LegalMoves())-len(want) || solvable && (s.Verdict == Sound) != (slices.Max(slices.Collect(maps.Values(want))) == n) {
			j.fail(g, "%v lose in %d, but\n%s", want, n, s.Text())
		}
		j.plays(b, s.Defences, want, solvable)
	case g.Variant().Rules().Conference:
		j.proposals(g, s, want)
	default:
		j.plays(b, s.Keys, want, true)
		j.tries(b, s.Tries, n)
	}
	if text := s.Text(); solvable == (s.Verdict == NoSolution) {
		j.fail(g, "%v win in %d, but\n%s", want, n, text)
	}
	if solvable {
		j.wins++
	}
}

// plays compares some moves, and all that follows them, with their true lengths.
func (j *judge) plays(b *brute, plays []Play, want map[engine.Move]int, whole bool) {
	j.Helper()
	if whole && len(plays) != len(want) {
		j.differ(b, "%v win, not %+v", want, plays)
	}
	for _, play := range plays {
		if length, wins := want[engine.Move(play.Move)]; !wins || length != play.Mate {
			j.differ(b, "%s wins in %d (%v), not %d", play.Move, length, wins, play.Mate)
		}
		left := play.Mate - b.cost()
		b.after(engine.Move(play.Move), func() {
			if len(play.Replies) > 0 {
				j.plays(b, play.Replies, b.lengths(left), b.attacking() || len(play.Replies) > 1)
			}
			if play.End != "" && play.End != b.Outcome().Reason {
				j.differ(b, "the game ends by %q, not %q", b.Outcome().Reason, play.End)
			}
		})
	}
}

func (j *judge) tries(b *brute, tries []Play, n int) {
	j.Helper()
	for _, m := range b.LegalMoves() {
		var refutations []engine.Move
		b.after(m, func() {
			if b.Outcome().Over() || b.attacking() {
				return
			}
			for _, reply := range b.LegalMoves() {
				if len(refutations) < 2 && !b.winsAfter(reply, n-1) {
					refutations = append(refutations, reply)
				}
			}
		})
		i := slices.IndexFunc(tries, func(try Play) bool { return try.Move == string(m) })
		if (i >= 0) != (len(refutations) == 1) || i >= 0 && tries[i].Replies[0].Move != string(refutations[0]) {
			j.differ(b, "%s is refuted by %v, but the tries are %+v", m, refutations, tries)
		}
	}
}

// proposals checks that those which win are just the pairs of keys.
func (j *judge) proposals(g *engine.Game, s Solution, want map[engine.Move]int) {
	j.Helper()
	isKey := func(move string) bool {
		return slices.ContainsFunc(s.Keys, func(key Play) bool { return key.Move == move })
	}
	for _, proposal := range g.LegalMoves() {
		first, second, paired := strings.Cut(string(proposal), ",")
		if _, wins := want[proposal]; wins != (isKey(first) && (!paired || isKey(second))) {
			j.fail(g, "%s wins: %v, but\n%s", proposal, wins, s.Text())
		}
	}
}

// think returns the last line of each rank.
func (j *judge) think(g *engine.Game, lines int, limits engine.Limits) map[int]engine.Progress {
	j.Helper()
	options := engine.DefaultOptions()
	options.Hash, options.MultiPV = 1, lines
	if err := j.engine.Configure(options); err != nil {
		j.Fatal(err)
	}
	found := map[int]engine.Progress{}
	search, err := j.engine.Go(g, limits, func(p engine.Progress) { found[p.Rank] = p })
	if err != nil {
		j.Fatal(err)
	}
	found[1] = search.Wait().Progress
	return found
}

// goMate asks for one line more than there are wins, and leaves the ordinary search no depth to spare, so that the prover has work.
func (j *judge) goMate(g *engine.Game) {
	j.Helper()
	b := newBrute(g, g.Turn())
	n, want := b.deepest()
	if n == 0 {
		return
	}
	lines, conference := min(len(want)+1, 40), g.Variant().Rules().Conference
	if conference {
		lines = 1
	}
	wins := 0
	for _, p := range j.think(g, lines, engine.Limits{Mate: n, Depth: 2*n - 1}) {
		if !p.Score.IsMate || p.Score.Mate < 1 || p.Score.Mate > n {
			continue
		}
		wins++
		if length, won := want[p.Line[0]]; !won || length > p.Score.Mate {
			j.fail(g, "go mate %d gives %v with %+v, but the wins are %v", n, p.Line, p.Score, want)
		}
	}
	if wins != min(len(want), lines) {
		j.fail(g, "go mate %d finds %d of %v", n, wins, want)
	}
}

// scores checks that a mate from the ordinary search is a proof, where brute force can tell.
func (j *judge) scores(g *engine.Game) {
	j.Helper()
	score := j.think(g, 1, engine.Limits{Depth: 5, Nodes: 3000})[1].Score
	attacker := g.Turn()
	if score.Mate < 0 {
		attacker = 1 - attacker
	}
	if !score.IsMate || score.Mate < 0 && len(g.Variant().Seats()) > 2 {
		return
	}
	if b := newBrute(g, attacker); !b.wins(max(score.Mate, -score.Mate)) {
		j.differ(b, "the search claims %+v", score)
	}
}

const (
	twoArmies   = "1gK2/4/4/4/12/12/12/rR10rR/4/4/4/rQrK2 r - - 0 1"
	threeArmies = "1gK2/4/4/4/11oK/12/12/rR1rA9/4/4/4/rQrK2 r - - 0 1"
	fourArmies  = "1gK1gQ/4/4/4/11oK/bK11/2rQ9/12/4/4/4/rRrK2 r - - 0 1"
)

// starts holds, for some games, positions from which random play is soon won. Any other starts from its opening.
var starts = map[string][]string{
	"vesquj":                  {"", "2p3/1s4/6/6/4S1/2PB2 w", "3p2/2s3/6/2S1b1/1M4/2P3 w - - 95 60"}, // the second is won by leaving no move
	"chess":                   {"4k3/P6p/8/6P1/8/8/8/R3K2R w KQ - 0 1", "7k/8/5K2/8/8/8/P7/3Q4 w - - 94 1"},
	"meggido":                 {meggidoEnding},
	"fivequarters":            {twoArmies, threeArmies, strings.Replace(twoArmies, "- 0", "- 92", 1)},
	"fivequarters+rivers":     {twoArmies},
	"fivequarters+teams":      {fourArmies},
	"fivequarters+handicap":   {fourArmies},
	"fivequarters+bishogi":    {strings.Replace(threeArmies, "rA", "rQ", 1)},
	"fivequarters+ring":       {strings.Replace(fourArmies, "r - -", "r - c6", 1), "bK2gK/4/4/4/12/1rP10/11oK/12/4/4/4/rK3 r - b7"},
	"fivequarters+conference": {"4/4/4/4/12/7rN4/10oBoB/7rN2oNoK/4/4/4/rK3 r", "gK3/4/4/4/11oK/12/12/12/4/4/4/1rKrQ1 r - - 0 1"},
}

func TestBuiltInGamesAgainstBruteForce(t *testing.T) {
	testtool.Lengthy(t)
	for _, v := range engine.Variants() {
		fens := starts[v.Name()]
		if fens == nil && len(v.Seats()) > 2 {
			continue // another array, with the same rules
		}
		t.Run(v.Name(), func(t *testing.T) {
			j := newJudge(t)
			if fens == nil {
				fens = []string{""}
			}
			for _, fen := range fens {
				j.endings(v, fen, *builtInGames, 3)
			}
			if j.wins == 0 {
				t.Errorf("none of %d positions was won", j.positions)
			}
		})
	}
}

func TestRandomDefinitionsAgainstBruteForce(t *testing.T) {
	testtool.Lengthy(t)
	j := newJudge(t)
	for seed := range uint64(*randomGames) {
		text := definedtest.Random(rand.New(rand.NewPCG(seed, 7)), 4, 5)
		for _, v := range engine.ReadVariants("", text).Variants() {
			j.endings(v, "", 2, 3)
		}
	}
	if j.wins < j.positions/5 {
		t.Errorf("only %d of %d positions were won", j.wins, j.positions)
	}
}
