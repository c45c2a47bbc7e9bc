package dialect_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/engine/defined/definition"
	"oddboard/protocol/dialect"
)

// define loads a game, whose name the text leaves as %s.
func define(t *testing.T, text string) dialect.Dialect {
	t.Helper()
	v, err := engine.DefinedVariant(fmt.Sprintf(text, "g"))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	d, err := dialect.Find(v.Name())
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// pieceLine returns how XBoard is told that a piece moves, or "".
func pieceLine(d dialect.Dialect, letter string) string {
	_, moves, _ := strings.Cut(d.Setup(d.Start()), "\npiece "+letter+"& ")
	moves, _, _ = strings.Cut(moves, "\n")
	return moves
}

func TestPieceLines(t *testing.T) {
	for _, c := range []struct{ keys, want string }{
		{"customPiece1 = n:m[F-R]cN", "yafsmFcN"},
		{"customPiece1 = n:f[F?R]", "fFfyafsF"},
		{"customPiece1 = n:c[W-B2]", "afscWafsafcW"},
		{"customPiece1 = n:NN", "N0"},
		{"customPiece1 = n:cfWmbR2", "fcWbmW2"},
		{"customPiece1 = n:nWnHnZ", "WafafWafsafW"},
		{"customPiece1 = n:pR2", "pW2"},
		{"customPiece1 = n:NifDicF\ndoubleStepRegionWhite = b1 g1\ndoubleStepRegionBlack = b8 g8", "NifmD"},
		{"customPiece1 = n:[N?B]", ""},
		{"customPiece1 = n:[R?B]", ""},
		{"customPiece1 = n:NifD", ""}, // from the second rank, where it does not start
		{"customPiece1 = n:NifD\ndoubleStep = false", "N"},
	} {
		if got := pieceLine(define(t, "[%s:chess]\n"+c.keys), "N"); got != c.want {
			t.Errorf("%s gives %q, want %q", c.keys, got, c.want)
		}
	}
	for keys, want := range map[string]string{
		"": "fmWfceFifmnD", "doubleStepRegionWhite = *2 *3": "", "doubleStepRegionWhite = *1 *2": "fmWfceFifmnD",
		"tripleStepRegionWhite = *2\ntripleStepRegionBlack = *7": "fmWfceFifmnDifafafmW",
	} {
		if got := pieceLine(define(t, "[%s:chess]\n"+keys), "P"); got != want {
			t.Errorf("with %q the pawn has %q, want %q", keys, got, want)
		}
	}
}

const testBoard = 9

func randomBetza(random *rand.Rand) (text string) {
	pick := func(words string) string {
		all := strings.Split(words, ",")
		return all[random.IntN(len(all))]
	}
	for range 1 + random.IntN(2) {
		modifiers := []string{pick(",,m,c,mc"), pick(",,,f,b,l,r,v,s,ff,fs,fr,rf,lb,bl,fh,lh,hr,hl,sv,fb,flbr,vrf,ffbs")}
		leg := func() string { return pick("W,F,K,D,N,A,H,C,Z,G,L,J,R,B,Q,WW,NN,DD,R2,B3,Q2,N2,W0,R12") }
		atom := leg()
		switch random.IntN(5) {
		case 0:
			modifiers = append(modifiers, "n")
		case 1:
			modifiers, atom = append(modifiers, pick("p,g")), pick("R,B,Q,NN,DD,R2,R4,Q3,N3")
		case 2:
			atom = "[" + pick("W,F,W,F,"+leg()) + pick("?,-") + pick("R,B,W,F,R2,B3,"+leg()) + "]"
		}
		random.Shuffle(len(modifiers), func(i, j int) { modifiers[i], modifiers[j] = modifiers[j], modifiers[i] })
		text += strings.Join(modifiers, "") + atom
	}
	return text
}

func TestAPieceLineHasOurMovesOrIsLeftOut(t *testing.T) {
	random, told := rand.New(rand.NewPCG(1, 2)), 0
	const tries = 300
	for range tries {
		betza := randomBetza(random)
		text := "[%s]\nmaxFile = i\nmaxRank = 9\nwazir = w\nstartFen = w8/9/9/9/9/9/9/9/W8 w - - 0 1\ncustomPiece1 = x:" + betza
		if random.IntN(4) == 0 {
			text += "\n" + definition.FirstEditionLine
		}
		if read := engine.ReadVariants("", fmt.Sprintf(text, "g")); len(read.Variants()) == 0 {
			continue
		}
		d := define(t, text)
		line := pieceLine(d, "X")
		if line == "" {
			continue
		}
		told++
		for range 6 {
			from, board := engine.Square{File: random.IntN(testBoard), Rank: random.IntN(testBoard)}, cells{}
			for range 4 + random.IntN(25) {
				board[engine.Square{File: random.IntN(testBoard), Rank: random.IntN(testBoard)}] = []string{"W", "w"}[random.IntN(2)]
			}
			board[from] = "X"
			fen := dialect.Placement(testBoard, testBoard, func(sq engine.Square) string { return board[sq] }) + " w"
			game, err := d.ParseFEN(fen)
			if err != nil {
				t.Fatal(err)
			}
			var ours []string
			for _, choice := range game.Choices() {
				if choice.From == from {
					ours = append(ours, choice.To.String())
				}
			}
			if theirs := board.xboardMoves(t, line, from); !slices.Equal(set(ours), set(theirs)) {
				t.Fatalf("%s is sent as %s, and in %s goes to %s, not %s", betza, line, fen, set(theirs), set(ours))
			}
		}
	}
	if told < tries/2 {
		t.Errorf("only %d pieces have a line", told)
	}
}

func set(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

// The rest reads a piece line as XBoard does, and only in the forms that XBoard is known to read so.

type cells map[engine.Square]string

type leap struct{ right, forward int }

var (
	termSyntax = regexp.MustCompile(`^([fblrvsh]*)(y?)((?:afs?)*)(m?c?)([pg]?)(n?)([WFKDNAHCZGRBQ])([0-9]*)`)
	atomLeaps  = map[string][]leap{
		"W": {{0, 1}}, "F": {{1, 1}}, "K": {{0, 1}, {1, 1}}, "D": {{0, 2}}, "N": {{1, 2}}, "A": {{2, 2}},
		"H": {{0, 3}}, "C": {{1, 3}}, "Z": {{2, 3}}, "G": {{3, 3}}, "R": {{0, 1}}, "B": {{1, 1}}, "Q": {{0, 1}, {1, 1}},
	}
	compass = []leap{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}
)

// goes reports whether a leap lies in the directions.
func (l leap) goes(directions string) bool {
	leans := map[byte]bool{'f': l.forward > 0, 'b': l.forward < 0, 'r': l.right > 0, 'l': l.right < 0, 'v': l.forward != 0, 's': l.right != 0, 'h': true}
	syntax, steepness := `[fb][lr]?`, l.forward*l.forward-l.right*l.right
	if l.right == 0 || l.forward == 0 {
		syntax = `.`
	} else if steepness != 0 {
		syntax = `..`
	}
	return directions == "" || slices.ContainsFunc(regexp.MustCompile(syntax).FindAllString(directions, -1), func(d string) bool {
		last := d[len(d)-1]
		return leans[d[0]] && leans[last] && (syntax != `..` || last == 'h' || (last == 'f' || last == 'b') == (steepness > 0))
	})
}

func (b cells) xboardMoves(t *testing.T, line string, from engine.Square) (targets []string) {
	for line != "" {
		term := termSyntax.FindStringSubmatch(line)
		if term == nil || term[1] != "" && strings.ContainsAny(term[7], "KQ") {
			t.Fatalf("XBoard may misread %s", line)
		}
		line = line[len(term[0]):]
		reach, err := strconv.Atoi(term[8])
		if err != nil && term[2] == "" && !strings.ContainsAny(term[7], "RBQ") {
			reach = 1
		} else if reach == 0 {
			reach = testBoard
		}
		r := rider{b, term[4], term[5], term[6] != "", reach}
		for _, l := range atomLeaps[term[7]] {
			for _, l := range []leap{l, {l.forward, l.right}} {
				for _, l := range []leap{l, {-l.right, l.forward}, {l.right, -l.forward}, {-l.right, -l.forward}} {
					if l.goes(term[1]) {
						targets = append(targets, r.follow(from, l, strings.Split(term[3], "a")[1:])...)
					}
				}
			}
		}
	}
	return targets
}

type rider struct {
	board     cells
	mode, hop string
	lame      bool
	reach     int
}

// follow takes a step to an empty cell before each turn, and then rides.
func (r rider) follow(at engine.Square, l leap, turns []string) (targets []string) {
	for hop := r.hop; r.reach > 0; r.reach-- {
		eye := engine.Square{File: at.File + l.right/2, Rank: at.Rank + l.forward/2}
		at = engine.Square{File: at.File + l.right, Rank: at.Rank + l.forward}
		piece := r.board[at]
		switch {
		case min(at.File, at.Rank) < 0 || max(at.File, at.Rank) >= testBoard || r.lame && r.board[eye] != "":
			return targets
		case len(turns) > 0 && piece != "":
			return nil
		case len(turns) > 0:
			for _, by := range map[string][]int{"f": {0}, "fs": {1, 7}}[turns[0]] {
				targets = append(targets, r.follow(at, compass[(slices.Index(compass, l)+by)%8], turns[1:])...)
			}
			return targets
		case hop == "g" && piece != "":
			hop, r.reach = "", min(r.reach, 2)
		case hop == "p" && piece != "":
			hop = ""
		case hop != "":
		case piece == "" && r.mode != "c":
			targets = append(targets, at.String())
		case piece == "w" && r.mode != "m":
			return append(targets, at.String())
		case piece != "":
			return targets
		}
	}
	return targets
}
