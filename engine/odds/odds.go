// Package odds turns a score into the chance of each result. The model is a multinomial logit: each
// player's win, and the draw, is as likely as the exponential of a weighted sum of its features.
// It serves the oddboard binary.
package odds

import (
	"math"
	"slices"

	"oddboard/engine/rules"
)

// The features. A player's win has the first two, and the draw the rest.
const (
	Finding  = iota // in pawns: what the search has found, for the player to act or against the others
	Standing        // in pawns: the static score, which only a melee needs
	Draw            // always one
	Pieces          // how full the board is, as a part of the start
	Crowd           // the players left beyond two
	Features
)

// Vector holds a number for each feature. As weights, it is a game's model.
type Vector [Features]float64

// Situation is what the chances depend on, besides the score.
type Situation struct {
	Actor     int       // the player whose score is known
	left      []bool    // by player: still in the game
	standings []float64 // by player
	rivals    int
	pieces    float64
}

// Observe describes a position in which an army is to act. The evaluator is the position's own.
func Observe(v *rules.Variant, pos rules.Position, evaluator rules.Evaluator, army rules.Army) Situation {
	s := Situation{Actor: v.Seats[army].Player, left: make([]bool, v.Players()), standings: make([]float64, v.Players())}
	s.pieces = float64(countPieces(v, pos)) / float64(max(countPieces(v, v.Start()), 1))
	melee, isMelee := pos.(rules.Melee)
	for i, seat := range v.Seats {
		if isMelee && !melee.Survey().Living.Has(rules.Army(i)) || s.left[seat.Player] {
			continue
		}
		s.left[seat.Player] = true
		if seat.Player != s.Actor {
			s.rivals++
		}
		if isMelee {
			s.standings[seat.Player] = pawns(evaluator.(rules.MeleeEvaluator).EvaluateFor(rules.Army(i)))
		}
	}
	return s
}

func countPieces(v *rules.Variant, pos rules.Position) (count int) {
	for rank := range v.Ranks {
		for file := range v.Files {
			if _, stands := pos.PieceAt(rules.Square{File: file, Rank: rank}); stands {
				count++
			}
		}
	}
	return count
}

func pawns(centipawns int) float64 { return float64(centipawns) / 100 }

// Results returns the features of each player's win, and last of the draw. A fallen player has nil.
func (s Situation) Results(centipawns int) []*Vector {
	results := make([]*Vector, len(s.left), len(s.left)+1)
	finding := pawns(centipawns) - s.standings[s.Actor]
	for player, left := range s.left {
		switch {
		case left && player == s.Actor:
			results[player] = &Vector{Finding: finding, Standing: s.standings[player]}
		case left:
			results[player] = &Vector{Finding: -finding / float64(s.rivals), Standing: s.standings[player]}
		}
	}
	return append(results, &Vector{Draw: 1, Pieces: s.pieces, Crowd: float64(s.rivals - 1)})
}

// AfterMate is Results for a proved win or loss of the actor's.
func (s Situation) AfterMate(wins bool) []*Vector {
	results := s.Results(int(100 * s.standings[s.Actor]))
	for i := range results {
		isActor, isDraw := i == s.Actor, i == len(s.left)
		if isActor != wins || isDraw && s.rivals <= 1 {
			results[i] = nil
		}
	}
	return results
}

// Chances returns that of each result, at least one of which is not nil. They add up to one.
func (weights Vector) Chances(results []*Vector) []float64 {
	chances := make([]float64, len(results))
	for i, features := range results {
		if features == nil {
			chances[i] = math.Inf(-1)
			continue
		}
		for f, value := range features {
			chances[i] += weights[f] * value
		}
	}
	highest, total := slices.Max(chances), 0.0
	for i, logit := range chances {
		chances[i] = math.Exp(logit - highest)
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}
