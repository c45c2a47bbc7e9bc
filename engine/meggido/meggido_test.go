package meggido

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/fen"
	"oddboard/engine/notation"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
)

// compose turns a list such as "Kh1 kg18 +Pa12 @G" into a FEN with White to move. "@" means in hand.
func compose(pieces string) string {
	setup := format.Blank()
	for _, word := range strings.Fields(pieces) {
		word, held := strings.CutPrefix(word, "@")
		word, promoted := strings.CutPrefix(word, "+")
		piece := fen.Piece{Letter: strings.ToUpper(word)[0], Promoted: promoted}
		if piece.Letter != word[0] {
			piece.Army = rules.Black
		}
		word, piece.FormerPawn = strings.CutPrefix(word[1:], "~")
		if held {
			setup.Hands = append(setup.Hands, piece)
		}
		for sq := range squares {
			if sq.String() == word {
				setup.Board[sq.Rank*Files+sq.File] = piece
			}
		}
	}
	return format.Write(setup)
}

func TestProperties(t *testing.T) {
	rulestest.Properties(t, Variant, Variant.StartFEN, 2, 300)
	for pos := range compositions(100) {
		rulestest.Properties(t, Variant, pos.FEN(), 1, 6)
	}
}

func TestImpossiblePositions(t *testing.T) {
	for pieces, cause := range map[string]string{
		"Kh6 kg18":           "White's King on h6 is outside its palace",
		"Kh1 kg2":            "Black's King on g2 is outside its palace",
		"Kh1 kg18 Me1":       "White's Man on e1 is outside its palace",
		"Kh1 kh18":           "the Kings face each other on the h-file",
		"Kh1":                "Black has 0 Kings",
		"Kh1 Kh2 kg18":       "White has 2 Kings",
		"Kh1 kg18 @K":        "White's hand holds a King",
		"Kh1 kg18 @w":        "Black's hand holds a Wazir",
		"Kh1 kg18 @+R":       "held unpromoted",
		"Kh1 kg18 @Q~":       "held unpromoted",
		"Kh1 kg18 +Qa1":      "the Queen has no promoted form",
		"Kh1 kg18 L~a1":      "cannot be a Lance",
		"Kh1 kg18 +R~a1":     "cannot be a Dragon King",
		"Kh1 kg18 Ja17":      "Honorable Knight on a17 would have had to promote",
		"Kh1 kg18 +pa1":      "promoted pawn on a1 would have had to promote",
		"Kh1 kg18 Cg2 Pg7":   "Black's King is in check, but it is not Black's turn",
		"Kh1 kg18 Rg2 ra1":   "Black's King is in check",
		"Kh1 kg18 Hf16 Hh16": "Black's King is in check",
	} {
		if _, err := parse(compose(pieces)); !errors.Is(err, fen.ErrImpossible) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", pieces, err, cause)
		}
	}
	if _, err := parse(compose("Kh1 kg18 Za9")); !errors.Is(err, fen.ErrSyntax) || !strings.Contains(err.Error(), `unknown piece letter "Z" on rank 9`) {
		t.Errorf("an unknown letter: got %v", err)
	}
}

func TestRefusalsNameTheRule(t *testing.T) {
	for _, c := range []struct{ pieces, move, cause string }{
		{"Pb7 Pb9 Pc6 Ra1", "a1a2", "correct the doubled pawns on the b-file, with b7a8 or b9a10 or b9b10 or b9c10"},
		{"Pb7 Pb9 Pc6", "b7c8", "correct the doubled pawns"},
		{"Pb7 Pb9 @G", "G@e10", "correct the doubled pawns"},
		{"Pb7 @P", "P@b9", "already has an unpromoted pawn on the b-file"},
		{"@P", "G@b9", "White has no Gold General in hand"},
		{"@P", "Z@b9", "there is no piece Z"},
		{"@P", "+P@b9", "dropped unpromoted"},
		{"@G", "G@h15", "either palace"},
		{"@G pa9", "G@a9", "a9 is not empty"},
		{"@J", "J@a17", "could never move from a17"},
		{"@G ch12", "G@h8", "screen of a cannon"},
		{"@G rh12", "G@a8", "leaves the King in check"},
		{"Nh8 rh12", "h8g10", "leaves the King in check"},
		{"", "h1g1", "Kings facing"},
		{"Wf5", "f5f6", "Wazir may not leave its palace"},
		{"Da9", "a9a11", "may not cross the river"},
		{"Da5 pa6", "a5a7", "stands in the Dabbabah's way"},
		{"Ha5 pa6", "a5b7", "blocked on a6"},
		{"Ca5 pa9", "a5a9", "captures over exactly one piece"},
		{"Ra5 Pa9", "a5a9", "own piece stands on a9"},
		{"Ra5", "a5b9", "the Rook on a5 cannot move to b9"},
		{"+Pa17", "a17a18", "must promote"},
	} {
		pos := rulestest.Parse(t, Variant, compose("Kh1 kg18 "+c.pieces))
		if _, err := notation.Parse(Variant, pos, rules.LegalMoves(Variant, pos), c.move); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s, %s: got %v, want %q", c.pieces, c.move, err, c.cause)
		}
	}
}

