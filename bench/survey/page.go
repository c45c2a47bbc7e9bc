package survey

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"oddboard/bench/match/standings"
	"oddboard/engine"
	"oddboard/internal/atomicfile"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

// pageMark stands near the top of every page, and tells it from a file that must not be replaced.
const pageMark = `<meta name="generator" content="oddboard survey">`

// CheckPagePath refuses a path at which a page could not be saved, or only by losing another file.
// Call it before the games too, so that they are not played in vain.
func CheckPagePath(path string) error {
	file, err := os.Open(path)
	if err == nil {
		head, err := io.ReadAll(io.LimitReader(file, 1024))
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
		if len(head) > 0 && !bytes.Contains(head, []byte(pageMark)) {
			return fmt.Errorf("%s already exists and is not a survey's page; choose another name with --html", path)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	trial, err := os.CreateTemp(filepath.Dir(path), ".survey")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// SavePage writes the findings as a page that needs no other file, and runs no script.
func (f Findings) SavePage(path string) error {
	if err := CheckPagePath(path); err != nil {
		return err
	}
	layout, err := template.New("page").Funcs(template.FuncMap{
		"percent": func(share standings.Number) string { return fmt.Sprintf("%.1f%%", 100*share) },
		"share":   func(part, whole int) standings.Number { return standings.Number(part) / standings.Number(whole) },
		"width":   func(e standings.Estimate) standings.Number { return e.High - e.Low },
		"count":   standings.Count,
		"lower":   strings.ToLower,
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := layout.Execute(&text, newPage(f)); err != nil {
		return err
	}
	return atomicfile.Write(path, text.Bytes())
}

// page is what the template needs besides the findings.
type page struct {
	Findings
	Style   template.CSS
	Title   string
	Even    standings.Number
	Diagram diagram
	Tallest int   // the games in the fullest bin
	Ticks   []int // plies, evenly spaced along the histogram
}

func newPage(f Findings) page {
	v := f.start.Variant()
	p := page{Findings: f, Style: template.CSS(pageStyle), Title: v.Title(), Even: f.evenShare(), Diagram: newDiagram(f.start)}
	if f.FEN != v.StartFEN() {
		p.Title = "this position of " + p.Title
	}
	for _, bin := range f.Histogram {
		p.Tallest = max(p.Tallest, bin.Games)
	}
	end := f.Histogram[len(f.Histogram)-1].To + 1
	p.Ticks = []int{0, end / 2, end}
	return p
}

// diagram is a board with its coordinates to the left and below.
type diagram struct {
	Width, Height int
	Cells, Labels []cell
}

// cell is a square of a diagram, counted from the board's top left.
type cell struct {
	X, Y         int
	Dark         bool
	Letter, Army string
}

func newDiagram(board *engine.Game) diagram {
	v := board.Variant()
	files, ranks := v.Size()
	d := diagram{Width: files + 1, Height: ranks + 1}
	for _, square := range v.Squares() {
		piece, found := board.PieceAt(square)
		c := cell{X: square.File, Y: ranks - 1 - square.Rank, Dark: (square.File+square.Rank)%2 == 0, Letter: piece.Letter}
		if found && int(piece.Army) < len(v.Seats()) {
			c.Army = v.Seats()[piece.Army].Name
		}
		d.Cells = append(d.Cells, c)
	}
	for file := range files {
		d.Labels = append(d.Labels, cell{X: file, Y: ranks, Letter: string(rune('a' + file))})
	}
	for rank := range ranks {
		d.Labels = append(d.Labels, cell{X: -1, Y: ranks - 1 - rank, Letter: strconv.Itoa(rank + 1)})
	}
	return d
}
