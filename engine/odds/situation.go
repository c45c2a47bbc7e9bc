package odds

import (
	"sync"

	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// ByPlayer holds a number for each player.
type ByPlayer [rules.MaxArmies]float64

// Situation is what the chances depend on, besides the score.
type Situation struct {
	Actor      int  // the player whose score is known
	Enterprise bool // the players seek a fight
	players    [rules.MaxArmies]player
	rivals     int
	losses     float64 // the part of the opening position's pieces that is off the board
	drawless   bool
}

type player struct {
	left      bool // still in the game
	cannotWin bool
	standing  int // the static score, which only a melee needs
}

// Observe describes a position in which an army is to act, and the game goes on.
func Observe(v *rules.Variant, pos rules.Position, newEvaluator func(rules.Position) rules.Evaluator, army rules.Army) *Situation {
	s := &Situation{Actor: v.Seats[army].Player}
	s.losses = max(0, 1-float64(PiecesOnBoard(v, pos))/float64(max(PiecesAtStart(v), 1)))
	if decisive, can := pos.(rules.Decisive); can {
		s.drawless = decisive.NeverDraws()
	}
	living := rules.White.Set() | rules.Black.Set()
	var judge rules.MeleeEvaluator
	if melee, isMelee := pos.(rules.Melee); isMelee {
		living, judge = melee.Survey().Living, newEvaluator(pos).(rules.MeleeEvaluator)
	}
	exhaustible, canRunOut := pos.(rules.Exhaustible)
	for ; living != 0; living &^= v.Side(living.First()) {
		army := living.First()
		p := player{left: true, cannotWin: canRunOut && !exhaustible.CanWin(army)}
		if judge != nil {
			p.standing = judge.EvaluateFor(army)
		}
		s.players[v.Seats[army].Player] = p
		if v.Seats[army].Player != s.Actor {
			s.rivals++
		}
	}
	return s
}

// Rivals returns the number of other players who are still in the game.
func (s *Situation) Rivals() int { return s.rivals }

// crowd is 1 among several rivals, and 0 against one.
func (s *Situation) crowd() float64 { return float64(min(max(s.rivals-1, 0), 1)) }

// brawl is 1 among several rivals who seek a fight.
func (s *Situation) brawl() float64 { return s.crowd() * float64(boolean.Int(s.Enterprise)) }

// allow keeps a lead within the rules: a player who cannot win is at best level.
func (s *Situation) allow(lead float64) float64 {
	rivalCanWin := false
	for i, p := range s.players {
		rivalCanWin = rivalCanWin || i != s.Actor && p.left && !p.cannotWin
	}
	if lead > 0 && s.players[s.Actor].cannotWin || lead < 0 && !rivalCanWin {
		return 0
	}
	return lead
}

// startCounts holds PiecesAtStart by *rules.Variant, since every search asks for it.
var startCounts sync.Map

// PiecesAtStart counts those on the board.
func PiecesAtStart(v *rules.Variant) int {
	count, known := startCounts.Load(v)
	if !known {
		count, _ = startCounts.LoadOrStore(v, PiecesOnBoard(v, v.Start()))
	}
	return count.(int)
}

// PiecesOnBoard leaves out those in the hands.
func PiecesOnBoard(v *rules.Variant, pos rules.Position) (count int) {
	for rank := range v.Ranks {
		for file := range v.Files {
			if _, stands := pos.PieceAt(rules.Square{File: file, Rank: rank}); stands {
				count++
			}
		}
	}
	return count
}
