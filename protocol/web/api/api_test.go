package api

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/internal/testtool"
	"oddboard/protocol/annotate"
	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

func testService() *Service {
	return New(Config{NewEngine: func() *engine.Engine { return engine.New(eval.For) }, Searches: 2, Manner: table.Manner{MoveTime: 20 * time.Millisecond}})
}

// ask sends a text to a route, and reads the answer's last line into a value.
func ask[Answer any](t *testing.T, s *Service, path, body string) (answer Answer) {
	t.Helper()
	name, rawQuery, _ := strings.Cut(path, "?")
	query, _ := url.ParseQuery(rawQuery)
	var line []byte
	err := s.Routes()[name].Answer(&Request{Context: t.Context(), Query: query, Body: []byte(body), Send: func(value any) { line, _ = json.Marshal(value) }})
	if err := cmp.Or(err, json.Unmarshal(line, &answer)); err != nil {
		t.Fatalf("%s: %v in %s", path, err, line)
	}
	return answer
}

// post is ask for a request about a game.
func post[Answer any](t *testing.T, s *Service, route string, request map[string]any) Answer {
	t.Helper()
	body, _ := json.Marshal(request)
	return ask[Answer](t, s, route, string(body))
}

func TestSearchesAreBounded(t *testing.T) {
	engines, running := testService().Engines, 0
	engines.patience = time.Millisecond
	var search func(*engine.Engine) error
	search = func(*engine.Engine) error {
		running++
		return engines.Lend(t.Context(), engine.Variants()[0], search)
	}
	if err := engines.Lend(t.Context(), engine.Variants()[0], search); !errors.Is(err, errBusy) || running != 2 {
		t.Errorf("%v, with %d running", err, running)
	}
}

func TestAFileIsListedInAnyEncoding(t *testing.T) {
	match, err := os.ReadFile("../../pgn/testdata/xboard-teams.pgn")
	if err != nil {
		t.Fatal(err)
	}
	file, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`[White "Zoë"] e4 * [Variant "go"] * ` + "\n" + string(match))
	if err != nil {
		t.Fatal(err)
	}
	service := testService()
	entries := ask[[]entryView](t, service, "import", file)
	if len(entries) < 3 || entries[0].Title != "1. Zoë – ?, Chess, *, 1 plies" || !strings.Contains(entries[1].Fault, "unknown variant") {
		t.Fatal(entries)
	}
	// XBoard has its own letters for four armies, which must not outlast the first opening.
	for text, opened := entries[2].PGN, 0; opened < 2; opened++ {
		game := post[update](t, service, "show", map[string]any{"game": text}).Game
		if len(game.Steps) == 0 {
			t.Fatalf("no moves in\n%s", text)
		}
		text = game.PGN
	}
}

func TestAStudysChaptersAreListedByName(t *testing.T) {
	const study = `[Event "Endings: Lucena"] [ChapterName "Lucena"] * [Event "Endings: Philidor"] [White "?"] * [Event "?"] *`
	for i, entry := range ask[[]entryView](t, testService(), "import", study) {
		if want := []string{"1. Lucena,", "2. Endings: Philidor,", "3. ? – ?,"}[i]; !strings.HasPrefix(entry.Title, want) {
			t.Errorf("%q, want %q", entry.Title, want)
		}
	}
}

func TestEveryPieceHasADrawing(t *testing.T) {
	sprites, err := os.ReadFile("../page/pieces.svg")
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range engine.Variants() {
		view := viewVariant(v)
		for _, kind := range view.Kinds {
			if view.Look.Pieces == "" && !strings.Contains(string(sprites), `id="figure-`+kind.Figure+`"`) || view.Look.Pieces != "" && kind.Signs[1] == "" {
				t.Errorf("%s has no drawing of its %s", v.Name(), kind.Name)
			}
		}
	}
}

func TestAPastedGameReplacesNoneAndIsListedForNobodyElse(t *testing.T) {
	type defined struct {
		Families []familyView
		Faults   []string
	}
	service := testService()
	first := ask[defined](t, service, "define", "\ufeff[pasted:chess]\r\ncastling = false\r\n[broken:chess]\r\nmaxRank = none")
	second := ask[defined](t, service, "define", "[pasted:chess]\ndoubleStep = false")
	if len(first.Families) != 1 || len(first.Faults) != 1 || first.Families[0].Name != "pasted" || !strings.HasPrefix(second.Families[0].Name, "pasted-") {
		t.Errorf("%v, and then %v", first, second)
	}
	for _, family := range ask[defined](t, service, "catalogue", "").Families {
		if family.Definition != "" {
			t.Errorf("%s is listed", family.Name)
		}
	}
}

func TestAPlyIsPlayedOnFromAndANodeIsVaried(t *testing.T) {
	service := testService()
	const game = "1. e4 e5 2. Nf3 1-0"
	played := post[update](t, service, "move", map[string]any{"game": game, "ply": 1, "move": "c5"}).Game
	if !strings.HasSuffix(played.PGN, "\n1. e4 c5 *\n\n") || len(played.Steps) != 2 || played.Over {
		t.Errorf("a move at a ply gives\n%s", played.PGN)
	}
	tried := post[update](t, service, "try", map[string]any{"game": game, "at": played.Nodes[1].ID, "move": "c5"})
	if !strings.HasSuffix(tried.Game.PGN, "\n1. e4 e5 (1... c5) 2. Nf3 1-0\n\n") || len(tried.Game.Steps) != 3 || tried.Position.At != played.End {
		t.Errorf("a move tried at a node gives\n%s", tried.Game.PGN)
	}
}

func TestTheReviewMarksWhatAnnotateMarks(t *testing.T) {
	testtool.Lengthy(t)
	const text = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxe5+ *"
	service := testService()
	post[lineView](t, service, "hint", map[string]any{"game": text}) // which leaves something in the engine's table
	verdicts := post[[]*verdictView](t, service, "review", map[string]any{"game": text, "plies": []int{1, 2, 3, 4, 5, 6, 7}})
	for game := range pgn.Games(strings.NewReader(text)) {
		tree, err := game.Tree()
		if err == nil {
			annotator := annotate.Annotator{Engines: []*engine.Engine{service.NewEngine()}, Limits: engine.Limits{Nodes: annotate.DefaultNodes}}
			_, err = annotator.Annotate(t.Context(), game, tree)
		}
		if err != nil || verdicts[5] == nil || verdicts[5].NAG != pgn.Blunder {
			t.Fatalf("%v, and Nf6 is judged %v", err, verdicts[5])
		}
		for n := range tree.Root.Line() {
			if got := cmp.Or(verdicts[n.Ply-1], &verdictView{}).NAG; got != n.Mark() {
				t.Errorf("%s is marked %v, and by annotate %v", n.SAN, got, n.Mark())
			}
		}
	}
}
