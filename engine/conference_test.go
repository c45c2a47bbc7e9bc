package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"oddboard/engine"
)

func TestVotersAndTies(t *testing.T) {
	const red, orange, green, blue = 0, 1, 2, 3
	for _, c := range []struct {
		about, rules, fen, proposal, votes string
		voters                             []int
		made                               engine.Move
	}{
		{"all vote, though two settle it", "", "", "f4f5,g4g5", "g4g5 g4g5 f4f5", []int{orange, green, blue}, "g4g5"},
		{"an ally has no vote, and a tie goes to the first", "+handicap", "", "f4f5,g4g5", "g4g5 f4f5", []int{orange, blue}, "f4f5"},
		{"two armies have one vote", "+handicap", loneKings + " b", "a7a8,a7a6", "a7a6 a7a6", []int{red, orange}, "a7a6"},
		{"the fallen do not vote", "", "4/4/4/4/12/bK11/11oK/12/4/4/4/rK3 o", "l6l5,l6l7", "l6l7 l6l5", []int{blue, red}, "l6l5"},
		{"the other team decides", "+teams", "", "f4f5,g4g5", "g4g5", []int{orange}, "g4g5"},
	} {
		g := gameAt(t, "fivequarters+conference"+c.rules, c.fen)
		before := g.FEN()
		play(t, g, engine.Move(c.proposal))
		for i, vote := range movesOf(c.votes) {
			choices, open := g.Proposal()
			if g.Turn() != c.voters[i] || g.FEN() != before || !open || string(choices[0]+","+choices[1]) != c.proposal {
				t.Fatalf("%s: vote %d is army %d's, on %v at %s", c.about, i+1, g.Turn(), choices, g.FEN())
			}
			play(t, g, vote)
		}
		if want := gameAt(t, "fivequarters"+c.rules, c.fen, c.made).FEN(); g.FEN() != want {
			t.Errorf("%s: got %s, want %s", c.about, g.FEN(), want)
		}
	}
}

func TestProposalsAndVotesAreOrdinaryMoves(t *testing.T) {
	g := gameAt(t, "fivequarters-pawnless+conference", "")
	if san, err := g.SAN("e2f4,h2g4"); san != "Nf4,Ng4" {
		t.Errorf("SAN %q, %v", san, err)
	}
	if lines, err := g.Perft(t.Context(), 2, nil); lines != 100 {
		t.Errorf("perft counts %d (%v), want the 100 lines of board moves", lines, err)
	}
	play(t, g, "Nf4, H2-G4", "Ng4")
	clone := g.Clone()
	play(t, clone, "h2g4", "e2f4")
	if got := clone.Moves(); !slices.Equal(got, movesOf("e2f4,h2g4 h2g4 h2g4 e2f4")) || clone.FEN() == g.FEN() {
		t.Errorf("the clone has %v, at %s", got, clone.FEN())
	}
	for _, turn := range []int{3, 2, 1, 0} {
		if err := clone.Undo(); err != nil || clone.Turn() != turn || clone.FEN() != g.StartFEN() {
			t.Fatalf("after Undo (%v) it is army %d's turn, at %s", err, clone.Turn(), clone.FEN())
		}
	}
	if got := g.LegalMoves(); !slices.Equal(got, movesOf("e2f4 h2g4")) {
		t.Errorf("the votes are %v", got)
	}
}

func TestRefusedProposalsAndVotes(t *testing.T) {
	for _, c := range []struct {
		moves, text, cause string
		kind               error
	}{
		{"", "f4f5", "must propose two different moves", engine.ErrIllegalMove},
		{"", "f4f5,f5", "must propose two different moves", engine.ErrIllegalMove},
		{"", "f4f5,f4f7", "cannot move to f7", engine.ErrIllegalMove},
		{"", "f4f5,g4g5,h4h5", "g4g5,h4h5", engine.ErrUnreadableMove},
		{"f4f5,g4g5", "h4h5", "Orange must vote for f4f5 or g4g5", engine.ErrIllegalMove},
		{"f4f5,g4g5", "f4f5,g4g5", "Orange must vote", engine.ErrUnreadableMove},
	} {
		g := gameAt(t, "fivequarters+conference", "", movesOf(c.moves)...)
		if err := g.Play(engine.Move(c.text)); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q", c.text, err, c.cause)
		}
	}
}

