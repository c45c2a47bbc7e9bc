package xboard

import "oddboard/engine"

// hopeless is the score, in centipawns, at or below which a draw is welcome.
const hopeless = -200

func isDraw(o engine.Outcome) bool { return o.Over() && o.Places[0] == o.Places[1] }

// settle announces the result if the game has one, and reports whether the engine's play is over.
//
// XBoard judges an engine's claim by its own idea of the rules, and forfeits one that it thinks
// false. So against another engine this one only ever concedes, and offers a draw that is due.
func (s *session) settle() bool {
	outcome := s.game.Outcome()
	if !outcome.Over() || s.analysing {
		return false
	}
	canGoOn := len(s.game.LegalMoves()) > 0
	if s.plays == nobody && canGoOn {
		return false // a game that is being replayed may pass through a draw
	}
	// The first two armies belong to White and Black in every game offered here.
	result, winner, loser := "1-0", "White", 1
	if outcome.Places[1] < outcome.Places[0] {
		result, winner, loser = "0-1", "Black", 0
	}
	switch {
	case isDraw(outcome) && s.computer && canGoOn:
		s.drawn = true
		return false
	case isDraw(outcome) && s.computer && s.plays != player(s.game):
	case isDraw(outcome):
		s.conn.Say("1/2-1/2 {Draw by %s}", outcome.Reason)
	case !s.computer || s.plays == loser:
		s.conn.Say("%s {%s wins by %s}", result, winner, outcome.Reason)
	case canGoOn:
		return false // the loser may yet concede
	}
	s.plays = nobody
	return true
}

// considerDraw accepts an offer in a game that is drawn by the rules or all but lost.
func (s *session) considerDraw() {
	score := s.lastScore
	if s.drawn || score.IsMate && score.Mate <= 0 || !score.IsMate && score.Centipawns <= hopeless {
		s.conn.Say("offer draw")
	}
}
