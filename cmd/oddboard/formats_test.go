package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules/rulestest"
	"oddboard/eval/corpus"
)

// Each file here was written by the program at one version of its format, and must open for ever.
const formats = "../../testdata/formats/"

func TestStoredPGNOpens(t *testing.T) {
	want, err := os.ReadFile(formats + "matches.v1.fen")
	if code, got, stderr := invoke(t, "", "pgn", "--final-fen", formats+"matches.v1.pgn"); err != nil || code != 0 || got != string(want) {
		t.Errorf("%v, exit %d\n%s%s", err, code, got, stderr)
	}
}

func TestStoredNetworksOpen(t *testing.T) {
	for _, c := range []struct {
		variant, file, position string
		score                   int
	}{
		{"vesquj", "vesquj.v1", "startpos", 51},
		{"meggido", "meggido.v1", "startpos", 74},
		{"chess", "chess.v1", "startpos", 21},
		{"fivequarters", "fivequarters.v1", "startpos", 9},
		{"fivequarters", "fivequarters.v2", "startpos", 5},
		{"fivequarters+teams", "fivequarters.v2", "startpos", -3},
		{"vesquj", "vesquj.v3", "fen 2wp2/1scbm1/4s1/2S3/1S2W1/P2M1B b - - 0 1", 363},
		{"meggido", "meggido.v3", "startpos moves h3h4 h16i16 a6a7", 440},
		{"chess", "chess.v3", "startpos moves e2e4 e7e5 e1e2 d7d5 e2d3 e8d7", -82},
		{"gardner", "gardner.v4", "startpos moves b2b3 a4b3", -68},
		{"fivequarters", "fivequarters.v5", "startpos moves f4f5 i7h7", 3},
		{"fivequarters", "fivequarters.v6", "startpos moves f4f5 i7h7", 3},
	} {
		input := "setoption name UCI_Variant value " + c.variant + "\nsetoption name EvalFile value " + formats + c.file + ".nnue\n" +
			"position " + c.position + "\neval\nd\n"
		_, out, _ := invoke(t, input)
		shown := regexp.MustCompile(`(?s)^Evaluation: (-?\d+) cp.*Fen: ([^\n]+)`).FindStringSubmatch(out)
		v, err := findVariant(c.variant)
		if shown == nil || err != nil {
			t.Fatalf("%s with %s: %q, %v", c.variant, c.file, out, err)
		}
		scorer, err := chooseScorer(v, engine.Options{UseNNUE: true, EvalFile: formats + c.file + ".nnue"})
		if got := scorer.NewEvaluator(rulestest.Parse(t, v.Rules(), shown[2])).Evaluate(); err != nil || got != c.score {
			t.Errorf("%s with %s: the network gives %d, want %d (%v)", c.variant, c.file, got, c.score, err)
		}
		if reported, _ := strconv.Atoi(shown[1]); reported < -400 || reported > 400 || len(v.Seats()) == 2 && reported*c.score <= 0 {
			t.Errorf("%s with %s: %d is reported as %d", c.variant, c.file, c.score, reported)
		}
	}
}

func TestStoredTrainingDataOpens(t *testing.T) {
	for name, want := range map[string]int{"vesquj.v1": 48, "chess.v1": 136, "meggido.v1": 160, "fivequarters.v1": 320, "fischerandom.v2": 36} {
		if got, err := countPositions(formats + name + ".games"); err != nil || got != want {
			t.Errorf("%s: %d positions, want %d (%v)", name, got, want, err)
		}
	}
}

func countPositions(path string) (count int, err error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	reader, err := corpus.NewReader(strings.NewReader(string(content)))
	if err != nil {
		return 0, err
	}
	resolver := corpus.NewResolver(reader.Variant)
	for err == nil {
		var game *corpus.Game
		if game, err = reader.Next(); errors.Is(err, io.EOF) {
			return count, nil
		} else if err == nil {
			var line corpus.Line
			line, err = resolver.Resolve(game)
			count += len(line.Scores)
		}
	}
	return count, err
}

// copyOfSample returns the path of a copy that a command may go on with.
func copyOfSample(t *testing.T, sample, name string) string {
	t.Helper()
	content, err := os.ReadFile(formats + sample)
	path := filepath.Join(t.TempDir(), name)
	if err := errors.Join(err, os.WriteFile(path, content, 0o666)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestStoredLearningGoesOn(t *testing.T) {
	for sample, variant := range map[string]string{"learn.v1.json": "vesquj", "learn.v2.json": "gardner"} {
		dir := filepath.Dir(copyOfSample(t, sample, "learn.json"))
		code, got, stderr := invoke(t, "", "learn", "--variant", variant, "--dir", dir, "--generations", "2", "--games", "30", "--nodes", "20")
		if code != 0 || strings.Contains(got, "Generation 1:") || !regexp.MustCompile(`(?m)^ +1 +\d+ .* rejected\n +2 `).MatchString(got) {
			t.Errorf("%s: exit %d\n%s%s", sample, code, got, stderr)
		}
	}
}

func TestStoredTuningGoesOn(t *testing.T) {
	for _, c := range []struct{ sample, args, want string }{
		{"spsa.v1.json", "--nnue=false --nodes 50 --games 40 --set RFPMargin=100", "\nRFPMargin 100\n"},
		{"spsa.v2.json", "--variant gardner --nodes 20 --games 4", "\nRFPMargin 80\n"},
	} {
		args := append(strings.Fields("spsa --only RFPMargin "+c.args), "--state", copyOfSample(t, c.sample, "state.json"))
		if code, got, stderr := invoke(t, "", args...); code != 0 || !strings.Contains(got, c.want) {
			t.Errorf("%s: exit %d\n%s%s", c.sample, code, got, stderr)
		}
	}
}

func TestStoredPGNKeepsItsRules(t *testing.T) {
	if code, got, stderr := invoke(t, "", "pgn", formats+"rules.v1.pgn"); code != 0 || stderr != "" {
		t.Errorf("exit %d\n%s%s", code, got, stderr)
	}
}
