package pgn

import (
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/transform"
)

// utf8OrLatin1 passes UTF-8 through, as most programs write PGN, and takes any other byte for Latin-1, as the standard has it.
type utf8OrLatin1 struct{ transform.NopResetter }

func (utf8OrLatin1) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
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
		written += utf8.EncodeRune(dst[written:], char)
	}
	return written, read, nil
}
