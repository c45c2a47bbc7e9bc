package train

import (
	"io"
	"slices"
	"strings"
	"testing"

	"oddboard/eval"
	"oddboard/eval/taper"
	"oddboard/eval/vesquj"
)

func TestTuningFindsItsTeachersTerms(t *testing.T) {
	v := variant("vesquj")
	want := slices.Clone(vesquj.Tunable.Terms)
	for i := range want {
		want[i].Middle, want[i].End = want[i].Middle*3/4+7, want[i].End*5/4-9
	}
	paths := []string{lessons(t, v, 600, vesquj.Tunable.With(want))}
	got := must(Tune(t.Context(), Tuning{Variant: v, Evaluation: vesquj.Tunable}, paths, io.Discard))
	if !slices.EqualFunc(got, want, func(a, b taper.Term) bool {
		return a.Name == b.Name && max(a.Middle-b.Middle, b.Middle-a.Middle, a.End-b.End, b.End-a.End) <= 5
	}) {
		t.Errorf("got  %v\nwant %v", got, want)
	}

	alone := Tuning{Variant: v, Evaluation: vesquj.Tunable, Alone: []string{"marshal", "sergeant"}}
	if got := must(Tune(t.Context(), alone, paths, io.Discard)); len(got) != 2 || got[1].Name != "marshal" || got[1].Middle <= got[0].Middle {
		t.Errorf("alone, got %v", got)
	}
	paths = []string{lessons(t, variant("chess"), 1, eval.HandWritten)}
	if _, err := Tune(t.Context(), alone, paths, io.Discard); err == nil || !strings.Contains(err.Error(), "it is of chess") {
		t.Errorf("got %v for another game's data", err)
	}
}
