package xboard

import (
	"errors"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/protocol/wire"
)

const (
	// defaultPause is how long each rival's move is shown before the next.
	defaultPause = 600 * time.Millisecond
	// Once the person is out, the rest of the game is played this briskly.
	finishMoveTime = 100 * time.Millisecond
	finishSpeedUp  = 4
	// redrawEcho is in the result command with which XBoard answers each redraw.
	redrawEcho = "{Engine aborts game}"
	// adjudication is in a result that XBoard finds by itself, which takes its legality testing.
	adjudication = " adjudication: "
	// sounding is a feature that can be sent again for the sake of its answer.
	sounding = "ping"
)

var errSoloMatch = errors.New(`this game is for one person against the engine. To have engines play it, run "oddboard match"`)

// solo is a game of one person against all the other players, which XBoard cannot follow: it has too
// many players, or too long a board. The engine never sends a move. It redraws the board with setboard
// instead, and as XBoard then forgets its moves and clocks, the engine keeps those.
type solo struct {
	person   int            // the player at the board, whose armies XBoard takes for White
	conceded engine.Outcome // the person's loss in a game of two armies, where leaving is no move
	half     engine.Choice  // the first move of a proposal that the person is making, if any
	standIn  bool           // the engine is to take the person's turn, this once
	stopped  bool           // the person is out, and has seen enough of the finish

	shownAt time.Time
	// XBoard answers a redraw with result, force and ping, and is deaf to results and thinking
	// output until the pong. So the afterword of the last redraw is said again then.
	echoing   bool
	afterword string

	// The rivals share the engine's clock, on which a round counts as one move.
	rounds int
	used   time.Duration
	nodes  uint64
}

// seat makes the game a solo one.
func (s *session) seat(person int) {
	s.solo, s.plays, s.analysing = &solo{person: person}, nobody, false
}

// outcome returns the result by the rules, or by the person's giving up.
func (s *session) outcome() engine.Outcome {
	if s.solo != nil && s.solo.conceded.Over() {
		return s.solo.conceded
	}
	return s.game.Outcome()
}

// soloHandler returns the handler of a command whose meaning differs in a solo game.
func (s *session) soloHandler(c wire.Command) (h handler, differs bool) {
	if errors.Is(s.refused, errSoloMatch) && (c.Name == "go" || c.Name == "usermove") {
		return simple(afterMove, (*session).redraw), true // which ends XBoard's game with no result
	}
	switch c.Name {
	case "result":
		if strings.Contains(c.Line, redrawEcho) {
			return simple(atOnce, (*session).beginEcho), true
		}
		if strings.Contains(c.Line, adjudication) {
			return simple(atOnce, (*session).explainAdjudication), true
		}
		return handler{interrupts, func(s *session, c wire.Command) error { return s.leaveSolo(c.Rest()) }}, true
	case "ping":
		return simple(atOnce, func(s *session) { s.endEcho(c.Rest()) }), s.solo.echoing
	case "force":
		return simple(atOnce, (*session).sound), true
	case "accepted":
		return simple(atOnce, (*session).define), c.Rest() == sounding && s.showsBoard
	case "playother", "white", "black", "time", "draw":
		return simple(atOnce, func(*session) {}), true
	case "usermove":
		return withText(afterMove, (*session).soloMove), true
	case "go":
		return handler{afterMove, func(s *session, _ wire.Command) error { return s.standIn() }}, true
	case "?":
		return simple(atOnce, func(s *session) {
			if s.task != nil {
				s.hurry()
			}
		}), true
	case "undo", "remove":
		return handler{interrupts, func(s *session, _ wire.Command) error { return s.soloTakeBack() }}, true
	case "analyze":
		return simple(afterMove, func(s *session) {
			s.redraw()
			s.note("XBoard cannot analyse this game.", `Save it, and open it in "oddboard serve".`)
		}), true
	case "computer":
		return simple(interrupts, func(s *session) {
			s.refused = errSoloMatch
			s.tell("%s", errSoloMatch)
		}), true
	}
	return handler{}, false
}

// sound answers a force that may lead to a match. XBoard forgets the setup at each redraw, and must
// have it again, or it stops at an error of its own before the engine can say what runs a match.
// But the force may lead to another game instead, so the setup waits for XBoard's answer to a feature.
func (s *session) sound() {
	if s.showsBoard && !s.solo.echoing && !s.soloOver() {
		s.conn.Say("feature %s=1", sounding)
	}
}

func (s *session) beginEcho() {
	s.solo.echoing = true
	if errors.Is(s.refused, errSoloMatch) {
		s.refused = nil // XBoard has given the match up, and the person may play on
	}
}

// explainAdjudication lets the game go on. XBoard follows its result with force and ping, as in an echo.
func (s *session) explainAdjudication() {
	s.beginEcho()
	s.note("XBoard has judged by rules of its own. Play on,", "or better, start it with the option -xlegal.")
}

func (s *session) endEcho(ping string) {
	s.solo.echoing = false
	s.pong(ping)
	if s.solo.afterword != "" {
		s.conn.Say("%s", s.solo.afterword)
	}
}

// soloOver reports whether nobody is to move any more.
func (s *session) soloOver() bool { return s.solo.stopped || s.outcome().Over() }

// awaitsPerson is false where the person can only pass, which the engine then does.
func (s *session) awaitsPerson() bool {
	if player(s.game) != s.solo.person || s.soloOver() {
		return false
	}
	choices := s.game.Choices()
	return len(choices) > 1 || choices[0].Word == ""
}

