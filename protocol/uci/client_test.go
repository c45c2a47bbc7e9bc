package uci_test

import (
	"testing"

	"github.com/corentings/chess/v2"
	client "github.com/corentings/chess/v2/uci"

	"oddboard/internal/testtool"
)

func TestAThirdPartyClientPlaysAGame(t *testing.T) {
	t.Parallel()
	program, err := client.New(testtool.Oddboard(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = program.Close() })
	if err := program.Run(client.CmdUCI, client.CmdIsReady, client.CmdUCINewGame); err != nil {
		t.Fatal(err)
	}
	if _, listed := program.Options()["Hash"]; !listed {
		t.Errorf("the client found the options %v", program.Options())
	}
	game := chess.NewGame()
	for ply := 0; ply < 60 && game.Outcome() == chess.NoOutcome; ply++ {
		if err := program.Run(client.CmdPosition{Position: game.Position()}, client.CmdGo{Depth: 3}); err != nil {
			t.Fatal(err)
		}
		results := program.SearchResults()
		if err := game.Move(results.BestMove, nil); err != nil || results.Info.Nodes == 0 {
			t.Fatalf("%+v in %s: %v", results, game.FEN(), err)
		}
	}
}
