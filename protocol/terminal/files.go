package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"oddboard/protocol/table"
)

func (s *Session) printPGN(string) error {
	text, err := s.table.PGN()
	fmt.Fprint(s.out, text)
	return err
}

// path reads a file's name as a shell would have: without quotes, and with "~/" for home.
func path(operand string) string {
	name := strings.Trim(operand, `"'`)
	if rest, inHome := strings.CutPrefix(name, "~/"); inHome {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return name
}

// save writes over no file but the one that this game was last saved to, which might hold a whole match.
func (s *Session) save(operand string) error {
	if name := path(operand); name != s.file {
		if _, err := os.Lstat(name); err == nil {
			return fmt.Errorf("there is already a file %s; type save! %[1]s to write over it", operand)
		}
	}
	return s.overwrite(operand)
}

func (s *Session) overwrite(operand string) error {
	name := cmp.Or(path(operand), s.file)
	if name == "" {
		return errors.New("name a file, as in save game.pgn")
	}
	text, err := s.table.PGN()
	if err != nil {
		return err
	}
	if err := replaceFile(name, text); err != nil {
		return fmt.Errorf("cannot save %s: %w", name, cmp.Or(errors.Unwrap(err), err))
	}
	s.file = name
	s.say("Saved %s.", name)
	return nil
}

// replaceFile leaves either the old file or the new, whatever fails.
func replaceFile(name, text string) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	draft, err := os.OpenFile(fmt.Sprintf("%s.%d.tmp", name, os.Getpid()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = draft.WriteString(text)
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), name)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to tell
	}
	return err
}

func (s *Session) load(operand string) error {
	name, number := path(operand), 1
	if i := strings.LastIndexByte(operand, ' '); i >= 0 {
		if n, err := strconv.Atoi(operand[i+1:]); err == nil {
			name, number = path(strings.TrimSpace(operand[:i])), n
		}
	}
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
	s.say("Loaded %s, after %d plies.", t.Variant().Title(), t.Plies())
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
