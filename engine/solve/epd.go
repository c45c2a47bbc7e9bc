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
	// stipulation is EPD's "dm 3", or the "bm #3" of some collections.
	stipulation = regexp.MustCompile(`[\s;](?:dm\s+#?|bm\s+#)([^\s;]*)`)
	identifier  = regexp.MustCompile(`[\s;]id\s+(?:"([^"]*)"|([^;]*))`)
)

// ErrNoStipulation refuses a position that does not say in how many moves it is to be won.
var ErrNoStipulation = errors.New("the number of moves is not given")

// ReadProblem reads a FEN or a line of EPD. A line with no stipulation of its own takes the given
// one, unless that is zero.
func ReadProblem(v *rules.Variant, line string, mate int) (Problem, error) {
	pos, err := v.Parse(line)
	if err != nil {
		return Problem{}, err
	}
	p := Problem{Variant: v, Position: pos, Mate: mate}
	if parts := identifier.FindStringSubmatch(line); parts != nil {
		p.ID = cmp.Or(parts[1], parts[2])
	}
	if parts := stipulation.FindStringSubmatch(quoted.ReplaceAllString(line, "")); parts != nil {
		p.Mate, err = strconv.Atoi(parts[1])
		if err != nil || p.Mate < 1 || p.Mate > MaxMate {
			return Problem{}, fmt.Errorf("the mate is in %.16q moves, but must be in from 1 to %d", parts[1], MaxMate)
		}
	}
	if p.Mate == 0 {
		return Problem{}, ErrNoStipulation
	}
	return p, nil
}
