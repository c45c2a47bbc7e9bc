// Package checkpoint is what long runs share, so that they can be killed at any time and go on: a lock
// against a second run, a journal that grows by whole records, a state that is replaced whole, and the
// pace of their progress. It serves the oddboard binary.
package checkpoint

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/gofrs/flock"
)

// lock keeps other runs from a file until release is called. The name is the user's for what it guards.
func lock(path, name string) (release func() error, err error) {
	l := flock.New(path, flock.SetFlag(os.O_RDWR|os.O_CREATE), flock.SetPermissions(0o666))
	locked, err := l.TryLock()
	if _, unopened := errors.AsType[*fs.PathError](err); unopened {
		return nil, err
	}
	// Any other error is of a file system without locks, as on some clusters, which is no reason to refuse a run.
	if !locked && err == nil {
		return nil, fmt.Errorf("%s is in use by a run that is still going", name)
	}
	return l.Unlock, nil
}

// Lock keeps other runs from what a name stands for, by an empty file that release removes.
func Lock(path, name string) (release func() error, err error) {
	unlock, err := lock(path, name)
	if err != nil {
		return nil, err
	}
	return func() error {
		defer func() { _ = os.Remove(path) }() // one that stays does no harm
		return unlock()
	}, nil
}
