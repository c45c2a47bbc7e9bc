package child

import (
	"errors"
	"fmt"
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

// Words is splitWords, except that the unquoted name of an existing file is one word, spaces and all.
func Words(commandLine string) ([]string, error) {
	if info, err := os.Stat(commandLine); err == nil && info.Mode().IsRegular() {
		return []string{commandLine}, nil
	}
	return splitWords(commandLine)
}

// locate returns the absolute path of a program, so that it holds in any working folder.
func locate(program string) (string, error) {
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
