// Package survey tells whether a game is fair, from an engine's games against itself. Package match
// plays and counts them; this one adds the tree of first moves, the verdict and the page.
// It serves the oddboard binary and is not part of the Go library.
package survey

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"oddboard/bench/match"
	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
	"oddboard/engine"
)

// DefaultLimits repeat on any machine, and allow some hundreds of games of any variant in minutes.
var DefaultLimits = player.Limits{Nodes: 2000}

// DefaultConfig returns the settings of a survey, but for its Variant. Scores end no game, since how
// games end is one of the questions.
func DefaultConfig() match.Config {
	c := match.DefaultConfig()
	c.Format, c.Games = match.SelfPlay, 400
	c.Openings.Varied, c.Openings.Spread = true, 50
	c.Adjudication = match.Adjudication{MaxMoves: c.Adjudication.MaxMoves}
	return c
}

// Run plays a survey and writes its progress to out. The findings cover the games that were finished,
// even when there is an error.
func Run(ctx context.Context, c match.Config, evaluators engine.Evaluators, out io.Writer) (Findings, error) {
	var g gathering
	c.Watch = g.watch
	if len(c.Engines) == 0 || c.Engines[0].Limits == (player.Limits{}) {
		c.Limits = cmp.Or(c.Limits, DefaultLimits)
	}
	summary, err := match.Run(ctx, c, evaluators, out)
	return g.findings(summary), err
}

// Reader makes findings of games that have been played already, such as those of several shards.
type Reader struct {
	table     standings.Table
	gathering gathering
}

// Read counts the games of a PGN file.
func (r *Reader) Read(ctx context.Context, file io.Reader) error {
	r.table.Watch = r.gathering.watch
	return r.table.Read(ctx, file)
}

// Findings returns what the games show, once all have been read.
func (r *Reader) Findings() Findings {
	r.table.Settle()
	return r.gathering.findings(r.table.Summary(nil))
}

// Findings is what a survey shows. Its JSON is that of a match, and more.
type Findings struct {
	standings.Summary
	FEN        string   `json:"fen"`        // the start, or one of the Arrays
	Arrays     int      `json:"arrays"`     // how many starts the games had, which is 1 unless they were drawn
	Conditions []string `json:"conditions"` // each set of limits and rules that some game had

	Verdict string `json:"verdict"`
	// Favoured and Disfavoured name the seats whose whole interval is above, or below, an even share.
	Favoured    []string `json:"favoured"`
	Disfavoured []string `json:"disfavoured"`

	Histogram       []Bin  `json:"histogram"`
	LegalFirstMoves int    `json:"legal_first_moves"`
	Tree            []Node `json:"tree"`

	start    *engine.Game
	identity string // the same for all findings of one survey
}

func (g *gathering) findings(summary standings.Summary) Findings {
	f := Findings{Summary: summary}
	if summary.Games == 0 {
		return f
	}
	f.start, f.FEN, f.Arrays, f.Conditions = g.shown, g.shown.FEN(), len(g.starts), g.conditions
	f.Histogram, f.LegalFirstMoves = histogram(g.lengths), len(g.firstMoves)
	if f.Arrays == 1 {
		f.LegalFirstMoves = len(g.shown.Choices())
	}
	f.identity = fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, slices.Sorted(maps.Keys(g.sources)))))
	f.Tree = g.root.nodes(summary)
	f.judge()
	return f
}

func (f Findings) evenShare() standings.Number { return 1 / standings.Number(f.Players) }

func (f *Findings) judge() {
	f.Favoured, f.Disfavoured = []string{}, []string{}
	var reach standings.Number // the furthest from even that any interval goes
	for _, seat := range f.Seats {
		switch {
		case seat.Score.Low > f.evenShare():
			f.Favoured = append(f.Favoured, seat.Name)
		case seat.Score.High < f.evenShare():
			f.Disfavoured = append(f.Disfavoured, seat.Name)
		}
		reach = max(reach, seat.Score.High-f.evenShare(), f.evenShare()-seat.Score.Low)
	}
	switch {
	case len(f.Favoured) > 0:
		f.Verdict = fmt.Sprintf("These games favour %s.", strings.Join(f.Favoured, " and "))
	case len(f.Disfavoured) > 0:
		f.Verdict = fmt.Sprintf("These games go against %s.", strings.Join(f.Disfavoured, " and "))
	default:
		f.Verdict = fmt.Sprintf("These games favour no seat clearly. A score may still be up to %.0f percentage points from even.", 100*reach)
	}
}

// Bin counts the games whose length in plies is From to To.
type Bin struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Games int `json:"games"`
}

// histogram gives at most 20 bins of a round width, from zero.
func histogram(lengths map[int]int) []Bin {
	const mostBins = 20
	longest := 0
	for plies := range lengths {
		longest = max(longest, plies)
	}
	width := 2 // even, so that each bin holds wins by either side
	for scale := 1; width*mostBins <= longest; scale *= 10 {
		for _, wider := range []int{4 * scale, 10 * scale, 20 * scale} {
			if width*mostBins <= longest {
				width = wider
			}
		}
	}
	bins := make([]Bin, longest/width+1)
	for i := range bins {
		bins[i] = Bin{From: i * width, To: (i+1)*width - 1}
	}
	for plies, games := range lengths {
		bins[plies/width].Games += games
	}
	return bins
}