func TestTheRingAndSoleMovesNeedNoVote(t *testing.T) {
	g := gameAt(t, "fivequarters+ring+conference", "", "ring@f4")
	if _, open := g.Proposal(); open || !strings.Contains(string(g.LegalMoves()[0]), ",") {
		t.Errorf("after the gift the moves are %v", g.LegalMoves())
	}
	g = gameAt(t, "fivequarters+ring+conference", "3gK/4/4/4/12/bK3gP7/4gPrK5oK/4gP7/4/4/4/4 r - f6 0 1")
	if found := think(t, plainEngine(t), g, engine.Limits{Depth: 3}); found.Best != "0000" {
		t.Errorf("the engine plays %s, not the pass", found.Best)
	}
	if play(t, g, "0000"); g.Turn() != 1 || !strings.HasSuffix(g.FEN(), "o - f6 1 1") {
		t.Errorf("the pass leads to %s", g.FEN())
	}
}

func TestVotesAddNoOccurrence(t *testing.T) {
	g := gameAt(t, "fivequarters+conference", "4/4/4/4/12/12/11oK/12/4/4/4/rK3 r")
	const shuffle = "e1e2,e1f1 e1e2 l6l5,l6l7 l6l5 e2e1,e2e3 e2e1 l5l6,l5k5 l5l6 "
	for i, m := range movesOf(shuffle + shuffle) {
		if g.Outcome().Over() {
			t.Fatalf("drawn after %d moves", i)
		}
		play(t, g, m)
	}
	if !g.Outcome().Over() {
		t.Error("the third occurrence is no draw")
	}
}

func TestVotesAreInTheVotersInterest(t *testing.T) {
	// Red's Bishop can take Orange's Queen or Blue's. Whichever is proposed first, each votes to keep its own.
	const fork = "3gK/4/4/4/bK2bQ3oQ4/12/5rB5oK/12/4/4/4/rK3 r"
	for _, proposal := range []engine.Move{"f6h8,f6d8", "f6d8,f6h8"} {
		g := gameAt(t, "fivequarters+conference", fork, proposal)
		for voter, want := range []engine.Move{"f6d8", "", "f6h8"} {
			vote := think(t, plainEngine(t), g, engine.Limits{Depth: 6}).Best
			if want != "" && vote != want {
				t.Errorf("on %s, voter %d votes %s, want %s", proposal, voter+1, vote, want)
			}
			play(t, g, vote)
		}
	}
}

func TestProposalsLeaveTheVotersNoGoodChoice(t *testing.T) {
	// Two pieces can take the Queen, so proposing both wins it.
	g := gameAt(t, "fivequarters+conference", "4/4/4/4/6oQ5/12/5rN1rN3oK/12/4/4/4/rK3 r")
	found := think(t, plainEngine(t), g, engine.Limits{Depth: 5})
	if found.Best != "f6g8,h6g8" && found.Best != "h6g8,f6g8" || !slices.Equal(found.Line, []engine.Move{found.Best}) {
		t.Errorf("it proposes %s, with the line %v", found.Best, found.Line)
	}
	allowed := movesOf("e1e2,f6g8 e1f1,e1f2")
	found = think(t, plainEngine(t), g, engine.Limits{Depth: 3, Moves: allowed})
	if !slices.Contains(allowed, found.Best) {
		t.Errorf("it proposes %s, which is not among %v", found.Best, allowed)
	}
}

func TestOneMatingMoveIsNoMateInAConference(t *testing.T) {
	// A Knight on j6 mates the smothered King, but the opponent votes for any other move it is offered.
	for _, c := range []struct {
		rules, fen string
		mates      bool
	}{
		{"", "4/4/4/4/12/7rN4/10oBoB/10oNoK/4/4/4/rK3 r", true},
		{"+conference", "4/4/4/4/12/7rN4/10oBoB/10oNoK/4/4/4/rK3 r", false},
		{"+conference", "4/4/4/4/12/7rN4/10oBoB/7rN2oNoK/4/4/4/rK3 r", true},
	} {
		g := gameAt(t, "fivequarters"+c.rules, c.fen)
		if score := think(t, plainEngine(t), g, engine.Limits{Mate: 1}).Score; (score == engine.Score{IsMate: true, Mate: 1}) != c.mates {
			t.Errorf("%s at %s: the score is %+v", c.rules, c.fen, score)
		}
	}
}