func TestRepetition(t *testing.T) {
	for _, c := range []struct {
		about, pieces, cycle string
		reason               rules.Reason
		places               []int
	}{
		{"no checks", "Ra9", "a9a8 g18g17 a8a9 g17g18", rules.Repetition, []int{1, 1}},
		{"White always checks", "Ra17", "a17a18 g18g17 a18a17 g17g18", rules.PerpetualCheck, []int{2, 1}},
		{"Black always checks", "ra1", "h1h2 a1a2 h2h1 a2a1", rules.PerpetualCheck, []int{1, 2}},
		{"every other move checks", "Ra16", "a16a18 g18g17 a18a16 g17g18", rules.Repetition, []int{1, 1}},
	} {
		pos := rulestest.Parse(t, Variant, compose("Kh1 kg18 "+c.pieces))
		var trail rules.Trail
		trail.Push(pos.State())
		for _, move := range strings.Fields(c.cycle + " " + c.cycle) {
			if rules.Result(Variant, pos, &trail).Over() {
				t.Fatalf("%s: over before %s", c.about, move)
			}
			trail.Push(pos.Make(rulestest.Move(t, Variant, pos, move)))
		}
		if got := rules.Result(Variant, pos, &trail); got.Reason != c.reason || !slices.Equal(got.Places, c.places) {
			t.Errorf("%s: got %v", c.about, got)
		}
	}
}

