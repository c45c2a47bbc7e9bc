package survey

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"oddboard/internal/atomicfile"
)

// The extensions of a survey's two files.
const (
	PageExtension  = ".html"
	GamesExtension = ".pgn"
)

// Stem returns a path without its extension.
func Stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// numbered returns the stem itself, then "STEM-2" and so on.
func numbered(stem string, n int) string {
	if n == 1 {
		return stem
	}
	return fmt.Sprint(stem, "-", n)
}

// ReserveGames makes an empty file for the games under the first name, of STEM.pgn, STEM-2.pgn and so on,
// that neither games nor a page have. Surveys that start together get a name each.
func ReserveGames(stem string) (path string, err error) {
	for n := 1; ; n++ {
		if _, err := os.Lstat(numbered(stem, n) + PageExtension); err == nil {
			continue
		}
		path = numbered(stem, n) + GamesExtension
		if err := atomicfile.Create(path, nil); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}

// PageFile is where a page is to go.
type PageFile struct {
	Path string
	// Chosen says that the user gave the Path. If that is taken it is an error; any other gets a number.
	Chosen bool
	// Resumed says that the survey goes on from a file, so that it may have a page already.
	Resumed bool
}

// pageMark stands near the top of every page. Those of the first releases do not name their survey.
var pageMark = regexp.MustCompile(`<meta name="generator" content="oddboard survey">(?:\s*<meta name="survey" content="(\w+) (\d+)">)?`)

// earlierPage is what a file in the way says of itself.
type earlierPage struct {
	survey string
	games  int
}

func readPage(path string) (page earlierPage, isPage bool) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return page, false
	}
	file, err := os.Open(path)
	if err != nil {
		return page, false
	}
	defer file.Close() //nolint:errcheck // only read
	head, _ := io.ReadAll(io.LimitReader(file, 1024))
	mark := pageMark.FindSubmatch(head)
	if mark == nil {
		return page, false
	}
	page.survey = string(mark[1])
	page.games, _ = strconv.Atoi(string(mark[2]))
	return page, true
}

// Check finds out before the games that their page could not be saved.
func (p PageFile) Check() error {
	err := atomicfile.CheckNew(p.Path)
	if _, isPage := readPage(p.Path); errors.Is(err, fs.ErrExist) && (!p.Chosen || p.Resumed && isPage) {
		return nil
	}
	return p.advise(err)
}

func (p PageFile) advise(err error) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w with --html", err)
	}
	return err
}

// Save writes the findings' page, and returns its path. It replaces only a page that it brings up to date.
func (p PageFile) Save(f Findings) (path string, err error) {
	text, err := f.page()
	if err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		path = numbered(Stem(p.Path), n) + filepath.Ext(p.Path)
		old, isPage := readPage(path)
		if isPage && (old.survey == f.identity && old.games <= f.Games || old.survey == "" && p.Resumed && n == 1) {
			return path, atomicfile.Write(path, text)
		}
		if err := atomicfile.Create(path, text); p.Chosen || !errors.Is(err, fs.ErrExist) {
			return path, p.advise(err)
		}
	}
}
