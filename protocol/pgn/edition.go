package pgn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine"
)

// rulesTag holds the fingerprint of the rules that a defined game was played by.
const rulesTag = "OddboardRules"

// SetRules records the rules that a game was read by, so that it is always read by them.
func (g *Game) SetRules(v engine.Variant) {
	if named, err := g.namedVariant(); err == nil && named.Name() != v.Name() { // chess, with the castling rights of Chess960
		g.SetTag("Variant", v.Name())
	}
	g.setFingerprint(v)
}

func (g *Game) setFingerprint(v engine.Variant) {
	if fingerprint := v.Rules().Fingerprint(); fingerprint != 0 {
		g.SetTag(rulesTag, fmt.Sprintf("%016x", fingerprint))
	}
}

// edition returns the rules that the game was played by, given those that its variant has now.
func (g *Game) edition(now engine.Variant) engine.Variant {
	fingerprint, err := strconv.ParseUint(g.Tag(rulesTag), 16, 64)
	if err != nil && !g.isOddboards() {
		return now
	}
	then, err := now.Edition(fingerprint)
	if err != nil {
		return now // the moves will show whether the change matters
	}
	return then
}

// isOddboards knows what the first releases wrote, with no rulesTag, by its other tags.
func (g *Game) isOddboards() bool {
	has := func(tag string) bool { return g.Tag(tag) != "" }
	if slices.ContainsFunc([]string{definitionTag, FormatTag, "MatchID"}, has) || g.Tag("Annotator") == "Oddboard" {
		return true
	}
	// The engine's Save Game knows the date and nothing else.
	knowsOthers := slices.ContainsFunc([]string{"Event", "Site", "Round", "White", "Black"}, func(tag string) bool { return g.Tag(tag) != "?" })
	return !knowsOthers && has("SetUp") && has("Date") && !strings.Contains(g.Tag("Date"), "?")
}
