package pgn

import (
	"fmt"
	"strings"
	"testing"
)

// checkOne checks a text of one game.
func checkOne(text string) (Checked, error) {
	for checked, err := range Check(strings.NewReader(text)) {
		return checked, err
	}
	return Checked{}, ErrNoGames
}

func TestResultsThatTheRulesContradict(t *testing.T) {
	const (
		shogi   = `[Variant "shogi"] [FEN "8k/R8/9/9/9/9/9/9/K8[] w - - 0 1"] `
		xiangqi = `[Variant "xiangqi"] [FEN "4k4/R8/9/9/9/9/9/9/9/3K5 w - - 0 1"] `
		impasse = `[Variant "shogi"] [FEN "K+R+B6/+P+P+P+P+P+P+P+P1/9/9/9/9/9/9/8k[RB] w - - 0 1"] `
		twofold = `[Variant "twofold"] [VariantDefinition "[twofold:chess]; nFoldRule = 2; nFoldValue = loss"] `
	)
	perpetual, knights := strings.Repeat("Ra9 Ki8 Ra8 Ki9 ", 3), "Nf3 Nf6 Ng1 Ng8 "
	for _, c := range []struct{ game, sound, faulty, cause string }{
		{shogi + perpetual, "0-1 *", "1-0 1/2-1/2", "ends 0-1 by perpetual check"},
		{shogi + perpetual + "Kb1 Kh9", "0-1 *", "1-0 1/2-1/2", "ends 0-1 by perpetual check before move 7"},
		{shogi + strings.Repeat("Kb1 Kh9 Ka1 Ki9 ", 3), "1/2-1/2", "1-0 0-1", "by 4-fold repetition"},
		{shogi + "Ra9 Ki8 Ra8 Ki9", "1-0 0-1 1/2-1/2", "", ""},
		{xiangqi + strings.Repeat("a9a10 e10e9 a10a9 e9e10 ", 2), "0-1", "1-0 1/2-1/2", "by perpetual check"},
		{impasse + "R@e5 Kh1 Ri5", "1-0 0-1", "", ""},
		{twofold + knights, "0-1", "1-0 1/2-1/2", "by 2-fold repetition"},
		{`[Variant "vesquj"] ` + strings.Repeat("Ba2 Ba5 Ba1 Ba6 ", 2), "1/2-1/2", "1-0 0-1", "by threefold repetition"},
		{`[Variant "vesquj"] ` + strings.Repeat("Ba2 Ba5 Ba1 Ba6 ", 2) + "b2b3", "1/2-1/2 1-0", "", ""},
		{`[FEN "4k3/8/8/8/8/8/4r3/4K3 w - - 0 1"] Kxe2`, "1/2-1/2", "1-0 0-1", "by insufficient material"},
		{`[FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 1"] ` + strings.Repeat("Kd1 Kd8 Ke1 Ke8 ", 2), "1/2-1/2", "1-0", "by insufficient material"},
		{knights + knights, "1-0 0-1 1/2-1/2", "", ""},
		{`[Variant "3check"] ` + knights + knights, "1-0 0-1 1/2-1/2", "", ""},
		{`[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 99 80"] Ra2`, "1-0 1/2-1/2", "", ""},
		{`[Variant "fivequarters"] resign@blue`, "1-2-3-4 1-1-1-4", "4-3-2-1 1-1-1-1", "Blue is out of the game"},
	} {
		for result := range strings.FieldsSeq(c.sound) {
			if checked, err := checkOne(c.game + " " + result); err != nil || len(checked.Warnings) > 0 {
				t.Errorf("%s %s: %v, %v", c.game, result, err, checked.Warnings)
			}
		}
		for result := range strings.FieldsSeq(c.faulty) {
			if _, err := checkOne(c.game + " " + result); !strings.Contains(fmt.Sprint(err), c.cause) {
				t.Errorf("%s %s: got %v, want %q", c.game, result, err, c.cause)
			}
			checked, err := checkOne(`[OddboardFormat "2"] ` + c.game + " " + result)
			if err != nil || !strings.Contains(fmt.Sprint(checked.Warnings), c.cause) {
				t.Errorf("saved, %s %s: got %v and the warnings %v", c.game, result, err, checked.Warnings)
			}
		}
	}
}

// BenchmarkCheckLongGame should give the same time for a ply at each length.
func BenchmarkCheckLongGame(b *testing.B) {
	for name, round := range map[string]string{"plain": "Nf3 Nf6 Ng1 Ng8\n", "variations": "Nf3 (e4 e5) Nf6 {a} Ng1 Ng8 (Kd8)\n"} {
		for _, plies := range []int{1000, 100_000} {
			b.Run(fmt.Sprint(name, "/", plies), func(b *testing.B) {
				text := strings.Repeat(round, plies/4) + "1/2-1/2"
				for b.Loop() {
					if _, err := checkOne(text); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*plies), "ns/ply")
			})
		}
	}
}
