package pgn

import (
	"slices"
	"strconv"
	"strings"
)

// NAG is a numeric annotation glyph: PGN's number for a sign such as "!?" or "±".
type NAG uint16

// The marks, which judge a move.
const (
	NoMark NAG = iota
	Good
	Mistake
	Brilliant
	Blunder
	Interesting
	Dubious
)

// signs holds the spellings of each NAG that has any, the usual one first.
var signs = map[NAG][]string{
	Good: {"!"}, Mistake: {"?"}, Brilliant: {"!!"}, Blunder: {"??"}, Interesting: {"!?"}, Dubious: {"?!"},
	7: {"□"}, 10: {"="}, 11: {"="}, 13: {"∞", "~"},
	14: {"⩲", "+=", "+/="}, 15: {"⩱", "=+", "=/+"}, 16: {"±", "+/-"}, 17: {"∓", "-/+"},
	18: {"+-", "+--"}, 19: {"-+"},
	22: {"⨀"}, 23: {"⨀"}, 32: {"⟳"}, 33: {"⟳"}, 36: {"↑"}, 37: {"↑"}, 40: {"→"}, 41: {"→"},
	44: {"=/∞", "=/~", "~/="}, 45: {"=/∞"}, 132: {"⇆"}, 133: {"⇆"}, 138: {"⊕"}, 139: {"⊕"}, 140: {"∆"}, 142: {"⌓"},
	145: {"RR"}, 146: {"N", "TN"},
}

// bySign gives the lowest of the NAGs that share a sign.
var bySign = func() map[string]NAG {
	nags := map[string]NAG{}
	for nag, spellings := range signs {
		for _, sign := range spellings {
			if other, taken := nags[sign]; !taken || nag < other {
				nags[sign] = nag
			}
		}
	}
	return nags
}()

// String returns the NAG's sign, or its code if it has none.
func (n NAG) String() string {
	if spellings := signs[n]; spellings != nil {
		return spellings[0]
	}
	return n.code()
}

func (n NAG) code() string { return "$" + strconv.Itoa(int(n)) }

func (n NAG) isMark() bool { return Good <= n && n <= Dubious }

func parseNAG(glyph string) (nag NAG, known bool) {
	if digits, isCode := strings.CutPrefix(glyph, "$"); isCode {
		number, err := strconv.ParseUint(digits, 10, 16)
		return NAG(number), err == nil
	}
	nag, known = bySign[glyph]
	return nag, known
}

// Notes are what an annotator has said of a move.
type Notes struct {
	Before, Comment string // the comments before and after it; an empty line parts paragraphs
	NAGs            []NAG
	suffixed        bool // a mark that is the first NAG is written as in "e4!?"
}

// Mark returns the NAG that judges the move, or NoMark.
func (n *Notes) Mark() NAG {
	if i := slices.IndexFunc(n.NAGs, NAG.isMark); i >= 0 {
		return n.NAGs[i]
	}
	return NoMark
}

// SetMark replaces the move's mark, or with NoMark removes it.
func (n *Notes) SetMark(mark NAG) {
	n.NAGs = slices.DeleteFunc(slices.Clone(n.NAGs), NAG.isMark)
	if mark != NoMark {
		n.NAGs, n.suffixed = slices.Insert(n.NAGs, 0, mark), true
	}
}