func TestStalemateLoses(t *testing.T) {
	pos := rulestest.Parse(t, Variant, compose("Kf1 kg18 ra2"))
	var trail rules.Trail
	trail.Push(pos.State())
	if got := rules.Result(Variant, pos, &trail); got.Reason != rules.Stalemate || !slices.Equal(got.Places, []int{2, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestKeysTellHandsAndFormerPawnsApart(t *testing.T) {
	seen := map[uint64]string{}
	for _, pieces := range []string{"", "@P", "@P @P", "@p", "@P @p", "@G", "Ga9", "G~a9", "+Sa9", "ga9"} {
		key := rulestest.Parse(t, Variant, compose("Kh1 kg18 "+pieces)).State().Key
		if other, taken := seen[key]; taken {
			t.Errorf("%q and %q share a key", pieces, other)
		}
		seen[key] = pieces
	}
}

// No composed position may overflow the list, however much material it has.
func TestCrowdedPositionsFit(t *testing.T) {
	fullHand := strings.Repeat("@Q @R @B @N @X @C @V @G @S @D @E @A @H @L @Y @T @J @P ", 55)
	most := 0
	for _, letter := range []string{"Q", "R", "X", "N", "+P"} {
		for _, spacing := range []int{1, 2, 3, 5, 8, 1000} {
			pieces := "Kf1 kj18 mi18 mi17 mj17 nh17 ni16 " + fullHand
			for sq := range squares {
				if (sq.File+3*sq.Rank)%spacing == 0 && sq.Rank > 0 && sq.Rank < lastRank && (sq.Rank < 15 || sq.File < 7) &&
					sq.File != 9 && sq.File-sq.Rank != 9-lastRank && sq.File+sq.Rank != 9+lastRank {
					pieces += " " + letter + sq.String()
				}
			}
			most = max(most, len(rules.LegalMoves(Variant, rulestest.Parse(t, Variant, compose(pieces)))))
		}
	}
	if most < 4000 {
		t.Errorf("the widest position has only %d moves", most)
	}
}

func TestExchange(t *testing.T) {
	prize := func(kind Kind) int { return int(prizes[NewToken(rules.White, kind)]) }
	for _, c := range []struct {
		about, pieces, move string
		want                int
	}{
		{"a free pawn", "Ra1 pa9", "a1a9", prize(Pawn)},
		{"a guarded pawn", "Ra1 pa9 pb10", "a1a9", prize(Pawn) - prize(Rook)},
		{"guarded over a screen", "Ra1 pa9 ca15 na12", "a1a9", prize(Pawn) - prize(Rook)},
		{"the captor was the screen", "Ra5 pa9 ca1", "a5a9", prize(Pawn)},
		{"the captor was one screen too many", "Ra5 pa9 ca1 Sa3", "a5a9", prize(Pawn) - prize(Rook)},
		{"a Mao guards", "Ra1 pa9 hb11", "a1a9", prize(Pawn) - prize(Rook)},
		{"a blocked Mao does not", "Ra1 pa9 hb11 nb10", "a1a9", prize(Pawn)},
		{"no guard across the river", "Ra1 pa9 da11", "a1a9", prize(Pawn)},
		{"no guard out of the palace", "Qa13 pe13 mf14", "a13e13", prize(Pawn)},
		{"the Rook behind joins in", "La2 Ra1 na9 ra12", "a2a9", prize(Knight)},
		{"a former pawn is held as a pawn", "Ra1 q~a9", "a1a9", int(kindValues[Queen] + kindValues[Pawn])},
		{"a drop into a capture", "@G pb10", "G@a9", -prize(Gold)},
		{"a guarded drop", "@P gb10 Ra1", "P@a9", 0},
	} {
		pos := rulestest.Parse(t, Variant, compose("Kh1 kg18 "+c.pieces))
		m := rulestest.Move(t, Variant, pos, c.move)
		if !pos.Exchange(m, c.want) || pos.Exchange(m, c.want+1) {
			t.Errorf("%s: the exchange is not worth %d", c.about, c.want)
		}
	}
}

func TestProspectsAreLegalAndHoldEveryCheck(t *testing.T) {
	found := 0
	for pos := range compositions(300) {
		threats := [2]rules.Move{}
		if moves := rules.LegalMoves(Variant, pos); len(moves) > 0 {
			threats[1] = moves[found%len(moves)]
		}
		pos.MakeNull() // the pieces crowd the King of the side that now waits
		if _, err := parse(pos.FEN()); err != nil {
			continue
		}
		legal := rules.LegalMoves(Variant, pos)
		checks := slices.DeleteFunc(slices.Clone(legal), func(m rules.Move) bool {
			defer pos.Unmake()
			return !pos.Make(m).Is(rules.InCheck) || !m.IsDrop()
		})
		found += len(checks)
		var listed [2][]rules.Move
		for i := range listed {
			for _, prospect := range pos.Prospects(i == 0, threats[i], nil) {
				if !slices.Contains(legal, prospect.Move) || slices.Contains(listed[i], prospect.Move) {
					t.Fatalf("%s: %v is illegal or listed twice", pos.FEN(), names(pos, []rules.Move{prospect.Move}))
				}
				listed[i] = append(listed[i], prospect.Move)
			}
		}
		if got, want := names(pos, listed[0]), names(pos, checks); !slices.Equal(got, want) {
			t.Fatalf("%s: checks %v, want %v", pos.FEN(), got, want)
		}
	}
	if found < 100 {
		t.Errorf("only %d checking drops were tested", found)
	}
}

func TestProspectsPutAForkFirst(t *testing.T) {
	pos := rulestest.Parse(t, Variant, compose("Kh1 kg18 ra12 rc12 @N @P")).(*Position)
	best := slices.MaxFunc(pos.Prospects(false, rules.NoMove, nil), func(a, b rules.Prospect) int { return int(a.Promise - b.Promise) })
	if best.Move != rulestest.Move(t, Variant, pos, "P@b11") {
		t.Errorf("got %v", names(pos, []rules.Move{best.Move}))
	}
}

func TestProspectsMeetAThreat(t *testing.T) {
	for _, c := range []struct{ about, pieces, threat, want string }{
		{"where a piece is to be dropped, and on its way to the King", "Kh1 kg18 @P @R @r", "R@h9", "P@h6 P@h9"},
		{"the path of a Rook", "Kh1 kg18 ra9 @P @R", "a9a1", "P@a1 P@a2 P@e1"},
	} {
		fen := compose(c.pieces)
		threat := rulestest.Move(t, Variant, rulestest.Parse(t, Variant, strings.Replace(fen, " w", " b", 1)), c.threat)
		pos := rulestest.Parse(t, Variant, fen).(*Position)
		var guards []rules.Move
		for _, prospect := range pos.Prospects(true, threat, nil)[len(pos.Prospects(true, rules.NoMove, nil)):] {
			guards = append(guards, prospect.Move)
		}
		if got := strings.Join(names(pos, guards), " "); got != c.want {
			t.Errorf("%s: got %s, want %s", c.about, got, c.want)
		}
	}
}

func TestDiagram(t *testing.T) {
	got := rulestest.Parse(t, Variant, compose("Kf5 kg18 +Pe10 q~e5 Ra1 @P @P @Q")).Diagram()
	for _, want := range []string{
		"Black holds nothing\n     a   b ",
		"\n10   .   .   .   .  +P   .   .   .   .   .   .   .   .   .   .  10\n    ~~~~",
		" river ",
		"+-------------------+\n 5   .   .   .   .   q~| K   .   .   .   . | .   .   .   .   .  5\n",
		"\nWhite holds Q 2P\n",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func BenchmarkPerft(b *testing.B) { rulestest.BenchmarkPerft(b, Variant, 3) }
