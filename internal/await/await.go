// Package await waits for input, or for a program to exit, without holding up the rest of the process.
//
// Go 1.26's collector can miss a goroutine that is just entering a system call. All the others then
// stay stopped until that call returns, or until the next timer is due, which may be in a minute.
// So on Linux the wait is left to Go's poller, and elsewhere a timer is kept near.
//
// No file is made non-blocking, since other programs may share that setting.
package await

import "os"

// Reader reads a file that may be a pipe, a socket or a terminal.
type Reader struct {
	file  *os.File
	input waiter
}

// NewReader returns a Reader of a file that the caller keeps open.
func NewReader(file *os.File) *Reader { return &Reader{file, inputOf(file)} }

// Fd returns the file's descriptor, by which to tell a terminal.
func (r *Reader) Fd() uintptr { return r.file.Fd() }

func (r *Reader) Read(p []byte) (n int, err error) {
	r.input(func() { n, err = r.file.Read(p) })
	return n, err
}

// waiter makes a call that would block until some event.
type waiter func(call func())
