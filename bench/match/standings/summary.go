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
	Seats   []Seat         `json:"seats"`   // by army
	Lengths Lengths        `json:"lengths"`
	Endings map[string]int `json:"endings"`
	SPRT    *SPRT          `json:"sprt,omitempty"`

	Unfinished int  `json:"unfinished"`  // games left out for having no result
	Unplayed   int  `json:"unplayed"`    // games left out for having been forfeited unplayed
	StrayTexts int  `json:"stray_texts"` // passages between games that were passed over
	Copies     int  `json:"copies"`      // games left out for having been counted already
	Replayed   int  `json:"replayed"`    // games counted although their round had been played before
	Repeats    int  `json:"repeats"`     // games left out for being an earlier one again, with the same players
	Partners   int  `json:"partners"`    // games left out for sharing a set with such a one
	TwinSets   int  `json:"twin_sets"`   // sets whose games are all the same but for the names
	Namesakes  int  `json:"namesakes"`   // games in which every player has the same name
	Unchecked  int  `json:"unchecked"`   // games without checksums, in a match whose others have them
	Changed    bool `json:"changed"`     // an engine's program or network changed within a match
	MixedRules bool `json:"mixed_rules"` // the games had one variant's name, but not the same rules
	// Incomparable says that no game could tell the engines apart, so that they have no intervals.
	Incomparable bool `json:"incomparable"`
}

// Engine is how one engine did against all it met. A game counts once for each seat it had there.
type Engine struct {
	Record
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

// NewEstimate readies an estimate for JSON.
func NewEstimate(e stats.Estimate) Estimate {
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

// Played returns the number of games with those that were left out because of a repeat.
func (s Summary) Played() int { return s.Games + s.Repeats + s.Partners }

// Decided reports whether a sequential test has reached a verdict.
func (s Summary) Decided() bool { return s.SPRT != nil && s.SPRT.Verdict != Undecided }

// Summary returns the statistics so far, with the state of test unless that is nil.
func (t *Table) Summary(test *stats.Test) Summary {
	l := t.standing()
	s := Summary{
		Version: formatVersion, Games: l.games, Engines: []Engine{}, Seats: []Seat{}, Endings: l.endings,
		Unfinished: t.unfinished, Unplayed: t.unplayed, StrayTexts: t.strayTexts, Copies: t.copies, Replayed: l.replayed,
		Repeats: l.repeats, Partners: l.partners, TwinSets: l.twins, Namesakes: l.namesakes,
		Unchecked: t.builds.unchecked(), Changed: t.builds.changed, MixedRules: t.mixedRules, Incomparable: l.incomparable(),
	}
	if l.games == 0 {
		return s
	}
	s.Variant, s.Players = t.variant.Name(), t.variant.Players()
	s.Seats, s.Lengths = l.summariseSeats(t.variant), l.summariseLengths()
	entrants := slices.SortedFunc(maps.Values(l.entrants), func(a, b *entrant) int { return slices.Compare(a.debut[:], b.debut[:]) })
	for _, e := range entrants {
		s.Engines = append(s.Engines, t.summarise(e, s.Incomparable))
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

func (t *Table) summarise(e *entrant, incomparable bool) Engine {
	players, s := t.variant.Players(), Engine{Record: e.record()}
	s.NormalisedElo = NewEstimate(e.points.NormalisedElo(players))
	s.Superiority = Number(e.points.Superiority(1 / float64(players)))
	if incomparable {
		unknown := Number(math.NaN())
		s.Score.Low, s.Score.High, s.MeanPlace.Low, s.MeanPlace.High, s.Superiority = unknown, unknown, unknown, unknown, unknown
	}
	elo := func(share Number) Number { return Number(stats.Elo(float64(share), players)) }
	s.Elo = Estimate{elo(s.Score.Value), elo(s.Score.Low), elo(s.Score.High)}
	if players == 2 && t.rotates {
		for halves := range 5 {
			s.Pentanomial = append(s.Pentanomial, e.points.Count(2, float64(halves)/2))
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
