package dialect_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/defined/definedtest"
	"oddboard/engine/rules"
	"oddboard/protocol/dialect"
)

const kingsPlace = 65

// winBoardPicture returns what WinBoard 4.9.1 draws, at the size middling, for a place in the table,
// as the first place with that picture. It is false where WinBoard draws nothing.
func winBoardPicture(place int, parent string) (int, bool) {
	switch {
	case place == 29, place == 4 && parent == "shogi":
		return 18, true
	case place == 32:
		return 21, true
	}
	return place, place <= 21 || place == 23 || place == 24 || place == 26 || place == kingsPlace
}

var setupSyntax = regexp.MustCompile(`^setup \((.*?)\) \S+_(\S+) (\S+)`)

// drawn returns WinBoard's picture for each of White's letters, and fails if one has none.
func drawn(t *testing.T, d dialect.Dialect) map[string]int {
	t.Helper()
	setup := setupSyntax.FindStringSubmatch(d.Setup(d.Start()))
	entries := regexp.MustCompile(`\^?.'?`).FindAllString(setup[1], -1)
	entries = entries[:len(entries)/2]
	pictures := map[string]int{}
	for place, entry := range entries {
		switch {
		case entry == ".":
			continue
		case entry == "+":
			entry += entries[place-11]
		case entry == "~":
			entry = entries[place-11] + entry
		case place == len(entries)-1:
			place = kingsPlace
		}
		picture, visible := winBoardPicture(place, setup[2])
		if pictures[strings.Replace(entry, "^", "+", 1)] = picture; !visible {
			t.Errorf("%s: %s is invisible, in place %d", d.Name(), entry, place)
		}
	}
	for _, piece := range dialect.Cells(setup[3]) {
		if _, has := pictures[strings.ToUpper(piece)]; !has && piece != "*" {
			t.Errorf("%s: %s has no picture", d.Name(), piece)
		}
	}
	return pictures
}

// alike lists the letters that share a picture with another.
func alike(pictures map[string]int) (letters []string) {
	for letter, picture := range pictures {
		for other, its := range pictures {
			if other != letter && its == picture {
				letters = append(letters, letter)
			}
		}
	}
	return set(letters)
}

func TestWinBoardTellsEveryPieceApart(t *testing.T) {
	for _, d := range slices.Concat(dialect.All(), dialect.Solo()) {
		if !d.NeedsSetup() || d.Oversized() || d.Variant().Definition() != "" {
			continue
		}
		var want []string
		if dialect.IsSolo(d.Variant()) {
			want = []string{"J", "Z"} // Blue's and Green's Aces, which are marked instead
		}
		if got := alike(drawn(t, d)); !slices.Equal(got, want) {
			t.Errorf("%s: %q look alike", d.Name(), got)
		}
	}
}

