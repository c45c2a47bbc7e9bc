// Package atomicfile saves a file so that a crash leaves either the old one or the new. It serves the oddboard binary.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Write creates or replaces a file. The new has the mode of the old, and a link to it stays a link.
func Write(name string, content []byte) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	mode := os.FileMode(0o666)
	old, err := os.Stat(name)
	replacing := err == nil
	if replacing {
		if !old.Mode().IsRegular() {
			return &os.PathError{Op: "write", Path: name, Err: errors.New("it is not an ordinary file")}
		}
		mode = old.Mode().Perm()
	}
	draft, err := os.OpenFile(fmt.Sprintf("%s.%08x.tmp", name, rand.Uint32()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = draft.Write(content)
	if replacing && err == nil {
		err = draft.Chmod(mode) // the umask may have narrowed it
	}
	err = cmp.Or(err, draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), name)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to tell
	}
	return err
}
