package xboard_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/internal/testtool"
)

// desk is the real XBoard with a hand on its mouse and keys. It follows what happens in XBoard's log.
type desk struct {
	t       *testing.T
	xdotool string
	env     []string
	dir     string
	board   string // the main window
	read    int    // how much of the log has been awaited
	saves   int
}

// open starts XBoard in a folder, and waits until it has heard from the engine.
func (s stage) open(t *testing.T, dir, variant string, flags ...string) *desk {
	t.Helper()
	d := &desk{t: t, xdotool: testtool.Program(t, "xdotool"), dir: dir, env: append(os.Environ(), "HOME="+dir, "DISPLAY="+s.display)}
	command := exec.CommandContext(t.Context(), s.xboard, append([]string{
		"-fcp", s.oddboard, "-variant", variant, "-size", "72", "-depth", "1", "-xponder", "-xanimate", "-startupMessage", "",
		"-soundProgram", "", "-saveSettingsOnExit", "false", "-debug", "-nameOfDebugFile", "log",
	}, flags...)...)
	command.Dir, command.Env = dir, d.env
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() })
	d.await(`<first : pong`)
	d.board = d.window("^[Xx][Bb]oard")
	return d
}

func (d *desk) until(what string, happened func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			log := d.log()
			d.t.Fatalf("no %s, with the windows %q, after\n%s", what, d.windows(), log[max(0, len(log)-2000):])
		}
	}
}

func (d *desk) log() string {
	text, _ := os.ReadFile(filepath.Join(d.dir, "log"))
	return string(text)
}

// await returns the first group of the next match in the log, or the whole match.
func (d *desk) await(pattern string) (found string) {
	d.t.Helper()
	syntax := regexp.MustCompile(pattern)
	d.until(pattern, func() bool {
		unread := d.log()[d.read:]
		at := syntax.FindStringSubmatchIndex(unread)
		if at != nil {
			found, d.read = unread[at[len(at)-2]:at[len(at)-1]], d.read+at[1]
		}
		return at != nil
	})
	return found
}

// do runs xdotool. A search that finds nothing fails, so the caller judges by the output.
func (d *desk) do(args ...string) string {
	command := exec.CommandContext(d.t.Context(), d.xdotool, args...)
	command.Env = d.env
	output, _ := command.Output()
	return strings.TrimSpace(string(output))
}

func (d *desk) find(title string) []string {
	return strings.Fields(d.do("search", "--onlyvisible", "--name", title))
}

func (d *desk) window(title string) (id string) {
	d.t.Helper()
	d.until("window "+title, func() bool {
		id = last(d.find(title))
		return id != ""
	})
	return id
}

// windows returns the titles of the windows besides the board.
func (d *desk) windows() (titles []string) {
	for _, id := range slices.DeleteFunc(d.find("."), func(id string) bool { return id == d.board }) {
		titles = append(titles, d.do("getwindowname", id))
	}
	return titles
}

func (d *desk) press(window string, keys ...string) {
	d.do(append([]string{"windowfocus", "--sync", window, "key"}, keys...)...)
}

func (d *desk) click(sq engine.Square, cells int) {
	d.point(sq, cells)
	d.do("click", "1")
}

// point moves the mouse to a cell of a square board, which fills the width of its window and stands at the bottom.
func (d *desk) point(sq engine.Square, cells int) {
	var width, height int
	_, geometry, _ := strings.Cut(d.do("getwindowgeometry", d.board), "Geometry: ")
	if _, err := fmt.Sscanf(geometry, "%dx%d", &width, &height); err != nil {
		d.t.Fatal(err)
	}
	x, y := (2*sq.File+1)*width/(2*cells), height-(2*sq.Rank+1)*width/(2*cells)
	d.do("windowraise", d.board, "mousemove", "--window", d.board, strconv.Itoa(x), strconv.Itoa(y))
}

// move makes a Fivequarters move with two clicks.
func (d *desk) move(from, to engine.Square) {
	d.t.Helper()
	d.click(from, 12)
	d.await(`>first : lift ` + from.String() + `\n(?s:.*?)<first : highlight`)
	d.click(to, 12)
	d.await(`>first : ` + from.String() + to.String())
}

// position returns the board and the turn that XBoard itself saves.
func (d *desk) position() string {
	d.t.Helper()
	d.saves++
	path := filepath.Join(d.dir, fmt.Sprintf("position-%04d", d.saves))
	d.press(d.board, "ctrl+shift+s")
	dialog := d.window("^Save position")
	d.do("windowfocus", "--sync", dialog, "type", "--delay", "0", path)
	var fields []string
	d.until("saved position", func() bool {
		if len(d.find("^Save position")) > 0 {
			d.press(dialog, "Return") // it is ignored while the dialog looks at the folder
		}
		names, _ := filepath.Glob(path + "*") // XBoard may add .fen
		text, _ := os.ReadFile(last(names))
		fields = strings.Fields(string(text))
		return len(fields) > 1
	})
	return fields[0] + " " + fields[1]
}

func boardAndTurn(fen string) string { return strings.Join(strings.Fields(fen)[:2], " ") }
