package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/fen"
	"oddboard/engine/notation"
	"oddboard/engine/rules"
)

// Move is a move in coordinate notation, such as "c2c3" or "c5c6m". In a Conference a proposal,
// "f4f5,g4g5", is a Move too, and so is each vote, written as the move voted for.
type Move string

// What a Game tells of its board and its end.
type (
	// Square is a File and a Rank, counted from zero at a1.
	Square = rules.Square
	// Occupant is a piece: its Army and its Letter.
	Occupant = rules.Occupant
	// Description tells what a move does: which piece goes where, and what it takes or becomes.
	Description = rules.Description
	// Outcome is a Reason and each army's place; its zero value is a game that is not Over.
	Outcome = rules.Outcome
)

// The errors of a Game wrap these, after which they name the cause.
var (
	ErrBadFEN             = fen.ErrSyntax
	ErrImpossiblePosition = fen.ErrImpossible
	ErrUnreadableMove     = notation.ErrUnreadable
	ErrIllegalMove        = notation.ErrIllegal
	ErrAmbiguousMove      = notation.ErrAmbiguous
	ErrNothingToUndo      = errors.New("no move to take back")
)

// Game is a position with the moves that led to it. It is not safe for concurrent use.
type Game struct {
	variant  *rules.Variant
	start    rules.Position // never moved on
	position rules.Position
	trail    rules.Trail
	played   []act
	room     []rules.Move
	// lastRead is of the current position, or else zero. A move is often read, written and played in turn.
	lastRead act
}

// act is what one Move does.
type act struct {
	text   Move
	named  [2]rules.Move // the board moves in the text: one, or the two of a proposal
	made   rules.Move    // on the board; NoMove until a vote is complete
	ballot ballot        // as it stands afterwards
	fence  int32         // of the trail before a pass

	departure *departure // nil unless a player leaves
}

// NewGame returns a game at its opening position.
func NewGame(v Variant) *Game {
	g, err := NewGameFromFEN(v, v.StartFEN())
	if err != nil {
		panic(err) // every opening position is tested
	}
	return g
}

// NewGameFromFEN returns a game that starts from a FEN or EPD line. If its castling rights fit
// only the variant's form for Chess960, the game is of that form. KQkq is often written without
// thought, so those letters mean Chess960 only if none of them fits otherwise.
func NewGameFromFEN(v Variant, text string) (*Game, error) {
	start, err := v.rules.Parse(text)
	if err != nil {
		return nil, err
	}
	if stated := fen.Rights(text); stated != "" {
		kept, namesFiles := fen.Rights(start.FEN()), strings.Trim(stated, "KQkq") != ""
		if kept == "" || namesFiles && len(kept) < len(stated) {
			shuffled := v.Chess960().rules
			if castling, err := shuffled.Parse(text); err == nil && len(fen.Rights(castling.FEN())) == len(stated) {
				return newGame(shuffled, castling), nil
			}
		}
	}
	return newGame(v.rules, start), nil
}

func newGame(v *rules.Variant, start rules.Position) *Game {
	g := &Game{variant: v, start: start, position: start.Clone(), room: make([]rules.Move, v.MaxMoves)}
	g.trail.Push(start.State())
	return g
}

// Clone returns an independent copy, with the same moves.
func (g *Game) Clone() *Game {
	clone := g.restarted()
	for _, a := range g.played {
		clone.perform(a)
	}
	return clone
}

// restarted returns the game before its first move, with room for its moves and one more.
func (g *Game) restarted() *Game {
	replay := newGame(g.variant, g.start)
	replay.played = make([]act, 0, len(g.played)+1)
	return replay
}

// Variant returns the game's rules.
func (g *Game) Variant() Variant { return Variant{g.variant} }

// StartFEN returns the position before the first move.
func (g *Game) StartFEN() string { return g.start.FEN() }

// FEN returns the current position.
func (g *Game) FEN() string { return g.position.FEN() }

// Diagram draws the board in plain text, ending with a newline.
func (g *Game) Diagram() string { return g.position.Diagram() }

// PieceAt returns what stands on a square, if anything does.
func (g *Game) PieceAt(sq Square) (Occupant, bool) { return g.position.PieceAt(sq) }

// Turn returns the army whose turn it is to act, as an index into the variant's Seats.
// During a vote that is the voter.
func (g *Game) Turn() int {
	if b := g.ballot(); b.open() {
		return int(b.voters[0])
	}
	return g.Mover()
}

// Mover returns the army whose move it is on the board. During a vote that is the proposer.
func (g *Game) Mover() int { return int(g.position.State().Turn) }

// InCheck reports whether the royal piece of the army to move is attacked.
func (g *Game) InCheck() bool { return g.position.State().Is(rules.InCheck) }

// Moves returns the moves played so far.
func (g *Game) Moves() (moves []Move) {
	for _, a := range g.played {
		moves = append(moves, a.text)
	}
	return moves
}

// Outcome returns the result by the rules. After a draw by repetition, move count or lack of
// material the moves stay legal, because a front end may have its own idea of those.
func (g *Game) Outcome() Outcome {
	outcome := rules.Result(g.variant, g.position, &g.trail)
	if d := g.last().departure; d != nil && d.concedes {
		outcome.Reason = d.Reason
	}
	return outcome
}

