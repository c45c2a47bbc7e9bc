package match

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"oddboard/eval"
	"oddboard/internal/testtool"
	"oddboard/protocol/pgn"
)

// essence returns what must be the same in two runs of a match: each round's players and moves.
func essence(games []*pgn.Game) (lines []string) {
	for _, game := range games {
		line := fmt.Sprint(game.Tag("Round"), game.Players(must(game.Variant())), game.Ending)
		for _, move := range game.Moves {
			line += " " + move.Text
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return lines
}

func TestResumeAfterATornWrite(t *testing.T) {
	testtool.Lengthy(t)
	t.Parallel()
	c, _ := mocks(t, "vesquj", "good", "good")
	c.Games, c.Openings.Source, c.Resume = 4, "", true
	_, games := play(t, c)
	text := string(must(os.ReadFile(c.PGN)))
	third := len(games[0].String() + games[1].String())
	end := third + len(games[2].String())
	comment := third + strings.Index(text[third:], "{")
	for _, kept := range []string{
		"", text[:4], text[:third], text[:third+3], text[:third+150], text[:comment-1], text[:comment+2],
		text[:end-3], text[:end-6], text[:end-2], text[:end-1], text[:third] + strings.Repeat("\x00", 500), text,
	} {
		must(0, os.WriteFile(c.PGN, []byte(kept), 0o600))
		_, resumed := play(t, c)
		after := string(must(os.ReadFile(c.PGN)))
		if !slices.Equal(essence(resumed), essence(games)) || len(kept) >= third && !strings.HasPrefix(after, text[:third]) ||
			len(kept) >= end-2 && !strings.HasPrefix(after, text[:end]) {
			t.Errorf("%d bytes, ending %q, became\n%s", len(kept), kept[max(len(kept)-20, 0):], after)
		}
	}
}

func TestAFileIsNeverHarmed(t *testing.T) {
	testtool.Lengthy(t)
	t.Parallel()
	c, _ := mocks(t, "vesquj", "good", "good")
	c.Games = 4
	play(t, c)
	ours := string(must(os.ReadFile(c.PGN)))
	for _, refusal := range []struct {
		text   string
		change func(*Config)
		want   string
	}{
		{ours, func(c *Config) { c.Resume = false }, "already exists; add --resume"},
		{ours, func(c *Config) { c.Openings.Seed++ }, "other settings"},
		{ours + gameStart, func(c *Config) { c.Limits.Depth++ }, "other settings"},
		{ours, func(c *Config) { c.Games = 2 }, "outside these --games"},
		{ours, func(c *Config) { c.Shard = Shard{2, 2} }, "outside these --games or this --shard"},
		{ours + ours, func(*Config) {}, "game 5 repeats round 1.1"},
		{"my notes\n", func(*Config) {}, "not written by oddboard match"},
		{ours + "my notes\n", func(*Config) {}, "does not start a game of a match"},
		{ours[:600] + "\n" + ours, func(*Config) {}, "cut short but is not the last"},
	} {
		changed := c
		changed.Resume = true
		refusal.change(&changed)
		must(0, os.WriteFile(c.PGN, []byte(refusal.text), 0o600))
		if _, err := Run(t.Context(), changed, eval.For, io.Discard); err == nil || !strings.Contains(err.Error(), refusal.want) {
			t.Errorf("got %v, want %q", err, refusal.want)
		}
		if string(must(os.ReadFile(c.PGN))) != refusal.text {
			t.Errorf("%s: the file was changed", refusal.want)
		}
	}
}

func TestTwoMatchesCannotShareAFile(t *testing.T) {
	path := t.TempDir() + "/games.pgn"
	first := must(openJournal(path, false))
	if _, err := openJournal(path, true); err == nil || !strings.Contains(err.Error(), "still running") {
		t.Errorf("got %v", err)
	}
	must(0, first.file.Close())
	must(0, must(openJournal(path, true)).file.Close())
}

func TestShardsAddUpToTheMatch(t *testing.T) {
	testtool.Lengthy(t)
	t.Parallel()
	c, _ := mocks(t, "vesquj", "strong", "good")
	c.Games, c.Openings.Source = 11, ""
	summary, whole := play(t, c)
	var (
		paths []string
		parts []*pgn.Game
	)
	for index := 3; index > 0; index-- {
		c.Shard, c.PGN = Shard{index, 3}, t.TempDir()+"/shard.pgn"
		_, games := play(t, c)
		paths, parts = append(paths, c.PGN), append(parts, games...)
	}
	if merged := report(t, c, paths...); !slices.Equal(essence(parts), essence(whole)) || merged != asJSON(summary) {
		t.Errorf("the shards give %s\nand the match %s", merged, asJSON(summary))
	}
}
