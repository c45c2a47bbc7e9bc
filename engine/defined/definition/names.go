package definition

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// namesKey is Oddboard's own. Fairy-Stockfish passes over it, and it changes no play.
const namesKey = "pieceNames"

var (
	// A name runs up to the next letter with a colon, so the commas between are not needed.
	namedPiece = lazily(`(?:^|[, ]+)(\+?)(\pL) ?: ?`)
	pieceName  = lazily(`^\pL[\pL\pM\pN '’.-]{0,39}$`)
)

// lazily keeps the classes of Unicode out of the start-up.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// namePieces reads "g:Griffon, d:Dragon King, +p:Tokin".
func (d *Definition) namePieces(text string) error {
	heads, names := namedPiece().FindAllStringSubmatch(text, -1), namedPiece().Split(strings.TrimRight(text, ", "), -1)
	if names[0] != "" || len(names) != len(heads)+1 {
		return fmt.Errorf("%.20q is not a piece's letter, a colon and a name, as in g:Griffon", names[0])
	}
	for i, head := range heads {
		t, err := d.piece(head[2])
		if err != nil {
			return err
		}
		if !pieceName().MatchString(names[i+1]) {
			return fmt.Errorf("%.50q is not a name of up to 40 letters, digits, spaces, hyphens, dots and apostrophes", names[i+1])
		}
		d.Pieces[t].Names[len(head[1])] = names[i+1]
	}
	return nil
}
