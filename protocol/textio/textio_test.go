package textio

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

var encodings = map[string]encoding.Encoding{
	"UTF-8":              unicode.UTF8,
	"UTF-8 with a mark":  unicode.UTF8BOM,
	"UTF-16LE with mark": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16BE with mark": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

func encode(t *testing.T, e encoding.Encoding, text string) []byte {
	t.Helper()
	raw, err := e.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func TestEveryEncodingReadsTheSame(t *testing.T) {
	for name, e := range encodings {
		for _, text := range []string{"\n", "d", "\r\nuci\r\n", "[White \"Réti – Müller\"]\né", strings.Repeat("aé", 9000)} {
			raw := encode(t, e, text)
			for _, in := range []io.Reader{bytes.NewReader(raw), iotest.OneByteReader(bytes.NewReader(raw))} {
				if got, err := io.ReadAll(NewReader(in)); err != nil || string(got) != text {
					t.Errorf("%s: read %.40q, %v; want %.40q", name, got, err, text)
				}
			}
		}
	}
}

func TestAnotherEncodingSpoilsOnlyItsOwnLetters(t *testing.T) {
	if got, want := allLines(strings.NewReader("# R\xe9ti\nuci")), []string{"# R\ufffdti", "uci"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// person supplies one line, and has not typed the next.
type person struct {
	t    *testing.T
	line []byte
}

func (p *person) Read(into []byte) (int, error) {
	if len(p.line) == 0 {
		p.t.Error("waited for input beyond the line")
		return 0, io.EOF
	}
	n := copy(into, p.line)
	p.line = p.line[n:]
	return n, nil
}

func TestALineIsEnough(t *testing.T) {
	for name, e := range encodings {
		for _, text := range []string{"", "d", "café"} {
			for _, ending := range []string{"\n", "\r", "\r\n"} {
				if got, err := NewLines(&person{t, encode(t, e, text+ending)}).Next(); got != text || err != nil {
					t.Errorf("%s: read %q, %v from %q", name, got, err, text+ending)
				}
			}
		}
	}
}

func allLines(in io.Reader) (all []string) {
	for lines := NewLines(in); ; {
		line, err := lines.Next()
		if errors.Is(err, ErrLineTooLong) {
			line = "(refused)"
		} else if err != nil {
			return all
		}
		all = append(all, line)
	}
}

func TestLineEnds(t *testing.T) {
	const text = "a\r\nb\rc\n\n\ufeffd\r\r\ne"
	want := []string{"a", "b", "c", "", "d", "", "e"}
	for _, in := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
		if got := allLines(in); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLongLines(t *testing.T) {
	longest := strings.Repeat("x", MaxLine)
	got := allLines(strings.NewReader(longest + "\n" + longest + "x\r\n" + longest + longest + "\r\nnext"))
	if want := []string{longest, "(refused)", "(refused)", "next"}; !slices.Equal(got, want) {
		t.Errorf("got %.20q, want %.20q", got, want)
	}
	if _, err := NewLines(&person{t, []byte(longest + "x")}).Next(); !errors.Is(err, ErrLineTooLong) {
		t.Errorf("a line that has not ended gave %v", err)
	}
}

func FuzzLines(f *testing.F) {
	for _, seed := range []string{"uci\r\n", "\xff\xfeu\x00\n\x00", "\n\x00\x00\xd8", "caf\xe9\n\xef\xbb"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		whole := allLines(bytes.NewReader(raw))
		for _, line := range whole {
			if !utf8.ValidString(line) || strings.ContainsAny(line, "\r\n\ufeff") {
				t.Errorf("line %q", line)
			}
		}
		if dripped := allLines(iotest.OneByteReader(bytes.NewReader(raw))); !slices.Equal(dripped, whole) {
			t.Errorf("byte by byte %q, at once %q", dripped, whole)
		}
	})
}
