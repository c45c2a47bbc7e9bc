// Package train fits networks and hand-written evaluations to self-play data.
// It serves the oddboard binary.
package train

import (
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"oddboard/engine/rules"
	"oddboard/eval"
)

// One game in validationShare is held out. Positions of one game are too alike to be split.
const validationShare = 20

// LeastGames is the fewest that can be learnt from.
const LeastGames = validationShare

// Data is files of games of one family of variants. The zero Data is empty.
type Data struct {
	shards []*Shard
	forms  []*rules.Variant // the files' variants, but for those played as another of them, whose network serves both
}

// ReadData reads some files, and tells progress of any game that it leaves out.
func ReadData(ctx context.Context, paths []string, progress io.Writer) (*Data, error) {
	data := new(Data)
	return data, readInto(ctx, paths, progress, func(*Shard) *Data { return data })
}

// ReadFamilies is ReadData for files of several games. It returns the data of each.
func ReadFamilies(ctx context.Context, paths []string, progress io.Writer) (families []*Data, err error) {
	err = readInto(ctx, paths, progress, func(s *Shard) *Data {
		i := slices.IndexFunc(families, func(d *Data) bool { return IsOneGame(d.Rules(), s.Variant) })
		if i < 0 {
			i, families = len(families), append(families, new(Data))
		}
		return families[i]
	})
	return families, err
}

func readInto(ctx context.Context, paths []string, progress io.Writer, dataFor func(*Shard) *Data) error {
	for _, path := range paths {
		shard, err := ReadShard(ctx, path, progress)
		if err == nil {
			err = dataFor(shard).Add(shard)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// IsOneGame reports whether two variants are of one family, or one is played as the other.
func IsOneGame(a, b *rules.Variant) bool {
	return a.FamilyName() == b.FamilyName() || a.PlayedAs == b || b.PlayedAs == a
}

// Add refuses a file that repeats another, or is of another family or other rules.
func (d *Data) Add(s *Shard) error {
	for _, other := range d.shards {
		if s.header == other.header {
			return fmt.Errorf("%s: it has the same games as %s; give each run its own --seed or --shard", s.path, other.path)
		}
		if !IsOneGame(s.Variant, other.Variant) {
			return fmt.Errorf("%s: it is of %s, which cannot be mixed with %s", s.path, s.Variant.Name, other.Variant.Name)
		}
		if s.Variant.FamilyName() == other.Variant.FamilyName() && s.header.Rules != other.header.Rules {
			return fmt.Errorf("%s: it was played under other rules of %s than %s was", s.path, s.Variant.Name, other.path)
		}
	}
	d.shards = append(d.shards, s)
	d.forms = slices.DeleteFunc(d.forms, func(v *rules.Variant) bool { return v.PlayedAs == s.Variant })
	if !slices.Contains(d.forms, s.Variant.PlayedAs) {
		d.forms = append(d.forms, s.Variant)
	}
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
func (d *Data) Rules() *rules.Variant { return d.forms[0] }

func (d *Data) profile() *eval.Profile { return eval.ProfileOf(d.Rules()) }

// Variants returns the names of those that a network of the data is for.
func (d *Data) Variants() (names []string) {
	for _, v := range d.forms {
		if !slices.Contains(names, v.Name) {
			names = append(names, v.Name)
		}
	}
	return names
}

// course is the data, made ready to learn from.
type course struct {
	training, validation []*game
	scales               scales
	// scale is the learner's. It keeps the units of the evaluations that played, which the search's margins are made for.
	scale int
}

// scales holds, by the name of each evaluation that played, how many of its units make a logit.
type scales map[string]int

func (s scales) of(shard *Shard) int { return s[shard.header.Evaluation] }

func (d *Data) prepare(progress io.Writer) (*course, error) {
	if d.Games() < LeastGames {
		return nil, fmt.Errorf("the data has only %d games with a quiet position, and at least %d are needed", d.Games(), LeastGames)
	}
	const leastScale, mostScale = 50, 3000
	c, played, count := &course{scales: scales{}}, map[string][]*game{}, 0
	for _, s := range d.shards {
		for i := range s.games {
			to := &c.training
			if count%validationShare == 0 {
				to = &c.validation
			}
			*to, count = append(*to, &s.games[i]), count+1
			played[s.header.Evaluation] = append(played[s.header.Evaluation], &s.games[i])
		}
	}
	logSum := 0.0
	for _, evaluation := range slices.Sorted(maps.Keys(played)) {
		games := played[evaluation]
		c.scales[evaluation] = fitScale(someLabels(games, d.Positions()/count))
		logSum += float64(len(games)) * math.Log(float64(c.scales[evaluation]))
	}
	c.scale = max(leastScale, min(int(math.Round(math.Exp(logSum/float64(count)))), mostScale))
	fmt.Fprintf(progress, "%s: %d games, %d quiet positions; a score of %d expects 73%%\n", d.Rules().Name, count, d.Positions(), c.scale)
	return c, nil
}

// someLabels takes a few from each of many games, which have about so many. Those of one game share a result, and say much the same.
func someLabels(games []*game, each int) (labels []label) {
	const enough, enoughGames = 200_000, 20_000
	gameStride := 1 + len(games)/enoughGames
	stride, random := 1+len(games)/gameStride*each/enough, rand.New(rand.NewPCG(1, 1))
	for i := 0; i < len(games); i += gameStride {
		for _, l := range games[i].labels(func(rules.Position, bool) {}) {
			if random.IntN(stride) == 0 {
				labels = append(labels, l)
			}
		}
	}
	return labels
}
