// Package textio reads text as people supply it, whatever its encoding and line ends.
// It serves the oddboard binary.
package textio

import (
	"bufio"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = '\ufeff'

// NewReader returns the text of r as valid UTF-8 without byte-order marks. It reads UTF-8, UTF-16
// of either byte order with or without a mark, and Latin-1 as Windows extends it. Once r has
// supplied a whole line, reading that line never waits for more.
func NewReader(r io.Reader) io.Reader { return &reader{raw: bufio.NewReader(r)} }

type reader struct {
	raw     *bufio.Reader
	decoded io.Reader // nil until the encoding is known
	early   bool      // the first byte was a line end, and has been passed on already
}

func (r *reader) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	if r.decoded == nil {
		first, err := r.raw.Peek(1)
		if err != nil {
			return 0, err
		}
		// Telling the encoding takes two bytes, and an empty line typed at a terminal has one.
		if !r.early && (first[0] == '\n' || first[0] == '\r') {
			r.early = true
			return copy(p, first), nil
		}
		head, err := r.raw.Peek(2)
		if err != nil && err != io.EOF {
			return 0, err
		}
		r.decoded = transform.NewReader(r.raw, decoderFor(head))
		if r.early {
			if _, err := r.decoded.Read(p[:1]); err != nil {
				return 0, err
			}
		}
	}
	return r.decoded.Read(p)
}

// decoderFor tells UTF-16 by its mark, or by the zero half of a first character below U+0100.
func decoderFor(head []byte) transform.Transformer {
	var order unicode.Endianness
	switch {
	case len(head) < 2:
		return mender{}
	case head[0] == 0xff && head[1] == 0xfe, head[0] != 0 && head[1] == 0:
		order = unicode.LittleEndian
	case head[0] == 0xfe && head[1] == 0xff, head[0] == 0 && head[1] != 0:
		order = unicode.BigEndian
	default:
		return mender{}
	}
	return transform.Chain(unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder(), mender{})
}

// mender passes UTF-8 through and takes any other byte for Latin-1, so a file may mix the two.
// It drops byte-order marks wherever they stand, because joining files leaves them in the middle.
type mender struct{ transform.NopResetter }

func (mender) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		char, size := utf8.DecodeRune(src[read:])
		if char == utf8.RuneError && size == 1 {
			if !atEOF && !utf8.FullRune(src[read:]) {
				return written, read, transform.ErrShortSrc
			}
			char = charmap.Windows1252.DecodeByte(src[read])
		}
		read += size
		if char != byteOrderMark {
			written += utf8.EncodeRune(dst[written:], char)
		}
	}
	return written, read, nil
}
