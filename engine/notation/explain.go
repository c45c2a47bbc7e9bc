package notation

import (
	"cmp"
	"fmt"

	"oddboard/engine/rules"
)

const gameOver = "the game is over"

// Explainer is a Position that can name a rule of its own which forbids a move.
type Explainer interface {
	// Explain returns why a move with the Letter, From, To and Drop of d is illegal, or "".
	// For a castling, d has only the Name.
	Explain(d rules.Description) string
}

// Obstructed is a Position that can tell what keeps a piece from a square. Unlike a rule, that is no sign that the move was meant.
type Obstructed interface {
	// Obstacle returns a clause about the piece, or "" if it has no such move at all.
	Obstacle(from, to rules.Square) string
}

// blame tells what keeps a piece from a square, or is "".
func (r *reader) blame(letter string, from, to rules.Square) string {
	if obstructed, ok := r.position.(Obstructed); ok {
		if obstacle := obstructed.Obstacle(from, to); obstacle != "" {
			return fmt.Sprintf("the %s on %s cannot move to %s: %s", r.guide().Piece(letter).Name, from, to, obstacle)
		}
	}
	return ""
}

func (r *reader) explain(d rules.Description) string {
	if explainer, ok := r.position.(Explainer); ok {
		return explainer.Explain(d)
	}
	return ""
}

func (r *reader) whyNoCastling(name string) string {
	if _, canCastle := r.position.(Castler); !canCastle {
		return "this game has no castling"
	}
	return cmp.Or(r.explain(rules.Description{Name: name}), "castling is not possible")
}

// whyNot names the cause when no legal move fits the pattern.
func (r *reader) whyNot(p pattern) string {
	state := r.position.State()
	mover := r.variant.Seats[state.Turn].Name
	var rule, cause string
	switch {
	case len(r.legal) == 0:
		return gameOver
	case !onBoard(r.variant, p.to) || p.hasOrigin() && !onBoard(r.variant, p.from):
		return "it leaves the board"
	case p.drop && !r.variant.HasDrops:
		return "this game has no drops"
	case p.to.Rank == unstated:
		cause = fmt.Sprintf("no %s of %s's can capture from the %s-file to the %s-file", p.letter, mover, fileName(p.from), fileName(p.to))
	case p.drop:
		rule = r.explain(rules.Description{Letter: p.letter, To: p.to, Drop: true})
		cause = fmt.Sprintf("%s cannot drop a %s on %s", mover, p.letter, p.to)
	case p.hasOrigin():
		piece, found := r.position.PieceAt(p.from)
		switch {
		case !found:
			return fmt.Sprintf("there is no piece on %s", p.from)
		case piece.Army != state.Turn:
			return fmt.Sprintf("it is %s's turn, and the piece on %s is not %[1]s's", mover, p.from)
		case p.lettered && p.letter != piece.Letter:
			return fmt.Sprintf("the piece on %s is %s, not %s", p.from, piece.Letter, p.letter)
		}
		if rule = r.explain(rules.Description{Letter: piece.Letter, From: p.from, To: p.to}); rule == "" {
			rule = r.blame(piece.Letter, p.from, p.to)
		}
		cause = fmt.Sprintf("the %s on %s cannot move to %s", r.guide().Piece(piece.Letter).Name, p.from, p.to)
	default:
		if scenic, ok := r.position.(rules.Scenic); ok {
			rule = scenic.Scene().Duty
		}
		rule = cmp.Or(rule, r.ruleAgainst(p), r.firstCause(p, func(from rules.Square) string { return r.blame(p.letter, from, p.to) }))
		cause = fmt.Sprintf("no %s of %s's can move to %s", p.letter, mover, p.to)
	}
	if state.Is(rules.InCheck) && len(r.variant.Seats) == 2 {
		cause += " while " + mover + " is in check"
	}
	return cmp.Or(rule, cause)
}

// ruleAgainst returns a rule that stops one of the pieces which a move in SAN could mean, or "".
func (r *reader) ruleAgainst(p pattern) string {
	return r.firstCause(p, func(from rules.Square) string {
		return r.explain(rules.Description{Letter: p.letter, From: from, To: p.to})
	})
}

// firstCause asks about each piece that a move in SAN could mean, until there is an answer.
func (r *reader) firstCause(p pattern, ask func(from rules.Square) string) string {
	mover := rules.Occupant{Army: r.position.State().Turn, Letter: p.letter}
	for i := range r.variant.Files * r.variant.Ranks {
		from := rules.Square{File: i % r.variant.Files, Rank: i / r.variant.Files}
		// No pawn comes from further off than a double step.
		tooFar := p.letter == r.variant.PawnLetter && max(distance(from.File, p.to.File), distance(from.Rank, p.to.Rank)) > 2
		if piece, found := r.position.PieceAt(from); !found || piece != mover || !covers(p.from, from) || tooFar {
			continue
		}
		if cause := ask(from); cause != "" {
			return cause
		}
	}
	return ""
}

// isThwarted reports whether the mover has a piece for the pattern, which a rule keeps from the move.
func (r *reader) isThwarted(p pattern) bool {
	return !p.drop && p.to.Rank != unstated && onBoard(r.variant, p.to) && r.ruleAgainst(p) != ""
}
