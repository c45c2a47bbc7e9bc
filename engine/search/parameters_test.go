package search

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryParameterHasADefaultWithinItsRange(t *testing.T) {
	for _, p := range AllParameters() {
		if p.Least >= p.Most || p.Check(p.Default) != nil || !slices.Contains([]string{"", "clock", "duel", "melee", "crowd", "drops", "lazy"}, p.usedBy) {
			t.Errorf("the tags give %+v", p)
		}
	}
}

func TestParametersReadBackAsWritten(t *testing.T) {
	want := new(Parameters)
	for _, p := range AllParameters() {
		*p.In(want) = p.Most
	}
	if got, err := ParseParameters("# a comment\r\n\n" + want.Text(AllParameters())); err != nil || *got != *want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBadParametersAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"RFPMargn 80":    `line 1: there is no search parameter "RFPMargn"`,
		"\nRFPMargin 8o": "line 2: RFPMargin is \"8o\", but must be a whole number",
		"RFPMargin":      "must be a whole number",
		"rfpmargin 9000": "RFPMargin is 9000, but must be from",
	} {
		if _, err := ParseParameters(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
