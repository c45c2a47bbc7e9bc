package main

import (
	"runtime/debug"
	"testing"
)

func TestTheVersionNamesTheCommit(t *testing.T) {
	commit := debug.BuildSetting{Key: "vcs.revision", Value: "df28ff1c0ffee0123456789"}
	for want, settings := range map[string][]debug.BuildSetting{
		release:                       nil,
		release + "+df28ff1":          {commit, {Key: "vcs.modified", Value: "false"}},
		release + "+df28ff1.modified": {commit, {Key: "vcs.modified", Value: "true"}},
	} {
		if got := versionOf(&debug.BuildInfo{Settings: settings}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
