package xboard_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"oddboard/protocol/pgn"
	"oddboard/protocol/variantfile"
)

// testDefinedGames leaves XBoard's legality testing on, so it checks the setup and piece lines too.
func (s stage) testDefinedGames(t *testing.T) {
	path, err := filepath.Abs("../../testdata/gryphon.ini")
	if err == nil {
		_, err = variantfile.Load(path)
	}
	if err != nil {
		t.Fatal(err)
	}
	s.oddboard += " --variant-path " + path
	games := strings.Fields("gryphon grand shako courier losalamos xiangqi minixiangqi shogi minishogi crazyhouse giveaway")
	const soldiersReachTheLastRank = "minixiangqi r2k3/P6/7/7/7/6p/2K3R w - - 0 1"
	const everyMoveStalemates = "courier 11k/11P/11K/10PP/12/12/12/12 w - - 0 1"
	onlyCastlingMates := []string{
		"shako 10/10/10/5Q2N1/10/6B3/6k3/10/5K2R1/10 w K - 0 1", "shako 10/10/10/10/2Q7/10/3k6/10/1R3K4/6BN2 w Q - 0 1",
	}
	for _, game := range slices.Concat(games, onlyCastlingMates, []string{soldiersReachTheLastRank, everyMoveStalemates}) {
		variant, opening, _ := strings.Cut(game, " ")
		t.Run(variant, func(t *testing.T) {
			saved := filepath.Join(t.TempDir(), "game.pgn")
			played := s.match(t, variant, opening, 1, "-depth", "3", "-sgf", saved)[0]
			played.check(t, variant)
			text, err := os.ReadFile(saved)
			if err != nil {
				t.Fatal(err)
			}
			read := "nothing"
			for game, err := range pgn.Check(bytes.NewReader(text)) {
				if err != nil {
					t.Fatal(err)
				}
				read = game.End.FEN()
			}
			if read != played.game.FEN() {
				t.Errorf("XBoard's file ends at %s, not %s:\n%s", read, played.game.FEN(), text)
			}
		})
	}
}
