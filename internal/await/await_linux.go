package await

import (
	"os"
	"os/exec"

	"golang.org/x/sys/unix"
)

// Exit is cmd.Wait.
func Exit(cmd *exec.Cmd) error {
	// Before Linux 5.4 there is no handle, and Wait blocks.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		if exit := watch(process); exit != nil {
			awaitEvent(exit)
			_ = exit.Close()
		}
	})
	return cmd.Wait()
}

func inputOf(file *os.File) waiter {
	var input *os.File
	if conn, err := file.SyscallConn(); err == nil {
		_ = conn.Control(func(fd uintptr) {
			if flags, err := unix.FcntlInt(fd, unix.F_GETFL, 0); err == nil && flags&unix.O_NONBLOCK == 0 {
				input = watch(fd) // package os polls any other file by itself
			}
		})
	}
	return func(read func()) {
		if input != nil {
			awaitEvent(input)
		}
		read()
	}
}

// watch returns a file that is readable whenever fd is. Go polls only a non-blocking file, and this one,
// an epoll instance, is ours alone to make so. It is nil for what cannot be polled, such as a file on disk.
func watch(fd uintptr) *os.File {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil
	}
	if unix.SetNonblock(epoll, true) != nil || unix.EpollCtl(epoll, unix.EPOLL_CTL_ADD, int(fd), &unix.EpollEvent{Events: unix.EPOLLIN}) != nil {
		_ = unix.Close(epoll)
		return nil
	}
	return os.NewFile(uintptr(epoll), "epoll")
}

// awaitEvent parks the goroutine until a file from watch is readable. After any error the
// caller's own call does the waiting.
func awaitEvent(epoll *os.File) {
	if conn, err := epoll.SyscallConn(); err == nil {
		_ = conn.Read(func(fd uintptr) bool {
			events, err := unix.EpollWait(int(fd), make([]unix.EpollEvent, 1), 0) // with no timeout, no signal interrupts it
			return events > 0 || err != nil
		})
	}
}
