package fivequarters

import (
	"strings"

	"oddboard/engine/rules"
)

// Emphasis returns how much of the self-play a form deserves. Most of what a network learns carries
// over from the plain game, except to Bishogi.
func Emphasis(v *rules.Variant) float64 {
	array, _, _ := strings.Cut(v.Name, "+")
	emphasis := 1.0
	if array == "fivequarters" || array == "fivequarters-pawnless" {
		emphasis *= 3
	}
	for range strings.Count(v.Name, "+") {
		emphasis /= 5
	}
	if v.HasDrops {
		emphasis *= 2
	}
	return emphasis
}
