package learn

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"oddboard/bench/selfplay"
	"oddboard/engine"
	"oddboard/eval"
	"oddboard/internal/testtool"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func small(t *testing.T, variants ...string) Config {
	c := Config{Dir: t.TempDir(), Generations: 1, Nodes: 40, Games: 60, Seed: 1, Concurrency: 1}
	for _, name := range variants {
		c.Variants = append(c.Variants, must(engine.FindVariant(name)))
	}
	return c
}

// learnt runs the loop, and returns the folder's state with what was printed.
func learnt(t *testing.T, c Config) (s state, printed string) {
	t.Helper()
	var progress strings.Builder
	if err := Run(t.Context(), c, &progress); err != nil {
		t.Fatalf("%v, after\n%s", err, &progress)
	}
	must(0, s.load(filepath.Join(c.Dir, stateName)))
	return s, progress.String()
}

func contentOf(c Config, name string) []byte { return must(os.ReadFile(filepath.Join(c.Dir, name))) }

func TestAWinnerIsKeptAndPlaysTheNextGeneration(t *testing.T) {
	testtool.Lengthy(t)
	c := small(t, "vesquj")
	weak := must(eval.BuiltInWeights(c.Variants[0].Rules()))
	for i := range weak.Heads {
		weak.Heads[i] /= 64 // little but noise is left
	}
	c.From, c.Games, c.Generations = filepath.Join(t.TempDir(), "weak.nnue"), 1000, 1
	must(0, os.WriteFile(c.From, weak.Encode(), 0o666))
	s, printed := learnt(t, c)
	if s.best() == nil || !bytes.Equal(contentOf(c, bestName), contentOf(c, "gen-001.nnue")) || !strings.Contains(printed, "kept") {
		t.Fatalf("the candidate was not kept:\n%s", printed)
	}

	c.Games, c.Generations = 20, 2
	learnt(t, c)
	options := engine.DefaultOptions()
	options.EvalFile = filepath.Join(c.Dir, "gen-001.nnue")
	winner := must(must(eval.For(options)).Scorer(c.Variants[0])).Name
	if !bytes.Contains(contentOf(c, "gen-002-vesquj.games"), []byte(winner)) {
		t.Errorf("the second generation was not played by %s", winner)
	}
}

func TestTheRecipesAreThoseThatMadeTheShippedNetworks(t *testing.T) {
	flag := regexp.MustCompile(`--(opening-moves|max-moves|hidden|epochs|rate|batch|decay|foresight|huber|result-weight) \d+(\.\d+)?`)
	for _, game := range []string{"vesquj", "meggido", "chess"} {
		v := must(engine.FindVariant(game)).Rules()
		recipe, record := eval.ProfileOf(v).Recipe, string(must(os.ReadFile("../../eval/networks/"+game+".txt")))
		want := map[string]string{"huber": "--huber 1", "result-weight": "--result-weight 0", "hidden": fmt.Sprint("--hidden ", must(eval.BuiltInWeights(v)).Hidden)}
		for _, found := range slices.Backward(flag.FindAllStringSubmatch(record, -1)) {
			want[found[1]] = found[0]
		}
		got := fmt.Sprintf("--opening-moves %d --max-moves %d %s", recipe.OpeningMoves, recipe.MaxMoves, flags(trainingConfig(recipe, nil, 1e6)))
		for _, found := range flag.FindAllStringSubmatch(got, -1) {
			if found[0] != want[found[1]] {
				t.Errorf("%s has %s, and was made with %q", game, found[0], want[found[1]])
			}
		}
		if !regexp.MustCompile(fmt.Sprintf(`(?m)^[\d,]+ +%d `, recipe.Nodes)).MatchString(record) {
			t.Errorf("%s had no games of %d nodes", game, recipe.Nodes)
		}
	}
}

func TestADeepGenerationRefinesTheBestOnItsOwnGames(t *testing.T) {
	c := small(t, "vesquj")
	learnt(t, c)
	c.Time, c.Deep, c.Generations, c.Games = time.Hour, time.Hour, 2, 160
	s, printed := learnt(t, c)
	if g := s.current(); !g.Deep || !g.isOver() || g.Nodes != 400 || g.AllGames > 40 || len(contentOf(c, "deep-002-vesquj.games")) == 0 ||
		!strings.Contains(printed, "--result-weight 0.3") {
		t.Errorf("%+v, after\n%s", g, printed)
	}
}

