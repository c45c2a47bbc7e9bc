package learn

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"oddboard/bench/checkpoint"
	"oddboard/engine"
	"oddboard/eval"
	"oddboard/eval/nnue"
	"oddboard/eval/train"
	"oddboard/internal/atomicfile"
)

// The files of a folder, beside each generation's.
const (
	stateName = "learn.json"
	lockName  = "learn.lock"
	startName = "start.nnue" // a copy, so that a later program's built-in network changes nothing
	bestName  = "best.nnue"
)

// folder is where a run keeps all that it needs to go on. Each file is replaced whole or appended to,
// so the run may be killed at any time.
type folder struct {
	dir   string
	close func() error // lets another run have it
	state state
	// The networks that training starts from, and that plays now. Each is nil while there is none.
	start, best *nnue.Weights
}

func openFolder(c *Config, progress io.Writer) (*folder, error) {
	if err := os.MkdirAll(c.Dir, 0o777); err != nil {
		return nil, err
	}
	f := &folder{dir: c.Dir}
	var err error
	if f.close, err = checkpoint.Lock(f.path(lockName), c.Dir); err != nil {
		return nil, err
	}
	if err := f.restore(c, progress); err != nil {
		return nil, errors.Join(err, f.close())
	}
	return f, nil
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f *folder) restore(c *Config, progress io.Writer) error {
	var names []string
	for _, v := range c.Variants {
		names = append(names, v.Name())
	}
	err := f.state.load(f.path(stateName))
	if errors.Is(err, fs.ErrNotExist) {
		f.state = state{Header: checkpoint.HeaderOf(c.Variants[0].Rules()), Variants: names, From: cmp.Or(c.From, FromBuiltIn), Seed: c.Seed}
		return f.create(c.Variants[0], c.Hidden, progress)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", f.path(stateName), err)
	}
	switch {
	case !slices.Equal(f.state.Variants, names):
		return fmt.Errorf("%s is learning %s, not %s", c.Dir, strings.Join(f.state.Variants, ","), strings.Join(names, ","))
	case c.From != "" && c.From != f.state.From:
		return fmt.Errorf("%s began from %s, not %s", c.Dir, f.state.From, c.From)
	}
	if err := f.restoreRules(c, progress); err != nil {
		return fmt.Errorf("%s: %w; choose another folder", c.Dir, err)
	}
	if f.state.HasStart || f.state.Seeded {
		if f.start, err = f.load(startName); err != nil {
			return err
		}
	}
	if f.state.HasStart {
		f.best = f.start
	}
	if best := f.state.best(); best != nil {
		if f.best, err = f.load(best.networkName()); err != nil {
			return err
		}
	}
	return f.publishBest()
}

// restoreRules gives the run the rules that the folder was begun with.
func (f *folder) restoreRules(c *Config, progress io.Writer) (err error) {
	c.Variants = slices.Clone(c.Variants)
	family := c.Variants[0].Rules().FamilyName() // whose rules the state holds
	for i, v := range c.Variants {
		if v.Rules().FamilyName() != family {
			continue
		}
		if c.Variants[i], err = checkpoint.GoOnWith(v, f.state.Rules, progress); err != nil {
			return err
		}
	}
	f.state.Header = checkpoint.HeaderOf(c.Variants[0].Rules())
	return nil
}

// create begins a new run. It overwrites no network that is in the folder.
func (f *folder) create(v engine.Variant, hidden int, progress io.Writer) (err error) {
	if found, _ := fs.Glob(os.DirFS(f.dir), "*.nnue"); slices.ContainsFunc(found, isOurs) {
		return fmt.Errorf("%s has networks of another run, but no %s; choose another folder", f.dir, stateName)
	}
	switch f.state.From {
	case FromNothing, FromChess:
	case FromBuiltIn:
		f.start, err = eval.BuiltInWeights(v.Rules())
	default:
		f.start, err = startFromFile(f.state.From, v)
	}
	if err != nil {
		return err
	}
	f.best, f.state.HasStart = f.start, f.start != nil
	if !f.state.HasStart && f.state.From != FromNothing {
		if err := f.borrow(v, hidden); err != nil {
			return err
		}
		if f.state.From == FromChess && !f.state.Borrows && !f.state.Seeded {
			return fmt.Errorf("--from %s needs a defined game with only chessmen on a chessboard, not played to lose, and the chess network's width", FromChess)
		}
	}
	if f.state.Borrows {
		fmt.Fprintln(progress, "The first games are played with the chess network.")
	} else if !f.state.HasStart {
		fmt.Fprintln(progress, "The first games are played with the hand-written evaluation.")
	}
	if f.start != nil {
		if err := atomicfile.Write(f.path(startName), f.start.Encode()); err != nil {
			return err
		}
	}
	return errors.Join(f.save(), f.publishBest())
}

// borrow takes what the chess network can give a game that has none of its own.
func (f *folder) borrow(v engine.Variant, hidden int) (err error) {
	if _, f.state.Borrows, err = eval.Borrowed(v.Rules()); err != nil {
		return err
	}
	seed, err := eval.Seed(v.Rules())
	if seed != nil && train.CheckWidth(hidden, seed) == nil {
		f.start, f.state.Seeded = seed, true
	}
	return err
}

func isOurs(network string) bool { return network == bestName || strings.HasPrefix(network, "gen-") }

// startFromFile takes a network of any form of the game.
func startFromFile(path string, v engine.Variant) (*nnue.Weights, error) {
	weights, err := nnue.ReadFile(path)
	if err == nil {
		weights, err = eval.Adapt(weights, v.Rules())
	}
	if err != nil {
		return nil, fmt.Errorf("--from %.200q is neither %s, %s, %s nor a network for %s: %w", path, FromBuiltIn, FromChess, FromNothing, v.Name(), err)
	}
	return weights, nil
}

func (f *folder) load(name string) (*nnue.Weights, error) {
	weights, err := nnue.ReadFile(f.path(name))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.path(name), err)
	}
	return weights, nil
}

// publishBest keeps the best network under a name that does not change.
func (f *folder) publishBest() error {
	if f.best == nil {
		return nil
	}
	return atomicfile.Write(f.path(bestName), f.best.Encode())
}

func (f *folder) save() error { return checkpoint.Save(f.path(stateName), f.state) }
