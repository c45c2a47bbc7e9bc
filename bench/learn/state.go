package learn

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"

	"oddboard/bench/checkpoint"
	"oddboard/bench/match/stats"
	"oddboard/bench/selfplay"
	"oddboard/engine/rules"
)

// state is what a folder's learn.json holds.
type state struct {
	checkpoint.Header
	Variants    []string      `json:"variants"`
	From        string        `json:"from"`
	HasStart    bool          `json:"has-start"`         // whether From gave a network
	Borrows     bool          `json:"borrows,omitempty"` // if not, whether the chess network plays the first games
	Seeded      bool          `json:"seeded,omitempty"`  // and whether the first training starts from it
	Seed        uint64        `json:"seed"`
	Generations []*generation `json:"generations"`
}

// stage is how far a generation has got.
type stage string

const (
	playing  stage = "playing"
	training stage = "training"
	matching stage = "matching"
	kept     stage = "kept"
	rejected stage = "rejected"
)

// generation is one turn of the loop.
type generation struct {
	Number int      `json:"number"`
	Stage  stage    `json:"stage"`
	Games  int      `json:"games"` // of self-play, unless the time ends first
	Nodes  uint64   `json:"nodes"`
	Varied bool     `json:"varied,omitempty"`
	League []string `json:"league,omitempty"`
	Deep   bool     `json:"deep,omitempty"` // it refines the best network, on the deep games alone

	AllGames  int     `json:"all-games"` // that the candidate was trained on
	Positions int     `json:"positions"` // likewise
	Loss      float64 `json:"loss"`

	Rounds  int           `json:"rounds"` // of the match: openings, each played from every seat
	Results []result      `json:"results"`
	Repeats int           `json:"repeats,omitempty"` // rounds that were left out
	Seen    selfplay.Seen `json:"seen,omitempty"`    // until the match is over

	PlaySeconds  float64 `json:"play-seconds"`
	JudgeSeconds float64 `json:"judge-seconds"` // in training and the match
}

// result is the candidate's in one round.
type result struct {
	Games int     `json:"games"`
	Wins  float64 `json:"wins"`
}

func (g *generation) gamesName(v *rules.Variant) string {
	return fmt.Sprintf("%s-%03d-%s.games", g.kind(), g.Number, v.Name)
}

// kind begins the names of its files of games.
func (g *generation) kind() string {
	if g.Deep {
		return "deep"
	}
	return "gen"
}

// played returns the rounds of the match so far.
func (g *generation) played() int { return len(g.Results) + g.Repeats }

func (g *generation) networkName() string { return fmt.Sprintf("gen-%03d.nnue", g.Number) }

func (g *generation) isOver() bool { return g.Stage == kept || g.Stage == rejected }

// sample returns the match so far, and its number of games.
func (g *generation) sample() (s stats.Sample, games int) {
	for _, r := range g.Results {
		s.Add(r.Games, r.Wins, 1)
		games += r.Games
	}
	return s, games
}

// hasWon asks for a lead of about one standard error. A candidate that is turned down costs little,
// since the next has its games too. Where each builds on the last, only one that is as far behind is turned down: the match
// cannot see a small gain, and those could not add up.
func (g *generation) hasWon(builds bool) bool {
	sureEnough := 0.84
	if builds {
		sureEnough = 1 - sureEnough
	}
	s, games := g.sample()
	return s.Superiority(float64(len(g.Results))/float64(games)) > sureEnough
}

// load refuses what a run did not save.
func (s *state) load(path string) error {
	if err := checkpoint.Load(path, s); err != nil {
		return err
	}
	for i, g := range s.Generations {
		sound := g != nil && g.Number == i+1 && g.Games > 0 && g.Nodes > 0 && g.Repeats >= 0 &&
			(g.isOver() || g.Stage == playing || g.Stage == training || g.Stage == matching && g.Rounds > g.Repeats) &&
			!slices.ContainsFunc(g.Results, func(r result) bool { return r.Games < 2 || r.Wins < 0 || r.Wins > float64(r.Games) })
		if !sound {
			return fmt.Errorf("it is damaged: generation %d makes no sense", i+1)
		}
	}
	return nil
}

func (s *state) current() *generation { return s.Generations[len(s.Generations)-1] }

// finished returns the number of generations that are over.
func (s *state) finished() int {
	if len(s.Generations) > 0 && !s.current().isOver() {
		return len(s.Generations) - 1
	}
	return len(s.Generations)
}

// best returns the last generation that was kept, or nil.
func (s *state) best() *generation {
	for _, g := range slices.Backward(s.Generations) {
		if g.Stage == kept {
			return g
		}
	}
	return nil
}

func (s *state) writeTable(out io.Writer) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "\nGeneration\tGames\tPositions\tLoss\tMatch games\tWin share\tElo\tTime\tState\t")
	for _, g := range s.Generations {
		learnt, matched := "\t\t", "\t\t"
		if g.Positions > 0 {
			learnt = fmt.Sprintf("%d\t%d\t%.5f", g.AllGames, g.Positions, g.Loss)
		}
		if sample, games := g.sample(); games > 0 {
			share := sample.Share()
			players := float64(games) / float64(len(g.Results)) // the forms of a game may differ in that
			elo := share.Map(func(share float64) float64 { return stats.Elo(share, players) })
			matched = fmt.Sprintf("%d\t%.1f%%\t%+.0f [%+.0f, %+.0f]", games, 100*share.Value, elo.Value, elo.Low, elo.High)
		}
		spent := time.Duration(g.PlaySeconds+g.JudgeSeconds) * time.Second
		fmt.Fprintf(table, "%d\t%s\t%s\t%v\t%s\t\n", g.Number, learnt, matched, spent, g.Stage)
	}
	fmt.Fprintln(table)
	_ = table.Flush() // the command tells of a failure to write
}
