package web

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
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

func testConfig() Config {
	return Config{NewEngine: func() *engine.Engine { return engine.New(eval.For) }, Searches: 4, Manner: table.Manner{MoveTime: 20 * time.Millisecond}, HostName: "board.test"}
}

func testServer(t *testing.T, c Config) string {
	t.Helper()
	server := httptest.NewServer(newHandler(c))
	t.Cleanup(server.Close)
	return server.URL
}

// ask posts a body, or gets the URL if there is none. Headers come in pairs.
func ask(ctx context.Context, t *testing.T, url, body string, headers ...string) *http.Response {
	t.Helper()
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
		if headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = response.Body.Close() })
	return response
}

func read(t *testing.T, response *http.Response) string {
	t.Helper()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(body)
}

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	url := testServer(t, testConfig())
	for _, c := range []struct {
		header, value string
		allowed       bool
	}{
		{"Host", "localhost:8036", true}, {"Host", "[::1]:1", true}, {"Host", "Board.test", true}, {"Origin", url, true},
		{"Host", "other.test", false}, {"Host", "localhost.other.test", false}, {"Host", "192.0.2.1", false},
		{"Origin", "http://other.test", false}, {"Origin", "null", false}, {"Origin", "http://127.0.0.1:1", false},
	} {
		for path, body := range map[string]string{"/": "", "/api/show": `{"game":"*"}`} {
			status := ask(t.Context(), t, url+path, body, c.header, c.value).StatusCode
			if want := map[bool]int{true: http.StatusOK, false: http.StatusForbidden}[c.allowed]; status != want {
				t.Errorf("%s with %s %s: status %d", path, c.header, c.value, status)
			}
		}
	}
}

func TestBadRequestsNameTheCause(t *testing.T) {
	url := testServer(t, testConfig())
	for _, c := range []struct{ path, body, cause string }{
		{"/api/variant?name=fivequarters%2Bring%2Bteams", "", "clash"},
		{"/rules/draughts", "", "no rules"},
		{"/api/new", `{"variant":"vesquj","levels":[0]}`, "2 players"},
		{"/api/new", `{"variant":"vesquj","levels":[0,-1]}`, "no level -1"},
		{"/api/new", `{"variant":"vesquj","levels":[0,0],"fen":"6/6"}`, "Bad FEN"},
		{"/api/new", `{"variant":"vesquj","levels":[0,0],"clock":"0+1"}`, "not a clock"},
		{"/api/show", `[`, "not the JSON"},
		{"/api/show", `null`, "No games"},
		{"/api/show", `{"game":"*","ply":1}`, "no ply 1"},
		{"/api/show", `{"game":"` + strings.Repeat(" ", maxRequest) + `"}`, "limit of 2 MiB"},
		{"/api/move", `{"game":"*","move":"e2e5"}`, "Pawn on e2 cannot move to e5"},
		{"/api/move", `{"game":"*"}`, "Unreadable move"},
		{"/api/undo", `{"game":"*"}`, "No move to take back"},
		{"/api/reply", `{"game":"*"}`, "person's turn"},
		{"/api/hint", `{"game":"f3 e5 g4 Qh4"}`, "game is over"},
		{"/api/analyse", `{"game":"f3 e5 g4 Qh4","lines":1}`, "game is over"},
		{"/api/analyse", `{"game":"*","lines":6}`, "1 to 5 lines"},
		{"/api/assess", `{"game":"*","plies":[-1]}`, "no ply -1"},
		{"/api/show", `{"game":"1. e4 *","at":"nowhere"}`, "no move with the id"},
		{"/api/undo", `{"game":"1. e4 {Mine.} *","sparing":true}`, "would now erase"},
		{"/api/promote", `{"game":"1. e4 *"}`, "main line already"},
		{"/api/delete", `{"game":"1. e4 *","at":"start"}`, "no move on the board"},
		{"/api/continue", `{"game":"1. e4 1-0","levels":[0,0]}`, "cannot go on"},
		{"/api/resign", `{"game":"1. e4 *","player":2}`, "Only a person"},
		{"/api/resign", `{"game":"1. e4 *","player":-1}`, "Only a person"},
		{"/api/open?game=two", "1. e4 *", "not a game's number"},
		{"/api/open?game=3", "1. e4 *\n1. d4 *\n1. c4 c4 *", "Game 3, move 1 (Black), line 3"},
		{"/api/open?game=2", "1. e4 *\n[OddboardClock \"soon\"] *", "Game 2, line 2"},
		{"/api/import", " ", "No games"},
	} {
		response := ask(t.Context(), t, url+c.path, c.body)
		if body := read(t, response); response.StatusCode/100 != 4 || !strings.Contains(body, c.cause) {
			t.Errorf("%s %.60s: %d %.200s; want %q", c.path, c.body, response.StatusCode, body, c.cause)
		}
	}
}

