package rules

import "math/bits"

// Armies is a set of armies.
type Armies uint8

// MaxArmies is how many a set can hold.
const MaxArmies = 8

// Set returns the set of this army alone.
func (a Army) Set() Armies { return 1 << (a & 7) }

// Has reports whether the army is in the set.
func (s Armies) Has(a Army) bool { return s&a.Set() != 0 }

// First returns the lowest army of a set that is not empty.
func (s Armies) First() Army { return Army(bits.TrailingZeros8(uint8(s))) }

// Rest returns the set without its lowest army.
func (s Armies) Rest() Armies { return s & (s - 1) }

// Count returns the number of armies.
func (s Armies) Count() int { return bits.OnesCount8(uint8(s)) }

// Side returns all the armies of the player who moves the given one.
func (v *Variant) Side(army Army) (side Armies) {
	for other, seat := range v.Seats {
		if seat.Player == v.Seats[army].Player {
			side |= Army(other).Set()
		}
	}
	return side
}

// Voters returns an army for each other player still in the game, in the order in which their
// living armies follow the proposer.
func (v *Variant) Voters(proposer Army, living Armies) (voters []Army) {
	living &^= v.Side(proposer)
	for i := range v.Seats {
		if army := Army((int(proposer) + i) % len(v.Seats)); living.Has(army) {
			voters, living = append(voters, army), living&^v.Side(army)
		}
	}
	return voters
}

// Rivals returns one living army of each other player than an army's.
func (v *Variant) Rivals(army Army, living Armies) (rivals Armies) {
	for living &^= v.Side(army); living != 0; living &^= v.Side(living.First()) {
		rivals |= living.First().Set()
	}
	return rivals
}

// Survey is what State leaves out about a Melee.
type Survey struct {
	Living   Armies
	Attacked Armies // those whose King is attacked
	// Urgent says that the mover must act for a King: its own, or an ally's that the next army would mate.
	Urgent bool
	// Debated says that, given a choice, the mover must propose two moves for a vote.
	Debated bool
}

// Melee is a Position of more than two armies, which leave the board as their Kings fall. A King
// may be left attacked, so every position that is not Decided has a move. A move that decides the
// game leaves the turn with the winner.
type Melee interface {
	Position
	Judge
	// Survey tells of the armies and their Kings.
	Survey() Survey
	// Material returns the worth of an army's pieces but its King, in the units of Gain.
	Material(army Army) int
	// Victim returns the army from which a noisy move takes, if it does.
	Victim(m Move) (army Army, takes bool)
	// GenerateAgainst is Generate of NoisyMoves, without the plain captures from other than the victims.
	GenerateAgainst(victims Armies, list []Move) int
	// GenerateAnswers writes some of the moves of an Urgent position, every Safe one among them.
	GenerateAnswers(list []Move) int
	// Safe reports whether m leaves nothing Urgent undone and the mover's King unattacked.
	// Like the next two it guides the search, and may overlook what a rule set or a removal changes.
	Safe(m Move) bool
	// GenerateChecks writes the moves that open an attack, by any army, on a King of the victims.
	// It leaves out promotions, and takes every move of a piece that screens the King.
	GenerateChecks(victims Armies, list []Move) int
	// Retreat returns a quiet move that saves the mover's best piece from those that some armies
	// have just moved. It returns NoMove if they threaten none, or it finds no safe cell.
	Retreat(from Armies) Move
	// Screens reports whether the mover can uncover an attack that mates one of the victims before it moves.
	Screens(victims Armies) bool
}

// MeleeEvaluator is the Evaluator of a Melee.
type MeleeEvaluator interface {
	Evaluator
	// EvaluateFor returns how far an army's player, who is still in the game, stands above its
	// living rivals. Only a Tactician's depends on whose turn it is.
	EvaluateFor(army Army) int
}

// Tactician is a MeleeEvaluator that, among three or more players, can judge a position that is not quiet, and its moves.
type Tactician interface {
	MeleeEvaluator
	// EvaluateAll sets the score of each of some armies, as EvaluateFor would give it.
	EvaluateAll(armies Armies, scores *[MaxArmies]int)
	// RateMoves appends the logit with which each move is expected to be the best, in hundredths.
	RateMoves(moves []Move, logits []int) []int
}

// Besieger is a MeleeEvaluator that can guide the hunt of a hopeless army. That is no part of its own scores, nor of the
// search's: a network that learnt from those would come to count it twice, and again in each generation.
type Besieger interface {
	// Besiege lowers the scores of those of some armies that are nearing defeat, and reports whether there is one.
	Besiege(armies Armies, scores *[MaxArmies]int) bool
}
