package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// captures returns the first group of each match, sorted.
func captures(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return slices.Sorted(slices.Values(found))
}

// Nothing that the page promises may go, and whatever is added must be promised there.
func TestThePromisedFlagsAndOptionsExist(t *testing.T) {
	page, err := os.ReadFile("../../docs/compatibility.md")
	if err != nil {
		t.Fatal(err)
	}
	_, uci, _ := invoke(t, "uci\n")
	_, cecp, _ := invoke(t, "xboard\nprotover 2\n")
	offered := map[string][]string{"UCI": captures(`option name (.*) type`, uci), "CECP": captures(`option="(.*?) -`, cecp)}
	for _, c := range commands {
		var names []string
		for _, f := range flagsOf(c) {
			names = append(names, "--"+f.Name)
		}
		offered["`"+c.name+"`"] = slices.Sorted(slices.Values(names))
	}
	for heading, want := range offered {
		_, rest, listed := strings.Cut(string(page), "\n| "+heading+" |")
		row, _, _ := strings.Cut(rest, "\n")
		if got := captures("`(.*?)`", row); !listed || !slices.Equal(got, want) {
			t.Errorf("%s: the page has %q, and the program %q", heading, got, want)
		}
	}
	for _, name := range captures("(?m)^\\| `(\\w+)` \\| `--", string(page)) {
		if _, _, err := choose([]string{name}); err != nil {
			t.Error(err)
		}
	}
}
