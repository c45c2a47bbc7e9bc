package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"oddboard/eval/corpus"
)

// TestTheLearningLoop goes round once, as a user would, and then makes each mistake.
func TestTheLearningLoop(t *testing.T) {
	t.Chdir(t.TempDir())
	expect := func(code int, args, input, want string) string {
		t.Helper()
		got, stdout, stderr := invoke(t, input, strings.Fields(args)...)
		if got != code || !regexp.MustCompile(want).MatchString(stdout+stderr) {
			t.Errorf("%q %q: exit %d; want %d and %s\n%s%s", args, input, got, code, want, stdout, stderr)
		}
		return stdout
	}
	expect(0, "selfplay --nnue=false --games 40 --nodes 50 --out 1.games", "", `40/40 games`)
	expect(0, "train --epochs 2 --out 1.nnue 1.games", "", `epoch 2/2: loss 0\.\d+, validation 0\.\d+.*\nSaved network`)
	expect(0, "selfplay --eval-file 1.nnue --games 2 --nodes 50 --out 2.games", "", `2/2 games`)
	expect(0, "tune --alone marshal 1.games", "", `^marshal \d+ -?\d+\n`)
	expect(0, "tune --odds 1.games", "", `(?s)^"vesquj": \{-?\d\.\d+, .*Forecast  Came true`)

	nodes := func(flags string) string {
		return regexp.MustCompile(`\d+ nodes`).FindString(expect(0, "bench --variant vesquj --depth 4 "+flags, "", "nps"))
	}
	if own := nodes("--eval-file 1.nnue"); own == nodes("") || own == nodes("--nnue=false") {
		t.Errorf("the new network searches %s, as another evaluation does", own)
	}
	search := func(options ...string) string {
		input := "setoption name " + strings.Join(append(options, "UCI_Variant value vesquj"), "\nsetoption name ") + "\ngo depth 4\n"
		return strings.Join(regexp.MustCompile(`score cp \S+`).FindAllString(expect(0, "", input, `bestmove [a-f]`), -1), " ")
	}
	const file, off = "EvalFile value 1.nnue", "Use NNUE value false"
	if search(file) == search() || search(file, off) != search(off) || search(file, "EvalFile value <empty>") != search() ||
		search(file, "EvalFile value 1.games") != search(file) {
		t.Error("the options do not choose the evaluation")
	}

	network, _ := os.ReadFile("1.nnue")
	network[len(network)/2]++
	if err := os.WriteFile("bad.nnue", network, 0o666); err != nil {
		t.Fatal(err)
	}
	expect(0, "", "setoption name EvalFile value bad.nnue\n", `info string .*"bad.nnue" is refused: it is damaged`)
	expect(0, "", "setoption name EvalFile value 1.nnue\ngo depth 1\n", `(?s)info string [^\n]*for vesquj, not chess.*bestmove [a-h]`)
	expect(0, "", "xboard\noption EvalFile=bad.nnue\n", `tellusererror .*checksum`)
	expect(0, "", "xboard\noption EvalFile=1.nnue\nnew\nsd 1\ngo\n", `(?s)tellusererror [^\n]*for vesquj, not chess.*\nmove `)
	expect(exitFailure, "bench --depth 1 --eval-file 1.nnue", "", `for vesquj, not chess`)
	expect(exitFailure, "selfplay --variant chess --eval-file 1.nnue --out 3.games", "", `for vesquj, not chess`)
	expect(exitFailure, "selfplay --games 2 --nodes 50 --out 2.games --resume", "", `played with the evaluation network`)
	expect(exitFailure, "train --out 1.nnue 1.games", "", `already exists`)
	expect(exitFailure, "train --out 2.nnue 1.nnue", "", `1.nnue: it does not start like`)
	expect(exitUsage, "train --out 2.nnue --hidden 50 1.games", "", `multiple of 32`)
	expect(exitUsage, "train --out 2.nnue --rate NaN 1.games", "", `--rate must be`)
	expect(exitUsage, "selfplay --nodes 0 --out 3.games", "", `--nodes must be`)
	expect(exitFailure, "tune --alone queen 1.games", "", `choose from sergeant`)
	expect(exitFailure, "tune --odds 2.games", "", `played by the evaluation "network \w+", and not "hand-written"`)
	expect(exitFailure, "train --from 1.nnue --epochs 0 --out 2.nnue 2.games", "", `at least \d+`)
	expect(exitUsage, "train --epochs 0 --out 2.nnue 1.games", "", `unless --from`)
	expect(exitUsage, "tune --every 0 1.games", "", `--every must be`)
	if files, _ := os.ReadDir("."); len(files) != 4 {
		t.Errorf("the mistakes left files behind: %v", files)
	}
}

func TestTrainGoesOnFromANetwork(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, args := range []string{
		"selfplay --games 40 --nodes 50 --out 1.games",
		"selfplay --variant chess --games 20 --nodes 1 --out chess.games",
		"train --out 1.nnue --hidden 64 1.games",
		"train --out 2.nnue --from 1.nnue --epochs 1 --rate 0.000001 1.games",
	} {
		if code, _, stderr := invoke(t, "", strings.Fields(args)...); code != 0 {
			t.Fatalf("%s: exit %d, %s", args, code, stderr)
		}
	}
	score := func(network string) string {
		_, got, _ := invoke(t, "setoption name UCI_Variant value vesquj\nsetoption name EvalFile value "+network+"\nposition startpos moves c2c3\neval\n")
		return got
	}
	if first, second := score("1.nnue"), score("2.nnue"); first != second || !strings.HasPrefix(first, "Evaluation") {
		t.Errorf("after next to no steps %q has become %q", first, second)
	}
	for args, want := range map[string]string{
		"--from 1.nnue chess.games":         "it is for vesquj",
		"--from 1.games 1.games":            "does not start like",
		"--from 1.nnue --hidden 32 1.games": "to start from has 64 units",
	} {
		if code, _, stderr := invoke(t, "", strings.Fields("train --out 3.nnue "+args)...); code != exitFailure || !strings.Contains(stderr, want) {
			t.Errorf("%s: exit %d, %s", args, code, stderr)
		}
	}
}

func TestChess960IsLearntFromDrawnArrays(t *testing.T) {
	t.Chdir(t.TempDir())
	invoke(t, "", strings.Fields("selfplay --variant fischerandom --games 24 --nodes 10 --max-moves 4 --out a.games")...)
	reader, err := corpus.NewReader(strings.NewReader(readText(t, "a.games")))
	if err != nil {
		t.Fatal(err)
	}
	arrays := map[string]bool{}
	for game, err := reader.Next(); err == nil; game, err = reader.Next() {
		arrays[game.Start] = true
	}
	code, got, complaint := invoke(t, "", "train", "--epochs", "1", "--out", "a.nnue", "a.games")
	if len(arrays) < 20 || code != 0 || !strings.Contains(got, "24 games") {
		t.Errorf("%d arrays, and exit %d\n%s%s", len(arrays), code, got, complaint)
	}
}