func TestTheDeepStageIsTheLastQuarterOfALongRun(t *testing.T) {
	for _, c := range []struct {
		time, left time.Duration
		deep       bool
	}{{0, 0, false}, {time.Hour, time.Minute, false}, {4 * time.Hour, 2 * time.Hour, false}, {4 * time.Hour, 59 * time.Minute, true}} {
		r := &run{Config: small(t, "vesquj"), deadline: time.Now().Add(c.left)}
		r.Time, r.profile = c.time, eval.ProfileOf(r.Variants[0].Rules())
		r.Deep, r.folder = r.DefaultDeep(), &folder{dir: r.Dir}
		if must(0, r.begin()); r.state.current().Deep != c.deep {
			t.Errorf("%+v: got %+v", c, r.state.current())
		}
	}
}

func TestALoserIsNotKept(t *testing.T) {
	c := small(t, "vesquj")
	c.From = FromNothing // sixty games cannot teach as much as the hand-written evaluation knows
	s, printed := learnt(t, c)
	if _, err := os.Stat(filepath.Join(c.Dir, bestName)); err == nil || s.current().Stage != rejected {
		t.Errorf("a best network was saved:\n%s", printed)
	}
}

func TestShardsFromElsewhereAreLearntFrom(t *testing.T) {
	c := small(t, "vesquj")
	must(0, os.Mkdir(filepath.Join(c.Dir, "elsewhere"), 0o777))
	for name, variant := range map[string]string{"elsewhere/good.games": "vesquj", "chess.games": "chess"} {
		shard := selfplay.DefaultConfig()
		shard.Variant, shard.Path = must(engine.FindVariant(variant)).Rules(), filepath.Join(c.Dir, name)
		shard.Scorer, shard.Games, shard.Nodes, shard.MaxMoves = eval.HandWritten(shard.Variant), 100, 20, 10
		must(0, selfplay.Run(t.Context(), shard, io.Discard))
	}
	must(0, os.WriteFile(filepath.Join(c.Dir, "junk.games"), []byte("no games here"), 0o666))
	s, printed := learnt(t, c)
	if all := s.current().AllGames; all < 140 || all > 160 {
		t.Errorf("it learnt from %d games, of 60 and a shard of 100", all)
	}
	for _, want := range []string{"chess.games: it is of chess", "junk.games: it does not start like"} {
		if !strings.Contains(printed, want) {
			t.Errorf("no %q in\n%s", want, printed)
		}
	}
}

func TestFormsShareANetwork(t *testing.T) {
	testtool.Lengthy(t)
	c := small(t, "fivequarters-pawnless+teams", "fivequarters-pawnless-great+teams")
	c.Games, c.Nodes = 24, 10
	learnt(t, c)
	options := engine.DefaultOptions()
	options.EvalFile = filepath.Join(c.Dir, "gen-001.nnue")
	for _, v := range c.Variants {
		if _, err := must(eval.For(options)).Scorer(v); err != nil {
			t.Error(err)
		}
	}
}

