package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/protocol/table"
)

// show prints the board with some squares marked, and what the player to act needs to know.
func (s *Session) show(targets []engine.Square) {
	board := s.table.Board()
	p := picture{board: board, guide: board.Variant().Guide(), scene: board.Scene(),
		turns: table.QuarterTurns(board.Variant(), s.side), colour: s.Colour, targets: targets}
	for _, made := range s.table.Recent() {
		if made.Word == "" {
			p.recent = append(p.recent, made.To)
			if !made.Drop {
				p.recent = append(p.recent, made.From)
			}
		}
	}
	fmt.Fprint(s.out, "\n", p.String(), "\n")
	falls, _ := s.table.Falls()
	for army, departure := range table.Departures(board.Variant(), falls) {
		s.showArmy(army, p.scene, departure)
	}
	if p.scene.Ring != nil {
		s.say("The Ring (*) is on %s.", p.scene.Ring)
	}
	s.showNotes()
	for _, notice := range s.table.Notices() {
		s.say("%s", notice)
	}
	if choices, open := board.Proposal(); open && !s.table.Outcome().Over() {
		s.say("%s: 1 for %s, or 2 for %s.", s.table.Status(), choices[0], choices[1])
	} else {
		s.say("%s.", s.table.Status())
	}
}

func (s *Session) showArmy(army int, scene engine.Scene, departure string) {
	seat := s.table.Variant().Seats()[army]
	facts := []string{s.table.Players()[seat.Player].Name}
	if left, known := s.table.ClockShown(seat.Player); known {
		if s.ticking() && seat.Player == s.table.Actor() {
			left -= s.spent()
		}
		facts = append(facts, table.ClockFace(left))
	}
	var hand []string
	for _, held := range scene.Hands {
		if int(held.Army) == army {
			hand = append(hand, strings.TrimSuffix(fmt.Sprintf("%s×%d", held.Letter, held.Count), "×1"))
		}
	}
	if hand != nil {
		facts = append(facts, "holds "+strings.Join(hand, " "))
	}
	if scene.Fallen.Has(rules.Army(army)) {
		facts = append(facts, cmp.Or(departure, "fallen"))
	}
	if scene.ChecksToGive != nil {
		facts = append(facts, table.ChecksToWin(scene.ChecksToGive[army]))
	}
	s.say("%s: %s", table.ArmyName(s.table.Variant(), army), strings.Join(facts, ", "))
}
