package learn

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"

	"oddboard/bench/match/stats"
	"oddboard/engine/rules"
)

// A state has the lowest version that it can. Version 2 is for defined games, and names their rules.
const plainVersion, rulesVersion = 1, 2

// state is what a folder's learn.json holds.
type state struct {
	Version     int           `json:"version"`
	Variants    []string      `json:"variants"`
	Rules       uint64        `json:"rules,omitempty,string"` // their fingerprint
	From        string        `json:"from"`
	HasStart    bool          `json:"has-start"` // whether From gave a network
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
	Number int    `json:"number"`
	Stage  stage  `json:"stage"`
	Games  int    `json:"games"` // of self-play, unless the time ends first
	Nodes  uint64 `json:"nodes"`

	AllGames  int     `json:"all-games"` // that the candidate was trained on
	Positions int     `json:"positions"` // likewise
	Loss      float64 `json:"loss"`

	Rounds  int      `json:"rounds"` // of the match: openings, each played from every seat
	Results []result `json:"results"`

	PlaySeconds  float64 `json:"play-seconds"`
	JudgeSeconds float64 `json:"judge-seconds"` // in training and the match
}

// result is the candidate's in one round.
type result struct {
	Games int     `json:"games"`
	Wins  float64 `json:"wins"`
}

func (g *generation) gamesName(v *rules.Variant) string {
	return fmt.Sprintf("gen-%03d-%s.games", g.Number, v.Name)
}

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
// since the next has its games too.
func (g *generation) hasWon() bool {
	const sureEnough = 0.84
	s, games := g.sample()
	return s.Superiority(float64(len(g.Results))/float64(games)) > sureEnough
}

func (s *state) setRules(v *rules.Variant) {
	s.Version, s.Rules = plainVersion, v.Fingerprint()
	if s.Rules != 0 {
		s.Version = rulesVersion
	}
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
			elo := share.Map(func(share float64) float64 { return stats.Elo(share, g.Results[0].Games) })
			matched = fmt.Sprintf("%d\t%.1f%%\t%+.0f [%+.0f, %+.0f]", games, 100*share.Value, elo.Value, elo.Low, elo.High)
		}
		spent := time.Duration(g.PlaySeconds+g.JudgeSeconds) * time.Second
		fmt.Fprintf(table, "%d\t%s\t%s\t%v\t%s\t\n", g.Number, learnt, matched, spent, g.Stage)
	}
	fmt.Fprintln(table)
	_ = table.Flush() // the command tells of a failure to write
}
