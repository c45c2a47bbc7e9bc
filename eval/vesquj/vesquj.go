// Package vesquj evaluates veSQuj. The President cannot run, so beside material the game turns on
// how many safe partners it has to swap with. It serves the oddboard binary.
package vesquj

import (
	"oddboard/engine/bitboard"
	"oddboard/engine/rules"
	game "oddboard/engine/vesquj"
	"oddboard/eval/taper"
)

// evaluator follows one position.
type evaluator struct {
	pos      *game.Position
	weights  *weights
	composed bool // an army has more officers of some kind than it starts with
}

func (w *weights) newEvaluator(pos *game.Position) *evaluator {
	return &evaluator{pos: pos, weights: w, composed: w.extras(pos.Board(), rules.White)+w.extras(pos.Board(), rules.Black) != 0}
}

// Evaluate implements rules.Evaluator.
func (e *evaluator) Evaluate() int {
	b, w := e.pos.Board(), e.weights
	whiteScore, white := w.survey(b, rules.White)
	blackScore, black := w.survey(b, rules.Black)
	score := whiteScore - blackScore + w.safety(white, black) - w.safety(black, white)
	if e.composed {
		score += w.extras(b, rules.White) - w.extras(b, rules.Black)
	}
	value := (score.Times(1-2*int(b.Turn())) + w.tempo).Blend((white.officers | black.officers).Count(), fullPhase)
	return taper.Fade(value, b.Quiet())
}

// side is one army's view of the board.
type side struct {
	officers      bitboard.Board
	sergeantReach bitboard.Board
	reach         bitboard.Board // all the cells it attacks
}

// survey scores the army's pieces, and finds what they attack. Promotion only replaces what was
// lost, so there are at most five officers, and a missing one stands nowhere: no branches.
func (w *weights) survey(b *game.Board, us rules.Army) (taper.Score, side) {
	const row = 1 << game.Side
	sergeants, ranks := b.Pieces(us, game.Sergeant), &w.sergeantRanks[us&1]
	score := ranks[0][sergeants%row] + ranks[1][sergeants>>6%row] + ranks[2][sergeants>>12%row] +
		ranks[3][sergeants>>18%row] + ranks[4][sergeants>>24%row] + ranks[5][sergeants>>30%row]

	brigadiers := b.Pieces(us, game.Brigadier)
	first, second := brigadiers.FirstOrNowhere(), brigadiers.Rest().FirstOrNowhere()
	captain := b.Pieces(us, game.Captain).FirstOrNowhere()
	wing := b.Pieces(us, game.WingCommander).FirstOrNowhere()
	marshal := b.Pieces(us, game.Marshal).FirstOrNowhere()
	places := &w.placement[us&1]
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
func (w *weights) extras(b *game.Board, us rules.Army) (score taper.Score) {
	for kind := game.Captain; kind <= game.Marshal; kind++ {
		score += w.material[kind].Times(max(b.Pieces(us, kind).Count()-kind.AtStart(), 0))
	}
	return score
}

// safety scores the army's room to move, and the threats to it and its President.
func (w *weights) safety(s, enemy side) taper.Score {
	partners := min(uint((s.officers &^ enemy.reach).Count()), uint(len(w.exposure)-1))
	threatened := s.officers & (enemy.sergeantReach | enemy.reach&^s.reach)
	return w.exposure[partners] + w.threat.Times(threatened.Count()) + w.control.Times((s.reach &^ enemy.sergeantReach).Count())
}
