// Package filelock keeps two processes from working on the same files.
package filelock

import (
	"errors"
	"io/fs"
	"os"

	"github.com/gofrs/flock"
)

// Try locks a file, which it creates if need be, until release is called. It returns ifHeld if another has the lock.
func Try(path string, ifHeld error) (release func() error, err error) {
	l := flock.New(path, flock.SetFlag(os.O_RDWR|os.O_CREATE), flock.SetPermissions(0o666))
	locked, err := l.TryLock()
	if _, unopened := errors.AsType[*fs.PathError](err); unopened {
		return nil, err
	}
	// Any other error is of a file system without locks, as on some clusters, which is no reason to refuse the work.
	if !locked && err == nil {
		return nil, ifHeld
	}
	return l.Unlock, nil
}
