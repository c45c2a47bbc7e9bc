//go:build unix

package match

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"oddboard/bench/child"
	"oddboard/internal/testtool"
)

// startRunner runs a match in a process of its own, and returns once engine A has been told to search.
func startRunner(t *testing.T, oddboard string, flags ...string) (runner *exec.Cmd, out *strings.Builder) {
	t.Helper()
	log, out := filepath.Join(t.TempDir(), "log"), &strings.Builder{}
	runner = exec.CommandContext(t.Context(), oddboard, append([]string{"match", "--variant", "chess", "--openings", "start", "--games", "1", "--log", log}, flags...)...)
	runner.Stdout = out
	must(0, runner.Start())
	eventually(t, "a search", func() bool { return strings.Contains(read(log), "A#1.1 > go") })
	return runner, out
}

func TestSignalsToTheRunner(t *testing.T) {
	t.Parallel()
	oddboard := testtool.Oddboard(t)
	t.Run("a stop is no engine's fault", func(t *testing.T) {
		t.Parallel()
		c, _ := mocks(t, "chess", "slow", "good")
		runner, out := startRunner(t, oddboard, "--tc", "2", "--max-moves", "1", "--engine", "name=A,cmd="+c.Engines[0].Command, "--engine", c.Engines[1].Command)
		must(0, runner.Process.Signal(syscall.SIGSTOP))
		time.Sleep(2500 * time.Millisecond)
		must(0, runner.Process.Signal(syscall.SIGCONT))
		must(0, runner.Wait())
		if !strings.Contains(out.String(), "played again, since the runner was paused") || !strings.Contains(out.String(), "Endings: adjudication on length 1") {
			t.Error(out)
		}
	})
	t.Run("a hang-up ends the engines' children", func(t *testing.T) {
		t.Parallel()
		c, _ := mocks(t, "chess", "sleeper")
		pidFile := filepath.Join(t.TempDir(), "pid")
		script := "sleep 120 & echo $! > " + child.Quote(pidFile) + "; exec " + c.Engines[0].Command
		runner, _ := startRunner(t, oddboard, "--depth", "1", "--engine", "name=A,cmd=sh "+write(t, "engine.sh", script))
		for range 2 { // from the terminal, and again from the shell
			_ = runner.Process.Signal(syscall.SIGHUP) // it may be gone already
		}
		_ = runner.Wait() // the exit code says more
		if runner.ProcessState.ExitCode() != 130 {
			t.Errorf("the runner ended with %v", runner.ProcessState)
		}
		pid := must(strconv.Atoi(strings.TrimSpace(read(pidFile))))
		eventually(t, "the engine's child to end", func() bool {
			return syscall.Kill(pid, 0) != nil || strings.Contains(read("/proc/"+strconv.Itoa(pid)+"/stat"), ") Z ")
		})
	})
}

func TestResumeKnowsAChangedProgramOrNetwork(t *testing.T) {
	t.Parallel()
	for _, role := range []string{"program", "evalfile"} {
		c, _ := mocks(t, "chess", "good", "good")
		files := map[string]string{"program": write(t, "engine", "#!/bin/sh\nexec "+c.Engines[1].Command+"\n"), "evalfile": write(t, "net", "weights\n")}
		must(0, os.Chmod(files["program"], 0o700))
		c.Engines[1] = must(ParseEngine("name=B,cmd=" + files["program"] + ",option.EvalFile=net,dir=" + filepath.Dir(files["evalfile"])))
		c.Games, c.Resume = 2, true
		play(t, c)
		must(0, os.WriteFile(files[role], []byte(read(files[role])+"# changed\n"), 0o600))
		before := read(c.PGN) + gameStart("oddboard match")
		must(0, os.WriteFile(c.PGN, []byte(before), 0o600))
		c.Games = 4
		if _, err := run(t, c); err == nil || !strings.Contains(err.Error(), "the "+role+" of engine B has changed") || read(c.PGN) != before {
			t.Errorf("%s: got %v", role, err)
		}
		c.AllowChanges = true
		play(t, c)
		c.Games, c.AllowChanges = 6, false
		if summary, _ := play(t, c); summary.Played() != 6 || !strings.Contains(summary.String(), "program or network changed") {
			t.Errorf("%s: got %s", role, summary)
		}
	}
}
