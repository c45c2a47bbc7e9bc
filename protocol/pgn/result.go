package pgn

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine"
)

const unfinished = "*"

// twoPlayerResults holds each player's place.
var twoPlayerResults = map[string][2]int{"1-0": {1, 2}, "0-1": {2, 1}, "1/2-1/2": {1, 1}, "1/2": {1, 1}}

var placesSyntax = regexp.MustCompile(`^[1-9](-[1-9]){2,}$`)

// plainResult undoes the ways in which tournament tables spell a result.
var plainResult = strings.NewReplacer(" ", "", ":", "-", "0.5", "1/2", "0,5", "1/2", "O", "0", "=", "1/2", "draw", "1/2", "Draw", "1/2")

func spellResult(text string) string { return plainResult.Replace(typography.Replace(text)) }

func isResult(text string) bool {
	_, orthodox := twoPlayerResults[text]
	return orthodox || text == unfinished || placesSyntax.MatchString(text)
}

// forfeits are the results that tournament programs give a game which was not played.
var forfeits = []string{"0-0", "-/-", "--", "---", "+/-", "+-", "+--", "-/+", "-+", "--+", "1F-0F", "0F-1F", "0F-0F"}

func isForfeit(result string) bool { return slices.Contains(forfeits, spellResult(result)) }

// Unplayed reports whether the game was forfeited or annulled, and so says nothing of its players' skill.
func (g *Game) Unplayed() bool {
	absent := slices.Contains([]string{"unplayed", "forfeit", "default"}, strings.ToLower(g.Tag("Termination")))
	return isForfeit(g.Tag("Result")) || absent && len(g.Moves) == 0
}

// resultText writes each army's place: as "1-0" and the like for two, and as "1-3-2-4" for more.
func resultText(places []int) string {
	switch {
	case places == nil:
		return unfinished
	case len(places) == 2:
		return [...]string{"1-0", "1/2-1/2", "0-1"}[cmp.Compare(places[0], places[1])+1]
	}
	words := make([]string, len(places))
	for i, place := range places {
		words[i] = strconv.Itoa(place)
	}
	return strings.Join(words, "-")
}

// parseResult returns each army's place, or nil for a game that has no result.
func parseResult(v engine.Variant, text string) ([]int, error) {
	text = spellResult(text)
	if isUnknown(text) || text == unfinished || isForfeit(text) {
		return nil, nil
	}
	seats := v.Seats()
	var places []int
	if byPlayer, orthodox := twoPlayerResults[text]; orthodox && v.Players() == 2 {
		for _, seat := range seats {
			places = append(places, byPlayer[seat.Player])
		}
	} else if placesSyntax.MatchString(text) {
		for i := 0; i < len(text); i += 2 {
			places = append(places, int(text[i]-'0'))
		}
	}
	if len(places) != len(seats) || slices.Min(places) != 1 || slices.Max(places) > len(seats) {
		return nil, fmt.Errorf("%.32q is not a result of %s", text, v.Name())
	}
	for army, seat := range seats {
		first := slices.IndexFunc(seats, func(s engine.Seat) bool { return s.Player == seat.Player })
		if places[army] != places[first] {
			return nil, fmt.Errorf("the result %s parts %s from %s, who are one player", text, seats[first].Name, seat.Name)
		}
	}
	return places, nil
}

// Places returns each army's place by the game's stated result, or nil if it has none.
// An error is a *Fault.
func (g *Game) Places(v engine.Variant) ([]int, error) {
	tagged, err := parseResult(v, g.Tag("Result"))
	if err != nil {
		return nil, g.fault(err)
	}
	ending, err := parseResult(v, g.Ending)
	switch {
	case err != nil:
		return nil, g.fault(err)
	case tagged == nil:
		return ending, nil
	case ending != nil && !slices.Equal(tagged, ending):
		return nil, g.fault(fmt.Errorf("the Result tag says %s, but the moves end with %s", resultText(tagged), g.Ending))
	}
	return tagged, nil
}
