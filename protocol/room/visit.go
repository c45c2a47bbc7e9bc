package room

import (
	"time"

	"oddboard/protocol/table"
)

// Spectator is the Player of a visit without a token.
const Spectator = -1

// Visit is one page that follows a room.
type Visit struct {
	room   *room
	player int
}

// State is what a visit sees of a room besides its game.
type State struct {
	Player  int    `json:"player"`
	Present []bool `json:"present"` // by player
	Awaited []int  `json:"awaited,omitempty"`
	Spent   int64  `json:"spent"` // milliseconds of this turn
	Offer   *Offer `json:"offer,omitempty"`
	Fault   string `json:"fault,omitempty"`
}

// Join follows a room until Leave: from the seat that a token opens, or with none as a spectator.
func (h *Hall) Join(id, token string) (*Visit, error) {
	if !h.joining.Allow() {
		return nil, overLimit("this server takes only %d new connections a second", joinsASecond)
	}
	if err := h.countVisits(1); err != nil {
		return nil, err
	}
	r, err := h.enter(id)
	if err == nil {
		var v *Visit
		if v, err = r.admit(token); err == nil {
			return v, nil
		}
		h.leave(r)
	}
	_ = h.countVisits(-1) // fewer are always allowed
	return nil, err
}

func (r *room) admit(token string) (*Visit, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if token == "" {
		if r.spectators == maxSpectators {
			return nil, overLimit("this room has its limit of %d spectators", maxSpectators)
		}
		r.spectators++
		return &Visit{r, Spectator}, nil
	}
	player, err := r.keys.player(token)
	if err != nil {
		return nil, err
	}
	if r.tabs[player] == maxTabs {
		return nil, overLimit("this seat is open in %d tabs already", maxTabs)
	}
	if r.tabs[player]++; !r.begun && len(r.awaited()) == 0 {
		r.begun = true
		r.beginTurn(0)
	}
	r.tell()
	return &Visit{r, player}, nil
}

// Leave ends the visit.
func (v *Visit) Leave() {
	r := v.room
	r.mu.Lock()
	if v.player == Spectator {
		r.spectators--
	} else {
		r.tabs[v.player]--
		r.tell()
	}
	r.mu.Unlock()
	r.hall.leave(r)
	_ = r.hall.countVisits(-1) // fewer are always allowed
}

// Look shows the game, which may only be read, with its saved form. The channel is closed when there is more to see.
func (v *Visit) Look(show func(t *table.Table, saved string, state State)) <-chan struct{} {
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	state := State{Player: v.player, Awaited: r.awaited(), Spent: int64(r.spent() / time.Millisecond), Fault: r.fault}
	for _, tabs := range r.tabs {
		state.Present = append(state.Present, tabs > 0)
	}
	if r.offer != nil {
		state.Offer = &r.offer.Offer
	}
	show(r.table, r.saved, state)
	return r.changed
}
