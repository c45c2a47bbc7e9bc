package pgn

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	"oddboard/protocol/textio"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	tagToken
	commentToken
	openToken
	closeToken
	wordToken
	badToken
)

type token struct {
	kind       tokenKind
	line       int
	name, text string // only a tag has a name
	cause      error  // of a badToken
	afterGap   bool   // an empty line comes before it
}

// scanner cuts PGN into tokens.
type scanner struct {
	lines *textio.Lines
	rest  string // of the current line
	size  int    // bytes read since the reader last cleared it
	err   error  // ends all reading; io.EOF at the end of the input
}

func (s *scanner) nextLine() bool {
	if s.err != nil {
		return false
	}
	s.rest, s.err = s.lines.Next()
	if s.size += len(s.rest) + 1; s.size > maxGameSize {
		s.rest, s.err = "", fmt.Errorf("the game is longer than the limit of %d MiB", maxGameSize>>20)
	}
	return s.err == nil
}

func (s *scanner) next() token {
	lastLine := s.lines.Number()
	for {
		if s.rest = strings.TrimLeftFunc(s.rest, isBlank); s.rest != "" {
			break
		}
		if !s.nextLine() {
			return token{kind: endToken, line: s.lines.Number()}
		}
		if strings.HasPrefix(s.rest, "%") {
			s.rest = ""
		}
	}
	t := token{line: s.lines.Number(), afterGap: s.lines.Number() > lastLine+1}
	switch s.rest[0] {
	case '[':
		return s.tag(t)
	case '{':
		return s.comment(t)
	case ';':
		t.kind, t.text, s.rest = commentToken, s.rest[1:], ""
	case '(':
		t.kind, s.rest = openToken, s.rest[1:]
	case ')':
		t.kind, s.rest = closeToken, s.rest[1:]
	case '}', ']':
		t.kind, t.cause, s.rest = badToken, errStray[s.rest[0]], s.rest[1:]
	default:
		end := len(s.rest)
		if i := strings.IndexFunc(s.rest[1:], endsWord); i >= 0 {
			end = i + 1
		}
		t.kind, t.text, s.rest = wordToken, s.rest[:end], s.rest[end:]
	}
	return t
}

// isBlank includes the Ctrl-Z with which DOS programs end a file.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\x1a' }

func endsWord(r rune) bool { return isBlank(r) || strings.ContainsRune("[]{}();$*", r) }

// A value ends at the first quote before a bracket, since many programs escape none inside it.
var (
	tagSyntax = regexp.MustCompile(`^\[[\s\pZ]*([\w+#=:-]+)[\s\pZ]*["“]((?:\\.|.)*?)["”][\s\pZ]*\]`)
	unescape  = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

func (s *scanner) tag(t token) token {
	parts := tagSyntax.FindStringSubmatch(s.rest)
	if parts == nil {
		t.kind, t.cause = badToken, fmt.Errorf(`%w %.60q: write it like [White "name"]`, errBadTag, s.rest)
		s.rest = ""
		return t
	}
	t.kind, t.name, t.text = tagToken, parts[1], strings.TrimSpace(unescape.Replace(parts[2]))
	s.rest = s.rest[len(parts[0]):]
	return t
}

var (
	errBadTag      = errors.New("unreadable tag")
	errStray       = map[byte]error{'}': errors.New("a } closes nothing"), ']': errors.New("a ] closes nothing")}
	errOpenComment = errors.New("a comment opens with { and is never closed")
)

func (s *scanner) comment(t token) token {
	var text strings.Builder
	s.rest = s.rest[1:]
	for {
		inside, after, closed := strings.Cut(s.rest, "}")
		text.WriteString(inside)
		if s.rest = after; closed {
			t.kind, t.text = commentToken, text.String()
			return t
		}
		text.WriteByte('\n')
		// Stopping at the next game keeps a missing brace from swallowing it unnoticed.
		if !s.nextLine() || strings.HasPrefix(s.rest, `[Event "`) {
			t.kind, t.cause = badToken, errOpenComment
			return t
		}
	}
}

// failure returns the error that ended reading, unless that was just the end of the input.
func (s *scanner) failure() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}
