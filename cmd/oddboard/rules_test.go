package main

import (
	"os"
	"strings"
	"testing"
)

func TestChangedRulesAreRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	define := func(more string) {
		if err := os.WriteFile("games.ini", []byte("[changing:gardner]\n"+more+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const selfplay = "selfplay --variant changing --nodes 10 --max-moves 6 "
	goOn := []string{
		selfplay + "--games 30 --resume --out first.games",
		"learn --variant changing --dir run --generations 1 --games 30 --nodes 10 --hidden 32",
		"spsa --variant changing --nodes 10 --games 2 --only RFPMargin",
		"tune first.games",
		selfplay + "--games 1 --resume --eval-file first.nnue --out second.games",
	}
	define("")
	expect(t, 0, goOn[0], "")
	expect(t, 0, "train --epochs 1 --out first.nnue first.games", "")
	for _, harmless := range []string{"", "# A comment.\nnMoveRule = 50"} {
		define(harmless)
		for _, command := range goOn {
			expect(t, 0, command, "")
		}
	}

	define("checkmateValue = win")
	expect(t, 0, selfplay+"--games 30 --seed 2 --out other.games", "")
	for _, command := range append(goOn,
		"train --out mixed.nnue other.games first.games",
		"train --out more.nnue --from first.nnue other.games",
		"learn --variant changing --dir other --from first.nnue --generations 1 --games 30 --nodes 10",
	) {
		expect(t, exitFailure, command, "under other rules")
	}
	if err := os.Rename("first.games", "other/first.games"); err != nil {
		t.Fatal(err)
	}
	expect(t, 0, "learn --variant changing --dir other --generations 1 --games 30 --nodes 10 --hidden 32", "first.games: it was made under other rules")

	// The rules may also change under a network that has been loaded.
	if err := os.WriteFile("old.ini", []byte("[changing:gardner]\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	_, got, _ := invoke(t, "setoption name VariantPath value old.ini\nsetoption name UCI_Variant value changing\n"+
		"setoption name EvalFile value first.nnue\nisready\nsetoption name VariantPath value games.ini\nisready\n")
	if accepted, refused, _ := strings.Cut(got, "readyok"); strings.Contains(accepted, "refused") || !strings.Contains(refused, "under other rules") {
		t.Error(got)
	}
}

func TestANetworkServesOnlyItsRules(t *testing.T) {
	network := readText(t, "../../eval/networks/losalamos.nnue")
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"shipped.nnue": network, "games.ini": "[alike:losalamos]\n[misere:losalamos]\ncheckmateValue = win\n"} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const selfplay = "selfplay --games 1 --nodes 10 --eval-file shipped.nnue "
	expect(t, 0, selfplay+"--variant alike --out a.games", "")
	expect(t, exitFailure, selfplay+"--variant misere --out b.games", "it is for losalamos")
	expect(t, exitFailure, "learn --variant misere --dir run --from shipped.nnue --generations 1 --games 30 --nodes 10", "it is for losalamos")
}

func TestAnUnknownVariantsError(t *testing.T) {
	t.Chdir(t.TempDir())
	// Other programs' names for the built-in games stay free for a file to define.
	if err := os.WriteFile("games.ini", []byte("[caparandom:gardner]\n[zebrachess:chess]\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	expect(t, 0, "perft --depth 1 --variant caparandom", "Nodes searched: 7")
	for name, want := range map[string]string{
		"xianqi": `"xianqi"; did you mean xiangqi?`, "zebrachss": "did you mean zebrachess?", "makruk": `"makruk"; choose from`, "vesquj960": "unknown",
	} {
		if out := expect(t, exitUsage, "perft --variant "+name, want); !strings.Contains(out, " crazyhouse, ") || !strings.Contains(out, " zebrachess, ") {
			t.Errorf("%s: the list is not whole in %s", name, out)
		}
	}
}
