package web

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
)

// FuzzRequests reaches the JSON, the saved game and the typed move. Any game that it is sent back must open again.
func FuzzRequests(f *testing.F) {
	saved, err := os.ReadFile("../table/testdata/format-1.pgn")
	if err != nil {
		f.Fatal(err)
	}
	routes := []string{"new", "show", "move", "undo", "resign", "flag", "seat", "import", "try", "note", "promote", "mainline", "delete", "continue", "branch"}
	for i := range routes {
		for game := range strings.SplitAfterSeq(string(saved), "*\n") {
			f.Add(uint8(i), game, `"variant":"vesquj","clock":"5+3","levels":[0,2],"ply":1,"move":"c5c4","spent":9,"note":{"after":"[%cal Ga1a2]","nags":[1]}`)
		}
	}
	handler, _ := newHandler(testConfig())
	post := func(route, game, fields string) *httptest.ResponseRecorder {
		if quoted, _ := json.Marshal(game); route != "import" { // a string always marshals
			game = `{"game":` + string(quoted) + "," + fields + "}"
		}
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "http://localhost/api/"+route, strings.NewReader(game)))
		return answer
	}
	f.Fuzz(func(t *testing.T, route uint8, game, fields string) {
		answer := post(routes[int(route)%len(routes)], game, fields)
		if answer.Code >= http.StatusInternalServerError || !json.Valid(answer.Body.Bytes()) {
			t.Fatalf("status %d: %s", answer.Code, answer.Body)
		}
		var sent struct{ Game struct{ PGN string } }
		if json.Unmarshal(answer.Body.Bytes(), &sent) == nil && sent.Game.PGN != "" {
			if again := post("show", sent.Game.PGN, `"ply":0`); again.Code != http.StatusOK {
				t.Errorf("%s\ndoes not open: %s", sent.Game.PGN, again.Body)
			}
		}
	})
}
