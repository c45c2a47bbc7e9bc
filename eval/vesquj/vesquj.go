// Package vesquj evaluates veSQuj. The President cannot run, so beside material the game turns on
// how many safe partners it has to swap with. It serves the
// oddboard binary.
package vesquj

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
	game "oddboard/engine/vesquj"
	"oddboard/eval/taper"
)

// Evaluator follows one position.
type Evaluator struct {
	pos      *game.Position
	composed bool // an army has more officers of some kind than it starts with
}

// New returns an evaluator for the position.
func New(pos *game.Position) *Evaluator {
	return &Evaluator{pos: pos, composed: extras(pos.Board(), rules.White)+extras(pos.Board(), rules.Black) != 0}
}

// Evaluate implements rules.Evaluator.
func (e *Evaluator) Evaluate() int {
	b := e.pos.Board()
	whiteScore, white := survey(b, rules.White)
	blackScore, black := survey(b, rules.Black)
	score := whiteScore - blackScore + white.safety(black) - black.safety(white)
	if e.composed {
		score += extras(b, rules.White) - extras(b, rules.Black)
	}
	value := score.Blend((white.officers | black.officers).Count(), fullPhase)
	return value*(1-2*int(b.Turn())) + tempo
}

// side is one army's view of the board.
type side struct {
	officers      bitboard.Board
	sergeantReach bitboard.Board
	reach         bitboard.Board // all the cells it attacks
}

// survey scores the army's pieces, and finds what they attack. Promotion only replaces what was
// lost, so there are at most five officers, and a missing one stands Nowhere: no branches.
func survey(b *game.Board, us rules.Army) (taper.Score, side) {
	const row = 1 << game.Side
	sergeants, ranks := b.Pieces(us, game.Sergeant), &sergeantRanks[us&1]
	score := ranks[0][sergeants%row] + ranks[1][sergeants>>6%row] + ranks[2][sergeants>>12%row] +
		ranks[3][sergeants>>18%row] + ranks[4][sergeants>>24%row] + ranks[5][sergeants>>30%row]

	brigadiers := b.Pieces(us, game.Brigadier)
	first, second := brigadiers.FirstOrNowhere(), brigadiers.Rest().FirstOrNowhere()
	captain := b.Pieces(us, game.Captain).FirstOrNowhere()
	wing := b.Pieces(us, game.WingCommander).FirstOrNowhere()
	marshal := b.Pieces(us, game.Marshal).FirstOrNowhere()
	places := &placement[us&1]
	score += places[game.Brigadier][first] + places[game.Brigadier][second] + places[game.Captain][captain] +
		places[game.WingCommander][wing] + places[game.Marshal][marshal]

	sergeantReach := game.SergeantAttacks(us, sergeants)
	return score, side{
		officers:      b.Army(us) &^ (sergeants | b.Pieces(us, game.President)),
		sergeantReach: sergeantReach,
		reach: sergeantReach | game.BrigadierAttacks(first) | game.BrigadierAttacks(second) | game.CaptainAttacks(captain) |
			game.WingAttacks(us, wing, b.Occupied()) | game.MarshalAttacks(marshal, b.Occupied()),
	}
}

// extras scores the officers that survey has no room for. Only a composed position has any.
func extras(b *game.Board, us rules.Army) (score taper.Score) {
	for kind := game.Captain; kind <= game.Marshal; kind++ {
		score += material[kind].Times(max(b.Pieces(us, kind).Count()-kind.AtStart(), 0))
	}
	return score
}

// safety scores the army's room to move, and the threats to it and its President.
func (s side) safety(enemy side) taper.Score {
	partners := min(uint((s.officers &^ enemy.reach).Count()), uint(len(exposure)-1))
	threatened := s.officers & (enemy.sergeantReach | enemy.reach&^s.reach)
	return exposure[partners] + threat.Times(threatened.Count()) + control.Times((s.reach &^ enemy.sergeantReach).Count())
}
