// Package variantfile reads files of definitions for the commands and the protocols. It serves the oddboard binary.
package variantfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/textio"
)

// Option is the name by which both protocols take a path.
const Option = "VariantPath"

// Read returns what a file defines. It refuses a file with nothing in it.
func Read(path string) (engine.Definitions, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return engine.Definitions{}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return engine.Definitions{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := io.ReadAll(io.LimitReader(textio.NewReader(file), engine.MaxDefinitionBytes+1))
	if err != nil {
		return engine.Definitions{}, err
	}
	read := engine.ReadVariants(absolute, string(text))
	if len(read.Variants()) == 0 && len(read.Faults) == 0 {
		return read, fmt.Errorf("%s defines no game; each starts with a heading, such as [mygame:chess]", path)
	}
	return read, nil
}

// maxNotes is how many of a file's faults Load tells of.
const maxNotes = 5

// Load loads the games of a file, and returns a line on each of its first faults. It fails if no game can be played.
func Load(path string) (notes []string, err error) {
	read, err := Read(path)
	if err != nil {
		return nil, err
	}
	read.Load()
	for _, fault := range read.Faults[:min(len(read.Faults), maxNotes)] {
		notes = append(notes, fmt.Sprintf("%s: %v", path, fault))
	}
	if more := len(read.Faults) - maxNotes; more > 0 {
		notes = append(notes, fmt.Sprintf("%s has %d more faults, which oddboard variants --check lists", path, more))
	}
	if len(read.Variants()) == 0 {
		return nil, errors.New(strings.Join(notes, "\n"))
	}
	return notes, nil
}

// Set is Load for the value of the Option, which may be quoted, empty, or a list of paths as in PATH.
func Set(value string) (notes []string, err error) {
	if value = strings.Trim(value, `"`); value == "<empty>" {
		return nil, nil
	}
	paths := filepath.SplitList(value)
	if _, err := os.Stat(value); err == nil {
		paths = []string{value}
	}
	for _, path := range paths {
		more, err := Load(path)
		if err != nil {
			return notes, fmt.Errorf("%s: %w", Option, err)
		}
		notes = append(notes, more...)
	}
	return notes, nil
}