// last returns the latest act, or before the first the zero act.
func (g *Game) last() act {
	if len(g.played) == 0 {
		return act{}
	}
	return g.played[len(g.played)-1]
}

// legal returns the legal moves in a buffer that the next call overwrites.
func (g *Game) legal() []rules.Move { return g.room[:g.position.Generate(rules.AllMoves, g.room)] }

func (g *Game) find(text string) (rules.Move, error) { return g.findBy(notation.Parse, text) }

func (g *Game) findBy(parse func(*rules.Variant, rules.Position, []rules.Move, string) (rules.Move, error), text string) (rules.Move, error) {
	if Move(text).IsDeparture() {
		return rules.NoMove, fmt.Errorf("%w %.64q: leaving the game is not a move", ErrIllegalMove, text)
	}
	return parse(g.variant, g.position, g.legal(), text)
}

func write(pos rules.Position, m rules.Move) Move { return Move(notation.Coordinates(pos.Describe(m))) }

// read returns what a text would do if it were played now.
func (g *Game) read(text string) (_ act, err error) {
	if text == "" || Move(text) != g.lastRead.text {
		g.lastRead, err = g.readAfresh(text)
	}
	return g.lastRead, err
}

// readAfresh returns the zero act with an error.
func (g *Game) readAfresh(text string) (act, error) {
	switch {
	case g.ballot().open():
		return g.readVote(text)
	case g.mustPropose():
		return g.readProposal(text)
	}
	m, err := g.find(text)
	if err != nil {
		return act{}, err
	}
	return act{text: write(g.position, m), named: [2]rules.Move{m}, made: m}, nil
}

// LegalMoves returns the legal moves, sorted. In a Conference those are the proposals or the votes.
func (g *Game) LegalMoves() []Move {
	choices := g.legal()
	if b := g.ballot(); b.open() {
		choices = b.choices[:]
	}
	var moves []Move
	for _, m := range choices {
		moves = append(moves, write(g.position, m))
	}
	if g.mustPropose() {
		moves = proposals(moves)
	}
	slices.Sort(moves)
	return moves
}

// ParseMove returns the legal move that a text means: "c2c3", "c2-c3", "C2C3", SAN or "Wd2xc2+".
func (g *Game) ParseMove(text string) (Move, error) {
	a, err := g.read(text)
	return a.text, err
}

// SAN writes a legal move in standard algebraic notation, and a proposal as two joined by a comma.
func (g *Game) SAN(move Move) (string, error) {
	a, err := g.read(string(move))
	if err != nil {
		return "", err
	}
	return g.san(a), nil
}

// Native writes a legal move as the game's own players do, such as "P-7f" in Shogi. It is "" where they use SAN.
func (g *Game) Native(move Move) string {
	if g.variant.Look.Notation == rules.Algebraic {
		return ""
	}
	m, err := g.find(string(move))
	if err != nil {
		return ""
	}
	return notation.Native(g.variant, g.position, g.legal(), m)
}

// Describe tells what a legal move does, or for a vote what it would do. A proposal is only a Word.
func (g *Game) Describe(move Move) (Description, error) {
	a, err := g.read(string(move))
	if err != nil || a.isProposal() {
		return Description{Word: string(a.text)}, err
	}
	return g.position.Describe(a.named[0]), nil
}

// Play makes a move, written in any form that ParseMove takes. An error leaves the game as it was.
func (g *Game) Play(move Move) error {
	a, err := g.read(string(move))
	if err == nil {
		g.perform(a)
	}
	return err
}

func (g *Game) perform(a act) {
	switch {
	case a.isPass():
		a.fence = g.trail.Fence()
		g.trail.Push(g.position.(rules.Passer).Pass())
	case a.departure != nil:
		g.trail.Push(g.position.(rules.Leaver).Leave(a.departure.armies))
	case a.changesBoard():
		g.trail.Push(g.position.Make(a.made))
	}
	g.played, g.lastRead = append(g.played, a), act{}
}

// Undo takes back the last move or Departure.
func (g *Game) Undo() error {
	last := len(g.played) - 1
	if last < 0 {
		return ErrNothingToUndo
	}
	a := g.played[last]
	if a.changesBoard() {
		g.position.Unmake()
		g.trail.Pop()
	}
	if a.isPass() {
		g.trail.Unfence(a.fence)
	}
	g.played, g.lastRead = g.played[:last], act{}
	return nil
}

// MaxPerftDepth is the deepest count that Perft will start.
const MaxPerftDepth = 32

// Perft counts the lines of depth board moves, ignoring votes and draws by repetition and move
// count. If each is not nil, it is told the count after each first move.
func (g *Game) Perft(ctx context.Context, depth int, each func(first Move, lines uint64)) (uint64, error) {
	if depth < 1 || depth > MaxPerftDepth {
		return 0, fmt.Errorf("perft depth %d is not from 1 to %d", depth, MaxPerftDepth)
	}
	var total uint64
	pos := g.position.Clone()
	for _, m := range rules.LegalMoves(g.variant, pos) {
		pos.Make(m)
		lines := rules.Perft(ctx, g.variant, pos, depth-1)
		pos.Unmake()
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		total += lines
		if each != nil {
			each(write(pos, m), lines)
		}
	}
	return total, nil
}
