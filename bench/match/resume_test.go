package match

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"oddboard/bench/checkpoint"
	"oddboard/bench/match/standings"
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
		text[:end-3], text[:end-6], text[:end-2], text[:end-1], text[:third] + strings.Repeat("\x00", 500), text[:end-1] + "\x00\x00", text,
	} {
		must(0, os.WriteFile(c.PGN, []byte(kept), 0o600))
		_, resumed := play(t, c)
		after := string(must(os.ReadFile(c.PGN)))
		if !slices.Equal(essence(resumed), essence(games)) || len(kept) >= third && !strings.HasPrefix(after, text[:third]) ||
			len(strings.TrimRight(kept, "\x00")) == len(kept) && len(kept) >= end-2 && !strings.HasPrefix(after, text[:end]) {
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
		{ours + gameStart(standings.MatchEvent), func(c *Config) { c.Limits.Depth++ }, "other settings"},
		{ours, func(c *Config) { c.Games = 2 }, "outside these --games"},
		{ours, func(c *Config) { c.Shard = Shard{2, 2} }, "outside these --games or this --shard"},
		{ours + ours, func(*Config) {}, "game 5 repeats round 1.1"},
		{"my notes\n", func(*Config) {}, "not written by oddboard match"},
		{strings.Repeat("\x00", 64) + "my data", func(*Config) {}, "not written by oddboard match"},
		{strings.Repeat("\x00", 64), func(*Config) {}, "not written by oddboard match"},
		{ours + strings.Repeat("\x00", 64) + "my data", func(*Config) {}, "does not start a game of a match"},
		{ours, func(c *Config) {
			c.Log = filepath.Dir(c.PGN) + "/../" + filepath.Base(filepath.Dir(c.PGN)) + "/games.pgn"
		}, "name the same file"},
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
	first := must(checkpoint.OpenJournal(path, false))
	if _, err := checkpoint.OpenJournal(path, true); err == nil || !strings.Contains(err.Error(), "still going") {
		t.Errorf("got %v", err)
	}
	must(0, first.Close())
	must(0, must(checkpoint.OpenJournal(path, true)).Close())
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

func TestResumeAfterMendingAnOpening(t *testing.T) {
	testtool.Lengthy(t)
	t.Parallel()
	const good, other = "4k3/8/8/8/8/8/8/R3K3 w\n", "4k3/8/8/8/8/8/8/3QK3 w\n"
	checked := strings.Repeat(good, 5000)
	c, _ := mocks(t, "chess", "good", "good")
	c.Games, c.Shard, c.Resume = 10_002, Shard{1, 2500}, true // openings 1, 2501 and 5001
	c.Openings.Source = write(t, "book.epd", checked+"8/8 w\n")
	if summary, err := run(t, c); err == nil || !strings.Contains(err.Error(), "line 5001") || summary.Played() != 4 {
		t.Fatalf("%d games, and %v", summary.Games, err)
	}
	before := read(c.PGN)
	must(0, os.WriteFile(c.Openings.Source, []byte(other+checked), 0o600))
	if _, err := run(t, c); err == nil || !strings.Contains(err.Error(), "now gives game 1 another opening") {
		t.Errorf("got %v", err)
	}
	must(0, os.WriteFile(c.Openings.Source, []byte(checked+other), 0o600))
	for range 2 {
		if summary, _ := play(t, c); summary.Played() != 6 || !strings.HasPrefix(read(c.PGN), before) {
			t.Errorf("got %s", summary)
		}
	}
}

// The files are from the first release. Its third game's set must end with the opening that it began with.
func testReleasedFilesResume(t *testing.T, oddboard string) {
	path := write(t, "games.pgn", read("testdata/release.pgn"))
	output(t, oddboard, "match", "--depth", "1", "--games", "4", "--max-moves", "4", "--pgn", path, "--resume")
	if games := readGames(t, path); len(games) != 4 || !slices.Equal(bookMoves(games[2]), bookMoves(games[3])) {
		t.Error(games)
	}
	mended := write(t, "book.pgn", read("testdata/book8.pgn")+"1. e4 *\n")
	for book, flag := range map[string]string{"testdata/book8.pgn": "--resume", mended: "--allow-changes"} {
		path := write(t, "games.pgn", read("testdata/release-book.pgn"))
		output(t, oddboard, "match", "--variant", "chess", "--openings", book, "--depth", "1", "--games", "4", "--max-moves", "2", "--pgn", path, "--resume", flag)
		if games := readGames(t, path); len(games) != 4 || games[3].Tag("MatchID") != games[0].Tag("MatchID") {
			t.Error(games)
		}
	}
}
