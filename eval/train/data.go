// Package train fits networks and hand-written evaluations to self-play data.
// It serves the oddboard binary.
package train

import (
	"context"
	"fmt"
	"io"
	"slices"

	"oddboard/engine/rules"
	"oddboard/eval"
)

// One game in validationShare is held out. Positions of one game are too alike to be split.
const validationShare = 20

// LeastGames is the fewest that can be learnt from.
const LeastGames = validationShare

// Data is files of games of one family of variants. The zero Data is empty.
type Data struct{ shards []*Shard }

// ReadData reads some files, and tells progress of any game that it leaves out.
func ReadData(ctx context.Context, paths []string, progress io.Writer) (*Data, error) {
	data := new(Data)
	for _, path := range paths {
		shard, err := ReadShard(ctx, path, progress)
		if err == nil {
			err = data.Add(shard)
		}
		if err != nil {
			return nil, err
		}
	}
	return data, nil
}

// Add refuses a file that repeats another, or is of another family or other rules.
func (d *Data) Add(s *Shard) error {
	for _, other := range d.shards {
		if s.header == other.header {
			return fmt.Errorf("%s: it has the same games as %s; give each run its own --seed or --shard", s.path, other.path)
		}
		if s.Variant.FamilyName() != other.Variant.FamilyName() {
			return fmt.Errorf("%s: it is of %s, which cannot be mixed with %s", s.path, s.Variant.Name, other.Variant.Name)
		}
		if s.header.Rules != other.header.Rules {
			return fmt.Errorf("%s: it was played under other rules of %s than %s was", s.path, s.Variant.Name, other.path)
		}
	}
	d.shards = append(d.shards, s)
	return nil
}

// Positions returns the number of quiet positions, which are those that are learnt from.
func (d *Data) Positions() (count int) {
	for _, s := range d.shards {
		count += s.positions
	}
	return count
}

// Games returns the number of games with a quiet position.
func (d *Data) Games() (count int) {
	for _, s := range d.shards {
		count += len(s.games)
	}
	return count
}

// Rules returns a form of the game, in the edition that was played.
func (d *Data) Rules() *rules.Variant { return d.shards[0].Variant }

func (d *Data) profile() *eval.Profile { return eval.ProfileOf(d.Rules()) }

// Variants returns the names of those that were played.
func (d *Data) Variants() (names []string) {
	for _, s := range d.shards {
		if !slices.Contains(names, s.Variant.Name) {
			names = append(names, s.Variant.Name)
		}
	}
	return names
}

// course is the data, made ready to learn from.
type course struct {
	training, validation []*game
	scale                int // the score that expects 73% between two players
}

func (d *Data) prepare(progress io.Writer) (*course, error) {
	all := make([]*game, 0, d.Games())
	for _, s := range d.shards {
		for i := range s.games {
			all = append(all, &s.games[i])
		}
	}
	if len(all) < LeastGames {
		return nil, fmt.Errorf("the data has only %d games with a quiet position, and at least %d are needed", len(all), LeastGames)
	}
	c := new(course)
	var sampled []label
	const enough = 200_000 // positions, to fit the scale
	stride := 1 + d.Positions()/enough
	for i, g := range all {
		if i%validationShare == 0 {
			c.validation = append(c.validation, g)
		} else {
			c.training = append(c.training, g)
		}
		if i%stride == 0 {
			sampled = append(sampled, g.labels(func(rules.Position) {})...)
		}
	}
	c.scale = fitScale(sampled)
	fmt.Fprintf(progress, "%s: %d games, %d quiet positions; a score of %d expects 73%%\n", d.shards[0].Variant.Name, len(all), d.Positions(), c.scale)
	return c, nil
}
