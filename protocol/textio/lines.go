package textio

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/transform"
)

// MaxLine is the longest line that Lines returns, in bytes of UTF-8: room for 500,000 plies.
const MaxLine = 4 << 20

// ErrLineTooLong refuses a line of more than MaxLine bytes.
var ErrLineTooLong = fmt.Errorf("line is longer than the limit of %d MiB", MaxLine>>20)

// Lines reads text line by line. A line ends at LF, CRLF, a lone CR or the end of the input.
type Lines struct {
	in       *bufio.Reader
	number   int
	afterCR  bool // an LF that comes next belongs to the line before
	skipping bool // the rest of a refused line is still to come
}

// NewLines returns the lines of r, which it decodes with NewReader.
func NewLines(r io.Reader) *Lines { return NewLinesIn(r, transform.Nop) }

// NewLinesIn is NewLines for a text that is in another encoding unless it has a byte-order mark.
func NewLinesIn(r io.Reader, unmarked transform.Transformer) *Lines {
	return &Lines{in: bufio.NewReader(decode(r, unmarked))}
}

// Number returns the number, from 1, of the line that Next last returned or refused.
func (l *Lines) Number() int { return l.number }

// Next returns a line without its ending, or io.EOF after the last. It returns ErrLineTooLong as
// soon as a line passes the limit, and the call after that goes on with the following line.
func (l *Lines) Next() (string, error) {
	for l.skipping {
		_, ended, err := l.piece()
		if err != nil {
			return "", err
		}
		l.skipping = !ended
	}
	var line []byte
	for {
		piece, ended, err := l.piece()
		if errors.Is(err, io.EOF) && len(line) > 0 {
			ended = true
		} else if err != nil {
			return "", err
		}
		if ended && line == nil { // most lines arrive whole
			l.number++
			return string(piece), nil
		}
		line = append(line, piece...)
		if len(line) > MaxLine {
			l.number++
			l.skipping = !ended
			return "", ErrLineTooLong
		}
		if ended {
			l.number++
			return string(line), nil
		}
	}
}

// piece returns as much of the current line as has arrived, which is valid until the next call.
func (l *Lines) piece() (text []byte, ended bool, err error) {
	if _, err := l.in.Peek(1); err != nil {
		return nil, false, err
	}
	text, _ = l.in.Peek(l.in.Buffered()) // cannot fail, and nor can discarding it
	used := 0
	if l.afterCR && text[0] == '\n' {
		text, used = text[1:], 1
	}
	l.afterCR = false
	if end := bytes.IndexAny(text, "\r\n"); end >= 0 {
		l.afterCR = text[end] == '\r'
		text, ended = text[:end], true
		used++
	}
	_, _ = l.in.Discard(used + len(text))
	return text, ended, nil
}
