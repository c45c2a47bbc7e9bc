package match

import (
	"strings"
	"testing"

	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
	"oddboard/eval"
	"oddboard/internal/testtool"
)

// narrate runs a match, and returns its progress too.
func narrate(t *testing.T, c Config) (standings.Summary, string) {
	t.Helper()
	var out strings.Builder
	summary, err := Run(t.Context(), c, eval.For, &out)
	if err != nil {
		t.Fatal(err)
	}
	return summary, out.String()
}

func TestAMatchThatCanOnlyRepeatItselfStops(t *testing.T) {
	testtool.Lengthy(t)
	const rook, queen = "4k3/8/8/8/8/8/8/R3K3 w\n", "4k3/8/8/8/8/8/8/3QK3 w\n"
	for name, want := range map[string]struct {
		variant      string
		habits       []string
		change       func(*Config)
		counted, end int // games; it must stop by the end
	}{
		"a test": {"vesquj", []string{"score1000", "score-1000"}, func(c *Config) { c.SPRT = must(ParseSPRT("0,10")) }, 2, 8},
		"a book that wraps": {"chess", []string{"good", "good"}, func(c *Config) {
			c.Openings.Source = write(t, "book.epd", strings.Repeat(rook, 15)+queen)
		}, 4, 54},
		"a tournament":         {"vesquj", []string{"good", "good", "good"}, func(c *Config) { c.Concurrency = 2 }, 6, 40},
		"a shard":              {"vesquj", []string{"good", "good"}, func(c *Config) { c.Shard = Shard{2, 3} }, 2, 8},
		"four players":         {"fivequarters", []string{"good", "good"}, func(*Config) {}, 4, 16},
		"on a clock":           {"vesquj", []string{"good", "good"}, func(c *Config) { c.Limits = clock("600") }, 2, 104},
		"one seat that varies": {"chess", []string{"fickle as Black", "good"}, func(*Config) {}, 2, 8},
	} {
		t.Run(name, func(t *testing.T) {
			c, _ := mocks(t, want.variant, want.habits...)
			c.Games, c.Resume, c.Adjudication.MaxMoves = 400, true, 4
			want.change(&c)
			for range 2 {
				summary, progress := narrate(t, c)
				if played := len(readGames(t, c.PGN)); summary.Games != want.counted || played > want.end || summary.Decided() ||
					!strings.Contains(progress, "can only repeat itself") || report(t, c, c.PGN) != asJSON(summary) {
					t.Fatalf("%d games were played:\n%s", played, summary)
				}
			}
		})
	}
}

func TestEnginesThatVaryPlayOnFromOneOpening(t *testing.T) {
	c, _ := mocks(t, "chess", "fickle", "good")
	c.Games = 30
	if summary, progress := narrate(t, c); summary.Games != 30 || strings.Contains(progress, "repeat") {
		t.Errorf("%s%s", progress, summary)
	}
}

func clock(tc string) player.Limits {
	return player.Limits{TimeControl: must(player.ParseTimeControl(tc))}
}
