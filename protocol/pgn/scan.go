package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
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
	numberToken
	moveToken
	markToken  // a sign that is joined to its move
	glyphToken // any other sign, or a NAG
	resultToken
	badToken
)

type token struct {
	kind       tokenKind
	line       int
	name, text string // only a tag has a name
	number     int    // of a numberToken
	continues  bool   // it is written as in "12..."
	cause      error  // of a badToken
	afterGap   bool   // an empty line comes before it
}

// scanner cuts PGN into tokens.
type scanner struct {
	lines *textio.Lines
	rest  string  // of the current line
	queue []token // cut already, and next in turn
	size  int     // bytes read since the reader last cleared it
	err   error   // ends all reading; io.EOF at the end of the input

	betweenGames bool // text that is not PGN may come next, and is taken as a comment
	afterGame    bool // one has been read
	textLine     int  // where such text was first met, until the reader clears it
}

func (s *scanner) nextLine() bool {
	if s.err != nil {
		return false
	}
	s.rest, s.err = s.lines.Next()
	s.size += len(s.rest) + 1
	if s.size > maxGameSize {
		s.rest, s.err = "", fmt.Errorf("the game is longer than the limit of %d MiB", maxGameSize>>20)
	}
	return s.err == nil
}

// unread puts tokens back, to come next.
func (s *scanner) unread(tokens ...token) { s.queue = append(tokens, s.queue...) }

func (s *scanner) next() token {
	for len(s.queue) == 0 {
		s.scan()
	}
	t := s.queue[0]
	s.queue = slices.Delete(s.queue, 0, 1) // in place, so that the next token needs no new memory
	return t
}

func (s *scanner) emit(t token, kind tokenKind, text string) {
	t.kind, t.text = kind, text
	s.queue = append(s.queue, t)
}

func (s *scanner) reject(t token, cause error) {
	t.cause = cause
	s.emit(t, badToken, "")
}

// take cuts some bytes from the line.
func (s *scanner) take(length int) string {
	text := s.rest[:length]
	s.rest = s.rest[length:]
	return text
}

// skipBlanks moves to the next text, and reports whether there is any.
func (s *scanner) skipBlanks() bool {
	for {
		s.rest = strings.TrimLeftFunc(s.rest, isBlank)
		if s.rest != "" {
			return true
		}
		if !s.nextLine() {
			return false
		}
		if strings.HasPrefix(s.rest, "%") {
			s.rest = ""
		}
	}
}

// isBlank includes the Ctrl-Z with which DOS programs end a file.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\x1a' }

// scan queues the tokens of the next piece of text, which may have none.
func (s *scanner) scan() {
	lastLine := s.lines.Number()
	more := s.skipBlanks()
	t := token{line: s.lines.Number(), afterGap: s.lines.Number() > lastLine+1}
	if !more {
		s.emit(t, endToken, "")
		return
	}
	if s.betweenGames {
		if length := textLength(s.rest, t.afterGap || !s.afterGame); length > 0 {
			s.textLine = cmp.Or(s.textLine, t.line)
			s.emit(t, commentToken, s.take(length))
			return
		}
	}
	switch s.rest[0] {
	case '[', '<':
		s.bracket(t)
	case '{':
		s.comment(t)
	case ';', '%':
		s.emit(t, commentToken, s.take(len(s.rest))[1:])
	case '(':
		s.emit(t, openToken, s.take(1))
	case ')':
		s.emit(t, closeToken, s.take(1))
	case '}', ']':
		s.reject(t, errStray[s.take(1)])
	default:
		s.word(t)
	}
}

// asideSyntax is a command that has lost its braces, or the angle brackets that PGN reserves.
var asideSyntax = regexp.MustCompile(`^(?:\[%\w[^\[\]]*\]|<[^<>]+>)`)

func (s *scanner) bracket(t token) {
	aside := ""
	if s.rest[0] == '<' || strings.HasPrefix(s.rest, "[%") {
		aside = asideSyntax.FindString(s.rest)
	}
	switch {
	case aside != "":
		s.emit(t, commentToken, s.take(len(aside)))
	case s.rest[0] == '[':
		s.tag(t)
	default:
		s.word(t)
	}
}

var (
	errBadTag      = errors.New("unreadable tag")
	errStray       = map[string]error{"}": errors.New("a } closes nothing"), "]": errors.New("a ] closes nothing")}
	errOpenComment = errors.New("a comment opens with { and is never closed")
)

func (s *scanner) comment(t token) {
	var text strings.Builder
	s.rest = s.rest[1:]
	for {
		inside, after, closed := strings.Cut(s.rest, "}")
		text.WriteString(inside)
		s.rest = after
		if closed {
			s.emit(t, commentToken, text.String())
			return
		}
		text.WriteByte('\n')
		// Stopping at the next game keeps a missing brace from swallowing it unnoticed.
		if !s.nextLine() || strings.HasPrefix(s.rest, `[Event "`) {
			s.reject(t, errOpenComment)
			return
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
