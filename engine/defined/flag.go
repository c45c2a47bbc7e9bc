package defined

import (
	"slices"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

type flagTables struct {
	goals    [2]CellSet
	bearers  PieceSet // those that win by reaching their army's goal
	hasFlags bool
	// brinks holds the cells from which a bearer may reach the goal in one move, where that alone wins.
	brinks [2]CellSet
}

func (t *Tables) buildFlags() {
	flag := &t.def.Flag
	t.bearers = t.piecesIn([2]definition.Types{flag.Piece[rules.White].Set(), flag.Piece[rules.Black].Set()})
	for army := range t.goals {
		t.goals[army] = t.cellsOf(&flag.Region[army])
		t.hasFlags = t.hasFlags || !t.goals[army].isEmpty()
	}
	for piece := range t.EachPiece {
		for c := range t.squares {
			if army := ArmyOf(piece); t.bearers.has(piece) && flag.Count <= 1 && !flag.Move && t.outlet(piece, c).reaches(&t.goals[army]) {
				t.brinks[army].Add(c)
			}
		}
	}
}

// canArrive reports whether one of an army's bearers could win, if it were to move.
func (p *Position) canArrive(army rules.Army) bool {
	army &= 1
	for w, word := range p.brinks[army][:p.words] {
		for word &= p.sets[army][w]; word != 0; word &= word - 1 {
			if from := Lowest(w, word); p.bearers.has(p.at(from)) && p.canArriveFrom(from) {
				return true
			}
		}
	}
	return false
}

func (p *Position) canArriveFrom(from rules.Cell) bool {
	piece := p.at(from)
	o, army := p.outlet(piece, from), ArmyOf(piece)&1
	for w, ends := range p.goals[army][:p.words] {
		for ends &= o.steps[w]&p.sets[vacant][w] | o.prey[w]&p.sets[army^1][w]; ends != 0; ends &= ends - 1 {
			to := Lowest(w, ends)
			reaches := p.at(to) == empty && p.canStep(piece, from, to) || p.at(to) != empty && p.canCapture(p.link(from, to), piece, from, to)
			if reaches && !p.exposesKing(rules.NewMove(piece, from, to)) && (!p.def.Flag.Safe || !p.isAttacked(to, army.Other())) {
				return true
			}
		}
	}
	return false
}

// arrivals counts an army's bearers in its goal, and those of them that are attacked if flagPieceSafe asks.
func (p *Position) arrivals(army rules.Army) (arrived, attacked int) {
	for w, word := range p.goals[army&1][:p.words] {
		for word &= p.sets[army&1][w]; word != 0; word &= word - 1 {
			if c := Lowest(w, word); p.bearers.has(p.at(c)) {
				arrived++
				attacked += boolean.Int(p.def.Flag.Safe && p.isAttacked(c, army.Other()))
			}
		}
	}
	return arrived, attacked
}

// hasArrived reports whether an army has the pieces in its goal that it needs there. They must be safe only
// if it has none to spare, and with flagMove only until the other side has had its move.
func (p *Position) hasArrived(army rules.Army) bool {
	flag := &p.def.Flag
	arrived, attacked := p.arrivals(army)
	switch {
	case p.def.Former.FlagRace:
		arrived -= attacked
	case attacked > 0 && arrived == flag.Count && (!flag.Move || army != p.Board().turn):
		return false
	}
	return arrived > 0 && (arrived >= flag.Count || flag.BlockedWin && p.goals[army&1].and(&p.sets[vacant]) == CellSet{})
}

// flagRace returns the mover's verdict if the race is over. With flagMove the other side has one more move: to
// take the piece, or in a race of kings to draw level, which only Black may, having started second.
func (p *Position) flagRace() (verdict rules.Verdict, over bool) {
	if !p.hasFlags {
		return rules.Draw, false
	}
	flag, us := &p.def.Flag, p.Board().turn
	theirs := p.hasArrived(us.Other())
	if p.def.Former.FlagRace {
		return p.formerFlagRace(theirs)
	}
	switch {
	case !flag.Move && !flag.Safe:
		return rules.Loss, theirs
	case !p.hasArrived(us) && flag.Move && flag.Piece[us] == definition.King:
		return rules.Loss, theirs && (us == rules.White || p.isKingAttacked(us) || !p.kingCanArrive())
	case !p.hasArrived(us):
		return rules.Loss, theirs && flag.Safe
	case theirs && (!flag.Move || us == rules.White && flag.Piece[rules.Black] == definition.King):
		return rules.Draw, true
	}
	return rules.Win, true
}

// formerFlagRace is flagRace in the first edition.
func (p *Position) formerFlagRace(theirs bool) (verdict rules.Verdict, over bool) {
	flag, us := &p.def.Flag, p.Board().turn
	switch {
	case !flag.Move:
		return rules.Loss, theirs
	case !p.hasArrived(us):
		return rules.Loss, theirs && (us == rules.White || flag.Piece[us] == definition.King && !p.kingCanArrive())
	case theirs && us == rules.White:
		return rules.Draw, true
	}
	return rules.Win, true
}

// kingCanArrive reports whether Black's king has a move to its goal.
func (p *Position) kingCanArrive() bool {
	stages := rules.NoisyMoves | rules.QuietMoves | pushes
	if !p.def.Former.FlagRace && p.mustCapture() {
		stages = rules.NoisyMoves
	}
	return slices.ContainsFunc(p.room()[:p.generate(stages, p.room())], func(m rules.Move) bool {
		return m.Piece() == p.kings[rules.Black] && p.goals[rules.Black].Has(m.To())
	})
}
