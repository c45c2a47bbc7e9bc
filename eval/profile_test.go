package eval_test

import (
	"testing"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/engine/rules/rulestest"
	"oddboard/engine/search"
	"oddboard/engine/search/algorithms"
	"oddboard/eval"
	"oddboard/eval/nnue"
)

// unknown returns a copy of each game under a name that has no profile.
func unknown() (variants []*rules.Variant) {
	for _, family := range engine.Families() {
		v := *family.Rules()
		if v.Source != nil {
			continue // a definition stands in for a profile
		}
		v.Name, v.Family = "new-"+v.Name, ""
		variants = append(variants, &v)
	}
	return variants
}

func TestAGameWithNoProfileIsSearched(t *testing.T) {
	for _, v := range unknown() {
		searcher := algorithms.NewSearcher()
		if err := searcher.Reserve(1, 1); err != nil {
			t.Fatal(err)
		}
		scorer, pos := eval.HandWritten(v), v.Start()
		var trail rules.Trail
		trail.Push(pos.State())
		line := searcher.Prepare(search.Request{
			Variant: v, Position: pos, Trail: &trail, NewEvaluator: scorer.NewEvaluator, Parameters: scorer.Parameters,
			Threads: 1, MultiPV: 1, Limits: search.Limits{Depth: 4},
		}).Run()
		if line.Depth != 4 || !pos.Legal(line.Moves[0]) || scorer.NewEvaluator(pos).Evaluate() != 0 {
			t.Errorf("%s: the opening is worth %d, and the search gives %+v", v.Name, scorer.NewEvaluator(pos).Evaluate(), line)
		}
	}
}

func TestThePlainEvaluationValuesWhatAPieceReaches(t *testing.T) {
	chess, last := unknown()[0], 0
	for _, piece := range []string{"P", "N", "R", "Q"} {
		worth := eval.HandWritten(chess).NewEvaluator(rulestest.Parse(t, chess, "4k3/8/8/8/8/8/"+piece+"7/4K3 w")).Evaluate()
		if worth <= last {
			t.Errorf("%s is worth %d, and the piece before %d", piece, worth, last)
		}
		last = worth
	}
}

func TestPlainInputsFollowTheGame(t *testing.T) {
	for _, v := range unknown() {
		profile := eval.ProfileOf(v)
		l := profile.Inputs.Layout
		weights := &nnue.Weights{Hidden: nnue.HiddenStep, Scale: nnue.MaxScale, Books: l.Books, Biases: make([]int32, l.Phases)}
		var source rules.KeySource
		for range l.Inputs() * weights.Hidden {
			weights.Rows = append(weights.Rows, int16(source.Next()%21)-10)
		}
		for range l.Armies * weights.Hidden {
			weights.Heads = append(weights.Heads, int16(source.Next()%255)-127)
		}
		scorer, err := profile.Scorer(weights)
		if err != nil {
			t.Fatal(err)
		}
		pos, scores := v.Start(), map[int]bool{}
		follower := scorer.NewEvaluator(pos)
		for range 12 {
			legal := rules.LegalMoves(v, pos)
			pos.Make(legal[source.Next()%uint64(len(legal))])
			score := follower.Evaluate()
			scores[score] = true
			if fresh := scorer.NewEvaluator(pos.Clone()).Evaluate(); score != fresh {
				t.Fatalf("%s: got %d, want %d", pos.FEN(), score, fresh)
			}
		}
		if len(scores) < 10 {
			t.Errorf("%s: only %d different scores", v.Name, len(scores))
		}
	}
}
