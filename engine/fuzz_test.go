package engine_test

import (
	"slices"
	"testing"

	"oddboard/engine"
	"oddboard/engine/chess"
	"oddboard/engine/meggido"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/engine/vesquj"
)

// FuzzFEN is for the games that share package fen. Fivequarters has a parser of its own.
func FuzzFEN(f *testing.F) {
	rulestest.FuzzFEN(f, []*rules.Variant{chess.Variant, vesquj.Variant, meggido.Variant}, []rulestest.Seed{
		{Variant: 0, FEN: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - hmvc 7;"},
		{Variant: 0, FEN: `"4k3/8/8/3pP3/8/8/8/4K3 w - d6"`},
		{Variant: 1, FEN: "2p3/4c1/5b/M3b1/P1Sw2/6 b 0 1"},
		{Variant: 2, FEN: "6k8/+P14/15/15/15/15/7c7/15/15/1q~13/2P4N7/2P12/15/15/15/15/15/7K7[G3Pj] w"},
	}...)
}

func FuzzMove(f *testing.F) {
	variants := engine.Variants()
	for i := range variants {
		for _, seed := range []string{"c2c3", "Wd2xc2+", "O-O", "e8=Q#", "P@e10", "+Pa1a13+", "0000", "+", "f4f5,g4g5"} {
			f.Add(uint8(i), seed)
		}
	}
	f.Fuzz(func(t *testing.T, variant uint8, text string) {
		g := engine.NewGame(variants[int(variant)%len(variants)])
		if m, err := g.ParseMove(text); err == nil && !slices.Contains(g.LegalMoves(), m) {
			t.Errorf("%q reads as %s, which is not legal", text, m)
		}
	})
}
