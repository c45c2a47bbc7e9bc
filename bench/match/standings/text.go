package standings

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// String returns the summary for people: the standings, the seats, then how the games went.
func (s Summary) String() string {
	if s.Games == 0 {
		return "No finished games.\n"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s of %s, with 95%% intervals:\n", Count(s.Games, "game"), s.Variant)
	if len(s.Engines) > 1 {
		fmt.Fprintln(&text, s.Standings())
	}
	text.WriteString(s.seatTable())
	l := s.Lengths
	fmt.Fprintf(&text, "Lengths: median %d plies, half from %d to %d, all from %d to %d\n", l.Median, l.LowerQuartile, l.UpperQuartile, l.Shortest, l.Longest)
	endings := s.CommonEndings()
	for i, name := range endings {
		endings[i] = fmt.Sprintf("%s %d", printable(name), s.Endings[name])
	}
	fmt.Fprintf(&text, "Endings: %s\n", strings.Join(endings, ", "))
	for _, caveat := range s.Caveats() {
		fmt.Fprintln(&text, caveat)
	}
	return text.String()
}

// CommonEndings returns the keys of Endings, the commonest first.
func (s Summary) CommonEndings() []string {
	return slices.SortedFunc(maps.Keys(s.Endings), func(a, b string) int {
		return cmp.Or(s.Endings[b]-s.Endings[a], strings.Compare(a, b))
	})
}

// Caveats returns a sentence on each thing that the figures leave out or that weakens them.
func (s Summary) Caveats() (sentences []string) {
	for _, caveat := range []struct {
		games  int
		format string
	}{
		{s.Unfinished, "Left out: %s without a result."},
		{s.Unplayed, "Left out: %s not played."},
		{s.StrayTexts, "Left out: text that is no game, beside %s."},
		{s.Copies, "Left out: %s given twice."},
		{s.Repeats, "Left out: %s that repeated an earlier one move for move."},
		{s.Partners, "Left out: %s from the other seats of a repeated game's opening, so that the seats stay even."},
		{s.Replayed, "Warning: %s had the opening and seats of an earlier one, so the intervals may be too narrow."},
		{s.Unchecked, "Warning: another build of oddboard saved %s, without checksums, so one name may stand for two engines."},
		{s.Namesakes, "Warning: in %s all sides have the same name, so only the results by seat tell them apart."},
	} {
		if caveat.games > 0 {
			sentences = append(sentences, fmt.Sprintf(caveat.format, Count(caveat.games, "game")))
		}
	}
	if s.Incomparable && s.TwinSets > 0 {
		sentences = append(sentences, "Warning: each opening gave the same game from every seat. The engines play identically at these limits, so nothing was measured.")
	}
	if s.MixedRules {
		sentences = append(sentences, "Warning: the games were not all played under the same rules of "+printable(s.Variant)+".")
	}
	if s.Changed {
		sentences = append(sentences, "Warning: an engine's program or network changed between the games of a match.")
	}
	return sentences
}

// Count returns a number with its noun.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Columns aligns rows whose cells are parted by tabs.
func Columns(rows []string) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, strings.Join(rows, "\n"))
	_ = table.Flush() // a Builder cannot fail
	return text.String()
}

func (s Summary) seatTable() string {
	rows := []string{"Seat\tPlaces\tWin share\tMean place"}
	if s.Players == 2 {
		rows[0] = "Seat\tWon\tDrawn\tLost\tScore"
	}
	for _, seat := range s.Seats {
		if s.Players == 2 {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%d\t%d\t%s", seat.Name, seat.Wins, seat.Draws, seat.Losses, seat.Score.Percent()))
		} else {
			rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%s", seat.Name, joined(seat.Places, "/"), seat.Score.Percent(), seat.MeanPlace))
		}
	}
	return Columns(rows)
}

func (s Summary) engineTable() string {
	rows := []string{"Engine\tSeats\tPlaces\tForfeits\tWin share\tMean place"}
	if s.Players == 2 {
		rows[0] = "Engine\tGames\tWon\tDrawn\tLost\tForfeits\tScore\tElo"
	}
	engines := slices.Clone(s.Engines)
	if len(engines) > 2 {
		slices.SortStableFunc(engines, func(a, b Engine) int { return cmp.Compare(b.Score.Value, a.Score.Value) })
	}
	for _, e := range engines {
		if s.Players == 2 {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%d\t%d\t%d\t%d\t%.1f%%\t%s", printable(e.Name),
				e.Games, e.Wins, e.Draws, e.Losses, e.Forfeits, 100*e.Score.Value, rating(e.Elo)))
		} else {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%s\t%d\t%s\t%s", printable(e.Name),
				e.Games, joined(e.Places, "/"), e.Forfeits, e.Score.Percent(), e.MeanPlace))
		}
	}
	return Columns(rows)
}

