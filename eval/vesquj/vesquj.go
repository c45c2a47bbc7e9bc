// Package vesquj evaluates veSQuj. The President cannot run, so beside material the game turns on
// how many safe partners it has to swap with, and on the checks that use them up. It serves the
// oddboard binary.
package vesquj

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
	game "oddboard/engine/vesquj"
	"oddboard/eval/taper"
)

// Evaluator follows one position.
type Evaluator struct{ pos *game.Position }

// New returns an evaluator for the position.
func New(pos *game.Position) *Evaluator { return &Evaluator{pos} }

// side is one army's view of the board.
type side struct {
	officers      bitboard.Board
	sergeantReach bitboard.Board
	reach         bitboard.Board // all the cells it attacks
	checks        bitboard.Board // where its pieces can go to give check
}

// Evaluate implements rules.Evaluator.
func (e *Evaluator) Evaluate() int {
	b := e.pos.Board()
	var white, black side
	white.sergeantReach = game.SergeantAttacks(rules.White, b.Pieces(rules.White, game.Sergeant))
	black.sergeantReach = game.SergeantAttacks(rules.Black, b.Pieces(rules.Black, game.Sergeant))
	score := white.survey(b, rules.White, &black) - black.survey(b, rules.Black, &white)
	score += white.safety(b, rules.White, &black) - black.safety(b, rules.Black, &white)
	value := score.Blend((white.officers | black.officers).Count(), fullPhase)
	if b.Turn() == rules.Black {
		value = -value
	}
	return value + tempo
}

// survey scores the army's pieces, and fills in what they attack.
func (s *side) survey(b *game.Board, us rules.Army, enemy *side) (score taper.Score) {
	own, occupied, sergeants := b.Army(us), b.Occupied(), b.Pieces(us, game.Sergeant)
	target := b.Pieces(us.Other(), game.President)
	president, useful := target.First(), ^(own | enemy.sergeantReach)
	reach, checks := s.sergeantReach, s.sergeantReach&game.SergeantAttacks(us.Other(), target)

	for rest := sergeants; rest != 0; rest = rest.Rest() {
		score += sergeantValue[us&1][rest.First()]
	}
	score += guardedSergeant.Times((sergeants & s.sergeantReach).Count())

	officer := func(kind game.Kind, attacks, checksFrom bitboard.Board) {
		score += material[kind] + mobility[kind].Times((attacks & useful).Count())
		reach |= attacks
		checks |= attacks & checksFrom
	}
	for rest := b.Pieces(us, game.Captain); rest != 0; rest = rest.Rest() {
		officer(game.Captain, game.CaptainAttacks(rest.First()), game.CaptainAttacks(president))
	}
	for rest := b.Pieces(us, game.Brigadier); rest != 0; rest = rest.Rest() {
		officer(game.Brigadier, game.BrigadierAttacks(rest.First()), game.BrigadierAttacks(president))
	}
	for rest := b.Pieces(us, game.WingCommander); rest != 0; rest = rest.Rest() {
		officer(game.WingCommander, game.WingAttacks(us, rest.First(), occupied), game.WingOrigins(us, president, occupied))
	}
	for rest := b.Pieces(us, game.Marshal); rest != 0; rest = rest.Rest() {
		officer(game.Marshal, game.MarshalAttacks(rest.First(), occupied), game.MarshalAttacks(president, occupied))
	}
	s.officers = own &^ (sergeants | b.Pieces(us, game.President))
	s.reach, s.checks = reach, checks&^own
	return score
}

// safety scores the threats to the army's pieces and to its President.
func (s *side) safety(b *game.Board, us rules.Army, enemy *side) taper.Score {
	partners := min((s.officers &^ enemy.reach).Count(), len(exposure)-1)
	safeChecks := min((enemy.checks &^ s.reach).Count(), 3)
	return exposure[partners] + checkable[partners].Times(safeChecks) +
		attackedBySergeant.Times((s.officers & enemy.sergeantReach).Count()) +
		hanging.Times((b.Army(us) & enemy.reach &^ s.reach).Count())
}

var sergeantValue = func() (values [2][64]taper.Score) {
	for c := range game.Cells {
		rank := c / game.Side
		values[rules.White][c] = material[game.Sergeant] + advance[rank]
		values[rules.Black][c] = material[game.Sergeant] + advance[game.Side-1-rank]
	}
	return values
}()
