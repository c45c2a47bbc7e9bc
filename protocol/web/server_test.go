package web

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/protocol/table"
	"oddboard/protocol/web/api"
)

func testConfig() Config {
	return Config{NewEngine: func() *engine.Engine { return engine.New(eval.For) }, Searches: 4, Manner: table.Manner{MoveTime: 20 * time.Millisecond}, HostName: "board.test"}
}

func testServer(t testing.TB, c Config) string {
	t.Helper()
	handler, hall := newHandler(c)
	t.Cleanup(hall.Close)
	server := httptest.NewServer(handler)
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
		{"/api/show", `{"game":"` + strings.Repeat(" ", api.MaxRequest) + `"}`, "limit of 2 MiB"},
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
	var lines []struct{ Move string }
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

func TestEveryGameHasRules(t *testing.T) {
	url := testServer(t, testConfig())
	for _, family := range engine.Families() {
		if rules := read(t, ask(t.Context(), t, url+"/rules/"+family.Name(), "")); !strings.HasPrefix(rules, "<h1>") {
			t.Errorf("the rules of %s are %.80s", family.Name(), rules)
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
