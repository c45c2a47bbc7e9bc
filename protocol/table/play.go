package table

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// Play makes a move that took so long. If that was too long, the player runs out of time instead.
func (t *Table) Play(move engine.Move, spent time.Duration) error {
	if t.Outcome().Over() {
		return ErrOver
	}
	if t.Flag(spent) {
		return nil
	}
	timed, left := t.control.Base > 0 && t.AtEnd(), t.clockAfter(spent)
	if err := t.add(t.at, move); err != nil {
		return err
	}
	if timed {
		t.at.Comment = pgn.SetCommand(t.at.Comment, clockCommand, writeClock(left))
	}
	t.end(t.ruling())
	return nil
}

var errTooLong = fmt.Errorf("the game is longer than the limit of %d plies", maxPlies)

// add goes to the position after a move, from a node that has the position on the board.
func (t *Table) add(parent *pgn.Node, move engine.Move) error {
	if parent.Ply >= maxPlies {
		return errTooLong
	}
	n, err := t.tree.Add(parent, move)
	if err != nil {
		return err
	}
	t.at = n
	return t.board.PlayOrPass(n.Move)
}

// lastDecision returns the position in which a person last made a decision, which may have been to
// resign, or nil if there is none. With no person at the table it is the one before the last ply.
func (t *Table) lastDecision() *pgn.Node {
	if t.verdict().Over() && !t.ruling().Over() && t.levels[t.Actor()] == Person {
		return t.at
	}
	anyPerson := slices.Contains(t.levels, Person)
	decision := t.beforeLast(func(n *pgn.Node) bool { return !anyPerson || t.levels[t.playerOf(n.Army)] == Person })
	if decision == nil && t.verdict().Over() {
		return t.at
	}
	return decision
}

// beforeLast returns the position before the last ply of some kind, or nil if there is none.
func (t *Table) beforeLast(matches func(*pgn.Node) bool) *pgn.Node {
	for n := t.at; n.Parent != nil; n = n.Parent {
		if matches(n) {
			return n.Parent
		}
	}
	return nil
}

// CanTakeBack reports whether TakeBack would succeed.
func (t *Table) CanTakeBack() bool { return t.lastDecision() != nil }

// TakeBackErases reports whether TakeBack would remove more than bare moves: a result, a note or a
// variation. A board then keeps the game as it was, too.
func (t *Table) TakeBackErases() bool {
	if decision := t.lastDecision(); decision != nil {
		for n := range decision.All() {
			if len(n.Children) > 1 || n != decision && (n.Before != "" || t.comment(n) != "" || len(n.NAGs) > 0 || t.endedAt(n)) {
				return true
			}
		}
	}
	return t.Outcome().Over()
}

// TakeBack returns to the last decision that a person made, and removes all that followed it. Given
// the time that the present turn has taken, it returns that of the turn which is then on the board.
func (t *Table) TakeBack(spent time.Duration) (time.Duration, error) {
	decision := t.lastDecision()
	if decision == nil {
		return 0, engine.ErrNothingToUndo
	}
	spent = t.spentAt(decision, spent)
	if decision == t.at {
		t.deleteSequel()
		setEnding(t.at, ending{})
	}
	t.Goto(decision)
	t.Cut()
	return spent, nil
}

// Cut makes the position on the board the end of its line.
func (t *Table) Cut() {
	t.at.Children = nil
	t.dropIdleTwins()
}

// Resigners returns the people who are still in the game: the one to act first, then those who acted last.
func (t *Table) Resigners() (players []int) {
	if t.Outcome().Over() {
		return nil
	}
	candidates := []int{t.Actor()}
	for n := t.at; n.Parent != nil && len(candidates) <= t.pliesPerRound(); n = n.Parent {
		candidates = append(candidates, t.playerOf(n.Army))
	}
	for _, seat := range t.Variant().Seats() {
		candidates = append(candidates, seat.Player)
	}
	people := t.People(t.at)
	for _, player := range candidates {
		if slices.Contains(people, player) && !slices.Contains(players, player) {
			players = append(players, player)
		}
	}
	return players
}

// Resigner returns the player who resigns if none is named: the first of the Resigners, if there are any.
func (t *Table) Resigner() int { return append(t.Resigners(), t.Actor())[0] }

// Resign puts a player out of the game, when the present turn has taken so long.
func (t *Table) Resign(player int, spent time.Duration) error {
	resigners := t.Resigners()
	switch {
	case t.Outcome().Over():
		return ErrOver
	case !t.AtEnd():
		return errors.New("a game is resigned at the end of its main line")
	case len(resigners) == 0:
		return errors.New("no person is in the game to resign it")
	case !slices.Contains(resigners, player):
		return errors.New("only a person who is still in the game can resign it")
	}
	interrupts := t.Ticking() && player != t.Actor()
	if !t.depart(engine.Resigns, player) {
		t.end(engine.Outcome{Reason: engine.Resignation, Places: t.board.Forfeit(player)})
	} else if interrupts {
		t.at.Comment = pgn.SetCommand(t.at.Comment, interruptionCommand, writeClock(spent))
	}
	return nil
}

// depart takes a player's armies off the board, for the rest to play on. It reports false where the
// game must end with a verdict instead: between two armies, and at the limit of its length.
func (t *Table) depart(move func(engine.Seat) engine.Move, player int) bool {
	if t.add(t.at, move(t.Variant().Seats()[t.firstArmy(player)])) != nil {
		return false
	}
	t.end(t.ruling())
	return true
}