// With one search allowed, the hint can run only if the analysis has stopped, long before its minute is up.
func TestASearchStopsWhenItsPageGoes(t *testing.T) {
	config := testConfig()
	config.Searches = 1
	url := testServer(t, config)
	ctx, leave := context.WithCancel(t.Context())
	var lines []lineView
	if err := json.NewDecoder(bufio.NewReader(ask(ctx, t, url+"/api/analyse", `{"game":"*","lines":3}`).Body)).Decode(&lines); err != nil || len(lines) != 3 {
		t.Fatalf("%v, with the lines %v", err, lines)
	}
	leave()
	for range 10 {
		if ask(t.Context(), t, url+"/api/hint", `{"game":"*"}`).StatusCode == http.StatusOK {
			return
		}
	}
	t.Error("the analysis goes on")
}

func TestSearchesAreBounded(t *testing.T) {
	engines := newPool(2, testConfig().NewEngine)
	engines.patience = time.Millisecond
	running := 0
	var search func(*engine.Engine) error
	search = func(*engine.Engine) error {
		running++
		return engines.lend(t.Context(), search)
	}
	if err := engines.lend(t.Context(), search); !errors.Is(err, errBusy) || running != 2 {
		t.Errorf("%v, with %d running", err, running)
	}
}

func TestAFileIsListedInAnyEncoding(t *testing.T) {
	match, err := os.ReadFile("../pgn/testdata/xboard-teams.pgn")
	if err != nil {
		t.Fatal(err)
	}
	file, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`[White "Zoë"] e4 * [Variant "go"] * ` + "\n" + string(match))
	if err != nil {
		t.Fatal(err)
	}
	url := testServer(t, testConfig())
	var entries []entryView
	if err := json.NewDecoder(ask(t.Context(), t, url+"/api/import", file).Body).Decode(&entries); err != nil || len(entries) < 3 ||
		entries[0].Title != "1. Zoë – ?, Chess, *, 1 plies" || !strings.Contains(entries[1].Fault, "unknown variant") {
		t.Fatalf("%v in %v", err, entries)
	}
	// XBoard has its own letters for four armies, which must not outlast the first opening.
	for text, opened := entries[2].PGN, 0; opened < 2; opened++ {
		body, _ := json.Marshal(map[string]string{"game": text})
		var answer update
		if err := json.NewDecoder(ask(t.Context(), t, url+"/api/show", string(body)).Body).Decode(&answer); err != nil || answer.Game == nil || len(answer.Game.Steps) == 0 {
			t.Fatalf("%v in opening\n%s", err, text)
		}
		text = answer.Game.PGN
	}
}

func TestEveryGameHasRulesAndEveryPieceADrawing(t *testing.T) {
	url := testServer(t, testConfig())
	sprites := read(t, ask(t.Context(), t, url+"/pieces.svg", ""))
	for _, v := range engine.Variants() {
		view := viewVariant(v)
		if rules := read(t, ask(t.Context(), t, url+"/rules/"+view.Family, "")); !strings.HasPrefix(rules, "<h1>") {
			t.Errorf("the rules of %s are %.80s", v.Name(), rules)
		}
		for _, kind := range view.Kinds {
			if !strings.Contains(sprites, `id="figure-`+kind.Figure+`"`) {
				t.Errorf("%s has no drawing of its %s", v.Name(), kind.Name)
			}
		}
	}
}

