package player

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"oddboard/bench/child"
)

// Stall is what could be learnt of an engine whose answer did not come.
type Stall struct {
	// Finding says which questions it answered afterwards. An engine that moves when told to was
	// still searching; one that answers only isready has lost its search; one that answers nothing
	// is blocked, or is not being run.
	Finding string
	// LastLines holds the last lines each way before those questions, in order, each after its age.
	LastLines []string
}

// question is a command that a live engine answers at once, even during a search.
type question struct {
	command  string
	isAnswer func(line string) bool
}

// questionTime is how long a stalled engine gets for each question.
const questionTime = time.Second

// Examine questions an engine that has just timed out. It is fit only to be killed afterwards.
func (p *Player) Examine(ctx context.Context) Stall {
	lastLines := p.link.lastLines(time.Now())
	var (
		findings []string
		heard    []string // an answer may come ahead of its question, as a late move does
	)
	for _, q := range p.client.questions() {
		if slices.ContainsFunc(heard, q.isAnswer) {
			findings = append(findings, "needed no "+q.command)
			continue
		}
		_, err := p.link.exchange(ctx, questionTime, []string{q.command}, func(line string) (bool, error) {
			heard = append(heard, line)
			return q.isAnswer(line), nil
		})
		if err == nil {
			findings = append(findings, "answered "+q.command)
		} else {
			findings = append(findings, "did not answer "+q.command)
		}
	}
	return Stall{Finding: "it then " + strings.Join(findings, " and "), LastLines: lastLines}
}

// recentLines keeps the last few lines that went one way. Those not yet filled have no time.
type recentLines [4]child.Line

func (r *recentLines) add(line child.Line) {
	copy(r[:], r[1:])
	r[len(r)-1] = line
}

func (l *link) lastLines(now time.Time) []string {
	var lines []child.Line
	for i, recent := range []recentLines{l.sent, l.received} {
		for _, line := range recent {
			if !line.At.IsZero() {
				lines = append(lines, child.Line{Text: [...]string{"> ", "< "}[i] + abridge(line.Text), At: line.At})
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b child.Line) int { return a.At.Compare(b.At) })
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = fmt.Sprintf("-%.3fs %s", now.Sub(line.At).Seconds(), line.Text)
	}
	return texts
}

// abridge keeps both ends of a long line, since a position command ends with the latest moves.
func abridge(line string) string {
	const end = 60
	if len(line) <= 2*end {
		return line
	}
	return strings.ToValidUTF8(line[:end]+" ... "+line[len(line)-end:], "?")
}
