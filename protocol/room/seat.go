package room

import (
	"errors"
	"slices"
	"time"

	"oddboard/protocol/table"
)

// Seat is what the holder of a token can do, during one call of Hall.Act.
type Seat struct {
	room   *room
	player int
}

// Act does something at the seat that a token opens. Once that has returned, whatever it did is on the disk.
func (h *Hall) Act(id, token string, act func(Seat) error) error {
	r, err := h.enter(id)
	if err != nil {
		return err
	}
	defer h.leave(r)
	player, err := r.keys.player(token)
	if err != nil {
		return err
	}
	if !r.pace[player].Allow() {
		return overLimit("a seat may act only %d times a second", actsASecond)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return act(Seat{r, player})
}

// Move moves, proposes or votes in the position of a node, which must be the last. It returns the entry, which may wait.
func (s Seat) Move(at, text string, confirmed bool) (entry table.Entry, err error) {
	switch t := s.room.table; {
	case t.Outcome().Over():
		return entry, table.ErrOver
	case !s.room.begun:
		return entry, errors.New("a game with a clock starts when everyone is here")
	case t.Actor() != s.player:
		return entry, errors.New("it is not your turn")
	case t.IDs()[t.At()] != at:
		return entry, errors.New("the position has just changed, so that move was not made")
	}
	entry, err = s.room.table.Read(text)
	if err != nil || entry.Waits(confirmed) {
		return entry, err
	}
	return entry, s.room.play(func(t *table.Table, spent time.Duration) error { return t.Play(entry.Move, spent) })
}

// Resign puts the seat out of the game.
func (s Seat) Resign() error {
	return s.room.play(func(t *table.Table, spent time.Duration) error { return t.Resign(s.player, spent) })
}

// Rename changes what the others, and the saved game, call the person.
func (s Seat) Rename(name string) error {
	if err := s.room.table.Rename(s.player, name); err != nil {
		return err
	}
	defer s.room.tell()
	return s.room.save()
}

func (s Seat) checkPlaying() error {
	t := s.room.table
	if t.Outcome().Over() {
		return table.ErrOver
	}
	if !slices.Contains(t.People(t.At()), s.player) {
		return errors.New("you are out of the game")
	}
	return nil
}
