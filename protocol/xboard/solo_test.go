package xboard_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
	"oddboard/protocol/dialect"
	"oddboard/protocol/pgn"
	pt "oddboard/protocol/protocoltest"
)

const (
	// Red's j7l7 mates Orange, whatever the three Kings do.
	orangeFalls = "gK3/4/4/4/10rR1/9rR2/bK11/11oK/4/4/4/rK3 r - - 0 1"
	// Red's King is attacked by Orange, and stays so unless it moves.
	redFalls = "3gK/4/4/4/12/bK11/11oK/4oR7/4/3rP/4/rK3 r - - 0 1"
)

// sitAlone starts a solo game in which the rivals are quick.
func sitAlone(t *testing.T, name string, lines ...string) *pt.Client {
	t.Helper()
	return start(t, name, append([]string{"option Rival Pause=0", "sd 1", "post"}, lines...)...)
}

// saved returns the game as Save Game writes it.
func saved(t *testing.T, c *pt.Client) (*pgn.Game, *engine.Game) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my games.pgn")
	c.Send("option Game File="+path, "option Save Game")
	c.Until("telluser The game has been added to " + path)
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for record, err := range pgn.Games(strings.NewReader(string(text))) {
		var game *engine.Game
		if err == nil {
			game, err = record.Replay()
		}
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		return record, game
	}
	t.Fatal("no game was saved")
	return nil, nil
}

func last(lines []string) string { return strings.Join(lines[max(0, len(lines)-1):], "") }

// decide makes the person's moves for one decision, as a mouse would.
func decide(c *pt.Client, d dialect.Dialect, game *engine.Game) {
	choices := game.Choices()[:1]
	if game.Decision() == engine.ToPropose {
		choices = game.Choices()[:2]
	}
	for _, choice := range choices {
		c.Send("usermove " + d.Move(game, choice.Move))
	}
}

func TestEverySoloGameShowsTheGameThatItKeeps(t *testing.T) {
	for _, d := range dialect.Solo() {
		t.Run(d.Name(), func(t *testing.T) {
			t.Parallel()
			c, game := sitAlone(t, d.Name()), engine.NewGame(d.Variant())
			for range 3 {
				decide(c, d, game)
				out := settled(c)
				out.None(t, append(complaints, "move")...)
				before := len(game.Moves())
				_, game = saved(t, c)
				if game.Scene().Fallen.Has(0) {
					break
				}
				if last(out.With("setboard")) != d.FEN(game) || len(game.Moves()) <= before || d.Variant().Seats()[game.Turn()].Player != 0 {
					t.Fatalf("after%s: %q", pt.Words(game), out)
				}
			}
		})
	}
}

func TestEachRivalsMoveIsShownAndStaysMarked(t *testing.T) {
	c := sitAlone(t, "fivequarters", "usermove f4f5")
	out := settled(c)
	_, game := saved(t, c)
	shown, marked := out.With("setboard"), dialect.Cells(last(out.With("highlight")))
	replay := engine.NewGame(game.Variant())
	for i, step := range game.History(0) {
		pt.Play(t, replay, string(step.Move))
		if len(shown) != 4 || shown[i] != named("fivequarters").FEN(replay) {
			t.Fatalf("%s is not shown in %q", step.Move, shown)
		}
		if i > 0 && marked[step.Made.From] != "wygb"[i:i+1] {
			t.Errorf("%s is not marked in %v", step.Move, marked)
		}
	}
	kings := map[string]bool{}
	for _, sq := range []engine.Square{{File: 5}, {File: 11, Rank: 5}, {File: 6, Rank: 11}, {Rank: 6}} {
		kings[dialect.Cells(named("fivequarters").FEN(engine.NewGame(game.Variant())))[sq]] = true
	}
	if len(kings) != 4 {
		t.Errorf("the Kings are drawn as %v", kings)
	}
}

