package learn

import (
	"regexp"
	"strings"
	"testing"
)

func TestEqualPlayIsNoEloWhateverTheForms(t *testing.T) {
	g := &generation{Number: 1, Stage: kept}
	for i := range 60 {
		g.Results = append(g.Results, result{Games: 4 - i%3, Wins: 0.5 + float64(i%2)})
	}
	var table strings.Builder
	if (&state{Generations: []*generation{g}}).writeTable(&table); !regexp.MustCompile(`33.3% +[+-]0 \[`).MatchString(table.String()) {
		t.Error(table.String())
	}
}
