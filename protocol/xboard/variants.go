package xboard

import (
	"cmp"
	"slices"
	"strings"

	"oddboard/engine/defined"
	"oddboard/protocol/dialect"
)

// XBoard copies a line's first three words into buffers of 512 bytes, which the list would overrun.
const listLine = "feature usermove=1 setboard=1 variants=%q"

// foremost come first in the list, since New Variant has buttons for only 15 games in WinBoard and
// 22 in XBoard, besides those that they know. The user's own games follow.
var foremost = []string{"normal", "vesquj", "meggido", "fivequarters", "fivequarters-teams"}

// runnersUp take the buttons that are left. Their names differ in the 15 letters that WinBoard shows.
var runnersUp = []string{"fivequarters-great", "fivequarters-pawnless", "fivequarters-halfpawn", "fivequarters-rivers", "fivequarters-conference"}

func (s *session) listVariants() {
	var own, builtIn, mixes []string
	for _, d := range slices.Concat(dialect.All(), dialect.Solo()) {
		switch _, isDefined := defined.GameOf(d.Variant().Rules()); {
		case slices.Contains(foremost, d.Name()) || slices.Contains(runnersUp, d.Name()) || d.Oversized():
		case d.Variant().Definition() != "":
			own = append(own, d.Name())
		case isDefined:
			builtIn = append(builtIn, d.Name())
		default:
			mixes = append(mixes, d.Name())
		}
	}
	slices.SortStableFunc(mixes, func(a, b string) int { return cmp.Compare(strings.Count(a, "-"), strings.Count(b, "-")) })
	rest := slices.Concat(runnersUp, builtIn, mixes)
	room := dialect.LongestLine() - len(listLine+strings.Join(slices.Concat(foremost, rest), ",")+"\r\n")
	own = slices.DeleteFunc(own, func(name string) bool {
		room -= len(name) + len(",")
		return room < 0
	})
	s.conn.Say(listLine, strings.Join(slices.Concat(foremost, own, rest), ","))
}
