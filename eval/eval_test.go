package eval_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"oddboard/engine"
	"oddboard/engine/chess"
	"oddboard/engine/meggido"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/engine/vesquj"
	"oddboard/eval"
	"oddboard/eval/networks"
	"oddboard/eval/nnue"
)

// mirror swaps the armies, and turns the board over.
func mirror(fen string) string {
	fields := strings.Fields(fen)
	placement, hands, _ := strings.Cut(fields[0], "[")
	if hands != "" {
		hands = "[" + hands
	}
	ranks := strings.Split(placement, "/")
	slices.Reverse(ranks)
	board := strings.Map(func(r rune) rune {
		if unicode.IsUpper(r) {
			return unicode.ToLower(r)
		}
		return unicode.ToUpper(r)
	}, strings.Join(ranks, "/")+hands)
	return board + map[string]string{"w": " b", "b": " w"}[fields[1]] + " - - " + fields[4]
}

func TestBothArmiesAreJudgedAlike(t *testing.T) {
	for _, v := range []*rules.Variant{chess.Variant, vesquj.Variant, meggido.Variant} {
		rulestest.Playouts(t, v, v.StartFEN, 10, 300, func(pos rules.Position, _ []rules.Move) {
			got, want := eval.HandWritten(v).NewEvaluator(pos).Evaluate(), eval.HandWritten(v).NewEvaluator(rulestest.Parse(t, v, mirror(pos.FEN()))).Evaluate()
			if got != want {
				t.Fatalf("%s is worth %d, and its mirror image %d", pos.FEN(), got, want)
			}
		})
	}
}

func TestPreferences(t *testing.T) {
	for _, c := range []struct{ about, variant, better, worse string }{
		{"a safe partner", "vesquj", "bcwp1b/m5/6/6/6/2P2C w", "bcwp1b/m5/6/6/6/C1P3 w"},
		{"a Sergeant that can still promote", "vesquj", "b2p2/6/5S/6/6/BP4 w", "b2p1S/6/6/6/6/BP4 w"},
		{"a second Marshal", "vesquj", "b2p2/6/6/6/6/MMP3 w", "b2p2/6/6/6/6/M1P3 w"},
		{"a passed pawn", "chess", "4k3/p7/8/4P3/8/8/8/4K3 w", "4k3/3p4/8/4P3/8/8/8/4K3 w"},
		{"a sheltered King", "chess", "rq4k1/5ppp/8/8/8/8/5PPP/RQ4K1 w", "rq4k1/5ppp/8/8/8/8/5PPP/RQK5 w"},
		{"a pawn, to a piece that cannot mate", "chess", "4k3/8/8/8/8/8/4P3/4K3 w", "4k3/8/8/8/8/8/4N3/4K3 w"},
	} {
		v, err := engine.FindVariant(c.variant)
		if err != nil {
			t.Fatal(err)
		}
		worth := func(fen string) int {
			return eval.HandWritten(v.Rules()).NewEvaluator(rulestest.Parse(t, v.Rules(), fen)).Evaluate()
		}
		if better, worse := worth(c.better), worth(c.worse); better <= worse {
			t.Errorf("%s: %d is not above %d", c.about, better, worse)
		}
	}
}

func TestEachNetworkServesOnlyItsVariants(t *testing.T) {
	evaluation, err := eval.For(engine.DefaultOptions())
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]string{
		"fivequarters+conference": "network", "fivequarters-great+teams+conference+bishogi": "network",
		"fivequarters+rivers": "network", "fivequarters+handicap+conference": "network",
	}
	for _, file := range networks.Names {
		content, _ := networks.Read(file)
		weights, err := nnue.Decode(content)
		if err != nil || len(content) > 8<<20 {
			t.Fatalf("%s: %d bytes, %v", file, len(content), err)
		}
		for _, name := range weights.Variants {
			names[name] = fmt.Sprintf("network %08x", weights.Checksum())
		}
	}
	for _, family := range engine.Families() {
		for _, array := range family.Arrays {
			if names[array.Name] == "" {
				t.Errorf("no network was trained on %s", array.Name)
			}
		}
	}
	for name, want := range names {
		v, err := engine.FindVariant(name)
		if err != nil {
			t.Fatal(err)
		}
		if scorer, err := evaluation.Scorer(v); err != nil || !strings.HasPrefix(scorer.Name, want) {
			t.Errorf("%s is scored by %q (%v)", name, scorer.Name, err)
		}
	}
}

func TestAFileServesItsGamesConference(t *testing.T) {
	options := engine.DefaultOptions()
	options.EvalFile = "networks/fivequarters+bishogi+teams.nnue"
	evaluation, err := eval.For(options)
	if err != nil {
		t.Fatal(err)
	}
	for name, served := range map[string]bool{"fivequarters+conference+bishogi+teams": true, "fivequarters+conference": false} {
		v, err := engine.FindVariant(name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := evaluation.Scorer(v); (err == nil) != served {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTwoPlayersAreJudgedByTheDuel(t *testing.T) {
	const four, two = "3gK/4/4/4/12/bK11/11oK/12/4/4/2rR1/rK3 r", "4/4/4/4/12/12/11oK/12/4/4/2rR1/rK3 r"
	for _, c := range []struct {
		variant, fen string
		byDuel       bool
	}{{"fivequarters", four, false}, {"fivequarters", two, true}, {"fivequarters+teams", four, true}, {"fivequarters+bishogi", two, false}} {
		v, _ := engine.FindVariant(c.variant)
		weights, err := eval.BuiltInWeights(v.Rules())
		if err != nil {
			t.Fatal(err)
		}
		score := func(w *nnue.Weights) int {
			scorer, _ := eval.ProfileOf(v.Rules()).Scorer(w)
			return scorer.NewEvaluator(rulestest.Parse(t, v.Rules(), c.fen)).Evaluate()
		}
		if (score(weights) == score(weights.Duel)) != c.byDuel {
			t.Errorf("%+v: it scores %d, and its Duel %d", c, score(weights), score(weights.Duel))
		}
	}
}
