package train

import (
	"io"
	"slices"
	"strings"
	"testing"

	"oddboard/eval"
	"oddboard/eval/terms"
	"oddboard/eval/vesquj"
)

func TestTuningFindsItsTeachersTerms(t *testing.T) {
	v, tuning := variant("vesquj"), Tuning{Every: 1}
	want := vesquj.Tunable.Terms.Clone()
	for _, term := range want {
		for i, value := range term.Values {
			term.Values[i] = value*(3+i%2*2)/4 + 7
		}
	}
	paths := []string{lessons(t, v, 600, vesquj.Tunable.With(want))}
	got := must(Tune(t.Context(), tuning, []*Data{read(t, paths...)}, io.Discard))
	if !slices.EqualFunc(got, want, func(a, b terms.Term) bool {
		return a.Name == b.Name && slices.EqualFunc(a.Values, b.Values, func(a, b int) bool { return max(a-b, b-a) <= 8 })
	}) {
		t.Errorf("got\n%v\nwant\n%v", got, want)
	}

	tuning.Alone = []string{"marshal", "sergeant"}
	if got := must(Tune(t.Context(), tuning, []*Data{read(t, paths...)}, io.Discard)); len(got) != 2 || got[1].Name != "marshal" || got[1].Values[0] <= got[0].Values[0] {
		t.Errorf("alone, got %v", got)
	}
}

func TestEveryGameCanBeTuned(t *testing.T) {
	const more = 20
	for _, name := range []string{"chess", "meggido", "fivequarters"} {
		v := variant(name)
		tunable := eval.ProfileOf(v).Terms
		teacher := tunable.Terms.Clone()
		teacher[0].Values[0] += more
		if teacher[0].Name != "pawn" {
			t.Fatalf("%s: the first term is %s", name, teacher[0].Name)
		}
		paths := []string{lessons(t, v, 100, tunable.With(teacher))}
		got := must(Tune(t.Context(), Tuning{Every: 2}, []*Data{read(t, paths...)}, io.Discard))
		// Other terms take a share of what they cannot be told from.
		if rise := got[0].Values[0] - tunable.Terms[0].Values[0]; rise < more/4 || rise > more+2 {
			t.Errorf("%s: a pawn rose by %d, and the teacher's by %d", name, rise, more)
		}
		tunable.With(terms.Parse(got.String()))(must(v.Parse(v.StartFEN)))
	}
}

func TestSeveralDefinedGamesFitTheTermsThatTheyShare(t *testing.T) {
	const more = 60
	var paths []string
	var start terms.List
	for _, name := range []string{"losalamos", "gardner"} {
		tunable := eval.ProfileOf(variant(name)).Terms
		start = tunable.Terms.Clone()
		teacher := start.Clone()
		teacher.Values("tempo", 2)[0] += more
		paths = append(paths, lessons(t, variant(name), 60, tunable.With(teacher)))
	}
	got := must(Tune(t.Context(), Tuning{Every: 2}, must(ReadFamilies(t.Context(), paths, io.Discard)), io.Discard))
	if rise := got.Values("tempo", 2)[0] - start.Values("tempo", 2)[0]; rise < more/2 || rise > more+5 || strings.Contains(got.String(), "piece-") {
		t.Errorf("tempo rose by %d, and the teacher's by %d, in\n%v", rise, more, got)
	}
	paths = append(paths, lessons(t, variant("minishogi"), 30, nil))
	if _, err := Tune(t.Context(), Tuning{Every: 100}, must(ReadFamilies(t.Context(), paths, io.Discard)), io.Discard); err == nil || !strings.Contains(err.Error(), "do not share") {
		t.Errorf("with a game of another style: %v", err)
	}
}
