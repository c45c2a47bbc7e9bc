package derived

import (
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
)

const (
	// A King is hunted once its army is so far behind, and the other has so many times its phase.
	winningLead = 300
	outnumbered = 4
	// What the hunt gives for each step. No game tells a tuner of that, since all such positions are won.
	cornering, closing = 20, 8
	// Without a pawn, it takes so much more in officers to mate.
	matingEdge = 400
)

// finisher knows what it takes to end a game.
type finisher struct {
	*weights
	pos *defined.Position
}

// fade shrinks a lead as the draw by the move count nears.
func (e *finisher) fade(lead int) int { return taper.Fade(lead, max(100-e.pos.State().PliesLeft(), 0)) }

// isEnding reports whether finish may have much to say.
func (e *finisher) isEnding(phases [2]int32) bool {
	return e.mates && max(phases[0], phases[1]) < 3*matingEdge || max(phases[0], phases[1]) > outnumbered*min(phases[0], phases[1])
}

// finish corrects the lead of the side to move for what it takes to win.
func (e *finisher) finish(lead int, phases [2]int32) int {
	leader, direction := e.pos.Board().Turn(), 1
	if lead < 0 {
		leader, direction = leader.Other(), -1
	}
	own, other := phases[leader&1], phases[leader&1^1]
	switch {
	case e.mates && own-other < matingEdge && own < 3*matingEdge && e.lacksPawns(leader):
		return lead / 4
	case direction*lead >= winningLead && own > outnumbered*other && e.checking && !e.losing:
		return lead + direction*e.hunt(leader)
	}
	return lead
}

func (e *finisher) lacksPawns(army rules.Army) bool {
	for c := range e.pos.Army(army).All {
		if e.roles[e.pos.At(c)%pieceSlots] == pawn {
			return false
		}
	}
	return true
}

// hunt is the mop-up evaluation. The hunter drives the enemy King to a corner and brings up its officers, since the
// mate lies beyond the horizon. Each part is small on average, so that starting the hunt is worth no sacrifice.
func (e *finisher) hunt(hunter rules.Army) int {
	span := e.files + e.ranks
	for prey := range e.pos.Army(hunter.Other()).All {
		if e.roles[e.pos.At(prey)%pieceSlots] != royal {
			continue
		}
		file, rank := e.square(prey)
		value := cornering * (span/4 - min(file, e.files-1-file) - min(rank, e.ranks-1-rank))
		for c := range e.pos.Army(hunter).All {
			if ownFile, ownRank := e.square(c); e.roles[e.pos.At(c)%pieceSlots] != pawn {
				value += closing * (span/2 - apart(ownFile, file) - apart(ownRank, rank))
			}
		}
		return value
	}
	return 0
}
