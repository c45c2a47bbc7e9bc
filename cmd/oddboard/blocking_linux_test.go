package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"oddboard/internal/testtool"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// inputs make the two ends of each kind of standard input.
var inputs = map[string]func() (theirs, ours int){
	"pipe": func() (int, int) {
		var ends [2]int
		must(0, unix.Pipe2(ends[:], unix.O_CLOEXEC))
		return ends[0], ends[1]
	},
	"socket": func() (int, int) {
		ends := must(unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0))
		return ends[0], ends[1]
	},
	"terminal": func() (int, int) {
		const mode = unix.O_RDWR | unix.O_NOCTTY | unix.O_CLOEXEC
		master := must(unix.Open("/dev/ptmx", mode, 0))
		must(0, unix.IoctlSetPointerInt(master, unix.TIOCSPTLCK, 0))
		return must(unix.Open(fmt.Sprint("/dev/pts/", must(unix.IoctlGetInt(master, unix.TIOCGPTN))), mode, 0)), master
	},
}

// sleepingIn returns the system calls in which a process's threads wait, once all of them do.
func sleepingIn(t *testing.T, pid int) (calls []int) {
	t.Helper()
	for range 5000 {
		time.Sleep(2 * time.Millisecond)
		calls = nil
		threads := must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/syscall", pid)))
		for _, thread := range threads {
			state, _ := os.ReadFile(thread) // a thread may end meanwhile
			number, _, _ := strings.Cut(string(state), " ")
			if call, err := strconv.Atoi(number); err == nil {
				calls = append(calls, call)
			}
		}
		if len(calls) == len(threads) && !slices.Contains(calls, unix.SYS_NANOSLEEP) {
			return calls
		}
	}
	t.Fatalf("the program never came to rest: %v", calls)
	return nil
}

// A thread that blocks in a system call can stop all the others for a minute; see package await.
func TestNoThreadBlocks(t *testing.T) {
	oddboard := testtool.Oddboard(t)
	for _, c := range []struct{ args, say, answer string }{
		{"", "isready", "readyok"},
		{"", "xboard\nping 7", "pong 7"},
		{"play", "fen", " w "},
	} {
		for kind, open := range inputs {
			t.Run(c.answer+" by "+kind, func(t *testing.T) {
				in, out := open()
				theirs, ours := os.NewFile(uintptr(in), kind), os.NewFile(uintptr(out), kind)
				cmd := exec.CommandContext(t.Context(), oddboard, strings.Fields(c.args)...)
				cmd.Stdin = theirs
				answers := bufio.NewScanner(must(cmd.StdoutPipe()))
				must(0, cmd.Start())
				t.Cleanup(func() { _, _, _ = cmd.Wait(), theirs.Close(), ours.Close() })
				for range 2 { // the second must wake it
					fmt.Fprintln(ours, c.say)
					for answered := false; !answered; answered = strings.Contains(answers.Text(), c.answer) {
						if !answers.Scan() {
							t.Fatal("it ended without an answer")
						}
					}
					if slices.Contains(sleepingIn(t, cmd.Process.Pid), unix.SYS_READ) {
						t.Fatal("a thread is blocked in a read")
					}
				}
				if must(unix.FcntlInt(uintptr(in), unix.F_GETFL, 0))&unix.O_NONBLOCK != 0 {
					t.Error("the input was made non-blocking for all who share it")
				}
			})
		}
	}
	t.Run("match", func(t *testing.T) {
		started := filepath.Join(t.TempDir(), "started")
		cmd := exec.CommandContext(t.Context(), oddboard, "match", "--ready-timeout", "1m",
			"--engine", "cmd=sh -c 'read uci; touch "+started+"; read never'", "--engine", "name=b")
		must(0, cmd.Start())
		t.Cleanup(func() { _ = cmd.Wait() })
		for _, err := os.Stat(started); err != nil; _, err = os.Stat(started) {
			sleepingIn(t, cmd.Process.Pid)
		}
		if calls := sleepingIn(t, cmd.Process.Pid); slices.Contains(calls, unix.SYS_READ) || slices.Contains(calls, unix.SYS_WAITID) {
			t.Errorf("a thread is blocked on an engine: %v", calls)
		}
	})
}
