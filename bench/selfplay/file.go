package selfplay

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"oddboard/bench/checkpoint"
	"oddboard/engine"
	"oddboard/eval/corpus"
)

type tally struct{ games, draws, positions int }

func (t *tally) count(game *corpus.Game) {
	t.games++
	t.positions += game.Scored()
	if slices.Max(game.Places) == 1 {
		t.draws++
	}
}

// file is the data being written.
type file struct {
	disk *checkpoint.Journal
	tally
}

// openFile creates the file, or with Resume may open one that exists.
func openFile(c *Config, progress io.Writer) (*file, error) {
	disk, err := checkpoint.OpenJournal(c.Path, c.Resume)
	if err != nil {
		return nil, err
	}
	f := &file{disk: disk}
	if err := f.restore(c, progress); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", c.Path, err), disk.Close())
	}
	return f, nil
}

// Begun returns checkpoint.GoOnWith for a file of games, and the name of its evaluation. If that cannot go on, it leaves Run to say why.
func Begun(v engine.Variant, path string, progress io.Writer) (engine.Variant, string) {
	disk, err := os.Open(path)
	if err != nil {
		return v, ""
	}
	defer func() { _ = disk.Close() }() // it was only read
	reader, err := corpus.NewReader(disk)
	if err != nil || reader.Header.Variant != v.Name() {
		return v, ""
	}
	v, _ = checkpoint.GoOnWith(v, reader.Header.Rules, progress)
	return v, reader.Header.Evaluation
}

// restore counts the games and readies the file for more. It changes the file only once every
// whole game has been read, and only to drop a last block that was cut short.
func (f *file) restore(c *Config, progress io.Writer) error {
	reader, err := corpus.NewReader(f.disk)
	if errors.Is(err, corpus.ErrTorn) {
		if err = f.disk.CutAt(0); err == nil {
			err = f.disk.Append(c.header().Encode(), false)
		}
		return err
	}
	if err != nil {
		return err
	}
	if err := compare(reader.Header, c.header()); err != nil {
		return err
	}
	c.Variant = reader.Variant // the same rules, but its FEN is the one that the file's checksums are of
	if reader.IsPlain {
		c.DrawStart = nil
	}
	// An older file of a defined game has no fingerprint, so only its moves can show a change of rules.
	resolver, unproved := corpus.NewResolver(c.Variant), reader.IsPlain && c.Variant.Fingerprint() != 0
	for {
		game, err := reader.Next()
		if err == nil && unproved {
			_, err = resolver.Resolve(game)
		}
		switch {
		case err == nil:
			f.count(game)
		case errors.Is(err, corpus.ErrTorn):
			fmt.Fprintln(progress, "The last game was cut short, and is dropped.")
			return f.disk.CutAt(reader.Offset())
		case errors.Is(err, io.EOF):
			return nil
		default:
			return err
		}
	}
}

func compare(found, wanted corpus.Header) error {
	settings := func(h corpus.Header) []string {
		return []string{
			"--variant " + h.Variant, "the evaluation " + h.Evaluation, fmt.Sprint("--nodes ", h.Nodes),
			fmt.Sprint("--opening-moves ", h.OpeningMoves), fmt.Sprint("--max-moves ", h.MaxMoves),
			fmt.Sprint("--varied=", h.Varied), fmt.Sprint("--enterprise=", h.Enterprise),
			fmt.Sprintf("the league %q", h.League), fmt.Sprint("--seed ", h.Seed), fmt.Sprintf("--shard %d/%d", h.Shard, h.Shards),
		}
	}
	now := settings(wanted)
	for i, then := range settings(found) {
		if then != now[i] {
			return fmt.Errorf("it was played with %s, not %s", then, now[i])
		}
	}
	if found.Rules != wanted.Rules {
		return fmt.Errorf("it was played under other rules of %s", found.Variant)
	}
	return nil
}

// append does not wait for the disk: games come by the dozen each second, and any that a power cut
// loses are played again.
func (f *file) append(game *corpus.Game) error {
	err := f.disk.Append(game.Encode(), false)
	if err == nil {
		f.count(game)
	}
	return err
}
