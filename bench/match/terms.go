package match

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"oddboard/bench/match/player"
)

// TermsTag holds the terms that were in force. If the seats differ in them, each has a tag of its own.
const TermsTag = "Terms"

// equalTerms returns the options whose defaults would favour one engine over another.
func equalTerms(engines []player.Spec) (terms []player.Option) {
	if slices.ContainsFunc(engines, func(e player.Spec) bool { return e.Limits.Timed() }) {
		terms = []player.Option{
			{Name: player.MoveOverhead, Value: fmt.Sprint(fitOverhead(engines).Milliseconds())},
			{Name: player.MinimumThinking, Value: "0"}, // which may be more than a fast clock has for a move
		}
	}
	return append(terms, []player.Option{{Name: player.Threads, Value: "1"}, {Name: player.Hash, Value: "16"}, {Name: player.OwnBook, Value: "false"}}...)
}

// fitOverhead returns a twentieth of a move's time under the shortest limit. Engines set the overhead
// aside for each of some fifty moves to come, so one that suits a network leaves a fast clock nothing.
func fitOverhead(engines []player.Spec) time.Duration {
	const horizon, share, least, most = 50, 20, time.Millisecond, 10 * time.Millisecond
	overhead, anyClock := most, false
	for _, e := range engines {
		tc, perMove := e.Limits.TimeControl, e.Limits.MoveTime
		if tc.Runs() {
			moves := horizon
			if tc.Moves > 0 {
				moves = min(tc.Moves, horizon)
			}
			perMove, anyClock = tc.Base/time.Duration(moves)+tc.Increment, true
		}
		if e.Limits.Timed() {
			overhead = min(overhead, perMove/share)
		}
	}
	if !anyClock { // a movetime has its grace, and only some engines take the overhead from it
		return 0
	}
	return max(overhead, least)
}

// cutsOverhead reports whether the match has an engine keep less in hand than it would by itself.
func cutsOverhead(p *player.Player) bool {
	return slices.ContainsFunc(p.Terms(), func(term player.Term) bool {
		set, _ := strconv.Atoi(term.Value)
		own, _ := strconv.Atoi(term.Default)
		return term.Name == player.MoveOverhead && !term.Given && set < own
	})
}

// audition starts every engine and checks that it plays as asked. If one's range of overheads leaves
// out the match's, all get the nearest that it has.
func (m *match) audition(ctx context.Context, w *worker) (casting, error) {
	c, err := w.audition(ctx)
	if err != nil || m.engines[0].Terms[0].Name != player.MoveOverhead {
		return c, err
	}
	terms := slices.Clone(m.engines[0].Terms)
	fit, _ := strconv.Atoi(terms[0].Value)
	low, high := fit, fit
	for _, term := range c.terms {
		if overhead, _ := strconv.Atoi(term.Value); term.Name == player.MoveOverhead && !term.Given {
			low, high = min(low, overhead), max(high, overhead)
		}
	}
	switch {
	case high > fit:
		terms[0].Value = strconv.Itoa(high)
	case low < fit:
		terms[0].Value = strconv.Itoa(low)
	default:
		return c, nil
	}
	m.setTerms(terms, w)
	return w.audition(ctx)
}

// setTerms dismisses the engines of the only worker so far, which have other terms.
func (m *match) setTerms(terms []player.Option, w *worker) {
	w.close()
	for i := range m.engines {
		m.engines[i].Terms = terms
	}
}

// keepDefaults lets a match that began without terms end without them, since all its games must be alike.
func (m *match) keepDefaults(c casting, w *worker, out io.Writer) {
	var altered []string
	for _, term := range c.terms {
		if !term.Given && term.Value != term.Default && !slices.Contains(altered, term.Name) {
			altered = append(altered, term.Name)
		}
	}
	if len(altered) > 0 {
		fmt.Fprintf(out, "Warning: the games in %s left each engine its own %s, and so will the rest. A new file gets equal terms.\n",
			m.PGN, strings.Join(altered, " and "))
	}
	m.setTerms(nil, w)
}

func describeTerms(terms []player.Term) string {
	var parts []string
	for _, term := range terms {
		parts = append(parts, term.Name+"="+term.Value)
	}
	return strings.Join(parts, ",")
}
