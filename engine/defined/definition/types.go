package definition

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// Type is a predefined piece, or one of the slots for custom ones. The rules name types and not
// letters, so a child that gives a letter to another type does not hand it the old one's rights.
type Type uint8

// The types that the rules or the defaults name. The other predefined ones follow, and then the custom ones.
const (
	NoType Type = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
	ShogiPawn
	Soldier
	JanggiCannon

	firstCustom  = Type(len(predefined))
	customPieces = 25
	// TypeCount is above every type of piece.
	TypeCount = firstCustom + customPieces
	// AnyType is written "*".
	AnyType Type = 63
)

// predefined holds each type's key and moves. A pawn's double and triple steps depend on other keys.
var predefined = [...]struct{ key, betza string }{
	Pawn: {"pawn", "fmWfcF"}, Knight: {"knight", "N"}, Bishop: {"bishop", "B"}, Rook: {"rook", "R"},
	Queen: {"queen", "Q"}, King: {"king", "K"}, ShogiPawn: {"shogiPawn", "fW"}, Soldier: {"soldier", "fsW"},
	JanggiCannon: {"janggiCannon", "pR"},

	{"fers", "F"}, {"alfil", "A"}, {"fersAlfil", "FA"}, {"wazir", "W"}, {"commoner", "K"}, {"centaur", "KN"},
	{"archbishop", "BN"}, {"chancellor", "RN"}, {"amazon", "QN"}, {"aiwok", "RNF"},
	{"knibis", "mNcB"}, {"biskni", "mBcN"}, {"kniroo", "mNcR"}, {"rookni", "mRcN"},
	{"lance", "fR"}, {"shogiKnight", "fN"}, {"silver", "FfW"}, {"gold", "WfF"}, {"bers", "RF"}, {"dragonHorse", "BW"},
	{"cannon", "mRcpR"}, {"horse", "nN"}, {"elephant", "nA"}, {"janggiElephant", "nZ"}, {"banner", "RcpRnN"},
	{"clobber", "cW"}, {"breakthrough", "fmWfF"}, {"immobile", ""},
}

// The other pieces of Xiangqi, of which its notation and its rule on chasing speak.
var (
	Fers     = typeKeyed("fers")
	Elephant = typeKeyed("elephant")
	Horse    = typeKeyed("horse")
	Cannon   = typeKeyed("cannon")
)

func typeKeyed(key string) Type {
	return Type(slices.IndexFunc(predefined[:], func(t struct{ key, betza string }) bool { return t.key == key }))
}

// InFairyOrder returns every type in the order of Fairy-Stockfish, which gives them their letters in that
// order, and writes a hand in the reverse.
var InFairyOrder = sync.OnceValue(func() (types []Type) {
	for key := range strings.FieldsSeq(`pawn knight bishop rook queen fers alfil fersAlfil silver aiwok bers archbishop chancellor amazon
		knibis biskni kniroo rookni shogiPawn lance shogiKnight gold dragonHorse clobber breakthrough immobile
		cannon janggiCannon soldier horse elephant janggiElephant banner wazir commoner centaur`) {
		types = append(types, typeKeyed(key))
	}
	for t := firstCustom; t < TypeCount; t++ {
		types = append(types, t)
	}
	return append(types, King)
})

// IsCustom reports whether the type has no moves until a definition gives it some.
func (t Type) IsCustom() bool { return t >= firstCustom }

// Key returns the key that gives the type its letter, such as "shogiPawn" or "customPiece1".
func (t Type) Key() string {
	if t.IsCustom() {
		return "customPiece" + strconv.Itoa(int(t-firstCustom)+1)
	}
	return predefined[t].key
}

// Title returns the key as people write it, such as "Shogi Pawn".
func (t Type) Title() string {
	var title strings.Builder
	for _, r := range capitalised(t.Key()) {
		if unicode.IsUpper(r) && title.Len() > 0 {
			title.WriteByte(' ')
		}
		title.WriteRune(r)
	}
	return title.String()
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// Types is a set of types.
type Types uint64

// Set returns the set of this type alone.
func (t Type) Set() Types { return 1 << t }

// Has reports whether the set names the type itself.
func (s Types) Has(t Type) bool { return s&t.Set() != 0 }

// Covers reports whether the set has the type, or AnyType.
func (s Types) Covers(t Type) bool { return s.Has(t) || s.Has(AnyType) }

// first returns the lowest type, or NoType if there is none.
func (s Types) first() Type { return Type(bits.TrailingZeros64(uint64(s)) % 64) }
