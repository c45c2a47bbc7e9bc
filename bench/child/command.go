package child

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
)

// gamesFolder is where Debian puts chess engines. It is missing from many a PATH.
const gamesFolder = "/usr/games"

// splitWords cuts a command line into words. Single and double quotes keep spaces; so does a backslash
// outside them, except on Windows, where it belongs to paths. Nothing is expanded.
func splitWords(commandLine string) ([]string, error) {
	var (
		words            []string
		word             strings.Builder
		quote            rune
		started, escaped bool
	)
	for _, r := range commandLine + " " {
		switch {
		case escaped:
			word.WriteRune(r)
			escaped = false
		case quote != 0 && r == quote:
			quote = 0
		case quote != 0:
			word.WriteRune(r)
		case r == '"' || r == '\'':
			quote, started = r, true
		case r == '\\' && runtime.GOOS != "windows":
			escaped, started = true, true
		case !unicode.IsSpace(r):
			word.WriteRune(r)
			started = true
		case started:
			words = append(words, word.String())
			word.Reset()
			started = false
		}
	}
	switch {
	case started:
		return nil, fmt.Errorf("the command %q ends inside a quotation or after a backslash", commandLine)
	case len(words) == 0:
		return nil, errors.New("the command is empty")
	}
	return words, nil
}

// Quote returns the command line that Words reads as one word.
func Quote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'"'"'`) + "'" }

// Words is splitWords, except that the unquoted name of a file here or in dir is one word, spaces and all.
func Words(commandLine, dir string) ([]string, error) {
	if isFile(commandLine) || isFile(filepath.Join(dir, commandLine)) {
		return []string{commandLine}, nil
	}
	return splitWords(commandLine)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// SameFile reports whether two paths lead to one file that exists.
func SameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// locate returns the absolute path of a program that is to run in dir. A relative path may start
// from there or from here, but must not lead to a program both ways.
func locate(program, dir string) (string, error) {
	if dir == "" {
		return lookUp(program)
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return "", fmt.Errorf("there is no folder %s", dir)
	}
	if filepath.IsAbs(program) || filepath.Base(program) == program {
		return lookUp(program)
	}
	inDir, err := filepath.Abs(filepath.Join(dir, program))
	if err != nil {
		return "", err
	}
	here, hereErr := lookUp(program)
	there, thereErr := lookUp(inDir)
	switch {
	case errors.Is(thereErr, fs.ErrNotExist) && hereErr == nil:
		return here, nil
	case thereErr == nil && hereErr == nil && !SameFile(here, there):
		return "", fmt.Errorf("%s may mean %s or %s; give the whole path of the one you mean", program, there, here)
	}
	return there, thereErr
}

func lookUp(program string) (string, error) {
	path, err := exec.LookPath(program)
	if err == nil {
		return filepath.Abs(path)
	}
	if filepath.Base(program) != program {
		return "", fmt.Errorf("cannot run %s: %w", program, errors.Unwrap(err))
	}
	if path, err := exec.LookPath(filepath.Join(gamesFolder, program)); err == nil {
		return path, nil
	}
	if _, err := os.Stat(program); err == nil {
		return "", fmt.Errorf("cannot find %s on PATH; for the one in this folder, write ./%[1]s", program)
	}
	return "", fmt.Errorf("cannot find %s on PATH or in %s", program, gamesFolder)
}
