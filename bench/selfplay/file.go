package selfplay

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"oddboard/eval/corpus"
	"oddboard/internal/filelock"
)

type tally struct{ games, draws, positions int }

func (t *tally) count(game *corpus.Game) {
	t.games++
	t.positions += game.Scored()
	if slices.Max(game.Places) == 1 {
		t.draws++
	}
}

// file is the data being written, which is also all the state that resuming needs.
type file struct {
	disk *os.File
	tally
}

// openFile creates the file, or with Resume may open one that exists.
func openFile(c *Config, progress io.Writer) (*file, error) {
	mode := os.O_RDWR | os.O_CREATE
	if !c.Resume {
		mode |= os.O_EXCL
	}
	disk, err := os.OpenFile(c.Path, mode, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s already exists; add --resume to go on with its games, or choose another name", c.Path)
	}
	if err != nil {
		return nil, err
	}
	f := &file{disk: disk}
	if filelock.HeldByAnother(disk) {
		err = errors.New("it is being written by a run that is still going")
	} else {
		err = f.restore(c, progress)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", c.Path, err), disk.Close())
	}
	return f, nil
}

// restore counts the games and readies the file for more. It changes the file only once every
// whole game has been read, and only to drop a last block that was cut short.
func (f *file) restore(c *Config, progress io.Writer) error {
	reader, err := corpus.NewReader(f.disk)
	if errors.Is(err, corpus.ErrTorn) {
		if err = f.cutAt(0); err == nil {
			_, err = f.disk.Write(c.header().Encode())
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
			return f.cutAt(reader.Offset())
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
			fmt.Sprint("--seed ", h.Seed), fmt.Sprintf("--shard %d/%d", h.Shard, h.Shards),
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

func (f *file) cutAt(offset int64) error {
	if err := f.disk.Truncate(offset); err != nil {
		return err
	}
	_, err := f.disk.Seek(offset, io.SeekStart)
	return err
}

// append does not wait for the disk: games come by the dozen each second, and any that a power cut
// loses are played again.
func (f *file) append(game *corpus.Game) error {
	_, err := f.disk.Write(game.Encode())
	if err == nil {
		f.count(game)
	}
	return err
}

func (f *file) close() error { return errors.Join(f.disk.Sync(), f.disk.Close()) }