func TestAcesThatLookAlikeAreFound(t *testing.T) {
	d, err := dialect.FindAny("fivequarters")
	if err != nil {
		t.Fatal(err)
	}
	game, err := d.ParseFEN("gA2gK/4/4/4/bA11/bK11/11oK/11oA/4/4/4/rK1rA1 r - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	var squares []string
	for _, sq := range d.Lookalikes(game) {
		squares = append(squares, sq.String())
	}
	if !slices.Equal(set(squares), []string{"a8", "e12"}) || d.Lookalikes(engine.NewGame(d.Variant())) != nil {
		t.Errorf("found %q", squares)
	}
}

// zoo defines a game with a King and so many other kinds.
func zoo(kinds int, keys string) (text string, letters []string) {
	text = "[%s]\nmaxFile = p\nking = k\ncastling = false\nstartFen = k15/16/16/16/16/16/16/K15 w - - 0 1\n" + keys + "\n"
	for i, letter := range strings.Split("abcdefghijlmnopqrstuvwxyz"[:kinds], "") {
		text += fmt.Sprintf("customPiece%d = %s:W%d\n", i+1, letter, i+1)
		letters = append(letters, strings.ToUpper(letter))
	}
	return text, append(letters, "K")
}

func TestWinBoardTellsAUsersPiecesApart(t *testing.T) {
	dialect.AsOnWindows(t, true)
	for _, c := range []struct {
		kinds          int
		keys, promoted string
	}{
		{24, "", ""},
		{12, "promotedPieceType = a:m b:m c:m d:m e:m f:m g:m h:m i:m j:m", "+A +B +C +D +E +F +G +H +I +J"},
		{14, "pawn = z\npromotionPieceTypes = lmno\npieceDrops = true\ncapturesToHand = true", "Z L~ M~ N~ O~"},
		{3, "pieceToCharTable = .AB...................CK.ab...................ck", ""}, // C is in no picture
		{3, "pieceToCharTable = .AB...K.ab...k", ""},
	} {
		text, letters := zoo(c.kinds, c.keys)
		if strings.HasPrefix(c.promoted, "+") { // the last kind is only what the others become
			letters = slices.DeleteFunc(letters, func(letter string) bool { return letter == "M" })
		}
		pictures := drawn(t, define(t, text))
		for _, letter := range append(letters, strings.Fields(c.promoted)...) {
			if _, has := pictures[letter]; !has {
				t.Errorf("with %d kinds and %q, %s has no picture", c.kinds, c.keys, letter)
			}
		}
		if same := alike(pictures); same != nil {
			t.Errorf("with %d kinds and %q, %q look alike", c.kinds, c.keys, same)
		}
	}
}

func TestAUsersOwnTableIsKeptWhereItShowsEveryPiece(t *testing.T) {
	for _, c := range []struct {
		table     string
		onWindows bool
	}{{".ABC..K.abc..k", true}, {".AB...................CK.ab...................ck", false}} {
		dialect.AsOnWindows(t, c.onWindows)
		text, _ := zoo(3, "pieceToCharTable = "+c.table)
		if d := define(t, text); !strings.HasPrefix(d.Setup(d.Start()), "setup ("+c.table+") ") {
			t.Errorf("got %s", d.Setup(d.Start()))
		}
	}
}

// XBoard lets a Cobra or a Falcon make any move, where another piece would keep to that of its picture.
func TestAPieceWithNoLineIsAWildcard(t *testing.T) {
	pictures := drawn(t, define(t, "[%s:chess]\ncustomPiece1 = n:[N?B]\ncustomPiece2 = b:[D-R]"))
	if pictures["N"] != 17 || pictures["B"] != 19 {
		t.Errorf("the pictures are %v", pictures)
	}
}

// XBoard takes a promotion as in Shogi only from its first nine pictures.
func TestAPieceThatPromotesHasAnEarlyPicture(t *testing.T) {
	text, _ := zoo(9, "wazir = w\npromotedPieceType = w:a h:a i:a")
	pictures := drawn(t, define(t, text))
	if max(pictures["W"], pictures["H"], pictures["I"]) > 8 {
		t.Errorf("the pictures are %v", pictures)
	}
}

func TestHandsCountTowardsXBoardsLimit(t *testing.T) {
	for _, c := range []struct {
		files     int
		keys      string
		oversized bool
	}{{16, "", false}, {12, "pieceDrops = true", false}, {13, "pieceDrops = true", true}, {8, "pieceDrops = true\npocketSize = 17", true}} {
		start := fmt.Sprintf("k%[1]d/%[2]d/%[2]d/%[2]d/%[2]d/%[2]d/%[2]d/K%[1]d w", c.files-1, c.files)
		if d := define(t, fmt.Sprintf("[%%s:chess]\nmaxFile = %d\nstartFen = %s\n%s", c.files, start, c.keys)); d.Oversized() != c.oversized {
			t.Errorf("%d files with %q: %s", c.files, c.keys, d.Setup(d.Start()))
		}
	}
}

func TestWinBoardTellsApartThePiecesOfAnyDefinition(t *testing.T) {
	dialect.AsOnWindows(t, true)
	random, shown := rand.New(rand.NewPCG(3, 4)), 0
	for range 150 {
		text := definedtest.Random(random, 12, 10)
		v, err := engine.DefinedVariant(text)
		if err != nil {
			continue
		}
		d, _ := dialect.Find(v.Name())
		pictures := drawn(t, d)
		missing := slices.ContainsFunc(v.Guide().Pieces, func(piece rules.PieceGuide) bool {
			_, has := pictures[piece.Letter]
			return !has
		})
		if shown++; missing || alike(pictures) != nil {
			t.Fatalf("the pictures are %v for\n%s", pictures, text)
		}
	}
	if shown < 50 {
		t.Errorf("only %d games loaded", shown)
	}
}
