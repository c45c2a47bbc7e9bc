package match

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"oddboard/bench/checkpoint"
	"oddboard/bench/match/standings"
	"oddboard/protocol/pgn"
)

// progress shows how a match is going: at a terminal as a bar and standings redrawn in place, and
// elsewhere as a line for each game.
type progress struct {
	out      io.Writer
	terminal *os.File // nil for plain lines
	total    int
	pace     *checkpoint.Pace
	summary  standings.Summary
	drawn    int // lines on the screen that the next drawing replaces
}

func newProgress(out vitalWriter, total int, summary standings.Summary) *progress {
	p := &progress{out: out, total: total, pace: checkpoint.NewPace(summary.Played(), total), summary: summary}
	if file, ok := out.Writer.(*os.File); ok && term.IsTerminal(int(file.Fd())) && obeysEscapes(file) {
		p.terminal = file
	}
	return p
}

// finished takes in a game. A forfeit gets a line that stays, at a terminal too.
func (p *progress) finished(game *pgn.Game, players []string, summary standings.Summary) {
	p.summary = summary
	termination := standings.Termination(game.Tag(standings.TerminationTag))
	if p.terminal == nil || termination.IsForfeit() {
		ending := termination.Explain(game.Tag(standings.DetailsTag))
		p.erase()
		result := game.Ending
		if len(summary.Engines) > 1 {
			result = strings.Join(players, " - ") + " " + result
		}
		fmt.Fprintf(p.out, "Game %d/%d (%s): %s {%s}; %s\n", summary.Played(), p.total, game.Tag("Round"), result, ending, summary.Brief())
	}
	if termination == standings.Hang {
		fmt.Fprintf(p.out, "  Last lines: %s\n", pgn.Printable(game.Tag(lastLinesTag)))
	}
}

// note prints a line that stays.
func (p *progress) note(text string) {
	p.erase()
	fmt.Fprintln(p.out, text)
}

func (p *progress) erasure() string {
	if p.drawn == 0 {
		return ""
	}
	return fmt.Sprintf("\r\x1b[%dA\x1b[J", p.drawn)
}

func (p *progress) erase() {
	if p.drawn > 0 {
		fmt.Fprint(p.out, p.erasure())
	}
	p.drawn = 0
}

func (p *progress) draw() {
	if p.terminal == nil {
		return
	}
	width, height, err := term.GetSize(int(p.terminal.Fd()))
	if err != nil || width < 2 || height < 2 {
		width, height = 80, 24
	}
	// A line that wrapped or scrolled away could not be erased.
	lines := strings.Split(strings.TrimSuffix(p.bar()+"\n"+p.summary.Standings(), "\n"), "\n")
	lines = lines[:min(len(lines), height-1)]
	screen := p.erasure()
	for _, line := range lines {
		screen += fmt.Sprintf("%.*s\n", width-1, line)
	}
	fmt.Fprint(p.out, screen)
	p.drawn = len(lines)
}

func (p *progress) bar() string {
	const width = 30
	done := p.summary.Played()
	share := float64(done) / float64(max(p.total, 1))
	estimate := p.pace.Left(done)
	if test := p.summary.SPRT; test != nil { // a test ends at either bound, if not at the last game
		share = min(max(share, float64(test.LLR/test.Upper), float64(test.LLR/test.Lower)), 1)
		estimate = ""
	}
	filled := int(share * width)
	return fmt.Sprintf("%s%s %s, %v%s",
		strings.Repeat("█", filled), strings.Repeat("░", width-filled), p.pace.Count(done), p.pace.Elapsed().Round(time.Second), estimate)
}
