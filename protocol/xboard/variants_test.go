package xboard_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"oddboard/internal/testtool"
	"oddboard/protocol/dialect"
)

func ownName(i int) string { return fmt.Sprint("mine", i, strings.Repeat("x", 50)) }

// listed returns the line that lists the games, from an engine of its own that has so many of a user's.
func listed(t *testing.T, oddboard string, games int) (line string, names []string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), oddboard)
	if games > 0 {
		var text string
		for i := range games {
			text += "[" + ownName(i) + ":chess]\n"
		}
		path := filepath.Join(t.TempDir(), "games.ini")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		command.Args = append(command.Args, "--variant-path", path)
	}
	command.Stdin = strings.NewReader("xboard\nprotover 2\n")
	out, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		if _, list, found := strings.Cut(line, ` variants="`); found {
			return line, strings.Split(strings.TrimSuffix(list, "\"\n"), ",")
		}
	}
	t.Fatalf("no list in %s", out)
	return "", nil
}

func TestWinBoardsButtonsGoToTheMainGamesAndTheUsers(t *testing.T) {
	const buttons, lettersShown = 15, 15
	knownToWinBoard := strings.Fields("normal capablanca grand courier shatranj xiangqi shogi crazyhouse fischerandom 3check giveaway atomic janus")
	oddboard := testtool.Oddboard(t)
	for _, games := range []int{0, 2, 120} {
		line, names := listed(t, oddboard, games)
		want := strings.Fields("vesquj meggido fivequarters fivequarters-teams")
		for i := range min(games, 10) {
			want = append(want, ownName(i))
		}
		for _, name := range want {
			if !slices.Contains(names[:buttons], name) {
				t.Errorf("%s is not among %q", name, names[:buttons])
			}
		}
		if len(line) >= dialect.LongestLine() || !slices.Contains(names, "fivequarters-pawnless-great-rivers-conference-teams") {
			t.Errorf("with %d games of the user's, the line has %d bytes and ends with %s", games, len(line), last(names))
		}
		labels := map[string]bool{}
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return slices.Contains(knownToWinBoard, name) })[:buttons] {
			labels[name[:min(len(name), lettersShown)]] = true
		}
		if len(labels) != buttons {
			t.Errorf("the buttons read %v", labels)
		}
	}
}