func TestXBoardsAnswerToARedrawStopsNothing(t *testing.T) {
	c := sitAlone(t, "fivequarters", "sd 99", "st 9999", "usermove f4f5")
	for range 3 {
		c.Until("setboard")
		c.Send("result * {Engine aborts game}", "force", "ping 5", "lift g4")
		c.Until("pong 5")
		if out := c.Until("highlight"); len(out) != 2 || !strings.HasPrefix(out[0], "1 0 0 0 ") || strings.ToLower(out[1]) != out[1] {
			t.Fatalf("while a rival thinks: %q", out)
		}
		c.Send("?")
	}
	settled(c)
	if _, game := saved(t, c); len(game.Moves()) != 4 {
		t.Errorf("played%s", pt.Words(game))
	}
}

func TestAnArmyFalls(t *testing.T) {
	out := settled(sitAlone(t, "fivequarters", "setboard "+orangeFalls, "usermove j7l7"))
	board := dialect.Cells(last(out.With("setboard")))
	if !strings.Contains(out.One(t, "telluser"), "Red mates Orange") || slices.Contains(slices.Collect(maps.Values(board)), "k") {
		t.Errorf("got %q", out)
	}
}

func TestThePersonFallsAndSeesTheFinish(t *testing.T) {
	c := sitAlone(t, "fivequarters", "setboard "+redFalls, "lift h3")
	if marks := c.Until("highlight").One(t, "highlight"); !strings.Contains(marks, "D") || strings.Contains(marks, "Y") {
		t.Errorf("moves that lose the King are marked %s", marks)
	}
	c.Send("usermove h3h4")
	if note := c.Until("telluser").One(t, "telluser"); !strings.Contains(note, "Orange mates Red") || !strings.Contains(note, "You are out") {
		t.Errorf("got %s", note)
	}
	if result := c.Until("0-1").One(t, "0-1"); !strings.HasSuffix(result, "4. Red (you)}") {
		t.Errorf("the result is %s", result)
	}
	if record, game := saved(t, c); !game.Outcome().Over() || !strings.HasPrefix(record.Tag("Result"), "4-") {
		t.Errorf("saved\n%s", record)
	}
	c.Send("option Take Back")
	if _, game := saved(t, c); game.FEN() != redFalls {
		t.Errorf("taken back to %s", game.FEN())
	}
}

func TestThePersonWins(t *testing.T) {
	const lastRival = "4/4/4/4/10rR1/9rR2/12/11oK/4/4/4/rK3 r - - 0 1"
	out := sitAlone(t, "fivequarters", "setboard "+lastRival, "usermove j7l7", "usermove e1e2").End()
	out.One(t, "Illegal move (the game is over)")
	if out.One(t, "1-0 {1. Red (you), 2. Orange"); !strings.Contains(out.One(t, "telluser"), `The game is over`) {
		t.Errorf("got %q", out)
	}
}

func TestTheEnginePassesForAPersonWithNoMove(t *testing.T) {
	const walledIn = "3gK/4/4/4/bK11/12/12/11oK/4/4/gNgN1gP/rKgN2 r - - 0 1"
	c := sitAlone(t, "fivequarters-handicap", "setboard "+walledIn)
	settled(c)
	if _, game := saved(t, c); len(game.Moves()) != 2 || game.Moves()[0] != "0000" {
		t.Errorf("played%s", pt.Words(game))
	}
}

func TestTakeBackAndResignation(t *testing.T) {
	for commands, want := range map[string]struct {
		plies  int
		result string
	}{
		"usermove h2g4\nping 1\noption Take Back":      {4, "*"},
		"st 9999\nsd 99\nusermove h2g4\nremove":        {4, "*"},
		"result 0-1 {White resigns}\noption Take Back": {4, "*"},
		"undo": {0, "*"},
		"go":   {8, "*"},
	} {
		c := sitAlone(t, "fivequarters-pawnless", "usermove e2f4")
		settled(c)
		c.Send(commands)
		settled(c).None(t, complaints...)
		if record, game := saved(t, c); len(game.Moves()) != want.plies || record.Tag("Result") != want.result {
			t.Errorf("after %q:\n%s", commands, record)
		}
	}
}

