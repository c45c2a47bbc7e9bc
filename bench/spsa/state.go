package spsa

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"oddboard/bench/checkpoint"
	"oddboard/bench/selfplay"
	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/engine/rules"
)

// state is how far a run has got.
type state struct {
	checkpoint.Header
	Settings map[string]string  `json:"settings"` // those that must not change while it goes on
	Rounds   int                `json:"rounds"`
	Values   map[string]float64 `json:"values"`
	Seen     selfplay.Seen      `json:"seen,omitempty"`
}

const evaluation = "the evaluation"

func (c *Config) newState() *state {
	s := &state{Header: checkpoint.HeaderOf(c.Variant), Values: map[string]float64{}, Settings: map[string]string{
		"--variant": c.Variant.Name, evaluation: c.Scorer.Name,
		"--nodes": strconv.FormatUint(c.Nodes, 10), "--seed": strconv.FormatUint(c.Seed, 10),
		"--only": strings.Join(c.Only, ","), "--set": strings.Join(c.Set, ","),
	}}
	for _, p := range c.tuned {
		s.Values[p.Name] = float64(*p.In(c.Scorer.Parameters))
	}
	return s
}

// Begun returns checkpoint.GoOnWith for a state's file, and the name of its evaluation. If that cannot go on, it leaves Run to say why.
func Begun(v engine.Variant, path string, progress io.Writer) (engine.Variant, string) {
	var saved state
	if checkpoint.Load(path, &saved) != nil || saved.Settings["--variant"] != v.Name() {
		return v, ""
	}
	v, _ = checkpoint.GoOnWith(v, saved.Rules, progress)
	return v, saved.Settings[evaluation]
}

// resume takes over the saved state, which must be of the same run. If there is none, it saves this one.
func (s *state) resume(path string, v *rules.Variant, progress io.Writer) error {
	var saved state
	if err := checkpoint.Load(path, &saved); errors.Is(err, fs.ErrNotExist) {
		return checkpoint.Save(path, s)
	} else if err != nil {
		return err
	}
	if saved.Settings["--variant"] == v.Name && cmp.Or(saved.Rules, defined.FirstEdition(v).Fingerprint()) != s.Rules {
		return fmt.Errorf("it was begun under other rules than those that %s has now; name another --state to begin anew", v.Name)
	}
	// What suits one network suits the next well enough, and a release may have replaced it.
	if then, now := saved.Settings[evaluation], s.Settings[evaluation]; then != now && strings.HasPrefix(then, "network") && strings.HasPrefix(now, "network") {
		fmt.Fprintf(progress, "The run was begun with %.20q, and goes on with %q.\n", then, now)
		saved.Settings[evaluation] = now
	}
	for _, name := range slices.Sorted(maps.Keys(s.Settings)) {
		if saved.Settings[name] != s.Settings[name] {
			return fmt.Errorf("it was begun with %s %.80q, not %.80q; name another --state to begin anew", name, saved.Settings[name], s.Settings[name])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(saved.Values)) {
		if _, tuned := s.Values[name]; !tuned {
			fmt.Fprintf(progress, "This program's search lacks %.64q, so its value is kept as it is.\n", name)
		}
	}
	// A parameter that is newer than the state starts from the game's own value.
	maps.Copy(s.Values, saved.Values)
	s.Rounds, s.Seen = max(saved.Rounds, 0), saved.Seen
	return nil
}
