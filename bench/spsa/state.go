package spsa

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"oddboard/bench/selfplay"
	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/internal/atomicfile"
	"oddboard/internal/filelock"
)

// A state has the lowest version that it can. Version 2 is for defined games, and names their rules.
const plainVersion, rulesVersion = 1, 2

// state is how far a run has got.
type state struct {
	Version  int                `json:"version"`
	Rules    uint64             `json:"rules,omitempty,string"` // their fingerprint
	Settings map[string]string  `json:"settings"`               // those that must not change while it goes on
	Rounds   int                `json:"rounds"`
	Values   map[string]float64 `json:"values"`
}

func (c *Config) newState() *state {
	s := &state{Version: plainVersion, Rules: c.Variant.Fingerprint(), Values: map[string]float64{}, Settings: map[string]string{
		"--variant": c.Variant.Name, "the evaluation": c.Scorer.Name,
		"--nodes": strconv.FormatUint(c.Nodes, 10), "--seed": strconv.FormatUint(c.Seed, 10),
		"--only": strings.Join(c.Only, ","), "--set": strings.Join(c.Set, ","),
	}}
	if s.Rules != 0 {
		s.Version = rulesVersion
	}
	for _, p := range c.tuned {
		s.Values[p.Name] = float64(*p.In(c.Scorer.Parameters))
	}
	return s
}

// openState reads the state, or begins one. Until release is called, no other run can have it.
func openState(c *Config) (s *state, release func() error, err error) {
	// The state itself is replaced at each save, so it cannot hold the lock.
	lock, err := os.OpenFile(c.Path+".lock", os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, nil, err
	}
	if filelock.HeldByAnother(lock) {
		return nil, nil, errors.Join(fmt.Errorf("%s is in use by a run that is still going", c.Path), lock.Close())
	}
	release = func() error { return errors.Join(lock.Close(), os.Remove(lock.Name())) }
	s = c.newState()
	content, err := os.ReadFile(c.Path)
	if errors.Is(err, fs.ErrNotExist) {
		err = s.save(c.Path)
	} else if err == nil {
		err = s.resume(content, c.Variant)
	}
	if err != nil {
		return nil, nil, errors.Join(fmt.Errorf("%s: %w", c.Path, err), release())
	}
	return s, release, nil
}

func decodeState(content []byte) (saved state, err error) {
	if err := json.Unmarshal(content, &saved); err != nil || saved.Version == 0 {
		return saved, errors.New("it is damaged, or is not a state of oddboard spsa")
	}
	if saved.Version < plainVersion || saved.Version > rulesVersion {
		return saved, fmt.Errorf("it has format version %d, and this program reads versions %d to %d", saved.Version, plainVersion, rulesVersion)
	}
	return saved, nil
}

// Edition is selfplay.GoOnWith for a state's file. If that cannot go on, it leaves Run to say why.
func Edition(v engine.Variant, path string, progress io.Writer) engine.Variant {
	content, _ := os.ReadFile(path)
	if saved, err := decodeState(content); err == nil && saved.Settings["--variant"] == v.Name() {
		v, _ = selfplay.GoOnWith(v, saved.Rules, progress)
	}
	return v
}

// resume takes over a saved state, if that is of the same run.
func (s *state) resume(content []byte, v *rules.Variant) error {
	saved, err := decodeState(content)
	if err != nil {
		return err
	}
	if saved.Settings["--variant"] == v.Name && cmp.Or(saved.Rules, defined.FirstEdition(v).Fingerprint()) != s.Rules {
		return fmt.Errorf("it was begun under other rules than those that %s has now; name another --state to begin anew", v.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Settings)) {
		if saved.Settings[name] != s.Settings[name] {
			return fmt.Errorf("it was begun with %s %.80q, not %.80q; name another --state to begin anew", name, saved.Settings[name], s.Settings[name])
		}
	}
	for name := range saved.Values {
		if _, tuned := s.Values[name]; !tuned {
			return fmt.Errorf("it tunes %.64q, which this program's search lacks", name)
		}
	}
	// A parameter that is newer than the state starts from the game's own value.
	maps.Copy(s.Values, saved.Values)
	s.Rounds = max(saved.Rounds, 0)
	return nil
}

func (s *state) save(path string) error {
	content, _ := json.MarshalIndent(s, "", "\t") // strings and finite numbers cannot fail
	return atomicfile.Write(path, append(content, '\n'))
}