func TestTheOthersPlayOnWhenThePersonLeaves(t *testing.T) {
	for result, want := range map[string]engine.Move{"0-1 {White resigns}": "resign@red", "0-1 {Black wins on time}": "timeout@red"} {
		c := sitAlone(t, "fivequarters-pawnless", "result "+result)
		if news := last(c.Until("telluser \\\\You have")); !strings.Contains(news, "The others now play") {
			t.Errorf("got %q", news)
		}
		c.Until("setboard")
		c.Send("result 0-1 {White resigns}")
		if _, game := saved(t, c); len(game.Moves()) < 2 || game.Moves()[0] != want {
			t.Errorf("played%s", pt.Words(game))
		}
		c.Send("option Take Back")
		if record, game := saved(t, c); len(game.Moves()) > 0 {
			t.Errorf("after taking back:\n%s", record)
		}
	}
	c := sitAlone(t, "fivequarters-conference-teams", "result 0-1 {White resigns}")
	if record, _ := saved(t, c); record.Tag("Result") != "2-1-2-1" {
		t.Errorf("with one rival:\n%s", record)
	}
}

func TestAProposalIsMadeInTwoMovesAndAVoteInOne(t *testing.T) {
	c := sitAlone(t, "fivequarters-conference", "usermove e4e5", "usermove e4e5", "usermove h4h5", "option Take Back", "usermove f4f5")
	if out := settled(c); !strings.Contains(last(out.With("1 0 0 0")), "besides f4f5") {
		t.Errorf("got %q", out)
	}
	c.Send("usermove g4g5")
	out := settled(c)
	_, game := saved(t, c)
	if game.Moves()[0] != "f4f5,g4g5" || game.Decision() != engine.ToVote {
		t.Fatalf("played%s", pt.Words(game))
	}
	board, marked := dialect.Cells(last(out.With("setboard"))), dialect.Cells(last(out.With("highlight")))
	for _, choice := range game.Choices() {
		c.Send("lift " + choice.From.String())
		allowed := dialect.Cells(c.Until("highlight").One(t, "highlight"))[choice.To]
		if board[choice.From] != choice.Letter || marked[choice.To] == "" || allowed == "" || allowed != strings.ToUpper(allowed) {
			t.Errorf("%s cannot be voted for by mouse: %q", choice.Move, out)
		}
	}
	c.Send("usermove e4e5")
	c.End().One(t, "Illegal move (Red must vote for")
}

func TestASoloHint(t *testing.T) {
	for _, command := range []string{"hint", "option Hint"} {
		out := sitAlone(t, "fivequarters-conference", command).End()
		if !strings.Contains(out.One(t, `telluser \\Hint:`), " and ") || len(dialect.Cells(out.One(t, "highlight"))) < 3 {
			t.Errorf("%s gave %q", command, out)
		}
	}
}

func TestASoloGameRefusesAMatch(t *testing.T) {
	c := sitAlone(t, "fivequarters", "computer", "go")
	if out := settled(c); !strings.Contains(out.One(t, "tellusererror"), "oddboard match") {
		t.Errorf("got %q", out)
	}
	c.Send("new", "variant vesquj", "sd 1", "go")
	c.End().One(t, "move")
}

func TestANewGameEndsTheRivalsThinking(t *testing.T) {
	out := sitAlone(t, "fivequarters", "sd 99", "st 9999", "usermove f4f5", "force", "ping 1", "memory 2", "new", "sd 1", "usermove e2e4").End()
	out.None(t, complaints...)
	out.One(t, "setboard")
	out.One(t, "move")
}

func TestSavingAddsToTheFileOrSaysWhyNot(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "games.pgn")
	out := sitAlone(t, "fivequarters", "option Game File="+path, "option Save Game", "option Save Game", "option Game File="+dir, "option Save Game").End()
	text, _ := os.ReadFile(path)
	if strings.Count(string(text), "[Event ") != 2 || !strings.Contains(out.One(t, "tellusererror"), "not saved") {
		t.Errorf("got %q and\n%s", out, text)
	}
}
