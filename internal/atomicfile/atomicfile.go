// Package atomicfile saves a file whole or not at all, though the disk be full or the program killed.
// It serves the oddboard binary.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

var errIrregular = errors.New("it is not an ordinary file")

// Write creates or replaces a file. The new has the mode of the old, and a link to it stays a link.
func Write(name string, content []byte) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	old, err := os.Stat(name)
	if err != nil {
		return save(name, content, 0o666, os.Rename)
	}
	if !old.Mode().IsRegular() {
		return failure(name, errIrregular)
	}
	return save(name, content, old.Mode().Perm(), func(draft, name string) error {
		if err := os.Chmod(draft, old.Mode().Perm()); err != nil { // the umask may have narrowed it
			return err
		}
		return os.Rename(draft, name)
	})
}

// Create is Write that replaces nothing. If the name is taken, the error is an fs.ErrExist.
func Create(name string, content []byte) error {
	return save(name, content, 0o666, func(draft, name string) error {
		if os.Link(draft, name) == nil {
			return nil
		}
		// Either the name is taken, or this is a disk without hard links, such as a memory stick.
		if err := checkFree(draft, name); err != nil {
			return err
		}
		return os.Rename(draft, name)
	})
}

// CheckNew finds out, before a long piece of work, whether Create will be able to save it.
func CheckNew(name string) error { return save(name, []byte{'\n'}, 0o666, checkFree) }

func checkFree(_, name string) error {
	if _, err := os.Lstat(name); err == nil {
		return taken(name)
	}
	return nil
}

// taken is the name of a file that is in the way.
type taken string

func (name taken) Error() string { return string(name) + " already exists; choose another name" }

func (taken) Is(target error) bool { return target == fs.ErrExist }

// save writes a draft beside the file, and once that is on the disk has it published.
func save(name string, content []byte, mode fs.FileMode, publish func(draft, name string) error) error {
	draft, err := os.OpenFile(fmt.Sprintf("%s.%08x.tmp", name, rand.Uint32()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return failure(name, err)
	}
	defer func() { _ = os.Remove(draft.Name()) }() // a renamed draft is gone already
	if err := writeAndClose(draft, content); err != nil {
		return failure(name, err)
	}
	return publish(draft.Name(), name)
}

// Append adds to the end of a file, which it may create. After a failure the file is as it was.
func Append(name string, content []byte) error {
	old, err := os.Stat(name)
	switch {
	case err != nil:
		return Write(name, content)
	case !old.Mode().IsRegular():
		return failure(name, errIrregular)
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	if err := writeAndClose(file, content); err != nil {
		return errors.Join(err, os.Truncate(name, old.Size()))
	}
	return nil
}

func writeAndClose(file *os.File, content []byte) error {
	_, err := file.Write(content)
	return cmp.Or(err, file.Sync(), file.Close())
}

// failure names the file that was asked for, and not its draft.
func failure(name string, err error) error {
	return &fs.PathError{Op: "write", Path: name, Err: cmp.Or(errors.Unwrap(err), err)}
}
