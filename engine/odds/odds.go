// Package odds is the one model of what a score means. A reported score is a lead, each 100 of which
// triples a player's odds: +100 expects 75% against one rival, and 0 is an even share against any number.
// An evaluation's Model turns the search's own units into that. It serves the oddboard binary.
package odds

import (
	"math"
	"slices"

	"oddboard/engine/search"
)

// Tripling is the lead that triples the odds, and MaxLead the highest short of a proved win.
const (
	Tripling = 100
	MaxLead  = 30 * Tripling
)

// PerLogit is the lead that multiplies the odds by e.
var PerLogit = Tripling / math.Log(3)

// Share returns the part of the win that a player expects against so many rivals, given its lead in logits.
func Share(logits float64, rivals int) float64 { return 1 / (1 + float64(rivals)*math.Exp(-logits)) }

// LeadFor returns the lead with which a player expects a share.
func LeadFor(share float64, rivals int) float64 {
	return within(PerLogit*math.Log(float64(rivals)*share/(1-share)), MaxLead)
}

func within(x, limit float64) float64 { return max(-limit, min(x, limit)) }

// The terms of a Model. Those before Draw give the lead, and are logarithms, so whatever their values
// a higher score is a greater lead. The rest add up to the logit of how often a game that is still open is drawn.
const (
	Unit             = iota // how many of the search's units make one of the lead's, at a lead of Tripling
	UnitByLosses            // added in proportion to the pieces that have left the board
	UnitByCrowd             // added among several rivals
	Power                   // to which the score is raised
	UnitByEnterprise        // added among several rivals who all seek a fight

	Draw
	DrawByLosses // against one rival; a crowd is as likely to draw early as late
	DrawByCrowd
	DrawByEnterprise // among several rivals who all seek a fight
	DrawByLead

	Terms
)

// MaxTerm bounds the terms, either way.
const MaxTerm = 20

// Model is fitted to the games of one evaluation. The zero Model reports scores as they are.
type Model [Terms]float32

// WithScale returns the model for scores of which so many make a logit, in any position.
func (m Model) WithScale(scale int) Model {
	clear(m[:Draw])
	m[Unit] = float32(math.Log(float64(scale) / PerLogit))
	return m
}

func (m *Model) term(t int) float64 { return float64(m[t]) }

func (m *Model) unit(s *Situation) float64 {
	return math.Exp(m.term(Unit) + m.term(UnitByLosses)*s.losses + m.term(UnitByCrowd)*s.crowd() + m.term(UnitByEnterprise)*s.brawl())
}

func (m *Model) curve(s *Situation, score int) float64 {
	size := math.Pow(math.Abs(float64(score))/(Tripling*m.unit(s)), math.Exp(m.term(Power)))
	return math.Copysign(min(Tripling*size, MaxLead), float64(score))
}

// Restate returns the centipawns that one score of the search's makes in another situation.
func (m *Model) Restate(from, to *Situation, centipawns int) int {
	factor := math.Pow(m.unit(from)/m.unit(to), math.Exp(m.term(Power)))
	return int(math.Round(within(float64(centipawns)*factor, MaxLead)))
}

// Margin returns a small difference between two leads in the search's units.
func (m *Model) Margin(s *Situation, lead int) int {
	return int(math.Round(min(float64(lead)*m.unit(s), search.MaxEval/2)))
}

// Decided returns about the score of the search's from which a game is as good as won.
func (m *Model) Decided() int { return m.Margin(&Situation{}, MaxLead) }

// Scale returns about the score of the search's that makes a logit.
func (m *Model) Scale() int { return max(m.Margin(&Situation{}, int(PerLogit)), 1) }

// Centipawns returns the score to report for one of the search's that is no proved mate.
func (m *Model) Centipawns(s *Situation, score int) int { return int(math.Round(m.Lead(s, score))) }

// Lead is Centipawns before rounding.
func (m *Model) Lead(s *Situation, score int) float64 {
	if max(score, -score) >= search.PerpetualWin {
		return s.allow(math.Copysign(MaxLead, float64(score)))
	}
	return s.allow(m.curve(s, score))
}

// rivalStrengths returns, by player, numbers in proportion to the rivals' shares.
func (m *Model) rivalStrengths(s *Situation) (strengths ByPlayer, total float64) {
	for i, p := range s.players {
		if p.left && i != s.Actor {
			strengths[i] = math.Exp(m.curve(s, p.standing) / PerLogit)
			total += strengths[i]
		}
	}
	return strengths, total
}

// Shares returns the part of the win that each player expects, given the actor's lead. That is infinite for a proved mate.
func (m *Model) Shares(s *Situation, lead float64) ByPlayer {
	shares, total := m.rivalStrengths(s)
	own := Share(lead/PerLogit, s.rivals)
	for i := range shares {
		shares[i] *= (1 - own) / total
	}
	shares[s.Actor] = own
	return shares
}

// Results divides the shares into each player's chance of winning alone, and the chance of a draw.
func (m *Model) Results(s *Situation, shares ByPlayer) (wins ByPlayer, draw float64) {
	// A draw gives no player more than it gives another, so what the leader has beyond the runner-up is won.
	ranked := shares
	slices.Sort(ranked[:])
	first, second := ranked[len(ranked)-1], ranked[len(ranked)-2]
	drawn := m.drawRate(s, first-second)
	for i, share := range shares {
		wins[i] = share - drawn*min(share, second)
		if s.players[i].cannotWin && second > 0 {
			wins[i] = 0
		}
		draw += share - wins[i]
	}
	return wins, draw
}

func (m *Model) drawRate(s *Situation, gap float64) float64 {
	switch {
	case s.drawless:
		return 0
	case slices.ContainsFunc(s.players[:], func(p player) bool { return p.cannotWin }):
		return 1
	}
	logit := m.term(Draw) + m.term(DrawByLosses)*s.losses*(1-s.crowd()) + m.term(DrawByCrowd)*s.crowd() + m.term(DrawByEnterprise)*s.brawl() + m.term(DrawByLead)*gap
	return Share(logit, 1)
}