// rivals counts the armies on the board that are not the person's, and the players who have them.
func (s *session) rivals() (armies, players int) {
	fallen, counted := s.game.Scene().Fallen, map[int]bool{}
	for army, seat := range s.game.Variant().Seats() {
		if seat.Player != s.solo.person && !fallen.Has(rules.Army(army)) {
			armies++
			counted[seat.Player] = true
		}
	}
	return armies, len(counted)
}

// personsArmies returns those of the person's armies that are still on the board.
func (s *session) personsArmies() rules.Armies {
	return s.game.Variant().Rules().Side(rules.Army(s.solo.person)) &^ s.game.Scene().Fallen
}

// resumeSolo starts the search for the next decision that is the engine's.
func (s *session) resumeSolo() {
	if s.soloOver() || s.awaitsPerson() && !s.solo.standIn {
		return
	}
	decisions, players := s.rivals()
	if s.game.Variant().Rules().Conference {
		decisions = (decisions + s.personsArmies().Count()) * players // each has a say in every move
	}
	t := &task{purpose: rivalling, limits: s.varied(s.control.sharedBy(decisions).limits(s.clockPly()))}
	pause := s.pause
	if s.personsArmies() == 0 {
		t.purpose, pause = finishing, pause/finishSpeedUp
		t.limits = engine.Limits{Depth: t.limits.Depth, Nodes: t.limits.Nodes, MoveTime: finishMoveTime}
	}
	if len(s.game.Choices()) == 1 {
		t.limits.Depth = 1
	}
	t.notBefore = s.solo.shownAt.Add(pause)
	s.start(t)
}

// finishSolo makes the decision that a search has come to.
func (s *session) finishSolo(result engine.Result) {
	s.solo.standIn = false
	s.solo.used += result.Elapsed
	s.solo.nodes += result.Nodes
	if err := s.soloPlay(result.Best); err != nil {
		s.solo.stopped = true
		s.tell("cannot move: %s", err)
	}
}

// soloPlay makes a move, a proposal, a vote or a departure, and shows what came of it.
func (s *session) soloPlay(move engine.Move) error {
	round, byPerson := s.game.Round(), player(s.game) == s.solo.person
	if err := s.play(move); err != nil {
		return err
	}
	s.solo.half = engine.Choice{}
	if s.game.Round() != round {
		s.control.spend(s.clockPly(), s.solo.used, s.solo.nodes)
		s.solo.rounds, s.solo.used, s.solo.nodes = s.solo.rounds+1, 0, 0
	}
	step := s.game.History(s.plies - 1)[0]
	if step.Made != nil || byPerson || s.awaitsPerson() {
		s.redraw()
	}
	if step.Made != nil {
		s.tellNews(step)
	}
	return nil
}

// soloMove takes the person's move, vote or half of a proposal.
func (s *session) soloMove(text string) error {
	move, whole, err := s.readSoloMove(text)
	switch {
	case err != nil:
		s.refuseMove(text, err)
		s.explainPromotion(text)
		return nil
	case !whole:
		s.redraw()
		return nil
	}
	return s.soloPlay(move)
}

func (s *session) readSoloMove(text string) (move engine.Move, whole bool, err error) {
	switch {
	case s.refused != nil:
		return "", false, s.noGame()
	case s.soloOver():
		return "", false, errors.New("the game is over")
	case !s.awaitsPerson():
		return "", false, errors.New("it is not your turn")
	case s.game.Decision() != engine.ToPropose || strings.Contains(text, ","):
		move, err = s.dialect.ParseMove(s.game, text)
		return move, true, err
	}
	choice, err := s.dialect.ParseChoice(s.game, text)
	switch first := s.solo.half.Move; {
	case err != nil:
		return "", false, err
	case first == "":
		s.solo.half = choice
	case first == choice.Move:
		s.solo.half = engine.Choice{} // making it again withdraws it
	default:
		return first + "," + choice.Move, true, nil
	}
	return "", false, nil
}

func (s *session) standIn() error {
	s.solo.standIn = s.refused == nil && s.awaitsPerson()
	return s.noGame()
}

// leaveSolo takes the result with which XBoard has ended its game. A loss puts the person out, and
// once the person is out any result stops the others.
func (s *session) leaveSolo(result string) error {
	seats, reason, leaves := s.game.Variant().Seats(), engine.Resignation, engine.Resigns
	if strings.Contains(result, "on time") {
		reason, leaves = engine.TimeForfeit, engine.TimesOut
	}
	switch underWay := !s.soloOver() && s.refused == nil; {
	case !underWay:
	case s.personsArmies() == 0:
		s.solo.stopped = true
	case !strings.HasPrefix(result, "0-1"):
	case len(seats) == 2:
		s.solo.conceded = engine.Outcome{Reason: reason, Places: s.game.Forfeit(s.solo.person)}
	default:
		return s.soloPlay(leaves(seats[s.solo.person]))
	}
	return nil
}

// soloTakeBack returns to the person's last decision, which may be a resignation, or half a proposal or promotion.
func (s *session) soloTakeBack() error {
	if err := s.noGame(); err != nil {
		return err
	}
	unplayed := s.solo.half.Move != "" || s.solo.conceded.Over() || s.window != nil && s.window.menu != nil
	s.solo.half, s.solo.conceded, s.solo.stopped, s.solo.standIn = engine.Choice{}, engine.Outcome{}, false, false
	if moves := s.game.Moves(); !unplayed {
		if err := s.takeBack(1); err != nil {
			return err
		}
		for s.plies > 0 && !s.awaitsPerson() && !moves[s.plies].IsDeparture() {
			_ = s.takeBack(1) // there is a ply to take
		}
	}
	s.redraw()
	return nil
}
