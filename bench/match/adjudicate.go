package match

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"oddboard/bench/match/standings"
	"oddboard/engine"
)

// ScoreRule holds once both players' scores have met Score, in centipawns, for so many Moves each
// in a row, counting only moves after number After. The zero ScoreRule never holds.
type ScoreRule struct{ Score, Moves, After int }

var (
	// An outside engine may count in pawns, ten of which win in chess, so this is far more than Oddboard needs.
	defaultResign = ScoreRule{Score: 1000, Moves: 4}
	// An open game of Har Meggido can stay within 10 of level for many moves.
	defaultDraw = ScoreRule{Score: 3, Moves: 8, After: 40}
	formerDraw  = ScoreRule{Score: 10, Moves: 8, After: 40} // a match that began with this default keeps it
)

// maxScore is the highest threshold, and what a mate counts as.
const maxScore = 1_000_000

// String names every key, since one left out would be read back as its default.
func (r ScoreRule) String() string {
	if r.Moves == 0 {
		return "off"
	}
	return fmt.Sprintf("score=%d,moves=%d,after=%d", r.Score, r.Moves, r.After)
}

// Adjudication says when a game is ended before the rules end it. Scores count only while just
// two players are left, since only then is one's gain the other's loss.
type Adjudication struct {
	Resign   ScoreRule // one is at least Score ahead and the other agrees
	Draw     ScoreRule // both are within Score of level, with no capture or pawn move meanwhile
	MaxMoves int       // rounds after the opening, when the survivors draw
}

func (a Adjudication) String() string {
	resign := strings.TrimSuffix(a.Resign.String(), ",after=0") // its default
	return fmt.Sprintf("resign %s; draw %s; max-moves %d", resign, a.Draw, a.MaxMoves)
}

// verdict is the end of a game.
type verdict struct {
	places      []int // by army
	termination standings.Termination
	details     string
	lastLines   []string // to and from an engine that stalled
}

// streaks count a player's latest moves that meet each rule.
type streaks struct{ ahead, behind, level int }

// judge follows one game and says when it is over.
type judge struct {
	Adjudication
	board    *engine.Game
	seats    []engine.Seat
	lastMove int
	streaks  []streaks // by player
	lasted   []int     // by player: the number of looks it was on the board for, or stillIn
	looks    int
}

const stillIn = math.MaxInt

// newJudge starts on a board with no moves made. Call look after each, and openingOver once.
func newJudge(a Adjudication, board *engine.Game) *judge {
	v := board.Variant()
	j := &judge{Adjudication: a, board: board, seats: v.Seats(), streaks: make([]streaks, v.Players())}
	j.lasted = slices.Repeat([]int{stillIn}, v.Players())
	j.look()
	return j
}

func (j *judge) openingOver() { j.lastMove = j.board.Round() + j.MaxMoves - 1 }

// look notes which players have left the board, to rank them if the game is ended early.
func (j *judge) look() {
	if len(j.lasted) == 2 {
		return
	}
	present := make([]bool, len(j.lasted))
	files, ranks := j.board.Variant().Size()
	for cell := range files * ranks {
		if piece, found := j.board.PieceAt(engine.Square{File: cell % files, Rank: cell / files}); found && int(piece.Army) < len(j.seats) {
			present[j.seats[piece.Army].Player] = true
		}
	}
	for player, lasted := range j.lasted {
		if lasted == stillIn && !present[player] {
			j.lasted[player] = j.looks
			clear(j.streaks) // the scores so far were of another contest
		}
	}
	j.looks++
}

// hear takes the score, which may be nil, that a player gave with the move about to be made.
func (j *judge) hear(player int, move engine.Move, score *engine.Score) {
	s := &j.streaks[player]
	if score == nil {
		*s = streaks{}
		return
	}
	value := score.Centipawns
	if score.IsMate {
		value = maxScore
		if score.Mate <= 0 {
			value = -maxScore
		}
	}
	number := j.board.Round()
	extend := func(streak int, rule ScoreRule, met bool) int {
		if !met || number <= rule.After {
			return 0
		}
		return streak + 1
	}
	s.ahead = extend(s.ahead, j.Resign, value >= j.Resign.Score)
	s.behind = extend(s.behind, j.Resign, value <= -j.Resign.Score)
	s.level = extend(s.level, j.Draw, value >= -j.Draw.Score && value <= j.Draw.Score)
	if slices.ContainsFunc(j.streaks, func(s streaks) bool { return s.level > 0 }) && j.makesProgress(move) {
		for i := range j.streaks {
			j.streaks[i].level = 0
		}
	}
}

// makesProgress reports whether a move captures, promotes or moves a pawn.
func (j *judge) makesProgress(move engine.Move) bool {
	d, err := j.board.Describe(move)
	return err == nil && (d.Capture || d.Promotion != "" || d.Letter == j.board.Variant().Rules().PawnLetter)
}

func (r ScoreRule) heldBy(one, other int) bool { return r.Moves > 0 && min(one, other) >= r.Moves }

// ruling returns the verdict, if the game is over.
func (j *judge) ruling() (verdict, bool) {
	if outcome := j.board.Outcome(); outcome.Over() {
		return verdict{places: outcome.Places, termination: standings.Normal, details: string(outcome.Reason)}, true
	}
	var left []int
	for player, lasted := range j.lasted {
		if lasted == stillIn {
			left = append(left, player)
		}
	}
	if len(left) == 2 {
		for i, loser := range left {
			if j.Resign.heldBy(j.streaks[loser].behind, j.streaks[left[1-i]].ahead) {
				j.lasted[loser] = j.looks
				return j.adjudicate("decisive scores"), true
			}
		}
		if j.Draw.heldBy(j.streaks[left[0]].level, j.streaks[left[1]].level) {
			return j.adjudicate("level scores"), true
		}
	}
	if j.board.Round() > j.lastMove {
		return j.adjudicate("length"), true
	}
	return verdict{}, false
}

func (j *judge) adjudicate(ground string) verdict {
	return verdict{places: j.places(), termination: standings.Adjudication, details: ground}
}

// forfeit ends the game with a player last, below even those who have fallen.
func (j *judge) forfeit(player int, termination standings.Termination, details string) verdict {
	j.lasted[player] = -1
	return verdict{places: j.places(), termination: termination, details: details}
}

// places ranks the armies by how long their players lasted.
func (j *judge) places() []int {
	places := slices.Repeat([]int{1}, len(j.seats))
	for army, seat := range j.seats {
		for _, lasted := range j.lasted {
			if lasted > j.lasted[seat.Player] {
				places[army]++
			}
		}
	}
	return places
}
