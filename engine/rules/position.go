package rules

import (
	"slices"
	"sync"
)

// Army numbers the armies in turn order.
type Army uint8

// The armies of a two-army game.
const (
	White Army = iota
	Black
)

// Other returns the opponent in a two-army game.
func (a Army) Other() Army { return a ^ 1 }

// Status holds the facts about a position that the search reads at every node.
type Status uint32

// The facts a Status can hold.
const (
	InCheck     Status = 1 << iota // the royal piece of the army to move is attacked
	Exhausted                      // the fifty-move rule, or the game's like of it: a draw, unless the game is lost
	Passed                         // the last move was a pass, so another would end the game; the Key does not tell
	Barren                         // insufficient material: neither side can mate, so it is a draw
	Decided                        // a Judge has the result, and there are no moves
	MustCapture                    // every legal move is a capture, and there is one
	Outrun                         // the opponent is one move from its goal; only the search heeds that
	Declared                       // the army to move wins by declaring an impasse, unless it has no move; its moves stay legal

	// One of these overrules the usual result of having no move, for the army to move. A Decided
	// position of two armies always has one.
	EndsLost
	EndsDrawn
	EndsWon

	// Threatened is either way of being about to lose, and Forced every way of having to answer the last
	// move. A static score means little then.
	Threatened = InCheck | Outrun
	Forced     = Threatened | MustCapture
)

// The upper half of a Status tells how near the draw by the move count is: zero is distant plies away, or never.
const (
	nearnessShift = 16
	distant       = 1<<15 - 1
)

// MoveCountStatus tells how near so many quiet plies are to the limit, at which a position is Exhausted.
func MoveCountStatus(quiet, limit int32) Status {
	if quiet >= limit {
		return distant<<nearnessShift | Exhausted
	}
	return Status(max(quiet-limit+distant, 0)) << nearnessShift
}

// State summarises a position. It is small enough to be returned in registers.
type State struct {
	Key    uint64 // the Zobrist hash: equal for positions that count as the same under the repetition rule
	Turn   Army
	Status Status
}

// Is reports whether any of the given facts holds.
func (s State) Is(facts Status) bool { return s.Status&facts != 0 }

// PliesLeft returns the fewest plies after which a position can be Exhausted. The Key leaves that out.
func (s State) PliesLeft() int { return distant - int(s.Status>>nearnessShift) }

// Position is a game's board, with the moves that led to it. Calls through an interface are
// never inlined, so each method does a whole job and the bit loops stay in the concrete type.
// No method of the first group allocates once the position has been as deep before.
type Position interface {
	// State summarises the current position.
	State() State
	// Generate writes the legal moves of the given stages, and returns how many there are.
	// The list has room for Variant.MaxMoves.
	Generate(stages Stages, list []Move) int
	// Legal reports whether Generate would give m, which was generated in some position of this game.
	Legal(m Move) bool
	// Make plays a legal move.
	Make(m Move) State
	// MakeNull hands the turn over, for null-move pruning. It changes nothing and reports false
	// where having to move may be a burden. The army to move is not in check.
	MakeNull() (State, bool)
	// Unmake takes back the last Make or MakeNull.
	Unmake()
	// Gain returns the material a noisy move wins at once, in hundredths of a pawn.
	Gain(m Move) int
	// Exchange is static exchange evaluation (SEE): it reports whether m wins at least threshold once
	// the captures on its destination end.
	Exchange(m Move, threshold int) bool

	// Clone copies the current position, without the moves that led to it.
	Clone() Position
	// Round returns the number of the next move, with which the FEN ends.
	Round() int
	// FEN writes the position in its canonical form.
	FEN() string
	// Diagram draws the board in plain text, ending with a newline.
	Diagram() string
	// PieceAt returns what stands on a square, if anything does.
	PieceAt(sq Square) (Occupant, bool)
	// Describe tells what notation needs to know of a legal move.
	Describe(m Move) Description
}

// Judge is a Position whose game does not simply end when a side has no move.
type Judge interface {
	// Outcome returns the result of a Decided position, with reason ignored.
	// For any other, it ranks the armies as if the game were drawn now for that reason.
	Outcome(reason Reason) Outcome
}

// Racer is a Position of two armies whose game may have goals other than mate.
type Racer interface {
	// HasGoals reports whether the game can be won while the loser has moves, perhaps by the loser's own move.
	HasGoals() bool
}

// HasGoals reports whether a position is a Racer that has them.
func HasGoals(pos Position) bool {
	racer, isRacer := pos.(Racer)
	return isRacer && racer.HasGoals()
}

// Exhaustible is a Position in which an army can be left with too little ever to win.
type Exhaustible interface {
	// CanWin reports whether the army has the material to win by some series of legal moves. In a
	// Melee, those that give a King away do not count.
	CanWin(army Army) bool
}

// Decisive is a Position whose rules may leave no way to a draw.
type Decisive interface {
	// NeverDraws reports whether that is so.
	NeverDraws() bool
}

// Forecaster is a Position that can tell a key early, so that the search can prefetch its entry
// in the transposition table while the move is still being made.
type Forecaster interface {
	// LikelyKey returns the key that Make would give for a legal move. It may be wrong for a rare
	// kind of move, which costs only time.
	LikelyKey(m Move) uint64
}

// Prospect is a drop, with a guess at what it threatens in hundredths of a pawn.
type Prospect struct {
	Move    Move
	Promise int32
}

// DropRanker is a Position with so many drops that the search, where it cannot try them all, needs to
// be shown the few that threaten something.
type DropRanker interface {
	// Prospects fills an empty list with the legal drops that give check, each once, and unless
	// checksOnly with those that attack a greater piece. It adds those that may meet a threat, which is
	// NoMove or a move that the other side has had in some position.
	Prospects(checksOnly bool, threat Move, list []Prospect) []Prospect
}

// Sprinter is a Position in which some moves are so near to winning that the search must not prune them.
type Sprinter interface {
	// HasSprints reports whether the game has any.
	HasSprints() bool
	// Sprints writes those of the QuietMoves, in a list like that of Generate, and returns their number.
	Sprints(list []Move) int
	// IsSprint reports whether a legal move of any stage is one.
	IsSprint(m Move) bool
}

// Evaluator scores the one Position that it was made for, as that stands at the time.
type Evaluator interface {
	// Evaluate returns the worth of the position to the army to move, at about a hundred to a pawn.
	Evaluate() int
}

// LazyEvaluator is an Evaluator that is slow, but has a quick estimate.
type LazyEvaluator interface {
	// EvaluateNear is Evaluate, except that it may return its estimate if that lies outside a range.
	EvaluateNear(low, high int) int
}

// LegalMoves returns every legal move in a new slice.
func LegalMoves(v *Variant, pos Position) []Move {
	list := make([]Move, v.MaxMoves)
	return list[:pos.Generate(AllMoves, list)]
}

// spareLists holds room for moves. A large game's takes longer to allocate than to fill.
var spareLists = sync.Pool{New: func() any { return new([]Move) }}

// HasMoves reports whether there is a legal move.
func HasMoves(v *Variant, pos Position) bool {
	list := spareLists.Get().(*[]Move)
	defer spareLists.Put(list)
	*list = slices.Grow((*list)[:0], v.MaxMoves)[:v.MaxMoves]
	return pos.Generate(NoisyMoves|QuietMoves, *list) > 0 || pos.Generate(Drops, *list) > 0
}
