//go:build unix

package child

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

func shell(t *testing.T, script string) *Process {
	t.Helper()
	p, err := Start("sh -c "+Quote(script), "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Kill)
	return p
}

func TestEcho(t *testing.T) {
	p := shell(t, "cat")
	if err := p.Send("one\r", " two"); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"one", "two"} {
		if line, err := p.Read(t.Context(), time.Time{}); err != nil || line.Text != want {
			t.Errorf("read %q, %v; want %q", line.Text, err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		script string
		wait   time.Duration
		want   error
		says   string
	}{
		{"sleep 60", 20 * time.Millisecond, ErrTimeout, "in time"},
		{"while :; do echo chatter; done", 20 * time.Millisecond, ErrTimeout, "in time"},
		{"echo no net >&2; exit 3", time.Minute, ErrExited, `(exit status 3) after printing "no net"`},
		{"sleep 60 & exit 1", time.Minute, ErrExited, "exit status 1"},
		{"yes " + strings.Repeat("y", 4000), time.Minute, ErrFlood, "in one reply"},
		{"cat /dev/zero", time.Minute, ErrFlood, "a line of"},
	} {
		p, deadline := shell(t, c.script), time.Now().Add(c.wait)
		var err error
		for err == nil {
			_, err = p.Read(t.Context(), deadline)
		}
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.40s: got %v, want %v with %q", c.script, err, c.want, c.says)
		}
		p.Kill()
	}
}

func TestReadEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := shell(t, "cat").Read(ctx, time.Time{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestCloseKillsGrandchildren(t *testing.T) {
	if _, err := os.Stat("/proc/self/stat"); err != nil {
		t.Skip("no /proc to look in")
	}
	p := shell(t, "trap '' TERM HUP; sleep 60 & echo $!; wait")
	grandchild, err := p.Read(t.Context(), time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	p.Close()
	for range 2000 {
		stat, err := os.ReadFile("/proc/" + grandchild.Text + "/stat")
		if err != nil || strings.Contains(string(stat), ") Z ") {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Error("the grandchild lives on")
}

func TestStartNamesTheCause(t *testing.T) {
	for command, want := range map[string]string{
		"no-such-engine":   "cannot find no-such-engine on PATH or in /usr/games",
		"./no-such-engine": "no such file",
		"./child.go":       "permission denied",
		"child.go":         "write ./child.go",
		"'open":            "inside a quotation",
		" ":                "empty",
	} {
		if _, err := Start(command, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", command, err, want)
		}
	}
}

func TestSplit(t *testing.T) {
	got, err := splitWords(` "my engine"  --net='a "b"' c\ d '' `)
	if want := []string{"my engine", `--net=a "b"`, "c d", ""}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzSplit(f *testing.F) {
	f.Add(`it's "a" b\ c`)
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = splitWords(text)
		word := string([]rune(text))
		if got, err := splitWords(Quote(word)); err != nil || !slices.Equal(got, []string{word}) {
			t.Errorf("%q came back as %q, %v", word, got, err)
		}
	})
}

func TestARelativePathStartsFromTheEnginesFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	install := func(folder string) {
		err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(folder+"/my eng", []byte("#!/bin/sh\nprintf '"+folder+"\\r'\n"), 0o700))
		if err != nil {
			t.Fatal(err)
		}
	}
	who := func(dir string) string {
		p, err := Start("./my eng", dir)
		if err != nil {
			return err.Error()
		}
		defer p.Kill()
		line, _ := p.Read(t.Context(), time.Time{}) // a failure gives no name
		return line.Text
	}
	install("new")
	install("old")
	if got := who("new") + " " + who("old"); got != "new old" {
		t.Error(got)
	}
	install(".")
	for dir, want := range map[string]string{"new": "may mean", ".": ".", t.TempDir(): ".", "none": "there is no folder none"} {
		if got := who(dir); got != want && (want == "." || !strings.Contains(got, want)) {
			t.Errorf("in %s: got %q, want %q", dir, got, want)
		}
	}
}
