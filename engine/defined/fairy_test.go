package defined

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/defined/definedtest"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/internal/testtool"
)

var (
	fairyGames = flag.Int("fairy.games", 2, "how many random games of each definition to compare with Fairy-Stockfish")
	fairySeeds = flag.Int("fairy.seeds", 300, "how many random definitions to compare")
	fairyFirst = flag.Int("fairy.first", 0, "the seed of the first of those")
	fairyFile  = flag.String("fairy.file", "", "a file of definitions to compare too")
)

// referee is the npm package ffish, which is Fairy-Stockfish's rules as a library.
type referee struct {
	questions *json.Encoder
	answers   *json.Decoder
}

func newReferee(t *testing.T) referee {
	t.Helper()
	command := exec.CommandContext(t.Context(), testtool.Program(t, "node"), "testdata/ffish/referee.js")
	if _, err := os.Stat("testdata/ffish/node_modules/ffish"); err != nil {
		testtool.Missing(t, "ffish (npm ci --prefix engine/defined/testdata/ffish)")
	}
	in, _ := command.StdinPipe() // these fail only once it has started
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() }) // the test's context has ended it
	return referee{json.NewEncoder(in), json.NewDecoder(out)}
}

// question is as in referee.js. Its Definition is loaded for good.
type question struct {
	Definition string     `json:"definition"`
	Variant    string     `json:"variant"`
	FEN        string     `json:"fen"`
	Careful    bool       `json:"careful"`
	Games      [][]string `json:"games"`
}

// replay returns what it sees along the games, or nil if it has no such variant.
func (r referee) replay(t *testing.T, q question) (seen [][]sighting) {
	t.Helper()
	if err := r.questions.Encode(q); err != nil {
		t.Fatal(err)
	}
	if err := r.answers.Decode(&seen); err != nil {
		t.Fatalf("%s\nffish failed: %v", q.Definition, err)
	}
	return seen
}

// withoutRookFiles blanks a castling field in which either side names a king or an inner rook by its file.
func withoutRookFiles(ours, theirs string, chess960 bool) (string, string) {
	a, b := strings.Split(ours, " "), strings.Split(theirs, " ")
	if !chess960 && strings.Trim(a[2], "KQkq-") != "" && len(a[2]) == len(b[2]) || chess960 && len(b[2]) > len(a[2]) && a[2] != "-" {
		a[2], b[2] = "", ""
	}
	return strings.Join(a, " "), strings.Join(b, " ")
}

// mismatch says how two sightings differ, beyond what docs/definitions.md lists.
func mismatch(ours, theirs sighting, chess960 bool) string {
	theirs.Moves = slices.DeleteFunc(slices.Sorted(slices.Values(theirs.Moves)), func(m string) bool { return slices.Contains(ours.mates, m) })
	ours.FEN, theirs.FEN = withoutRookFiles(ours.FEN, theirs.FEN, chess960)
	lacks := func(all, some []string) []string {
		return slices.DeleteFunc(slices.Clone(all), func(m string) bool { return slices.Contains(some, m) })
	}
	switch {
	case ours.FEN != theirs.FEN:
		return "its FEN is " + theirs.FEN
	case !slices.Equal(ours.Moves, slices.Compact(theirs.Moves)):
		return fmt.Sprintf("it lacks the moves %v, and adds %v", lacks(ours.Moves, theirs.Moves), lacks(theirs.Moves, ours.Moves))
	case ours.Result != theirs.Result && !theirs.Barren && ours.reason != rules.Impasse:
		return fmt.Sprintf("its result is %s, and ours %s %s", theirs.Result, ours.Result, ours.reason)
	}
	return ""
}

// tally counts what has been compared.
type tally map[string]int

// compare plays random games of a variant that is called so in a text, and returns the first difference.
func (r referee) compare(t *testing.T, text string, v *rules.Variant, count tally) (difference string) {
	t.Helper()
	lines, ours := make([][]string, *fairyGames), make([][]sighting, *fairyGames)
	for game := range lines {
		lines[game], ours[game] = wander(v, uint64(game))
	}
	answers := r.replay(t, question{Definition: text, Variant: v.Name, Games: lines})
	if answers == nil {
		return "it has no such game"
	}
	g, _ := GameOf(v)
	for game, theirs := range answers {
		for ply, s := range theirs {
			if how := mismatch(ours[game][ply], s, g.def.Chess960); how != "" {
				again := r.replay(t, question{Variant: v.Name, Careful: true, Games: [][]string{lines[game][:ply]}})
				if slices.ContainsFunc(again[0], func(s sighting) bool { return s.Confused }) {
					t.Logf("it has overlooked a check in %s, by %s", v.Name, ours[game][ply].FEN)
					break
				}
				return fmt.Sprintf("in %s, after %v:\n%s", ours[game][ply].FEN, lines[game][max(ply-8, 0):ply], how)
			}
			count["positions"]++
		}
		count["ended by "+regexp.MustCompile(`^(\d+|three|fifty)-?`).ReplaceAllString(string(ours[game][len(ours[game])-1].reason), "n-")]++
	}
	return ""
}

