package room

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"oddboard/protocol/table"
)

// room is one that is open.
type room struct {
	hall  *Hall
	id    string
	users int          // under the hall's mu
	load  func() error // sets what follows
	keys  keyring
	pace  []*rate.Limiter // by player

	mu         sync.Mutex
	table      *table.Table
	saved      string // as on the disk
	tabs       []int  // by player
	spectators int
	begun      bool      // everyone has come, or has no need to
	turnBegan  time.Time // as far as the clock is concerned
	endTurn    context.CancelFunc
	offer      *offer
	offers     int    // so far
	fault      string // why the game is stuck
	changed    chan struct{}
}

func newRoom(h *Hall, id string) *room {
	r := &room{hall: h, id: id, endTurn: func() {}, changed: make(chan struct{})}
	r.load = sync.OnceValue(func() (err error) {
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.table, r.keys, err = h.folder.read(id); err != nil {
			return err
		}
		r.saved, r.tabs = r.table.PGN(), make([]int, len(r.keys))
		for range r.keys {
			r.pace = append(r.pace, rate.NewLimiter(actsASecond, actsAtOnce))
		}
		r.begun = r.table.Control().Base == 0 || r.table.Ticking() || r.table.Outcome().Over()
		r.beginTurn(0)
		return nil
	})
	return r
}

// The caller of each of the following holds mu.

// awaited returns the people without whom the clocks may not start.
func (r *room) awaited() []int {
	if r.begun || r.table.Outcome().Over() {
		return nil
	}
	return slices.DeleteFunc(r.table.People(r.table.At()), func(player int) bool { return r.tabs[player] > 0 })
}

func (r *room) spent() time.Duration { return time.Since(r.turnBegan) }

// save stores what has been done to the table, or else undoes it. Nobody sees it before then.
func (r *room) save() error {
	text := r.table.PGN()
	if err := r.hall.folder.save(r.id, text); err != nil {
		r.table, _ = table.Load(strings.NewReader(r.saved), 1) // it has been read or written before
		return err
	}
	r.saved, r.fault = text, ""
	return nil
}

// play changes the game. An edit that fails has changed nothing.
func (r *room) play(edit func(t *table.Table, spent time.Duration) error) error {
	actor, plies, people, spent := r.table.Actor(), r.table.Plies(), len(r.table.People(r.table.At())), r.spent()
	if err := edit(r.table, spent); err != nil {
		return err
	}
	if err := r.save(); err != nil {
		return err
	}
	t := r.table
	goesOn := t.Plies() > plies && t.TurnGoesOn()
	if !goesOn {
		spent = 0
	}
	if t.Outcome().Over() || len(t.People(t.At())) != people || t.Plies() < plies || !goesOn && r.offer.lapsesWith(t, actor) {
		r.offer = nil
	}
	r.begun = r.begun || len(r.awaited()) == 0 // whoever was missing may have resigned
	r.beginTurn(spent)
	r.tell()
	return nil
}

// tell wakes every visit.
func (r *room) tell() {
	close(r.changed)
	r.changed = make(chan struct{})
}
