package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"oddboard/internal/atomicfile"
	"oddboard/protocol/table"
)

func (s *Session) printPGN(string) error {
	fmt.Fprint(s.out, s.table.PGN())
	return nil
}

// path reads a file's name as a shell would have: without quotes, and with "~/" for home.
func path(operand string) string {
	name := operand
	if last := len(name) - 1; last > 0 && name[0] == name[last] && strings.ContainsAny(name[:1], `"'`) {
		name = name[1:last]
	}
	if rest, inHome := strings.CutPrefix(name, "~/"); inHome {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return name
}

// savedFile is a file as this session wrote it.
type savedFile struct{ name, text string }

// save writes over no file but the one that this game was last saved to, and only as it was left. Any
// other might hold a whole match, or what was noted at another board.
func (s *Session) save(operand string) error {
	name := cmp.Or(path(operand), s.file.name)
	if !exists(name) {
		return s.overwrite(operand)
	}
	if name != s.file.name {
		return fmt.Errorf("there is already a file %s; type save! %[1]s to write over it", operand)
	}
	if text, err := os.ReadFile(name); err == nil && string(text) != s.file.text {
		return fmt.Errorf("the file %s has changed since it was saved; type save! %[1]s to write over it", name)
	}
	return s.overwrite(operand)
}

func (s *Session) overwrite(operand string) error {
	file := savedFile{cmp.Or(path(operand), s.file.name), s.table.PGN()}
	if file.name == "" {
		return errors.New("name a file, as in save game.pgn")
	}
	if err := atomicfile.Write(file.name, []byte(file.text)); err != nil {
		return fmt.Errorf("cannot save %s: %w", file.name, cmp.Or(errors.Unwrap(err), err))
	}
	s.file = file
	s.say("Saved %s.", file.name)
	return nil
}

// fileAndGame reads "FILE [N]". A number at the end is part of the name, unless only the shorter name is a file's.
func fileAndGame(operand string) (name string, number int) {
	whole := path(operand)
	space := strings.LastIndexByte(operand, ' ')
	number, err := strconv.Atoi(operand[space+1:])
	if space < 0 || err != nil || exists(whole) {
		return whole, 1
	}
	name = path(strings.TrimSpace(operand[:space]))
	if !exists(name) {
		return whole, 1
	}
	return name, number
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func (s *Session) load(operand string) error {
	name, number := fileAndGame(operand)
	if name == "" {
		return errors.New("name a file, as in load game.pgn")
	}
	t, err := readTable(name, number)
	if err != nil {
		if _, ofTheFile := errors.AsType[*os.PathError](err); ofTheFile {
			err = errors.Unwrap(err)
		}
		return fmt.Errorf("cannot load %s: %w", name, err)
	}
	s.sit(t)
	s.say("Loaded %s, after %d plies, from %s.", t.Variant().Title(), t.Plies(), name)
	for _, warning := range t.Warnings() {
		s.say("%s", warning)
	}
	s.studying = t.Imported() || t.Outcome().Over()
	return nil
}

func readTable(name string, number int) (*table.Table, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return table.Load(file, number)
}