func (e Estimate) hasInterval() bool { return !math.IsNaN(float64(e.Low)) }

// Percent writes a share and its interval, as in "55.0% [50.1, 59.9]".
func (e Estimate) Percent() string {
	if !e.hasInterval() {
		return fmt.Sprintf("%.1f%%", 100*e.Value)
	}
	return fmt.Sprintf("%.1f%% [%.1f, %.1f]", 100*e.Value, 100*e.Low, 100*e.High)
}

func (e Estimate) String() string {
	if !e.hasInterval() {
		return fmt.Sprintf("%.2f", e.Value)
	}
	return fmt.Sprintf("%.2f [%.2f, %.2f]", e.Value, e.Low, e.High)
}

// Standings returns the table of engines, and the lines about the first if there are only two.
// If there is just one, it returns the table of seats.
func (s Summary) Standings() string {
	switch len(s.Engines) {
	case 0:
		return ""
	case 1:
		return s.seatTable()
	}
	var text strings.Builder
	text.WriteString(s.engineTable())
	if len(s.Engines) == 2 && !s.Incomparable {
		text.WriteString(s.duel())
	}
	if s.SPRT != nil {
		fmt.Fprintln(&text, s.SPRT)
	}
	return text.String()
}

func (s Summary) duel() string {
	first := s.Engines[0]
	var facts []string
	if s.Players > 2 {
		facts = append(facts, "Elo "+rating(first.Elo))
	} else if first.NormalisedElo.Value.finite() {
		facts = append(facts, "nElo "+rating(first.NormalisedElo))
	}
	facts = append(facts, fmt.Sprintf("LOS %.1f%%", 100*first.Superiority))
	if first.Pentanomial != nil {
		facts = append(facts, "pentanomial ["+joined(first.Pentanomial, ", ")+"]")
	}
	if s.Players > 2 {
		facts = append(facts, fmt.Sprintf("an even share is %.1f%%", 100/float64(s.Players)))
	}
	return printable(first.Name) + ": " + strings.Join(facts, ", ") + "\n"
}

func (s *SPRT) String() string {
	verdict := string(s.Verdict)
	if s.Verdict != Undecided {
		verdict += " accepted"
	}
	return fmt.Sprintf("SPRT [%g, %g] %s: LLR %.2f (%.2f, %.2f), %s", s.Elo0, s.Elo1, s.Model, s.LLR, s.Lower, s.Upper, verdict)
}

// Brief returns the first engine's state in part of a line, or if it is alone the first seat's.
func (s Summary) Brief() string {
	if s.Repeats > 0 {
		return s.lead() + ", " + Count(s.Repeats, "repeat") + " left out"
	}
	return s.lead()
}

func (s Summary) lead() string {
	if len(s.Engines) == 1 {
		return s.Seats[0].Name + " scores " + s.Seats[0].Score.Percent()
	}
	first := s.Engines[0]
	text := fmt.Sprintf("%s +%d =%d -%d, Elo %s", first.Name, first.Wins, first.Draws, first.Losses, rating(first.Elo))
	if s.Players > 2 {
		text = fmt.Sprintf("%s wins %.1f%%, mean place %.2f", first.Name, 100*first.Score.Value, first.MeanPlace.Value)
	}
	if s.Incomparable {
		text += ", the same game from every seat"
	}
	if s.SPRT != nil {
		text += fmt.Sprintf(", LLR %.2f", s.SPRT.LLR)
	}
	return text
}

// rating gives half the interval's width, as is usual, unless it has an open end.
func rating(e Estimate) string {
	if !e.hasInterval() {
		return fmt.Sprintf("%+.1f (no interval)", e.Value)
	}
	if e.Low.finite() && e.High.finite() {
		return fmt.Sprintf("%+.1f +/- %.1f", e.Value, (e.High-e.Low)/2)
	}
	return strings.ToLower(fmt.Sprintf("%+.1f [%+.1f, %+.1f]", e.Value, e.Low, e.High))
}

func joined(numbers []int, separator string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", separator)
}

// printable keeps a file's text from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return '?'
		}
		return r
	}, text)
}
