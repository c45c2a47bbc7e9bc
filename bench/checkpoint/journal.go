package checkpoint

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
)

// Journal is a file of games, which is also all the state that resuming needs. Read it to its end, or
// call CutAt, before the first Append.
type Journal struct {
	*os.File
	release func() error
}

// OpenJournal creates the file, or opens one that exists if that is empty or to be resumed.
func OpenJournal(path string, resume bool) (*Journal, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file, which the games need", path)
	}
	release, err := lockJournal(path)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.Size() > 0 && !resume {
		return nil, errors.Join(fmt.Errorf("%s already exists; add --resume to go on with its games, or choose another name", path), release())
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, errors.Join(err, release())
	}
	return &Journal{file, release}, nil
}

func lockJournal(path string) (release func() error, err error) {
	if runtime.GOOS == "windows" { // where nobody could read a locked file
		return Lock(path+".lock", path)
	}
	return lock(path, path)
}

// Append adds a record. If that does not fit, none of it stays. A durable one is on the disk on return.
func (j *Journal) Append(record []byte, durable bool) error {
	end, err := j.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	if _, err = j.Write(record); err == nil && durable {
		err = j.Sync() // some disks tell only now that they are full
	}
	if err != nil {
		return errors.Join(err, j.CutAt(end))
	}
	return nil
}

// CutAt drops what follows an offset, and readies the file for more.
func (j *Journal) CutAt(offset int64) error {
	if err := j.Truncate(offset); err != nil {
		return err
	}
	_, err := j.Seek(offset, io.SeekStart)
	return err
}

// Close waits for the disk, and lets other runs have the file.
func (j *Journal) Close() error { return errors.Join(j.Sync(), j.File.Close(), j.release()) }
