package selfplay

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/eval"
	"oddboard/eval/corpus"
	"oddboard/internal/testtool"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func small(t testing.TB, variant string) Config {
	c := DefaultConfig()
	c.Variant = must(engine.FindVariant(variant)).Rules()
	c.Scorer = eval.HandWritten(c.Variant)
	c.Games, c.Nodes, c.MaxMoves, c.Concurrency = 6, 50, 20, 1
	c.Path = filepath.Join(t.TempDir(), "test.games")
	return c
}

// written runs self-play and returns the file.
func written(t *testing.T, c Config) []byte {
	t.Helper()
	if err := Run(t.Context(), c, io.Discard); err != nil {
		t.Fatal(err)
	}
	return must(os.ReadFile(c.Path))
}

func gamesIn(data []byte) (games []*corpus.Game) {
	for reader := must(corpus.NewReader(bytes.NewReader(data))); ; {
		game, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return games
		}
		games = append(games, must(game, err))
	}
}

func TestEveryGameReplays(t *testing.T) {
	testtool.Lengthy(t)
	names := []string{"fivequarters+teams+bishogi", "fivequarters-pawnless+ring+conference"}
	for _, v := range engine.Variants() {
		names = append(names, v.Name())
	}
	for _, name := range names {
		c := small(t, name)
		c.Games, c.MaxMoves = 2, 8
		resolver, scored := corpus.NewResolver(c.Variant), 0
		games := gamesIn(written(t, c))
		for _, game := range games {
			line, err := resolver.Resolve(game)
			scored += len(line.Scores)
			if err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
		if len(games) != c.Games || scored == 0 {
			t.Errorf("%s: %d games with %d scores", name, len(games), scored)
		}
	}
}

func TestResultsFollowScores(t *testing.T) {
	c := small(t, "vesquj")
	c.Games, c.MaxMoves = 60, 200
	resolver, agreed := corpus.NewResolver(c.Variant), 0
	for _, game := range gamesIn(written(t, c)) {
		leader, pos, line := rules.White, c.Variant.Start(), must(resolver.Resolve(game))
		line.Replay(pos, func(_ rules.Move, score int) {
			leader = pos.State().Turn
			if score < 0 {
				leader = leader.Other()
			}
		})
		if game.Places[leader] == 1 {
			agreed++
		}
	}
	if agreed < c.Games*2/3 {
		t.Errorf("the side that led last lost %d of %d games", c.Games-agreed, c.Games)
	}
}

func TestConcurrencyAndShardsChangeNoGame(t *testing.T) {
	whole := written(t, small(t, "vesquj"))
	c := small(t, "vesquj")
	c.Concurrency = 3
	if !bytes.Equal(written(t, c), whole) {
		t.Error("three games at once wrote another file")
	}
	games, total := gamesIn(whole), 0
	for shard := 1; shard <= 4; shard++ {
		c := small(t, "vesquj")
		c.Shard, c.Shards = shard, 4
		for i, game := range gamesIn(written(t, c)) {
			if total++; !bytes.Equal(game.Encode(), games[4*i+shard-1].Encode()) {
				t.Errorf("game %d of shard %d differs", i, shard)
			}
		}
	}
	if total != len(games) {
		t.Errorf("the shards have %d games of %d", total, len(games))
	}
}

func TestResumeMendsAnyCut(t *testing.T) {
	testtool.Lengthy(t)
	c := small(t, "vesquj")
	c.Games, c.Resume = 3, true
	whole := written(t, c)
	for size := 0; size <= len(whole); size += 13 {
		for _, zeros := range []int{0, 40} {
			if zeros > 0 && size < len(c.header().Encode()) {
				continue
			}
			must(0, os.WriteFile(c.Path, slices.Concat(whole[:size], make([]byte, zeros)), 0o666))
			if !bytes.Equal(written(t, c), whole) {
				t.Fatalf("resuming from %d bytes and %d zeros wrote another file", size, zeros)
			}
		}
	}
}

func TestInterruptionLeavesAFileToResume(t *testing.T) {
	c := small(t, "vesquj")
	whole := written(t, small(t, "vesquj"))
	ctx, cancel := context.WithCancel(t.Context())
	interrupted, searches := c, 0
	interrupted.Scorer.NewEvaluator = func(pos rules.Position) rules.Evaluator {
		if searches++; searches == 40 {
			cancel()
		}
		return c.Scorer.NewEvaluator(pos)
	}
	if err := Run(ctx, interrupted, io.Discard); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	c.Resume = true
	if !bytes.Equal(written(t, c), whole) {
		t.Error("the resumed file differs")
	}
}

func TestRefusalsLeaveTheFileAlone(t *testing.T) {
	c := small(t, "vesquj")
	whole := written(t, c)
	damaged := slices.Clone(whole)
	damaged[len(c.header().Encode())+1]++ // the first game's length
	for want, refusal := range map[string]struct {
		content []byte
		change  func(*Config)
	}{
		"already exists":         {whole, func(c *Config) { c.Resume = false }},
		"--seed 1, not --seed 2": {whole, func(c *Config) { c.Seed = 2 }},
		"not the evaluation new": {whole, func(c *Config) { c.Scorer.Name = "new" }},
		"game 1, at byte":        {damaged, func(*Config) {}},
		"does not start like":    {[]byte("notes\n"), func(*Config) {}},
	} {
		changed := c
		changed.Resume = true
		refusal.change(&changed)
		must(0, os.WriteFile(c.Path, refusal.content, 0o666))
		if err := Run(t.Context(), changed, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if !bytes.Equal(must(os.ReadFile(c.Path)), refusal.content) {
			t.Errorf("%s: the file changed", want)
		}
	}
}

func TestTwoRunsCannotShareAFile(t *testing.T) {
	c := small(t, "vesquj")
	c.Resume = true
	first := must(openFile(&c, io.Discard))
	err := Run(t.Context(), c, io.Discard)
	if must(0, first.disk.Close()); err == nil || !strings.Contains(err.Error(), "still going") {
		t.Errorf("got %v", err)
	}
}

func TestARepeatedGameCountsOnce(t *testing.T) {
	c, seen := small(t, "vesquj"), new(Seen)
	arena := must(NewArena(2, c.Variant.Players(), c.Nodes))
	var repeats []bool
	for _, numbers := range [][]int{{1, 2, 1}, {3, 2}} {
		var rounds []Round
		for _, number := range numbers {
			rounds = append(rounds, Round{Format: c.Format, Number: number, Challenger: c.Scorer, Holder: c.Scorer})
		}
		for _, result := range must(arena.Play(t.Context(), rounds, seen)) {
			repeats = append(repeats, result.Repeat)
		}
	}
	if want := []bool{false, false, true, false, true}; !slices.Equal(repeats, want) {
		t.Errorf("got %v, want %v", repeats, want)
	}
}

func TestASlowerEvaluationPaysForItsTime(t *testing.T) {
	c := small(t, "vesquj")
	c.Strict, c.Nodes = true, 200
	slow := c.Scorer
	slow.NewEvaluator = func(pos rules.Position) rules.Evaluator {
		for range 3000 {
			pos.FEN() // many times the work of the search
		}
		return c.Scorer.NewEvaluator(pos)
	}
	arena, round := must(NewArena(1, c.Variant.Players(), c.Nodes)), Round{Format: c.Format, Challenger: slow, Holder: c.Scorer}
	round.Lag = must(arena.Lag(t.Context(), round))
	round.Challenger, round.MaxMoves = c.Scorer, 100
	rounds, wins := slices.Repeat([]Round{round}, 100), 0.0
	for i := range rounds {
		rounds[i].Number = i
	}
	for _, result := range must(arena.Play(t.Context(), rounds, new(Seen))) {
		wins += result.Wins
	}
	if round.Lag < 0.5 || wins > 80 {
		t.Errorf("with a lag of %.2f it won %v of 200 games", round.Lag, wins)
	}
}

func BenchmarkSelfPlay(b *testing.B) {
	for _, name := range []string{"vesquj", "meggido"} {
		b.Run(name, func(b *testing.B) {
			c, positions := small(b, name), 0
			c.Nodes, c.MaxMoves = 500, 100
			p := must(newPlayers(1, c.Nodes))[0]
			p.Scorer = c.Scorer
			for number := 0; b.Loop(); number++ {
				g := c.open(b.Context(), number, p)
				g.playOut(b.Context(), []*player{p, p})
				positions += g.record.Scored()
			}
			b.ReportMetric(float64(positions)/b.Elapsed().Seconds(), "positions/s")
		})
	}
}

func TestVariedGamesStartUnbalancedOrWithThreeArmies(t *testing.T) {
	c := small(t, "fivequarters-pawnless")
	c.Varied, c.OpeningMoves = true, 1
	judge := must(newPlayers(1, c.Nodes))[0]
	var fallen, long, enterprising int
	const games = 200
	for number := range games {
		g := c.open(t.Context(), number, judge)
		fallen += 4 - g.pos.(rules.Melee).Survey().Living.Count()
		long, enterprising = long+min(g.trail.Len()/20, 1), enterprising+g.enterprising.Count()
	}
	if fallen < games/10 || fallen > 3*games/4 || long < games/4 || long > 3*games/4 || enterprising < games/4 || enterprising > games {
		t.Errorf("%d armies fell, %d openings were long and %d armies enterprising", fallen, long, enterprising)
	}
}

func TestALeagueTakesSeatsInSomeGames(t *testing.T) {
	for name, path := range map[string]string{"vesquj": "vesquj.v1.nnue", "fivequarters": "fivequarters.v1.nnue"} {
		c := small(t, name)
		c.Games, c.MaxMoves = 40, 4
		alone := gamesIn(written(t, c))
		c.League, c.Path = must(LoadLeague([]string{"../../testdata/formats/" + path}, must(engine.FindVariant(name))))[name], c.Path+"2"
		changed := 0
		for i, game := range gamesIn(written(t, c)) {
			if !bytes.Equal(game.Encode(), alone[i].Encode()) {
				changed++
			}
		}
		if changed == 0 || changed > c.Games/3 {
			t.Errorf("%s: the league changed %d games", name, changed)
		}
	}
	if _, err := LoadLeague([]string{"../../testdata/formats/chess.v1.nnue"}, must(engine.FindVariant("vesquj"))); err == nil {
		t.Error("a network of another game has joined the league")
	}
}