func TestThePageNamesNoOtherSiteAndWritesNoMarkup(t *testing.T) {
	forbidden := regexp.MustCompile(`https?://[^/]*|innerHTML|outerHTML|insertAdjacentHTML`)
	err := fs.WalkDir(page, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := page.ReadFile(path)
		for _, found := range forbidden.FindAllString(string(text), -1) {
			if found != "http://www.w3.org" { // SVG's namespace, which is only a name
				t.Errorf("%s has %s", path, found)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestThePromisedRoutesExist(t *testing.T) {
	page, err := os.ReadFile("../../docs/compatibility.md")
	_, section, _ := strings.Cut(string(page), "## Routes")
	section, _, _ = strings.Cut(section, "\n## ")
	_, section, _ = strings.Cut(section, "| `GET` |")
	var routes []string // from the first column of the tables
	for _, cell := range regexp.MustCompile(`(?m)^\| (.*?) \|`).FindAllStringSubmatch(section, -1) {
		for _, name := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(cell[1], -1) {
			routes = append(routes, name[1])
		}
	}
	if len(routes) < 20 {
		t.Fatalf("too few routes are listed: %q, %v", routes, err)
	}
	url := testServer(t, testConfig())
	for _, route := range routes {
		body, want := "", http.StatusOK
		if !strings.HasPrefix(route, "/") {
			// A route that takes a body refuses this one; a missing route would not take the method.
			route, body, want = "/api/"+route, " ", http.StatusBadRequest
		}
		if got := ask(t.Context(), t, url+route, body).StatusCode; got != want {
			t.Errorf("%s: status %d, want %d", route, got, want)
		}
	}
}

// post sends a request about a game, and reads the answer into a value.
func post[Answer any](t *testing.T, url, route string, request map[string]any) (answer Answer) {
	t.Helper()
	body, err := json.Marshal(request)
	if err != nil {
		t.Fatal(err)
	}
	response := ask(t.Context(), t, url+"/api/"+route, string(body))
	text := read(t, response)
	if err := json.Unmarshal([]byte(text), &answer); err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %v in %s", route, err, text)
	}
	return answer
}

func TestAPlyIsPlayedOnFromAndANodeIsVaried(t *testing.T) {
	url := testServer(t, testConfig())
	const game = "1. e4 e5 2. Nf3 1-0"
	played := post[update](t, url, "move", map[string]any{"game": game, "ply": 1, "move": "c5"}).Game
	if !strings.HasSuffix(played.PGN, "\n1. e4 c5 *\n\n") || len(played.Steps) != 2 || played.Over {
		t.Errorf("a move at a ply gives\n%s", played.PGN)
	}
	tried := post[update](t, url, "try", map[string]any{"game": game, "at": played.Nodes[1].ID, "move": "c5"})
	if !strings.HasSuffix(tried.Game.PGN, "\n1. e4 e5 (1... c5) 2. Nf3 1-0\n\n") || len(tried.Game.Steps) != 3 || tried.Position.At != played.End {
		t.Errorf("a move tried at a node gives\n%s", tried.Game.PGN)
	}
}

func TestTheReviewMarksWhatAnnotateMarks(t *testing.T) {
	testtool.Lengthy(t)
	const text = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxe5+ *"
	url := testServer(t, testConfig())
	post[lineView](t, url, "hint", map[string]any{"game": text}) // which leaves something in the engine's table
	verdicts := post[[]*verdictView](t, url, "review", map[string]any{"game": text, "plies": []int{1, 2, 3, 4, 5, 6, 7}})
	for game := range pgn.Games(strings.NewReader(text)) {
		tree, err := game.Tree()
		if err == nil {
			annotator := annotate.Annotator{Engines: []*engine.Engine{testConfig().NewEngine()}, Limits: engine.Limits{Nodes: annotate.DefaultNodes}}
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
