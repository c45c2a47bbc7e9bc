package room

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"oddboard/protocol/table"
)

// Wish is what needs every other person's consent.
type Wish string

// The wishes.
const (
	Draw     Wish = "draw"
	TakeBack Wish = "take-back" // to the asker's last decision
)

// Offer is a wish that awaits answers.
type Offer struct {
	Number  int   `json:"number"` // which an answer names, so that it cannot fall on a later one
	Wish    Wish  `json:"wish"`
	By      int   `json:"by"`
	Waiting []int `json:"waiting"`
}

type offer struct {
	Offer
	ply int // to go back to
}

// lapsesWith reports whether a player's move ends the offer. A person who plays on declines it, or no longer wants the move back.
func (o *offer) lapsesWith(t *table.Table, mover int) bool {
	return o != nil && t.Levels()[mover] == table.Person && (o.Wish == TakeBack || slices.Contains(o.Waiting, mover))
}

// Offer asks the others. It counts as consent to a draw that is on offer already.
func (s Seat) Offer(wish Wish) error {
	r, t := s.room, s.room.table
	if err := s.checkPlaying(); err != nil {
		return err
	}
	switch o := r.offer; {
	case o != nil && o.Wish == Draw && wish == Draw:
		return s.Answer(o.Number, true)
	case o != nil:
		return errors.New("another request awaits its answer")
	}
	concerned := t.At()
	switch wish {
	case Draw:
	case TakeBack:
		if concerned = t.LastDecisionOf(s.player); concerned == nil {
			return errors.New("you have made no move to take back")
		}
	default:
		return fmt.Errorf("ask for a %q or a %q, not %.32q", Draw, TakeBack, wish)
	}
	others := slices.DeleteFunc(t.People(concerned), func(player int) bool { return player == s.player })
	if wish == Draw && len(others) == 0 {
		return errors.New("no other person is in the game, and the engine does not agree to draws")
	}
	r.offers++
	return r.consider(offer{Offer{r.offers, wish, s.player, others}, concerned.Ply})
}

// Answer consents to an offer, or ends it. Whoever made it can withdraw it so.
func (s Seat) Answer(number int, agrees bool) error {
	r := s.room
	if r.offer == nil || r.offer.Number != number {
		return errors.New("that request no longer stands")
	}
	o := *r.offer
	if !slices.Contains(o.Waiting, s.player) {
		if err := s.checkPlaying(); err != nil {
			return err
		}
	}
	if !agrees {
		r.offer = nil
		r.tell()
		return nil
	}
	o.Waiting = slices.DeleteFunc(slices.Clone(o.Waiting), func(player int) bool { return player == s.player })
	return r.consider(o)
}

// consider grants a wish to which all have agreed, and shows any other.
func (r *room) consider(o offer) error {
	if len(o.Waiting) > 0 {
		r.offer = &o
		r.tell()
		return nil
	}
	return r.play(func(t *table.Table, _ time.Duration) error {
		if o.Wish == Draw {
			return t.Draw()
		}
		err := t.GotoPly(o.ply)
		if err == nil {
			t.Cut()
		}
		return err
	})
}