func isWarnedOf(faults []definition.Fault) bool {
	return slices.ContainsFunc(faults, func(f definition.Fault) bool { return f.Differs })
}

func TestTheBuiltInGamesAgreeWithFairyStockfish(t *testing.T) {
	r, count := newReferee(t), tally{}
	for _, family := range BuiltIn() {
		if difference := r.compare(t, "", family.Listed[0], count); difference != "" {
			t.Errorf("%s %s", family.Listed[0].Name, difference)
		}
	}
	t.Log(count)
}

func TestTheMeaningsAgreeWithFairyStockfish(t *testing.T) {
	r := newReferee(t)
	for i, c := range meanings {
		text := strings.NewReplacer("|", "\n", "[g:", fmt.Sprintf("[g%d:", i), "[g]", fmt.Sprintf("[g%d]", i)).Replace(c.game)
		v, moves := variant(t, text), strings.Fields(c.moves)
		start, _ := playOut(t, v, c.fen, "")
		pos, outcome := playOut(t, v, c.fen, c.moves)
		theirs := r.replay(t, question{Definition: text, Variant: v.Name, FEN: start.FEN(), Games: [][]string{moves}})[0]
		if how := mismatch(see(v, pos, outcome), theirs[len(theirs)-1], false); how != "" {
			t.Errorf("%s: %s", c.name, how)
		}
	}
}

var keyFamily = regexp.MustCompile(`^(mobilityRegion(White|Black)?|customPiece).*`)

func TestRandomDefinitionsAgreeWithFairyStockfish(t *testing.T) {
	r, count, unused := newReferee(t), tally{}, map[string]bool{}
	for _, key := range definition.Keys() {
		unused[keyFamily.ReplaceAllString(key, "$1")] = true
	}
	for seed := *fairyFirst; seed < *fairyFirst+*fairySeeds; seed++ {
		text := strings.Replace(randomText(seed), "[random", fmt.Sprint("[random", seed), 1)
		families, faults := Read("", text, nothingTaken)
		if len(families) == 0 {
			count["refused"]++
			continue
		}
		if isWarnedOf(faults) {
			count["warned of"]++
		} else if difference := r.compare(t, text, families[0].Listed[0], count); difference != "" {
			t.Errorf("%s%s", text, difference)
		}
		for line := range strings.Lines(text) {
			key, _, _ := strings.Cut(line, " = ")
			if !isWarnedOf(faults) || slices.ContainsFunc(faults, func(f definition.Fault) bool { return f.Key == key && strings.Contains(f.Cause, "this key") }) {
				delete(unused, keyFamily.ReplaceAllString(key, "$1"))
			}
		}
	}
	t.Log(count)
	if len(unused) > 0 || count["refused"]+count["warned of"] > *fairySeeds*2/3 {
		t.Errorf("too little was compared: %v, and never the keys %v", count, slices.Sorted(maps.Keys(unused)))
	}
}

// randomText makes up a definition that Fairy-Stockfish can hold. Every third is a child of a built-in game.
func randomText(seed int) string {
	random := rand.New(rand.NewPCG(uint64(seed), 29))
	if seed%3 == 0 {
		return definedtest.RandomChild(random, builtIn()[seed/3%len(builtIn())])
	}
	return definedtest.Random(random, []int{7, definition.FairyFiles}[seed%2], []int{7, definition.FairyRanks}[seed%2])
}

// This is for Fairy-Stockfish's own variants.ini, or any other.
func TestAFileAgreesWithFairyStockfish(t *testing.T) {
	if *fairyFile == "" {
		t.Skip("no -fairy.file is given")
	}
	r, count := newReferee(t), tally{}
	text, err := os.ReadFile(*fairyFile)
	if err != nil {
		t.Fatal(err)
	}
	r.replay(t, question{Definition: string(text)})
	families, faults := Read("", string(text), nothingTaken)
	for _, family := range families {
		v := family.Listed[0]
		_, lineage := Read("", v.Definition, nothingTaken)
		switch difference := r.compare(t, "", v, count); {
		case difference == "":
			count[fmt.Sprint("agree, warned of: ", isWarnedOf(lineage))]++
		case isWarnedOf(lineage):
			count["differ with a warning"]++
			t.Log(v.Name, difference)
		default:
			t.Error(v.Name, difference)
		}
	}
	t.Logf("%d games load, with %d faults and warnings: %v", len(families), len(faults), count)
}
