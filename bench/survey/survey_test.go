package survey

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"oddboard/internal/testtool"
)

func read(t *testing.T, games string) Findings {
	t.Helper()
	var r Reader
	if err := r.Read(t.Context(), strings.NewReader(games)); err != nil {
		t.Fatal(err)
	}
	return r.Findings()
}

// games gives each game an engine of its own, so that none is a repeat.
func games(count int, moves string) (text string) {
	for i := range count {
		text += fmt.Sprintf(`[Event "oddboard survey"][White "e"][Black "e%d"] %s`+"\n", i, moves)
	}
	return text
}

func outline(nodes []Node) string {
	var parts []string
	for _, n := range nodes {
		parts = append(parts, fmt.Sprintf("%s %s %s +%d=%d-%d (%s)", n.Seat, n.Move, n.SAN, n.Wins, n.Draws, n.Losses, outline(n.Replies)))
	}
	return strings.Join(parts, ", ")
}

func TestTheTreeGivesEachMoversResults(t *testing.T) {
	f := read(t, games(9, "1. Nf3 d5 1-0")+games(2, "1. g1f3 e5 1/2-1/2")+games(1, "1. a4 a5 1-0")+games(3, "1. f3 e5 0-1"))
	want := "White g1f3 Nf3 +9=2-0 (Black e7e5 e5 +0=2-0 (), Black d7d5 d5 +0=0-9 ()), White a2a4 a4 +1=0-0 (), White f2f3 f3 +0=0-3 ()"
	if got := outline(f.Tree); got != want || f.LegalFirstMoves != 20 {
		t.Errorf("got %s", got)
	}
}

func TestAConferencesTreeHoldsTheMovesThatWon(t *testing.T) {
	f := read(t, `[Variant "fivequarters+conference"] 1. f4f5,g4g5 g4g5 g4g5 f4f5 1-2-3-4`)
	if got := outline(f.Tree); got != "Red g4g5 Pg5 +1=0-0 ()" {
		t.Error(got)
	}
}

func TestVerdicts(t *testing.T) {
	const four = `[Variant "fivequarters"] `
	for want, text := range map[string]string{
		"favour Black.":                   games(30, "0-1") + games(10, "1-0"),
		"up to 15 percentage points":      games(20, "0-1") + games(20, "1-0"),
		"go against Blue.":                games(8, four+"1-2-3-4") + games(8, four+"2-1-3-4") + games(8, four+"3-2-1-4"),
		"favour Red and Green.":           games(20, `[Variant "fivequarters+teams"] 1-0`),
		"favour no seat clearly. A score": games(2, "1-0"),
	} {
		if got := read(t, text).Verdict; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestHistogram(t *testing.T) {
	for longest, width := range map[int]int{0: 2, 39: 2, 40: 4, 199: 10, 200: 20, 400: 40, 2008: 200} {
		bins := histogram(map[int]int{longest: 3})
		if last := bins[len(bins)-1]; len(bins) > 20 || last.Games != 3 || last.To-last.From+1 != width || last.From > longest || last.To < longest {
			t.Errorf("%d plies gave %v", longest, bins)
		}
	}
}

func TestGamesFromTwoPositionsAreRefused(t *testing.T) {
	err := new(Reader).Read(t.Context(), strings.NewReader(games(1, "1-0")+games(1, `[FEN "4k3/8/8/8/8/8/8/R3K3 w"] 1-0`)))
	if err == nil || !strings.Contains(err.Error(), "game 2, line 2: it starts from another position") {
		t.Errorf("got %v", err)
	}
}

func TestARepeatCountsOnceInTheTree(t *testing.T) {
	f := read(t, strings.Repeat(games(1, "1. e4 1-0"), 50)+games(1, "1. e4 e5 0-1"))
	if got := outline(f.Tree); got != "White e2e4 e4 +1=0-1 ()" || f.Games != 2 || f.Histogram[0].Games != 1 || len(f.Favoured) > 0 {
		t.Errorf("got %s in %+v", got, f)
	}
}

func TestAPageReplacesOnlyItsOwnEarlierState(t *testing.T) {
	t.Chdir(t.TempDir())
	of := func(id string, count int) Findings { return read(t, games(count, `[MatchID "`+id+`"] 1. e4 1-0`)) }
	for name, text := range map[string]string{"notes.html": "my notes", "release.html": `<meta name="generator" content="oddboard survey">`} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for i, step := range []struct {
		file     PageFile
		findings Findings
		want     string // the path, or nothing for a refusal
	}{
		{PageFile{Path: "a.html", Chosen: true}, of("m", 2), "a.html"},
		{PageFile{Path: "a.html", Chosen: true}, of("m", 3), "a.html"},
		{PageFile{Path: "a.html", Chosen: true}, of("m", 2), ""},
		{PageFile{Path: "a.html", Chosen: true, Resumed: true}, of("other", 9), ""},
		{PageFile{Path: "a.html"}, of("other", 9), "a-2.html"},
		{PageFile{Path: "a.html"}, of("other", 10), "a-2.html"},
		{PageFile{Path: "notes.html", Chosen: true, Resumed: true}, of("m", 1), ""},
		{PageFile{Path: "release.html"}, of("m", 1), "release-2.html"},
		{PageFile{Path: "release.html", Resumed: true}, of("m", 1), "release.html"},
	} {
		before, _ := os.ReadFile(step.file.Path)
		path, err := step.file.Save(step.findings)
		after, _ := os.ReadFile(step.file.Path)
		if err != nil {
			path = ""
		}
		if path != step.want || slices.Equal(before, after) == (path == step.file.Path) {
			t.Errorf("step %d wrote %q, want %q: %v", i+1, path, step.want, err)
		}
	}
}

func TestThePageInChromium(t *testing.T) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testtool.Program(t, "chromium")), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	const hostile = `<img src=x><script>document.title='run'</script>`
	path := filepath.Join(t.TempDir(), "page.html")
	text := strings.ReplaceAll(games(120, "1. Nf3 Nf6 2. Nc3 Nc6 1-0"), `"e"`, `"`+hostile+`"`) + games(90, `[TerminationDetails "`+hostile+`"] 1. e4 0-1`)
	if _, err := (PageFile{Path: path}).Save(read(t, text)); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	ctx, stop := chromedp.NewExecAllocator(ctx, options...)
	defer stop()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	const look = `(() => {
		for (const move of document.querySelectorAll("details")) move.open = true
		const bar = document.querySelector(".interval"), dot = bar.querySelector("b")
		return [
			document.title,
			"fits " + (document.documentElement.scrollWidth <= innerWidth),
			"foreign " + document.querySelectorAll("script, img, [src], [href]:not([href^='data:'])").length,
			"pieces " + document.querySelectorAll("circle").length,
			"dot at " + Math.round(100 * dot.offsetLeft / bar.offsetWidth + 500 / bar.offsetWidth),
			"text " + document.body.innerText.includes("<script>"),
		]
	})()`
	want := []string{"Is Chess fair?", "fits true", "foreign 0", "pieces 32", "dot at 57", "text true"}
	for _, width := range []int64{360, 1280} {
		if err := chromedp.Do(ctx, chromedp.EmulateViewport(width, 800), chromedp.Navigate("file://"+path)); err != nil {
			t.Fatal(err)
		}
		got, err := chromedp.Run(ctx, chromedp.Evaluate[[]string](look))
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("at %d pixels: got %q, %v", width, got, err)
		}
	}
}
