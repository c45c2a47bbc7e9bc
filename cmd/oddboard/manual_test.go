package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

var update = flag.Bool("update", false, "rewrite the man page's list of commands")

func flagsOf(c command) (all []*pflag.Flag) {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SortFlags = false
	c.define(flags)
	flags.VisitAll(func(f *pflag.Flag) { all = append(all, f) })
	return all
}

// commandsInRoff leaves out the defaults, since some depend on the machine.
func commandsInRoff() string {
	roff := strings.NewReplacer(`\`, `\e`, "-", `\-`).Replace
	var out strings.Builder
	for _, c := range commands {
		fmt.Fprintf(&out, ".SS %s\n%s\n", strings.TrimSpace(c.name+" "+c.operands), roff(c.summary))
		for _, f := range flagsOf(c) {
			value, usage := pflag.UnquoteUsage(f)
			if f.NoOptDefVal != "" {
				value = ""
			}
			fmt.Fprintf(&out, ".TP\n.BI %s \" %s\"\n%s\n", roff("--"+f.Name), roff(value), roff(usage))
		}
	}
	return out.String()
}

func TestManualListsTheCommands(t *testing.T) {
	const path, start, end = "../../packaging/oddboard.6", "-update\n", ".SH ENVIRONMENT"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	head, rest, _ := strings.Cut(string(page), start)
	listed, tail, _ := strings.Cut(rest, end)
	switch want := commandsInRoff(); {
	case *update:
		if err := os.WriteFile(path, []byte(head+start+want+end+tail), 0o644); err != nil {
			t.Fatal(err)
		}
	case listed != want:
		t.Error("the man page is out of date; run this test with -update")
	}
}
