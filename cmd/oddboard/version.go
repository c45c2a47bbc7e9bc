package main

import (
	"fmt"
	"runtime/debug"
)

const release = "1.0.0"

// version tells this build from others of its release, as in "1.0.0+df28ff1".
func version() string {
	info, _ := debug.ReadBuildInfo()
	return versionOf(info)
}

// versionOf gives just the release for a build that was made outside a repository.
func versionOf(info *debug.BuildInfo) string {
	settings := map[string]string{}
	if info != nil {
		for _, setting := range info.Settings {
			settings[setting.Key] = setting.Value
		}
	}
	switch commit := settings["vcs.revision"]; {
	case commit == "":
		return release
	case settings["vcs.modified"] == "true":
		return fmt.Sprintf("%s+%.7s.modified", release, commit)
	default:
		return fmt.Sprintf("%s+%.7s", release, commit)
	}
}
