// Package textio reads text as people supply it, with any byte-order mark and line ends.
// It serves the oddboard binary.
package textio

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// NewReader returns the text of r as valid UTF-8. It reads UTF-8, and UTF-16 that has a byte-order mark.
func NewReader(r io.Reader) io.Reader { return decode(r, transform.Nop) }

// decode drops every byte-order mark, because joining files leaves them in the middle. That also replaces invalid bytes.
func decode(r io.Reader, unmarked transform.Transformer) io.Reader {
	marks := runes.Predicate(func(r rune) bool { return r == '\ufeff' })
	return transform.NewReader(r, transform.Chain(&prompt{Transformer: unicode.BOMOverride(unmarked)}, runes.Remove(marks)))
}

// prompt answers a first line as short as "d", where BOMOverride would wait for a third byte.
type prompt struct {
	transform.Transformer
	begun bool
}

func (p *prompt) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	written, read, err = p.Transformer.Transform(dst, src, atEOF || !p.begun && len(src) < 3 && bytes.ContainsAny(src, "\r\n"))
	p.begun = p.begun || read > 0
	return written, read, err
}
