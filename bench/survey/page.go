package survey

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"strconv"
	"strings"

	"oddboard/bench/match/standings"
	"oddboard/engine"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

// page returns the findings as a page that needs no other file, and runs no script.
func (f Findings) page() ([]byte, error) {
	layout, err := template.New("page").Funcs(template.FuncMap{
		"percent": func(share standings.Number) string { return fmt.Sprintf("%.1f%%", 100*share) },
		"share":   func(part, whole int) standings.Number { return standings.Number(part) / standings.Number(whole) },
		"width":   func(e standings.Estimate) standings.Number { return e.High - e.Low },
		"count":   standings.Count,
		"lower":   strings.ToLower,
	}).Parse(pageSource)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = layout.Execute(&text, newPage(f))
	return text.Bytes(), err
}

// page is what the template needs besides the findings.
type page struct {
	Findings
	Identity string
	Style    template.CSS
	Title    string
	Even     standings.Number
	Diagram  diagram
	Tallest  int   // the games in the fullest bin
	Ticks    []int // plies, evenly spaced along the histogram
}

func newPage(f Findings) page {
	v := f.start.Variant()
	p := page{Findings: f, Identity: f.identity, Style: template.CSS(pageStyle), Title: v.Title(), Even: f.evenShare(), Diagram: newDiagram(f.start)}
	if f.Arrays == 1 && (f.FEN != v.StartFEN() || v.IsChess960()) {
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
