package player

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"
)

// Checksums returns the CRC-32 of each file that decides how the engine plays, by a one-word name
// for its role: "program", an argument such as "arg1", or an option such as "evalfile".
func (p *Player) Checksums() map[string]string { return p.checksums }

// checksums takes every argument and text option that names a file, given or by default. It leaves
// out logs, which it knows by their names, or by their having been written since the engine started.
func (l *link) checksums(started time.Time) map[string]string {
	sums := map[string]string{}
	args := l.process.Args()
	if sum, err := checksum(args[0]); err == nil { // a program may be run without being readable
		sums["program"] = sum
	}
	paths := map[string]string{}
	for i, arg := range args[1:] {
		if flag, value, found := strings.Cut(arg, "="); found && strings.HasPrefix(flag, "-") {
			arg = value
		}
		paths[fmt.Sprint("arg", i+1)] = arg
	}
	for key, option := range l.options {
		value, set := l.spec.Value(key)
		if !set {
			value = option.initial
		}
		if option.kind == stringOption {
			paths[strings.Map(keepWordCharacter, key)] = strings.Trim(value, `"`)
		}
	}
	for role, path := range paths {
		if !filepath.IsAbs(path) {
			path = filepath.Join(l.spec.Dir, path)
		}
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		isLog := strings.Contains(role, "log") || filepath.Ext(path) == ".log" || info.ModTime().After(started) && info.ModTime().Before(time.Now())
		if isLog {
			continue
		}
		if sum, err := checksum(path); err == nil {
			sums[role] = sum
		}
	}
	return sums
}

func keepWordCharacter(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return r
	}
	return -1
}

func checksum(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // only read
	hash := crc32.NewIEEE()
	_, err = io.Copy(hash, file)
	return fmt.Sprintf("%08x", hash.Sum32()), err
}
