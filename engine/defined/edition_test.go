package defined

import (
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"

	"oddboard/engine/rules"
)

var editionFile = flag.String("edition.file", "testdata/edition1.jsonl", "the digests that the release df28ff1 gave")

// The file has every built-in game, a game for each rule that has changed, and random ones.
func TestTheFirstEditionIsWhatTheReleasePlayed(t *testing.T) {
	text, err := os.ReadFile(*editionFile)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var recorded struct{ Game, Digest string }
		if err := json.Unmarshal([]byte(line), &recorded); err != nil {
			t.Fatal(err)
		}
		today := variant(t, recorded.Game)
		old := FirstEdition(today)
		if digest(old) != recorded.Digest {
			t.Errorf("%s is not played as it was; it is today's game: %t", recorded.Game, old == today)
		}
		if old == today {
			continue
		}
		if again := variant(t, old.Definition); again.Definition != old.Definition || again.Fingerprint() != old.Fingerprint() || FirstEdition(again) != again {
			t.Errorf("%s does not read back from\n%s", recorded.Game, old.Definition)
		}
	}
}

func TestFewBuiltInGamesHaveChanged(t *testing.T) {
	changed := map[string]string{"xiangqi": "rules", "minixiangqi": "rules", "shogi": "rules", "minishogi": "FEN", "gorogoro": "FEN"}
	for _, family := range BuiltIn() {
		forms := []*rules.Variant{family.Listed[0]}
		if family.Find != nil {
			name := forms[0].Name + Chess960Suffix
			if forms[0].Name == "courier" {
				name = XBoardCourier
			}
			form, err := family.Find(name)
			if form == nil {
				t.Fatalf("%s is not found: %v", name, err)
			}
			forms = append(forms, form)
		}
		for _, v := range forms {
			got := ""
			if old := FirstEdition(v); old != v {
				got = map[bool]string{true: "FEN", false: "rules"}[old.Fingerprint() == v.Fingerprint()]
			}
			if got != changed[v.Name] {
				t.Errorf("%s differs from its first edition in %q, want %q", v.Name, got, changed[v.Name])
			}
		}
	}
}

func TestTheFirstEditionOfAChess960Form(t *testing.T) {
	families, _ := Read("", "[g:chess]\npass = true", nothingTaken)
	form, _ := families[0].Find("g+chess960")
	if old := FirstEdition(form); old == form || old.Name != form.Name || old.StartFEN != form.StartFEN {
		t.Errorf("it is %s, from %s", old.Name, old.StartFEN)
	}
}
