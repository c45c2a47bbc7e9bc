package paranoid

import (
	"oddboard/engine/rules"
	"oddboard/engine/search/depthfirst"
)

// The widths of opponent-pruning paranoid search. Several opponents that all choose freely can
// force almost anything, and the search would give up material to plots that no one is hatching.
// So an opponent plays its likely move unless it is given width. Width for one opponent gained 114 Elo;
// a second plotter, or a second move for the others, gained nothing.
const (
	wideTurns   = 1 // how many opponents may choose freely between two turns of the searching player
	maxPlotters = 1 // how many different players may do so along one line
	narrowWidth = 1 // how many moves the others choose from
)

// width is the freedom that the opponents have left on a line.
type width struct {
	turns    int          // how many more of them may choose freely in this round
	plotters rules.Armies // the armies of the players who have done so
}

// role is how much choice an army has at a node.
type role uint8

const (
	principal role = iota // all it likes: the searching player, or its last rival
	defender              // among the answers to an attack on a King
	plotter               // its likely move, or any other at the cost of width
	bystander             // only its likely move
)

// cast sets the mover's role, given the width left.
func (s *melee) cast(t *turn, w width) {
	t.width = w
	switch {
	case t.ours || s.rivals[t.survey.Living] == 1:
		t.role, t.width.turns = principal, wideTurns
	case t.survey.Urgent:
		t.role = defender
	case w.turns > 0 && int(s.rivals[w.plotters|t.State.Turn.Set()]) <= maxPlotters:
		t.role = plotter
	default:
		t.role = bystander
	}
}

func (s *melee) widthAfter(t *turn, m rules.Move) width {
	if t.role != plotter || m == t.likely {
		return t.width
	}
	return width{t.width.turns - 1, t.width.plotters | s.sides[t.State.Turn%rules.MaxArmies]}
}

// searchPlots is searchWide, with the likely move straight after the table's.
func (s *melee) searchPlots(t *turn, hashMove rules.Move) {
	t.likely = s.likelyMove(t.Frame)
	if hashMove != rules.NoMove && hashMove != t.likely && s.board.Legal(hashMove) && s.board.Safe(hashMove) {
		s.try(t, hashMove)
	}
	if t.likely != rules.NoMove && !s.settled(t) {
		s.try(t, t.likely)
	}
	if !s.settled(t) {
		s.searchWide(t, depthfirst.Picker{HashMove: hashMove, Phase: depthfirst.GenerateNoisy, NoisyOnly: s.mayPrune(t) && s.quietsAreFutile(t)})
	}
}

// searchNarrow is for a bystander. Its likely move is too cheap to find to be worth the table.
func (s *melee) searchNarrow(t *turn) int {
	t.likely = s.likelyMove(t.Frame)
	if t.likely != rules.NoMove {
		s.try(t, t.likely)
	}
	var moves depthfirst.Picker
	for !s.settled(t) && (t.count < narrowWidth || !s.mayPrune(t)) {
		m := moves.Next(&s.Worker, t.Frame)
		if m == rules.NoMove {
			break
		}
		if m != t.likely && s.board.Safe(m) {
			s.try(t, m)
		}
	}
	return s.searchRest(t)
}

// likelyMove returns an opponent's best capture from the searching player, or a retreat from that
// player's threat, or a quiet move that has served before and loses nothing. It may find none.
func (s *melee) likelyMove(f *depthfirst.Frame) rules.Move {
	for list := s.listCaptures(f, false, 0); len(list) > 0; list = list[1:] {
		if m := depthfirst.TakeBest(list); s.pays(m, false) && s.board.Safe(m) {
			return m
		}
	}
	if m := s.board.Retreat(s.ours); m != rules.NoMove && s.board.Safe(m) {
		return m
	}
	sound := func(m rules.Move) bool { return s.board.Exchange(m, 0) && s.board.Safe(m) }
	habits := &s.habits[f.State.Turn%rules.MaxArmies]
	for _, m := range habits {
		if m != rules.NoMove && s.board.Legal(m) && sound(m) {
			return m
		}
	}
	moves := depthfirst.Picker{Phase: depthfirst.GenerateQuiet, GoodOnly: true}
	for m := moves.Next(&s.Worker, f); m != rules.NoMove; m = moves.Next(&s.Worker, f) {
		if sound(m) {
			habits[s.nextHabit%len(habits)] = m
			s.nextHabit++
			return m
		}
	}
	return rules.NoMove
}
