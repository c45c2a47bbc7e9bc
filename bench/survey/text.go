package survey

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"oddboard/bench/match/standings"
)

// shownMoves is how many first moves the text lists. The page and the JSON have them all.
const shownMoves = 10

// String returns the findings for people.
func (f Findings) String() string {
	if f.Games == 0 {
		return f.Summary.String()
	}
	var text strings.Builder
	text.WriteString(f.Summary.String())
	if f.Arrays > 1 {
		fmt.Fprintf(&text, "Arrays: %d were drawn\n", f.Arrays)
	}
	if len(f.Tree) > 0 {
		shown := f.Tree[:min(len(f.Tree), shownMoves)]
		rows := []string{"First move\tGames\tWon\tDrawn\tLost\tScore for " + shown[0].Seat}
		for _, n := range shown {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%d\t%d\t%d\t%s", n.SAN, n.Games, n.Wins, n.Draws, n.Losses, n.Score.Percent()))
		}
		fmt.Fprintf(&text, "\n%s%d shown of the %d that were played; %d are legal.\n", standings.Columns(rows), len(shown), len(f.Tree), f.LegalFirstMoves)
	}
	fmt.Fprintf(&text, "\n%s\nThis is an engine's play, and no proof.\n", f.Verdict)
	return text.String()
}

// WriteJSON writes the findings as one object.
func (f Findings) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(f)
}
