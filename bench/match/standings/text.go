package standings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// String returns the summary for people: the standings, then how the games ended.
func (s Summary) String() string {
	if s.Games == 0 {
		return "No finished games.\n"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s of %s, with 95%% intervals:\n%s", Count(s.Games, "game"), s.Variant, s.Standings())
	endings := slices.SortedFunc(maps.Keys(s.Endings), func(a, b string) int {
		return cmp.Or(s.Endings[b]-s.Endings[a], strings.Compare(a, b))
	})
	for i, name := range endings {
		endings[i] = fmt.Sprintf("%s %d", printable(name), s.Endings[name])
	}
	fmt.Fprintf(&text, "Endings: %s\n", strings.Join(endings, ", "))
	if s.Unfinished > 0 {
		fmt.Fprintf(&text, "Left out: %s without a result.\n", Count(s.Unfinished, "game"))
	}
	if s.Copies > 0 {
		fmt.Fprintf(&text, "Left out: %s given twice.\n", Count(s.Copies, "game"))
	}
	if s.Replayed > 0 {
		fmt.Fprintf(&text, "Warning: %s had the opening and seats of an earlier one, so the intervals may be too narrow.\n",
			Count(s.Replayed, "game"))
	}
	return text.String()
}

// Count returns a number with its noun.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Standings returns the table of engines, and the lines about the first if there are only two.
func (s Summary) Standings() string {
	if s.Games == 0 {
		return ""
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	if s.Players == 2 {
		fmt.Fprintln(table, "Engine\tGames\tWon\tDrawn\tLost\tForfeits\tScore\tElo")
	} else {
		fmt.Fprintln(table, "Engine\tSeats\tPlaces\tForfeits\tWin share\tMean place")
	}
	engines := slices.Clone(s.Engines)
	if len(engines) > 2 {
		slices.SortStableFunc(engines, func(a, b Engine) int { return cmp.Compare(b.Score.Value, a.Score.Value) })
	}
	for _, e := range engines {
		if s.Players == 2 {
			fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\t%.1f%%\t%s\n", printable(e.Name),
				e.Games, e.Wins, e.Draws, e.Losses, e.Forfeits, 100*e.Score.Value, rating(e.Elo))
		} else {
			fmt.Fprintf(table, "%s\t%d\t%s\t%d\t%.1f%% [%.1f, %.1f]\t%.2f [%.2f, %.2f]\n", printable(e.Name),
				e.Games, joined(e.Places, "/"), e.Forfeits, 100*e.Score.Value, 100*e.Score.Low, 100*e.Score.High,
				e.MeanPlace.Value, e.MeanPlace.Low, e.MeanPlace.High)
		}
	}
	_ = table.Flush() // a Builder cannot fail
	if len(s.Engines) == 2 {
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

// Brief returns the first engine's state in part of a line.
func (s Summary) Brief() string {
	first := s.Engines[0]
	text := fmt.Sprintf("%s +%d =%d -%d, Elo %s", first.Name, first.Wins, first.Draws, first.Losses, rating(first.Elo))
	if s.Players > 2 {
		text = fmt.Sprintf("%s wins %.1f%%, mean place %.2f", first.Name, 100*first.Score.Value, first.MeanPlace.Value)
	}
	if s.SPRT != nil {
		text += fmt.Sprintf(", LLR %.2f", s.SPRT.LLR)
	}
	return text
}

// rating gives half the interval's width, as is usual, unless it has an open end.
func rating(e Estimate) string {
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
