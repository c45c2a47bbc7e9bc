// Package ini splits a variants.ini into sections of keys and values. Unlike the general libraries it
// keeps the number of every line, and drops or merges none. It serves the oddboard binary.
package ini

import "strings"

// Section is a heading in square brackets, with the lines after it. The lines before the first
// heading make a section whose Line is zero.
type Section struct {
	Line    int // from 1
	Heading string
	Entries []Entry
}

// Entry is a line that is no heading, comment or blank.
type Entry struct {
	Line       int
	Key, Value string
	Text       string // the line as it was typed
	// Problem says why the line is not a key with a value. Key is then the whole line.
	Problem string
}

// Parse reads a whole file.
func Parse(text string) []Section {
	sections := []Section{{}}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	for i, typed := range strings.Split(text, "\n") {
		line := strings.Join(strings.Fields(withoutComment(typed)), " ")
		if line == "" {
			continue
		}
		last := &sections[len(sections)-1]
		if heading, isHeading := strings.CutPrefix(line, "["); isHeading {
			sections = append(sections, section(i+1, heading))
		} else {
			e := entry(i+1, line)
			e.Text = typed
			last.Entries = append(last.Entries, e)
		}
	}
	return sections
}

// withoutComment cuts a line at a # or a semicolon. No key or value has a use for either.
func withoutComment(line string) string {
	if i := strings.IndexAny(line, "#;"); i >= 0 {
		return line[:i]
	}
	return line
}

func section(line int, text string) Section {
	heading, rest, closed := strings.Cut(text, "]")
	s := Section{Line: line, Heading: strings.TrimSpace(heading)}
	switch {
	case !closed:
		s.Entries = []Entry{{Line: line, Key: "[" + text, Problem: "the heading lacks its closing ]"}}
	case rest != "":
		s.Entries = []Entry{{Line: line, Key: "[" + text, Problem: "a heading needs a line of its own"}}
	}
	return s
}

func entry(line int, text string) Entry {
	key, value, found := strings.Cut(text, "=")
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	if !found || key == "" {
		return Entry{Line: line, Key: text, Problem: "this is neither [a heading] nor key = value; a comment starts with #"}
	}
	if len(value) >= 2 && value[0] == '"' && value[len(value)-1] == '"' {
		value = strings.TrimSpace(value[1 : len(value)-1])
	}
	return Entry{Line: line, Key: key, Value: value}
}
