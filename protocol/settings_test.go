package protocol_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	pt "oddboard/protocol/protocoltest"
)

// answers returns the lines of a session that are faults, or answers to isready and ping.
func answers(t *testing.T, commands string) []string {
	return slices.DeleteFunc(pt.Run(t, commands), func(line string) bool {
		return !slices.ContainsFunc([]string{"info string", "tellusererror", "Error", "readyok", "pong"},
			func(prefix string) bool { return strings.HasPrefix(line, prefix) })
	})
}

func TestAWrongSettingIsToldOnceTheGameIsKnown(t *testing.T) {
	network, err := os.ReadFile("../testdata/formats/vesquj.v1.nnue")
	path := filepath.Join(t.TempDir(), "two  spaces value 1.nnue")
	if err == nil {
		err = os.WriteFile(path, network, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	const uciFault, cecpFault = "info string error: EvalFile", "tellusererror EvalFile"
	uci, cecp := "setoption name EvalFile value "+path+"\n", "xboard\noption EvalFile="+path+"\n"
	const variant = "setoption name UCI_Variant value "
	for commands, want := range map[string][]string{
		uci + "isready\n" + variant + "vesquj\nisready\ngo depth 1":             {"readyok", "readyok"},
		uci + "isready\nucinewgame\nisready\nisready":                           {"readyok", uciFault, "readyok", "readyok"},
		uci + "position startpos\nisready":                                      {uciFault, "readyok"},
		uci + "eval":                                                            {uciFault},
		variant + "meggido\n" + uci + "isready":                                 {uciFault, "readyok"},
		uci + variant + "chess\nisready\n" + variant + "vesquj\ngo depth 1":     {uciFault, "readyok"},
		cecp + "ping 1\nnew\nvariant vesquj\nping 2\nnew\nvariant vesquj\nping": {"pong 1", "pong 2", "pong"},
		cecp + "new\nping 1\nping 2":                                            {cecpFault, "pong 1", "pong 2"},
		cecp + "new\nvariant fivequarters-teams\nping 1":                        {cecpFault, "pong 1"},
		"xboard\noption Opening File=../bench/positions/chess.fen\nnew\nping 1": {"tellusererror the Opening File is not used", "pong 1"},
	} {
		if got := answers(t, commands); !slices.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("%q gave %q, want %q", commands, got, want)
		}
	}
}

func TestUnknownWordsBeforeAUCICommandAreSkipped(t *testing.T) {
	out := pt.Run(t, "joho position startpos moves e2e4", "joho  hoho go infinite", "joho stop", "d", "joho isready")
	out.One(t, "bestmove")
	out.One(t, "readyok")
	if out.None(t, "info string error"); !strings.Contains(out.One(t, "Fen:"), "4P3") || len(out.With("info string skipped")) != 4 {
		t.Errorf("got %q", out)
	}
}
