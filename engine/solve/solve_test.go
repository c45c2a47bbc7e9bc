package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"oddboard/internal/testtool"
)

const (
	morphy           = "kbK5/pp6/1P6/8/8/8/8/R7 w"
	lastShallBeFirst = "2wp2/1scbm1/4s1/2S3/1S2W1/P2M1B b - - 0 1"
	meggidoEnding    = "7k7/15/15/15/15/15/15/15/15/15/15/15/15/15/15/15/R13R/6K8[G] w - - 0 1"
)

// problemOf takes the start for an empty FEN.
func problemOf(t testing.TB, variant, fen string, mate int) Problem {
	t.Helper()
	v := variantOf(t, variant)
	problem, err := ReadProblem(v.Rules(), cmp.Or(fen, v.StartFEN()), mate)
	if err != nil {
		t.Fatal(err)
	}
	return problem
}

func solved(t testing.TB, problem Problem, o Options) Solution {
	t.Helper()
	o.Threads, o.Hash = max(o.Threads, 1), 32
	solution, err := Solve(t.Context(), problem, o)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func brief(s Solution) string {
	text := string(s.Verdict)
	for _, key := range s.Keys {
		text += fmt.Sprint(" ", key.Move, "#", key.Mate)
	}
	return text
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		variant, fen string
		mate         int
		want         string
	}{
		{"chess", morphy, 1, "no solution"},
		{"chess", morphy, 2, "sound a1a6#2"},
		{"chess", "6k1/5ppp/8/8/8/8/8/R3K3 w", 2, "short a1a8#1"},
		{"chess", "Bq1B1K2/3PpN2/P3Pp2/P1p2P2/2Pk1b1R/1p6/pN1P1P2/QR6 w", 4, "sound a6a7#4"}, // Yarosh's Babson task
		{"chess", "n1rb4/1p3p1p/1p6/1R5K/8/p3p1PN/1PP1R3/N6k w", 5, "sound b2b4#5"},          // Loyd's Excelsior
		{"chess", "k7/8/1K6/8/8/8/8/7R w - - 99 1", 1, "sound h1h8#1"},
		{"chess", "k7/8/2K5/8/8/8/8/1R6 w - - 97 1", 2, "sound c6c7#2"},
		{"chess", "k7/8/2K5/8/8/8/8/1R6 w - - 98 1", 2, "no solution"},
		{"chess", "k6R/8/1K6/8/8/8/8/8 b", 1, "no solution"},
		{"vesquj", "2p3/4c1/5b/M3b1/P1Sw2/6 b - - 0 1", 2, "sound d2c2#2"},
		{"vesquj", "3p2/2s3/6/2S1b1/1M4/2P3 w - - 0 16", 3, "cooked b2b5#3 b2b6#3 b2d2#3"},
	} {
		if got := brief(solved(t, problemOf(t, c.variant, c.fen, c.mate), Options{})); got != c.want {
			t.Errorf("%s in %d: got %s, want %s", c.fen, c.mate, got, c.want)
		}
	}
}

func TestLastShallBeFirstHasOneKey(t *testing.T) {
	testtool.Lengthy(t)
	if got := brief(solved(t, problemOf(t, "vesquj", lastShallBeFirst, 7), Options{KeysOnly: true})); got != "sound e4d3#7" {
		t.Error(got)
	}
}

func TestText(t *testing.T) {
	const want = `Try: 1. Ra5? zugzwang, but 1... a6!
Try: 1. Rxa7+? but 1... Bxa7!

Key: 1. Ra6! (mate in 2) zugzwang
    1... bxa6 2. b7#
    1... Bc7/Bd6/Be5/Bf4/Bg3/Bh2 2. Rxa7#

Sound: Ra6 is the only key.
`
	solution := solved(t, problemOf(t, "chess", morphy, 2), Options{})
	if got := solution.Text(); got != want {
		t.Error(got)
	}
}

func TestThreadsChangeNothing(t *testing.T) {
	problem := problemOf(t, "chess", "Bq1B1K2/3PpN2/P3Pp2/P1p2P2/2Pk1b1R/1p6/pN1P1P2/QR6 w", 4)
	one, many := solved(t, problem, Options{}), solved(t, problem, Options{Threads: 4})
	many.Nodes = one.Nodes
	if !reflect.DeepEqual(one, many) {
		t.Errorf("one thread finds\n%s\nand four\n%s", one.Text(), many.Text())
	}
	for _, want := range []string{"threat: 2. axb8=B/axb8=N/axb8=Q/axb8=R", "1... axb1=N 2. axb8=N", "1... axb1=R 2. axb8=R"} {
		if !strings.Contains(one.Text(), want) {
			t.Errorf("%q is missing from\n%s", want, one.Text())
		}
	}
}

func TestAStopClaimsOnlyWhatIsProved(t *testing.T) {
	for stage, want := range map[string]string{"mate in 1": "unfinished", "variations": "sound a1a6#2"} {
		ctx, stop := context.WithCancel(t.Context())
		solution, err := Solve(ctx, problemOf(t, "chess", morphy, 2), Options{Threads: 1, Hash: 1, Progress: func(at string, _, _ int) {
			if at == stage {
				stop()
			}
		}})
		stop()
		if !errors.Is(err, context.Canceled) || solution.Complete || brief(solution) != want || solution.Tries != nil {
			t.Errorf("stopped in %s: %v and %+v", stage, err, solution)
		}
	}
}

// BenchmarkChess finds the keys of a set of mates in 3 to 5.
func BenchmarkChess(b *testing.B) {
	text, err := os.ReadFile("testdata/chess.epd")
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		for line := range strings.Lines(string(text)) {
			solved(b, problemOf(b, "chess", line, 0), Options{KeysOnly: true})
		}
	}
}
