package fen

import (
	"errors"
	"strings"
	"testing"
)

var (
	plain = Format{Files: 3, Ranks: 2, Letters: "KP"}
	drops = Format{Files: 12, Ranks: 2, Letters: "KPR", Drops: true}
	shogi = Format{Files: 3, Ranks: 2, Letters: "KPN", Drops: true, SFEN: true, Synonyms: map[byte]byte{'H': 'N'}}
)

func TestFormsThatReadAlike(t *testing.T) {
	for _, c := range []struct {
		format Format
		clean  string
		forms  []string
	}{
		{plain, "k1p/K2 w - - 0 1", []string{
			"k1p/K2", "k1p/K2;", "k1p~/K~2 w", "k1p/K2 r", "k1p/K2 w", "k1p/K2 W - -", "k1p/K2 w 0 1", "k1p/K2 w - - 0 0", "k1p/K2 w - - 0 1;", "k1p/K2 w;",
			"\ufeff k1p/K2\tw  -  - 0 1\r\n", `"k1p/K2 w - - 0 1"`, "'k1p/K2 w'", "“k1p/K2 w”",
			`k1p/K2 w - - bm Kb2; id "two words";`, "k1p/K2 w - - 0 1 ;D1 20 ;D2 400", "k1p/K2[] w", "k1p/K2[-] w", "k1p/K2/ w",
		}},
		{plain, "k1p/K2 b Kq a2 7 30", []string{"k1p/K2 b Kq A2 hmvc 7; fmvn 30;"}},
		{drops, "k10+p/KR~10[PPPr] b - - 0 1", []string{"k10+p/KR~10[3Pr] b", "k10+p/KR~10/PPPr b", "k10+p/KR~10 [P2Pr] b"}},
		{drops, "k11/K11[] w - - 0 1", []string{"k11/K11 w", "k11/K11[-] w", "k11/K11/ w", "k11/K11/- w"}},
		{shogi, "k1n/K2[] w - - 0 1", []string{
			"k1n/K2 b - 1", "k1n/K2 b -", "sfen k1n/K2 b - 1", "k1n/K2 b - 1 dm 3;", "k1h/K2 w", "k1n/K2 w - 0 1", "k1n/K2 w 0 1", "k1n/K2[-] w - 0",
			"k1n/K2 w - - dm 1;",
		}},
		{shogi, "k2/K1+P[PPNp] b - - 0 8", []string{"k2/K1+P w 2PNp 16", "k2/K1+P w 2PHp 15;"}},
	} {
		for _, form := range append(c.forms, c.clean) {
			setup, err := c.format.Parse(form)
			if err != nil {
				t.Errorf("%q: %v", form, err)
			} else if got := c.format.Write(setup); got != c.clean {
				t.Errorf("%q reads as %s, want %s", form, got, c.clean)
			}
		}
	}
}

func TestFaultsNameTheCause(t *testing.T) {
	for _, c := range []struct {
		format      Format
		text, cause string
	}{
		{plain, " ; ", "empty"},
		{plain, "sfen k1p/K2 b - 1", "only for games like Shogi"},
		{shogi, "sfen k2/K2 b - - 0 1", "an SFEN has"},
		{plain, "k1p/K2 x", `"x", not w or b`},
		{plain, "k1p w", "1 ranks, not 2"},
		{plain, "k2p/K2 w", "rank 2 has 4 cells, not 3"},
		{plain, "k1p/K99999999999999999999 w", "rank 1 has"},
		{plain, "k1é/K2 w", `unknown piece letter "é" on rank 2`},
		{plain, "k1+p/K2 w", `"+"`},
		{plain, "k1p/K2[P] w", "no pieces in hand"},
		{plain, "k1p/K2 w - - -1 1", `counter "-1"`},
		{plain, "k1p/K2 w - - 0 1.5", `counter "1.5"`},
		{plain, "k1p/K2 w - - 0 1 2", `unexpected "2"`},
		{plain, "k1p/K2 w - - 0 1 moves a1a2", `unexpected "moves"`},
		{plain, strings.Repeat("k", maxLength+1), "longer than"},
		{drops, "k11/K11[P w", "closing ]"},
		{drops, "k11/K11[3] w", "count with no piece"},
		{drops, "k11/K11[Z] w", `"Z" in hand`},
		{drops, "k11/K11[5000P] w", "more than 999"},
	} {
		if _, err := c.format.Parse(c.text); !errors.Is(err, ErrSyntax) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.40q: %v, want %q", c.text, err, c.cause)
		}
	}
}