func TestChessAndChess960ShareANetwork(t *testing.T) {
	testtool.Lengthy(t)
	for _, forms := range [][]string{{"chess", "fischerandom"}, {"fischerandom", "chess"}} {
		c := small(t, forms...)
		learnt(t, c)
		c.Generations = 2 // this run reads the folder
		if s, printed := learnt(t, c); s.current().AllGames < 140 || strings.Contains(printed, ".games: ") {
			t.Errorf("%v: it learnt from %d games of 150, after\n%s", forms, s.current().AllGames, printed)
		}
		options := engine.DefaultOptions()
		options.EvalFile = filepath.Join(c.Dir, "gen-002.nnue")
		for _, v := range c.Variants {
			if _, err := must(eval.For(options)).Scorer(v); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestTheTimeEndsARunWithoutAnError(t *testing.T) {
	c := small(t, "vesquj")
	c.Generations, c.Games, c.Time = 0, 1e6, 100*time.Millisecond
	if _, printed := learnt(t, c); !strings.Contains(printed, "The time is up") {
		t.Errorf("it says:\n%s", printed)
	}
}

func TestAKilledRunEndsAsIfItNeverWas(t *testing.T) {
	program := testtool.Oddboard(t)
	whole, killed := small(t, "vesquj"), small(t, "vesquj")
	whole.Games, whole.Generations, killed.Games, killed.Generations = 300, 2, 300, 2
	want, _ := learnt(t, whole)
	for _, at := range []string{"1: self-play", "epoch 2/", "1: a match", "2: self-play", "2: a match"} {
		cmd := exec.CommandContext(t.Context(), program, "learn", "--dir", killed.Dir, "--generations=2", "--nodes=40", "--games=300", "--seed=1", "--concurrency=1")
		lines := bufio.NewScanner(must(cmd.StdoutPipe()))
		must(0, cmd.Start())
		for lines.Scan() {
			if strings.Contains(lines.Text(), at) {
				break
			}
		}
		_, _ = cmd.Process.Kill(), cmd.Wait() // it may have finished first
	}
	got, _ := learnt(t, killed)
	for _, name := range []string{"gen-001-vesquj.games", "gen-002.nnue", bestName} {
		if !bytes.Equal(contentOf(killed, name), contentOf(whole, name)) {
			t.Errorf("%s differs", name)
		}
	}
	if len(got.current().Results) != len(want.current().Results) || got.current().Stage != want.current().Stage {
		t.Errorf("the last match is %+v, want %+v", got.current(), want.current())
	}
}

func TestRefusals(t *testing.T) {
	begun := small(t, "vesquj")
	learnt(t, begun)
	for want, change := range map[string]func(*Config){
		"is learning vesquj, not chess":    func(c *Config) { c.Variants = small(t, "chess").Variants },
		"began from built-in, not nothing": func(c *Config) { c.From = FromNothing },
		"nor a network for vesquj":         func(c *Config) { c.Dir, c.From = t.TempDir(), "../../eval/networks/chess.nnue" },
		"it is damaged": func(c *Config) {
			c.Dir = t.TempDir()
			must(0, os.WriteFile(filepath.Join(c.Dir, stateName), []byte(`{"version": 1, "generations": [null]}`), 0o666))
		},
		"networks of another run": func(c *Config) {
			c.Dir = t.TempDir()
			must(0, os.WriteFile(filepath.Join(c.Dir, bestName), nil, 0o666))
		},
		"still going": func(c *Config) {
			c.Dir = t.TempDir()
			other := must(openFolder(c, io.Discard))
			t.Cleanup(func() { must(0, other.close()) })
		},
	} {
		c := begun
		change(&c)
		if err := Run(t.Context(), c, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGameLikeChessStartsWithTheChessNetwork(t *testing.T) {
	for from, want := range map[string]string{"": "chess network", FromNothing: "hand-written"} {
		c := small(t)
		c.Variants = definedAs(t, "[2check:3check]\nstartFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 2+2 0 1")
		c.From, c.Games = from, 30
		if _, printed := learnt(t, c); !strings.Contains(printed, want) || !bytes.Contains(contentOf(c, "gen-001-2check.games"), []byte(want)) {
			t.Errorf("from %q, the first games are not the %s's:\n%s", from, want, printed)
		}
	}
}

func definedAs(t *testing.T, text string) []engine.Variant {
	t.Helper()
	d := engine.ReadVariants("", text)
	if d.Load(); len(d.Variants()) == 0 {
		t.Fatal(d.Faults)
	}
	return d.Variants()
}

func TestAGameOfChessmenIsTrainedFromTheChessNetwork(t *testing.T) {
	c := small(t)
	c.Variants, c.Games = definedAs(t, "[hillock:kingofthehill]\nflagRegionWhite = d5\nflagRegionBlack = d4"), 30
	narrow := c
	narrow.Dir, narrow.Hidden = t.TempDir(), 32
	if s, _ := learnt(t, narrow); s.Seeded {
		t.Error("a network of 32 units starts from a wider one")
	}
	for c.Generations = 1; c.Generations <= 2; c.Generations++ { // the second run reads the folder
		s, _ := learnt(t, c)
		games := contentOf(c, fmt.Sprintf("gen-%03d-hillock.games", c.Generations))
		if own := s.Generations[0].Stage == kept && c.Generations == 2; !s.Seeded || bytes.Contains(games, []byte("hand-written")) == own {
			t.Errorf("generation %d has the wrong start or player: %+v", c.Generations, s)
		}
	}
}

func TestFromChessPassesOverAGamesOwnNetwork(t *testing.T) {
	c := small(t)
	c.Variants, c.From, c.Games = definedAs(t, "[mini:gardner]"), FromChess, 30
	if err := Run(t.Context(), c, io.Discard); err == nil || !strings.Contains(err.Error(), "only chessmen") {
		t.Errorf("%s: got %v, want a refusal", c.Variants[0].Name(), err)
	}
	v, err := engine.FindVariant("3check")
	if err != nil {
		t.Fatal(err)
	}
	c.Variants = []engine.Variant{v}
	if s, printed := learnt(t, c); s.HasStart || !s.Seeded || !s.Borrows {
		t.Errorf("the run did not begin with the chess network:\n%s", printed)
	}
}
