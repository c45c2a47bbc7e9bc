package memory

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

func preferHugePages(block []byte) { _ = unix.Madvise(block, unix.MADV_HUGEPAGE) } // only advice

// available returns what other programs have left. Linux maps more than that, and kills whoever uses it.
func available() uint64 {
	info, _ := os.ReadFile("/proc/meminfo") // without it there is no figure to find
	_, figure, _ := strings.Cut(string(info), "MemAvailable:")
	var kilobytes uint64
	if _, err := fmt.Sscan(figure, &kilobytes); err != nil {
		return unlimited
	}
	return kilobytes << 10
}

// FitAddressLimit starts the program again with one malloc arena, if its address space is limited.
// A plain build links glibc for package net, and each thread's own arena would take 64 MB of that space.
func FitAddressLimit() {
	const arenas = "MALLOC_ARENA_MAX"
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_AS, &limit) != nil || limit.Cur == unix.RLIM_INFINITY || os.Getenv(arenas) != "" {
		return
	}
	if self, err := os.Executable(); err == nil && os.Setenv(arenas, "1") == nil {
		_ = unix.Exec(self, os.Args, os.Environ()) // if that fails, this process may still fit
	}
}
