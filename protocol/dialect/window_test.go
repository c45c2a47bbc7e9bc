package dialect_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"oddboard/protocol/dialect"
)

func TestEveryFormOfHarMeggidoHasAPicture(t *testing.T) {
	for onWindows, shared := range map[bool][]string{
		false: nil,
		true:  {"+J", "+L", "+S", "+T", "+V", "+Y", "G", "K", "M", dialect.Paw, "W", dialect.Flag},
	} {
		dialect.AsOnWindows(t, onWindows)
		d, _ := dialect.Find("meggido")
		window, _ := d.Window()
		table := setupSyntax.FindStringSubmatch(window.Setup("-"))[1]
		entries := regexp.MustCompile(`.'?`).FindAllString(table[:len(table)/2], -1)
		pieces := []string{dialect.Flag, dialect.Paw}
		for _, piece := range d.Variant().Guide().Pieces {
			pieces = append(pieces, piece.Letter)
		}
		pictures := map[string]int{}
		for _, piece := range pieces {
			place := slices.Index(entries, window.Letter(piece))
			if place == len(entries)-1 {
				place = kingsPlace
			}
			picture, visible := winBoardPicture(place, "lion")
			if pictures[piece] = picture; place < 0 || onWindows && !visible {
				t.Errorf("on Windows %v: %s is invisible, in place %d", onWindows, piece, place)
			}
		}
		if got := alike(pictures); !slices.Equal(got, shared) {
			t.Errorf("on Windows %v: %s look alike", onWindows, strings.Join(got, " "))
		}
	}
}
