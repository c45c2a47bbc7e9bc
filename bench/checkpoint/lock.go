// Package checkpoint is what long runs share, so that they can be killed at any time and go on: a lock
// against a second run, a journal that grows by whole records, a state that is replaced whole, and the
// pace of their progress. It serves the oddboard binary.
package checkpoint

import (
	"fmt"
	"os"

	"oddboard/internal/filelock"
)

// lock keeps other runs from a file until release is called. The name is the user's for what it guards.
func lock(path, name string) (release func() error, err error) {
	return filelock.Try(path, fmt.Errorf("%s is in use by a run that is still going", name))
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
