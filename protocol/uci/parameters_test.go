package uci_test

import (
	"strings"
	"testing"

	pt "oddboard/protocol/protocoltest"
)

func TestParametersAreListedOnlyWhenAskedFor(t *testing.T) {
	pt.Run(t, "uci").None(t, "option name RFPMargin")
	out := pt.Run(t, "setoption name rfpmargin value 77", "setoption name UCI_Variant value fivequarters", "setoption name Show Parameters value true", "uci")
	out.One(t, "option name RFPMargin type spin default 77 min ")
	out.One(t, "option name Exploration type spin ")
	out.None(t, "option name SingularDepth", "info string error")
}

func TestBadParameterValuesAreRefused(t *testing.T) {
	for value, want := range map[string]string{"9000": "must be from", "wide": "not a number", "": "missing"} {
		if got := pt.Run(t, "setoption name RFPMargin value "+value).One(t, "info string error:"); !strings.Contains(got, want) {
			t.Errorf("%q gave %q", value, got)
		}
	}
}
