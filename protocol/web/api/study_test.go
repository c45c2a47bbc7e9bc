package api

import (
	"strings"
	"testing"

	"oddboard/protocol/pgn"
)

// studied is a game as the page holds it, with the node on the board.
type studied struct {
	*testing.T
	service *Service
	update
	change string
}

// do sends the game to a route at the first node with a label, or for "" at the one on the board.
func (s *studied) do(route, label, move string) {
	s.Helper()
	at := s.Position.At
	for _, n := range s.Game.Nodes {
		if label != "" && n.Label == label {
			at, label = n.ID, ""
		}
	}
	answer := post[struct {
		update
		ResultChange string `json:"resultChange"`
	}](s.T, s.service, route, map[string]any{"game": s.Game.PGN, "at": at, "move": move})
	s.update, s.change = answer.update, answer.ResultChange
}

func (s *studied) expect(ending, change string) {
	s.Helper()
	if !strings.HasSuffix(pgn.Printable(s.Game.PGN), ending) || !strings.Contains(s.change, change) {
		s.Errorf("the game does not end with %s, or %q lacks %q:\n%s", ending, s.change, change, s.Game.PGN)
	}
}

func study(t *testing.T, game string) *studied {
	t.Helper()
	service := testService()
	return &studied{T: t, service: service, update: post[update](t, service, "show", map[string]any{"game": game})}
}

func TestStudyingALostGameDoesNotWinIt(t *testing.T) {
	for _, back := range [][2]string{{"delete", "Qxf7#"}, {"promote", "d3"}, {"mainline", "Nxh5"}} {
		s := study(t, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5 *")
		s.do("resign", "", "")
		s.do("try", "Nf6", "Qxf7")
		s.do("promote", "", "")
		s.expect("1-0", "from 0-1 (Black wins: resignation) to 1-0 (White wins: checkmate)")
		s.do(back[0], back[1], "")
		s.expect("Nxh5 0-1", "to 0-1 (Black wins: resignation)")
	}
}

func TestNoResultOutlivesItsMoves(t *testing.T) {
	s := study(t, "1. f3 e5 2. g4 d5 (2... Qh4#) 1/2-1/2")
	s.do("delete", "d5", "")
	s.expect("2. g4 Qh4# 0-1", "from 1/2-1/2 (Drawn) to 0-1 (Black wins: checkmate)")

	s = study(t, "1. f3 e5 2. g4 Qh4# 0-1")
	s.do("delete", "f3", "")
	s.expect("] *", "from 0-1 (Black wins: checkmate) to *")
	s.do("try", "", "d4")
	s.expect("1. d4 *", "")

	s = study(t, "1. e4 (1. d4) 1-0")
	s.do("promote", "d4", "")
	s.do("delete", "e4", "")
	s.expect("1. d4 *", "The result 1-0 (White wins) is erased")
}

func TestAPromotedLineGrowsNoTwin(t *testing.T) {
	s := study(t, "1. e4 (1. d4 d5) 1-0")
	s.do("promote", "d5", "")
	s.do("try", "", "c4")
	s.do("mainline", "e4", "")
	s.expect("1. e4 (1. d4 d5 2. c4) 1-0", "to 1-0")
}

func TestGamesToKeepAreChecked(t *testing.T) {
	const file = "1. e4 1-0\n\n1. d4 d4 *\n\n[OddboardClock \"soon\"] *\n\n[FEN \"4k3/8/8/8/8/8/3r4/4K3 w\"] 1. Kxd2 1-0"
	entries := ask[[]entryView](t, testService(), "import?check", file)
	if len(entries) != 4 {
		t.Fatal(entries)
	}
	for i, fault := range []string{"", "Game 2, move 1 (Black)", "not a clock", "insufficient material"} {
		if !strings.Contains(entries[i].Fault, fault) || (entries[i].PGN != "") != (fault == "") {
			t.Errorf("game %d is %+v", i+1, entries[i])
		}
	}
}
