package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"oddboard/internal/testtool"
)

// onFullDisk runs the program in a folder where no file can grow past 512 bytes.
func onFullDisk(t *testing.T, dir, input, args string) string {
	t.Helper()
	return onDiskOf(t, 1, dir, input, args)
}

// onDiskOf lets a file grow to so many blocks of 512 bytes.
func onDiskOf(t *testing.T, blocks int, dir, input, args string) string {
	t.Helper()
	full := exec.CommandContext(t.Context(), testtool.Program(t, "sh"), "-c", fmt.Sprintf(`ulimit -f %d && exec "$0" %s`, blocks, args), testtool.Oddboard(t))
	full.Dir, full.Stdin = dir, strings.NewReader(input)
	out, _ := full.CombinedOutput()
	return string(out)
}

func TestAFullDiskLeavesNoTornFile(t *testing.T) {
	games := filepath.Join(t.TempDir(), "few.games")
	invoke(t, "", "selfplay", "--games", "30", "--nodes", "10", "--out", games)
	for _, args := range []string{"annotate --nodes 100 --out new -", "train --epochs 1 --hidden 32 --out new " + games} {
		dir := t.TempDir()
		out := onFullDisk(t, dir, strings.Repeat(foolsMate, 3), args)
		if left, _ := os.ReadDir(dir); len(left) > 0 || !strings.Contains(out, "write new: file too large") {
			t.Errorf("%s leaves %v, and says\n%s", args, left, out)
		}
	}
}

func TestAFullDiskLeavesTheSavedGamesAsTheyWere(t *testing.T) {
	path, earlier := filepath.Join(t.TempDir(), "oddboard.pgn"), strings.Repeat(foolsMate, 7)
	if err := os.WriteFile(path, []byte(earlier), 0o666); err != nil {
		t.Fatal(err)
	}
	out := onFullDisk(t, filepath.Dir(path), "xboard\nprotover 2\nnew\nforce\nusermove e2e4\noption Save Game\nquit\n", "")
	if got, _ := os.ReadFile(path); string(got) != earlier || !strings.Contains(out, "the game is not saved") {
		t.Errorf("the file holds\n%s\nafter\n%s", got, out)
	}
}

func TestAFullDiskLeavesAMatchWithWholeGamesOnly(t *testing.T) {
	dir := t.TempDir()
	out := onDiskOf(t, 8, dir, "", "match --variant vesquj --games 20 --nodes 20 --concurrency 1 --engine name=a --engine name=b --pgn m.pgn")
	saved := readText(t, filepath.Join(dir, "m.pgn"))
	games := strings.Count(saved, "[Event ")
	if !strings.Contains(out, "file too large") || games == 0 || games != strings.Count(out, "\nGame ") || !strings.HasSuffix(saved, "\n\n") {
		t.Errorf("the file holds\n%s\nafter\n%s", saved, out)
	}
}

func TestAKilledAnnotationLeavesNoFile(t *testing.T) {
	annotation := exec.CommandContext(t.Context(), testtool.Oddboard(t), "annotate", "--nodes", "100", "--out", "new.pgn", "-")
	annotation.Dir = t.TempDir()
	annotation.Stdin = strings.NewReader(strings.Repeat(foolsMate, 10_000))
	progress, _ := annotation.StderrPipe()
	if err := annotation.Start(); err != nil {
		t.Fatal(err)
	}
	summary, _ := bufio.NewReader(progress).ReadString('\n')
	_, _ = annotation.Process.Kill(), annotation.Wait()
	if left, _ := os.ReadDir(annotation.Dir); len(left) > 0 || !strings.Contains(summary, "game 1") {
		t.Errorf("%v is left after %q", left, summary)
	}
}
