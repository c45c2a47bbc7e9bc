package pgn

import (
	"fmt"
	"strings"
	"testing"
)

func TestOtherProgramsNamesForAGame(t *testing.T) {
	const (
		shuffled = "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN"
		castled  = "nrbbqrkn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQRKN"
	)
	for _, c := range []struct{ names, fen, moves, variant, end string }{
		{"Crazyhouse960,crazyhouse 960", shuffled + "[] w GBgb - 0 1", "O-O O-O", "crazyhouse+chess960", castled + "[] w - - 2 2"},
		{"Crazyhouse,ZH", shuffled + " w GBgb - 0 1", "O-O O-O", "crazyhouse", castled},
		{"Chess960,Chess 960,fischerandom,Fischer Random,FRC,wild/fr", shuffled + " w KQkq - 0 1", "O-O O-O", "fischerandom", castled},
		{"3check960,Three-check960", shuffled + " w GBgb - 3+3 0 1", "O-O O-O", "3check+chess960", castled},
		{"Three-check,3-Check,3check", shuffled + " w KQkq - 0 1 +0+0", "O-O O-O", "3check", castled},
		{"Kingofthehill960,King of the Hill960", shuffled + " w GBgb - 0 1", "O-O O-O", "kingofthehill+chess960", castled},
		{"Caparandom,Capablanca960", "rnabqcbnkr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQCBNKR w JAja - 0 1", "Nc3", "capablanca+chess960", " b JAja "},
		{"Racing Kings,Racingkings,Racingkings960", "", "Kh3", "racingkings", "7K"},
		{"Antichess,antichess", "", "e3 b5 Bxb5 c6 Bxc6", "antichess", "RNBQK1NR b - - 0 3"},
		{"Antichess960", shuffled + " w GBgb - 0 1", "e3", "antichess", "NRBBQKRN b - - 0 1"},
		{"Atomic,atomic", "", "Nf3 a6 Ne5 a5 Nxd7#", "atomic", "rn3bnr/1pp1pppp/8/p7/8/8/PPPPPPPP/RNBQKB1R b KQ - 0 3"},
		{"Atomic960", shuffled + " w GBgb - 0 1", "O-O O-O", "atomic+chess960", castled},
		{"Horde", "", "h5 d6 h4", "horde", " b kq - 0 2"},
		{"Standard,From Position,standard,normal", "", "e4", "chess", "4P3"},
	} {
		for name := range strings.SplitSeq(c.names, ",") {
			text := fmt.Sprintf("[Variant %q]\n", name)
			if c.fen != "" {
				text += fmt.Sprintf("[FEN %q]\n", c.fen)
			}
			checked, err := checkOne(text + c.moves + " *")
			if err != nil {
				t.Errorf("%s: %v", name, err)
			} else if end := checked.End; end.Variant().Name() != c.variant || !strings.Contains(end.FEN(), c.end) {
				t.Errorf("%s is read as %s, and ends at %s", name, end.Variant().Name(), end.FEN())
			}
		}
	}
}
