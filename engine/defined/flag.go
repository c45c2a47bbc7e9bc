package defined

import (
	"slices"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

type flagTables struct {
	goals    [2]cellSet
	bearers  pieceSet // those that win by reaching their army's goal
	hasFlags bool
}

func (t *Tables) buildFlags() {
	flag := &t.def.Flag
	t.bearers = t.piecesIn([2]definition.Types{flag.Piece[rules.White].Set(), flag.Piece[rules.Black].Set()})
	for army := range t.goals {
		t.goals[army] = t.cellsOf(&flag.Region[army])
		t.hasFlags = t.hasFlags || !t.goals[army].isEmpty()
	}
}

// hasArrived reports whether an army has the pieces in its goal that it needs there.
func (p *Position) hasArrived(army rules.Army) bool {
	flag, goal := &p.def.Flag, &p.goals[army&1]
	arrived := 0
	for w, word := range goal[:p.words] {
		for word &= p.sets[army&1][w]; word != 0; word &= word - 1 {
			c := lowest(w, word)
			arrived += one(p.bearers.has(p.at(c)) && (!flag.Safe || !p.isAttacked(c, army.Other())))
		}
	}
	return arrived >= flag.Count || arrived > 0 && flag.BlockedWin && goal.and(&p.sets[vacant]) == cellSet{}
}

// flagRace returns the mover's verdict if the race is over. With flagMove Black, who started second,
// has a move in which to draw level.
func (p *Position) flagRace() (verdict rules.Verdict, over bool) {
	if !p.hasFlags {
		return rules.Draw, false
	}
	us := p.Board().turn
	theirs := p.hasArrived(us.Other())
	switch {
	case !p.def.Flag.Move:
		return rules.Loss, theirs
	case !p.hasArrived(us):
		return rules.Loss, theirs && (us == rules.White || !p.mayDrawLevel())
	case theirs && us == rules.White:
		return rules.Draw, true
	}
	return rules.Win, true
}

// mayDrawLevel reports whether Black's last move is worth making. Only a king's is known beforehand not to be.
func (p *Position) mayDrawLevel() bool {
	if p.def.Flag.Piece[rules.Black] != definition.King {
		return true
	}
	moves := p.room()[:p.generate(rules.NoisyMoves|rules.QuietMoves|pushes, p.room())]
	return slices.ContainsFunc(moves, func(m rules.Move) bool {
		return m.Piece() == p.kings[rules.Black] && p.goals[rules.Black].has(m.To())
	})
}
