package chess

import (
	"oddboard/engine/bitboard"
	game "oddboard/engine/chess"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
)

// structure is the part of the evaluation that depends only on the pawns and Kings.
type structure struct {
	pawns   [2]bitboard.Board
	kings   [2]uint8
	passers bitboard.Board
	score   taper.Score // for White
}

const structureBits = 12

// structure returns the board's structure, which few moves change and so is mostly in the cache.
func (e *evaluator) structure(b *game.Board) *structure {
	pawns := [2]bitboard.Board{b.Pieces(rules.White, game.Pawn), b.Pieces(rules.Black, game.Pawn)}
	kings := [2]uint8{uint8(b.Pieces(rules.White, game.King).First()), uint8(b.Pieces(rules.Black, game.King).First())}
	mixed := uint64(pawns[0])*0x9e3779b97f4a7c15 ^ uint64(pawns[1]>>8)*0xbf58476d1ce4e5b9
	hash := (mixed ^ mixed>>32 ^ uint64(kings[0])<<8 ^ uint64(kings[1])) * 0x94d049bb133111eb
	s := &e.structures[hash>>(64-structureBits)]
	if s.pawns[0] != pawns[0] || s.pawns[1] != pawns[1] || s.kings != kings {
		*s = structure{pawns: pawns, kings: kings}
		s.score = s.survey(e.weights, rules.White) - s.survey(e.weights, rules.Black)
	}
	return s
}

func (s *structure) survey(w *weights, us rules.Army) taper.Score {
	them := us.Other()
	own, king, enemyKing := s.pawns[us], rules.Cell(s.kings[us]), rules.Cell(s.kings[them])
	barred := ahead(them, s.pawns[them])
	passers := own &^ (barred | game.Beside(barred) | ahead(them, own))
	s.passers |= passers

	score := w.placement[us][game.King][king] + taper.Of(w.shelterOf(us, king, own), 0) +
		w.doubled.Times((own & ahead(us, own)).Count()) +
		w.isolated.Times((own &^ game.Beside(files(own))).Count())
	linked := own & (game.PawnAttacks(us, own) | game.Beside(own))
	for rest := own; rest != 0; rest = rest.Rest() {
		c := rest.First()
		rank := rankFor(us, c)
		score += w.placement[us][game.Pawn][c]
		if linked.Has(c) {
			score += w.connected[rank]
		}
		if passers.Has(c) {
			stop := game.Advance(us, bitboard.Of(c)).First()
			race := w.ownKingFar.Times(distance(king, stop)) + w.enemyKingFar.Times(min(distance(enemyKing, stop), 5)-1)
			score += w.passed[rank] + race.Times(passerWeight[rank])
		}
	}
	return score
}

func (w *weights) shelterOf(us rules.Army, king rules.Cell, pawns bitboard.Board) (score int) {
	middle := max(1, min(int(king%game.Side), game.Side-2))
	for file := middle - 1; file <= middle+1; file++ {
		probe, gap := bitboard.Of(king-king%game.Side+rules.Cell(file)), 0
		for ; gap < len(w.shelter)-1 && probe&pawns == 0; gap++ {
			probe = game.Advance(us, probe)
		}
		score += w.shelter[gap]
	}
	return score
}

// ahead returns the cells in front of the given ones, as the army faces.
func ahead(army rules.Army, cells bitboard.Board) bitboard.Board {
	if army == rules.White {
		cells |= cells << 8
		cells |= cells << 16
		return (cells | cells<<32) << 8
	}
	cells |= cells >> 8
	cells |= cells >> 16
	return (cells | cells>>32) >> 8
}

// files returns the whole of each file that holds one of the cells.
func files(cells bitboard.Board) bitboard.Board {
	return (cells | ahead(rules.Black, cells)) & game.Rank1 * game.FileA
}

func rankFor(army rules.Army, c rules.Cell) int { return int(c/game.Side^7*rules.Cell(army)) & 7 }

// distance is in King's steps.
func distance(a, b rules.Cell) int {
	files, ranks := int(a%game.Side)-int(b%game.Side), int(a/game.Side)-int(b/game.Side)
	return max(files, -files, ranks, -ranks)
}
