// Package chess evaluates orthodox chess. It serves the oddboard binary.
package chess

import (
	"oddboard/engine/bitboard"
	game "oddboard/engine/chess"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
)

// evaluator follows one position.
type evaluator struct {
	pos        *game.Position
	weights    *weights
	structures [1 << structureBits]structure
}

// side is one army's view of the board.
type side struct {
	king       rules.Cell
	pawnReach  bitboard.Board
	reach      bitboard.Board // all the cells it attacks
	kindReach  [game.King]bitboard.Board
	zoneDanger int // from its attacks around the enemy King
}

// Evaluate implements rules.Evaluator.
func (e *evaluator) Evaluate() int {
	b, w := e.pos.Board(), e.weights
	pawns := e.structure(b)
	white := side{king: rules.Cell(pawns.kings[rules.White]), pawnReach: game.PawnAttacks(rules.White, pawns.pawns[rules.White])}
	black := side{king: rules.Cell(pawns.kings[rules.Black]), pawnReach: game.PawnAttacks(rules.Black, pawns.pawns[rules.Black])}
	score := pawns.score + white.survey(w, b, rules.White, &black) - black.survey(w, b, rules.Black, &white)
	score += white.safety(w, b, rules.White, &black) - black.safety(w, b, rules.Black, &white)
	score += w.freePassers(b, rules.White, pawns.passers, &black) - w.freePassers(b, rules.Black, pawns.passers, &white)

	phase := phaseOf(b, b.Occupied())
	value := score.Blend(phase, fullPhase)
	if phase <= endgamePhase {
		value = judgeEndgame(b, value)
	}
	// An edge that is not being turned into anything fades toward the fifty-move draw.
	value = value * (256 - min(b.Quiet(), 100)) / 256
	if b.Turn() == rules.Black {
		value = -value
	}
	return value + w.tempo
}

func phaseOf(b *game.Board, among bitboard.Board) int {
	return (among & (b.Both(game.Knight) | b.Both(game.Bishop))).Count() +
		2*(among&b.Both(game.Rook)).Count() + 4*(among&b.Both(game.Queen)).Count()
}

// survey scores the army's pieces, and fills in what they attack.
func (s *side) survey(w *weights, b *game.Board, us rules.Army, enemy *side) (score taper.Score) {
	pawns, queens, rooks, bishops := b.Pieces(us, game.Pawn), b.Pieces(us, game.Queen), b.Pieces(us, game.Rook), b.Pieces(us, game.Bishop)
	useful := ^(pawns | bitboard.Of(s.king) | enemy.pawnReach)
	zone := game.KingAttacks(enemy.king) &^ enemy.pawnReach
	places := &w.placement[us&1]
	piece := func(kind game.Kind, from rules.Cell, attacks bitboard.Board) {
		score += places[kind][from] + w.mobility[kind].Times((attacks&useful).Count()-usualMobility[kind])
		s.kindReach[kind] |= attacks
		s.zoneDanger += w.zoneAttack[kind] * (attacks & zone).Count()
	}

	// Sliders see through the friends that move the same way.
	occupied := b.Occupied()
	for rest := b.Pieces(us, game.Knight); rest != 0; rest = rest.Rest() {
		piece(game.Knight, rest.First(), game.KnightAttacks(rest.First()))
	}
	for rest := bishops; rest != 0; rest = rest.Rest() {
		piece(game.Bishop, rest.First(), game.BishopAttacks(rest.First(), occupied^queens))
	}
	for rest := rooks; rest != 0; rest = rest.Rest() {
		piece(game.Rook, rest.First(), game.RookAttacks(rest.First(), occupied^queens^rooks))
	}
	for rest := queens; rest != 0; rest = rest.Rest() {
		piece(game.Queen, rest.First(), game.BishopAttacks(rest.First(), occupied)|game.RookAttacks(rest.First(), occupied))
	}
	s.reach = s.pawnReach | game.KingAttacks(s.king) |
		s.kindReach[game.Knight] | s.kindReach[game.Bishop] | s.kindReach[game.Rook] | s.kindReach[game.Queen]

	if bishops.Several() {
		score += w.bishopPair
	}
	unblocked, enemyFiles := rooks&^files(pawns), files(b.Pieces(us.Other(), game.Pawn))
	score += w.openFile.Times((unblocked &^ enemyFiles).Count()) + w.halfOpen.Times((unblocked & enemyFiles).Count())
	outposts := s.pawnReach & outpostRanks[us&1] &^ (enemy.pawnReach | ahead(us.Other(), enemy.pawnReach))
	return score + w.outpost.Times((outposts & b.Pieces(us, game.Knight)).Count())
}

// outpostRanks holds each army's fourth to sixth ranks.
var outpostRanks = [2]bitboard.Board{0xffffff << 24, 0xffffff << 16}

// safety scores the threats to the army's pieces and to its King.
func (s *side) safety(w *weights, b *game.Board, us rules.Army, enemy *side) taper.Score {
	own, them := b.Army(us), us.Other()
	pieces := own &^ (b.Both(game.Pawn) | b.Both(game.King))
	majors := own & (b.Both(game.Rook) | b.Both(game.Queen))
	score := w.attackedByPawn.Times((pieces & enemy.pawnReach).Count()) +
		w.attackedByMinor.Times((majors & (enemy.kindReach[game.Knight] | enemy.kindReach[game.Bishop])).Count()) +
		w.hanging.Times((own &^ b.Both(game.King) & enemy.reach &^ s.reach).Count())
	if b.Pieces(them, game.Queen) == 0 {
		return score + taper.Of(-enemy.zoneDanger/2, 0)
	}

	safe := ^(s.reach | b.Army(them))
	diagonal, straight := game.BishopAttacks(s.king, b.Occupied())&safe, game.RookAttacks(s.king, b.Occupied())&safe
	danger := enemy.zoneDanger
	check := func(kind game.Kind, from bitboard.Board) {
		if enemy.kindReach[kind]&from != 0 {
			danger += w.safeCheck[kind]
		}
	}
	check(game.Knight, game.KnightAttacks(s.king)&safe)
	check(game.Bishop, diagonal)
	check(game.Rook, straight)
	check(game.Queen, diagonal|straight)
	return score + taper.Of(-min(danger*danger/20+danger/2, 700), -danger/2)
}

// freePassers scores the passed pawns whose next step is empty and safe.
func (w *weights) freePassers(b *game.Board, us rules.Army, passers bitboard.Board, enemy *side) (score taper.Score) {
	stops := game.Advance(us, passers&b.Army(us)) &^ (b.Occupied() | enemy.reach)
	for ; stops != 0; stops = stops.Rest() {
		score += w.freePath.Times(passerWeight[(rankFor(us, stops.First())-1)&7])
	}
	return score
}
