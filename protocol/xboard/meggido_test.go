package xboard_test

import (
	"strings"
	"testing"

	pt "oddboard/protocol/protocoltest"
)

func TestMeggidoIsSetUpOnlyForLargeBoards(t *testing.T) {
	if out := pt.Run(t, "xboard", "new", "variant Har Meggido", "sd 1", "go"); len(out) != 2 || len(out.With("move")) != 1 ||
		!strings.Contains(out.One(t, "telluser "), "oddboard serve") {
		t.Errorf("with no option: %q", out)
	}
	out := pt.Run(t, "xboard", "option Large Boards=1", "new", "variant meggido")
	if !strings.Contains(out.One(t, "setup"), " 15x18+18_shogi rnbbqffmffqbbnr/") || len(out.With("piece")) != 32 {
		t.Errorf("with the option: %q", out)
	}
}

func TestAPawnCrossesTheRiverWithAPlusForLargeBoards(t *testing.T) {
	const setup = "setboard 8k6/15/15/15/15/15/15/15/15/P14/15/15/15/15/15/15/15/6K8[] w 0 1"
	for option, want := range map[string]string{"0": "a9a10", "1": "a9a10+"} {
		c := pt.Start(t, "xboard", "option Large Boards="+option, "variant meggido", "force", setup,
			"usermove a9a10", "undo", "usermove "+want, "undo", "exclude all", "include a9a10", "analyze")
		out := c.Until("1 ")
		if out.None(t, complaints...); strings.Fields(out.One(t, "1 "))[3] != want {
			t.Errorf("got %q, want %s", out, want)
		}
	}
}
