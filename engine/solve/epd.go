package solve

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"oddboard/engine/rules"
)

var (
	quoted = regexp.MustCompile(`"[^"]*"`)
	// stipulation is EPD's "dm 3", or the "bm #3" and "bm #-3" of some collections.
	stipulation = regexp.MustCompile(`[\s;](?:dm\s+#?|bm\s+#)([^\s;]*)`)
	identifier  = regexp.MustCompile(`[\s;]id\s+(?:"([^"]*)"|([^;]*))`)
)

// ErrNoStipulation refuses a position that does not say in how many moves it is to be won.
var ErrNoStipulation = errors.New("the number of moves is not given")

// ReadProblem reads a FEN or a line of EPD. A line with no stipulation of its own takes the given
// one, unless that is zero. Either is negative if the player to move is the one to be mated.
func ReadProblem(v *rules.Variant, line string, mate int) (Problem, error) {
	pos, err := v.Parse(line)
	if err != nil {
		return Problem{}, err
	}
	p := Problem{Variant: v, Position: pos}
	if parts := identifier.FindStringSubmatch(line); parts != nil {
		p.ID = cmp.Or(parts[1], parts[2])
	}
	if parts := stipulation.FindStringSubmatch(quoted.ReplaceAllString(line, "")); parts != nil {
		mate, err = strconv.Atoi(parts[1])
		if err != nil || !IsStipulation(mate) {
			return Problem{}, fmt.Errorf("the mate is in %.16q moves, but must be in from 1 to %d, with a minus if the side to move is mated", parts[1], MaxMate)
		}
	}
	p.Mate, p.Defending = max(mate, -mate), mate < 0
	switch {
	case mate == 0:
		return Problem{}, ErrNoStipulation
	case p.Defending && len(p.rivals()) != 1:
		return Problem{}, fmt.Errorf("a mate in %d is by the only other player, but %d others are in the game", mate, len(p.rivals()))
	}
	return p, nil
}

// IsStipulation reports whether ReadProblem takes a number of moves.
func IsStipulation(mate int) bool { return mate != 0 && -MaxMate <= mate && mate <= MaxMate }

// Stipulated returns the number of moves as it was given.
func (p Problem) Stipulated() int {
	if p.Defending {
		return -p.Mate
	}
	return p.Mate
}
