package learn

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"oddboard/engine/rules"
	"oddboard/eval/train"
)

// library holds the files of games that have been read, by path, so that each is read once.
type library map[string]volume

type volume struct {
	shard    *train.Shard
	size     int64
	modified time.Time
}

// gather returns the games in a folder and below it, of the files whose names are wanted. Other machines
// put files there at any time, so one that cannot be used is left out with a word, and does not end hours of work.
func (l library) gather(ctx context.Context, dir string, wanted func(name string) bool, v *rules.Variant, progress io.Writer) (*train.Data, error) {
	data := new(train.Data)
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.IsDir() || filepath.Ext(name) != ".games" || !wanted(entry.Name())) {
			delete(l, filepath.Join(dir, name))
			return nil
		}
		if err == nil {
			err = l.add(ctx, data, filepath.Join(dir, name), v, progress)
		}
		if err != nil && ctx.Err() == nil {
			fmt.Fprintf(progress, "Left out: %v\n", err)
		}
		return ctx.Err()
	})
	return data, err
}

func (l library) add(ctx context.Context, data *train.Data, path string, v *rules.Variant, progress io.Writer) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	known, found := l[path]
	if !found || known.size != info.Size() || !known.modified.Equal(info.ModTime()) {
		delete(l, path)
		known = volume{size: info.Size(), modified: info.ModTime()}
		if known.shard, err = train.ReadShard(ctx, path, progress); err != nil {
			return err
		}
	}
	switch other := known.shard.Variant; {
	case !train.IsOneGame(other, v):
		return fmt.Errorf("%s: it is of %s, not %s", path, other.Name, v.Name)
	case other.FamilyName() == v.FamilyName() && other.Fingerprint() != v.Fingerprint():
		return fmt.Errorf("%s: it was played under other rules of %s", path, v.Name)
	}
	l[path] = known
	return data.Add(known.shard)
}
