package standings

import (
	"encoding/json"
	"io"
	"maps"
	"math"
	"slices"

	"oddboard/bench/match/stats"
)

// formatVersion rises only if a field of the JSON goes or changes its meaning.
const formatVersion = 1

// Summary holds the statistics of a Table.
type Summary struct {
	Version int            `json:"version"`
	Variant string         `json:"variant"`
	Players int            `json:"players"`
	Games   int            `json:"games"`
	Engines []Engine       `json:"engines"` // in the order of the match
	Endings map[string]int `json:"endings"`
	SPRT    *SPRT          `json:"sprt,omitempty"`

	Unfinished int `json:"unfinished"` // games left out for having no result
	Copies     int `json:"copies"`     // games left out for having been counted already
	Replayed   int `json:"replayed"`   // games counted although their round had been played before
}

// Engine is how one engine did against all it met. A game counts once for each seat it had there.
type Engine struct {
	Name     string `json:"name"`
	Games    int    `json:"games"`
	Wins     int    `json:"wins"`
	Draws    int    `json:"draws"` // first places shared
	Losses   int    `json:"losses"`
	Forfeits int    `json:"forfeits"`
	Places   []int  `json:"places"` // how often it came first, second and so on

	Score         Estimate `json:"score"` // its share of the wins
	MeanPlace     Estimate `json:"mean_place"`
	Elo           Estimate `json:"elo"`
	NormalisedElo Estimate `json:"normalised_elo"`
	Superiority   Number   `json:"los"`
	// Pentanomial counts the pairs of games in which it scored 0, ½, 1, 1½ and 2.
	Pentanomial []int `json:"pentanomial,omitempty"`
}

// Number is null in JSON if it is infinite or undefined.
type Number float64

func (n Number) finite() bool { return !math.IsNaN(float64(n)) && !math.IsInf(float64(n), 0) }

// MarshalJSON keeps six decimals.
func (n Number) MarshalJSON() ([]byte, error) {
	if !n.finite() {
		return []byte("null"), nil
	}
	return json.Marshal(math.Round(float64(n)*1e6) / 1e6)
}

// Estimate is a value and its 95% confidence interval.
type Estimate struct {
	Value Number `json:"value"`
	Low   Number `json:"low"`
	High  Number `json:"high"`
}

func estimate(e stats.Estimate) Estimate {
	return Estimate{Number(e.Value), Number(e.Low), Number(e.High)}
}

// Verdict is the state of a sequential test.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	AcceptH0  Verdict = "H0"
	AcceptH1  Verdict = "H1"
)

// SPRT is a sequential test of the first engine.
type SPRT struct {
	stats.Test
	LLR     Number  `json:"llr"`
	Lower   Number  `json:"lower"`
	Upper   Number  `json:"upper"`
	Verdict Verdict `json:"verdict"`
}

// Decided reports whether a sequential test has reached a verdict.
func (s Summary) Decided() bool { return s.SPRT != nil && s.SPRT.Verdict != Undecided }

// Summary returns the statistics so far, with the state of test unless that is nil.
func (t *Table) Summary(test *stats.Test) Summary {
	s := Summary{
		Version: formatVersion, Games: t.games, Engines: []Engine{}, Endings: maps.Clone(t.endings),
		Unfinished: t.unfinished, Copies: t.copies, Replayed: t.replayed,
	}
	if t.games == 0 {
		return s
	}
	s.Variant, s.Players = t.variant.Name(), t.variant.Players()
	entrants := slices.SortedFunc(maps.Values(t.entrants), func(a, b *entrant) int { return slices.Compare(a.debut[:], b.debut[:]) })
	for _, e := range entrants {
		s.Engines = append(s.Engines, t.summarise(e))
	}
	if test != nil {
		setSize := 1
		if t.rotates {
			setSize = s.Players
		}
		s.SPRT = judge(*test, test.LLR(entrants[0].points, setSize, s.Players))
	}
	return s
}

func (t *Table) summarise(e *entrant) Engine {
	points, depth := e.points.Clone(), e.depth.Clone()
	for _, unfinished := range t.open {
		if share, played := unfinished.shares[e]; played {
			share.addTo(&points, &depth)
		}
	}
	players, s := t.variant.Players(), e.Engine
	score := points.Mean()
	if players > 2 {
		score = points.Share()
	}
	s.Places = slices.Clone(s.Places)
	s.Score = estimate(score)
	s.MeanPlace = estimate(depth.Mean().Map(func(depth float64) float64 { return 1 + depth*float64(players-1) }))
	s.Elo = estimate(score.Map(func(share float64) float64 { return stats.Elo(share, players) }))
	s.NormalisedElo = estimate(points.NormalisedElo(players))
	s.Superiority = Number(points.Superiority(1 / float64(players)))
	if players == 2 && t.rotates {
		for halves := range 5 {
			s.Pentanomial = append(s.Pentanomial, points.Count(2, float64(halves)/2))
		}
	}
	return s
}

func judge(test stats.Test, llr float64) *SPRT {
	lower, upper := test.Bounds()
	s := &SPRT{Test: test, LLR: Number(llr), Lower: Number(lower), Upper: Number(upper), Verdict: Undecided}
	if llr <= lower {
		s.Verdict = AcceptH0
	} else if llr >= upper {
		s.Verdict = AcceptH1
	}
	return s
}

// WriteJSON writes the summary as one object.
func (s Summary) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(s)
}
