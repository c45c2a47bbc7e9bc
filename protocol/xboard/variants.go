package xboard

import (
	"slices"
	"strings"

	"oddboard/engine/defined"
	"oddboard/protocol/dialect"
)

func (s *session) listVariants() {
	var names []string
	var others []string
	for _, d := range slices.Concat(dialect.All(), dialect.Solo()) {
		switch _, isDefined := defined.GameOf(d.Variant().Rules()); {
		case !isDefined:
			names = append(names, d.Name())
		case !d.Oversized():
			others = append(others, d.Name())
		}
	}
	// XBoard's New Variant dialog has room for only 22 of them, so the plainest go first.
	slices.SortStableFunc(names, func(a, b string) int { return strings.Count(a, "-") - strings.Count(b, "-") })
	// XBoard copies a line's first three words into buffers of 512 bytes, which the list would overrun.
	s.conn.Say("feature usermove=1 setboard=1 variants=%q", strings.Join(slices.Concat(names, others), ","))
}
