package xboard

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/engine/rules"
)

// The colours that mark what a person should notice in a solo game. In lower case they allow no move.
const (
	armyMarks     = "wygb" // by army: XBoard has no orange, and red is for danger
	proposalMarks = "cm"
	markAttacked  = 'r'
	markToMove    = 'c'
	markHint      = 'c'
)

// redraw shows a solo game as it stands, with the last move and any check in sight.
func (s *session) redraw() {
	if s.window != nil {
		s.window.follow(s.action())
	}
	s.draw(s.soloMarks(), s.soloStatus())
}

// draw sends XBoard the picture of a solo game, with its marks and a line to stand above it.
func (s *session) draw(m marks, status string) {
	s.conn.Say("setboard %s", s.picture())
	s.highlight(m)
	s.solo.shownAt = time.Now()
	s.caption(status)
}

// picture returns what XBoard is to take for the position.
func (s *session) picture() string {
	if s.window != nil {
		return s.window.screen(s.game).fen()
	}
	return s.dialect.FEN(s.game)
}

// caption puts a line above the board, or the result if there is one.
func (s *session) caption(status string) {
	s.solo.afterword = ""
	if outcome := s.outcome(); outcome.Over() {
		s.solo.afterword = s.soloResult(outcome)
	} else if status != "" && s.post.Load() {
		// XBoard shows thinking output above the board. The round's number stands for the depth.
		s.solo.afterword = fmt.Sprintf("%d 0 0 0 %s", s.game.Round(), status)
	}
	if s.solo.afterword != "" {
		s.conn.Say("%s", s.solo.afterword)
	}
}

// round returns the rivals' moves since the person's last, oldest first.
func (s *session) round() (moves []engine.Made) {
	seats := s.game.Variant().Seats()
	pliesPerRound := len(seats) * len(seats) // in a Conference
	var seen rules.Armies
	for _, step := range slices.Backward(s.game.History(s.plies - pliesPerRound)) {
		if step.Made == nil || step.Departure != nil {
			continue
		}
		army := rules.Army(step.Made.Army)
		if seen.Has(army) || seats[army].Player == s.solo.person && len(moves) > 0 {
			break
		}
		seen |= army.Set()
		moves = append(moves, *step.Made)
		if seats[army].Player == s.solo.person {
			break
		}
	}
	slices.Reverse(moves)
	return moves
}

// marks holds the colour of each marked cell.
type marks map[engine.Square]byte

func (m marks) path(d engine.Description, colour byte) {
	for _, sq := range ends(d) {
		m[sq] = colour
	}
}

// ends returns the cells on which a move starts and ends. A drop has one, and a pass none.
func ends(d engine.Description) []engine.Square {
	switch {
	case d.Word != "":
		return nil
	case d.Drop:
		return []engine.Square{d.To}
	}
	return []engine.Square{d.From, d.To}
}

func (s *session) soloMarks() marks {
	if s.window != nil {
		return s.windowMarks()
	}
	m := marks{}
	for _, sq := range s.dialect.Lookalikes(s.game) {
		piece, _ := s.game.PieceAt(sq)
		m[sq] = armyMarks[piece.Army]
	}
	for _, made := range s.round() {
		m.path(made.Description, armyMarks[made.Army])
	}
	ours, ourTurn := s.personsArmies(), s.awaitsPerson()
	if ourTurn && ours.Count() > 1 && s.game.Decision() == engine.ToMove {
		king := engine.Occupant{Army: rules.Army(s.game.Turn()), Letter: "K"}
		for _, sq := range s.game.Variant().Squares() {
			if piece, _ := s.game.PieceAt(sq); piece == king {
				m[sq] = markToMove
			}
		}
	}
	for _, check := range s.game.Scene().Checks {
		if ours.Has(check.Army) {
			m[check.Square] = markAttacked
		}
	}
	if s.solo.half.Move != "" {
		m.path(s.solo.half.Description, proposalMarks[0])
	}
	if ourTurn && s.game.Decision() == engine.ToVote {
		for i, choice := range s.game.Choices() {
			m.path(choice.Description, proposalMarks[i])
		}
	}
	return m
}

func (s *session) armyName(army int) string { return s.game.Variant().Seats()[army].Name }

// soloStatus says what the person has to do, where that is not plain, and lists the round's moves.
func (s *session) soloStatus() string {
	var moves []string
	for _, made := range s.round() {
		san := made.SAN
		if made.Word != "" {
			san = "passes"
		}
		moves = append(moves, s.armyName(made.Army)+" "+san)
	}
	if s.window != nil {
		return s.windowStatus(moves)
	}
	return strings.TrimSpace(s.prompt() + " " + strings.Join(moves, ", "))
}

func (s *session) prompt() string {
	mover := s.armyName(s.game.Mover())
	switch {
	case !s.awaitsPerson():
		return ""
	case s.game.Decision() == engine.ToVote:
		choices, _ := s.game.Proposal()
		return fmt.Sprintf("Vote: %s %s or %s.", mover, s.san(choices[0]), s.san(choices[1]))
	case s.solo.half.Move != "":
		return fmt.Sprintf("Propose another besides %s.", s.solo.half.Move)
	case s.game.Decision() == engine.ToPropose:
		return fmt.Sprintf("Propose two moves for %s.", mover)
	case s.personsArmies().Count() > 1:
		return mover + " to move."
	}
	return ""
}

// san writes a legal move for a person to read.
func (s *session) san(move engine.Move) string {
	san, _ := s.game.SAN(move)
	return strings.Replace(san, ",", " and ", 1)
}

// standings lists the armies by place, such as "2. Red (you)".
func (s *session) standings(places []int) (lines []string) {
	for army, seat := range s.game.Variant().Seats() {
		line := fmt.Sprintf("%d. %s", places[army], seat.Name)
		if seat.Player == s.solo.person {
			line += " (you)"
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return lines
}

// soloResult gives the result from White's or Red's side: a win is first place alone, and a draw shares it.
func (s *session) soloResult(outcome engine.Outcome) string {
	result := "1-0"
	for army, seat := range s.game.Variant().Seats() {
		switch first := outcome.Places[army] == 1; {
		case seat.Player == 0 && !first:
			return fmt.Sprintf("0-1 {%s}", strings.Join(s.standings(outcome.Places), ", "))
		case seat.Player != 0 && first:
			result = "1/2-1/2"
		}
	}
	return fmt.Sprintf("%s {%s}", result, strings.Join(s.standings(outcome.Places), ", "))
}

// showHint marks a move, or both of a proposal, and names it.
func (s *session) showHint(move engine.Move) {
	m := marks{}
	for text := range strings.SplitSeq(string(move), ",") {
		if choice, err := s.game.ParseChoice(text); err == nil {
			m.path(choice.Description, markHint)
		}
	}
	if s.window != nil {
		s.drawHint(move)
	} else {
		s.highlight(m)
	}
	s.note("Hint: " + s.san(move) + ", marked in light blue.")
}
