// Package testtool finds and builds the real programs that the tests of the oddboard binary run.
package testtool

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Lengthy skips a test under -short, which is how the race detector runs: that would spend minutes
// on it, and meet no sharing between goroutines that a shorter test does not.
func Lengthy(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("too long for -short")
	}
}

// Program returns the path of a program on PATH, in /usr/games or in /usr/sbin. Where there is none it skips
// the test, or fails it if CI is set, so that a green build has really run it. Such a test is Lengthy.
func Program(t testing.TB, name string) string {
	t.Helper()
	Lengthy(t)
	for _, candidate := range []string{name, "/usr/games/" + name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	Missing(t, name)
	return ""
}

// Missing skips a test for want of something, or fails it if CI is set.
func Missing(t testing.TB, name string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI must run every test", name)
	}
	t.Skipf("%s is not installed", name)
}

// Oddboard builds the binary, and returns a path that lasts as long as the test. The build leaves
// out the profile, which would recompile every package; subtests should share one call. Such a test is Lengthy.
func Oddboard(t testing.TB) string {
	t.Helper()
	Lengthy(t)
	path := filepath.Join(t.TempDir(), "oddboard")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-pgo=off", "-buildvcs=false", "-o", path, "oddboard/cmd/oddboard")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building oddboard: %v\n%s", err, output)
	}
	return path
}
