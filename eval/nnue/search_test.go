package nnue_test

import (
	"io"
	"testing"

	"oddboard/bench"
	"oddboard/engine"
	"oddboard/eval/nnue"
)

func TestBenchCountsTheSameWithEitherKernel(t *testing.T) {
	if !*nnue.Vectorised {
		t.Skip("this processor has only the portable kernel")
	}
	defer func() { *nnue.Vectorised = true }()
	v, err := engine.FindVariant("vesquj")
	if err != nil {
		t.Fatal(err)
	}
	nodes := func(network, vectorised bool) uint64 {
		settings := bench.Settings{Only: &v, Depth: 7, Options: engine.DefaultOptions(), Text: io.Discard}
		settings.Options.UseNNUE, *nnue.Vectorised = network, vectorised
		result, err := bench.Run(t.Context(), settings)
		if err != nil {
			t.Fatal(err)
		}
		return result.Nodes
	}
	if vector, portable, without := nodes(true, true), nodes(true, false), nodes(false, true); vector != portable || vector == without {
		t.Errorf("%d nodes with the vector kernel, %d with the portable one, and %d with no network", vector, portable, without)
	}
}
