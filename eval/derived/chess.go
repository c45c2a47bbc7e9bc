package derived

import (
	"slices"
	"strings"

	"oddboard/engine/defined"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
)

type chessman struct {
	definition.Type
	most int // that an army starts with
}

// chessmen lists the pieces in the order of the chess network's inputs.
var chessmen = []chessman{{definition.Pawn, 8}, {definition.Knight, 2}, {definition.Bishop, 2}, {definition.Rook, 2}, {definition.Queen, 1}, {definition.King, 1}}

func chessIndex(t definition.Type) int {
	return slices.IndexFunc(chessmen, func(man chessman) bool { return man.Type == t })
}

// IsChessLike reports whether the chess network understands a game, but for any count of checks.
func IsChessLike(t *defined.Tables) bool {
	def := t.Definition()
	if def.Files != 8 || def.Ranks != 8 || t.HasHoles() || !def.Checking || def.CheckmateValue != rules.Loss || def.StalemateValue == rules.Win ||
		def.MustCapture || def.Drops.Allowed || def.Extinction.Ends || def.Extinction.PseudoRoyal || def.FlyingGeneral ||
		t.Goal(rules.White) != (defined.CellSet{}) || t.Goal(rules.Black) != (defined.CellSet{}) {
		return false
	}
	var counts [pieceSlots]int
	for piece := range t.Opening {
		counts[piece]++
	}
	kings := 0
	for piece, kind := range t.EachPiece {
		if i := chessIndex(kind.Type); i < 0 || counts[piece] > chessmen[i].most || !playsAsInChess(t, piece, kind) {
			return false
		}
		if kind.Type == definition.King {
			kings += counts[piece]
		}
	}
	return kings == 2
}

func playsAsInChess(t *defined.Tables, piece rules.Piece, kind defined.Kind) bool {
	def, army := t.Definition(), defined.ArmyOf(piece)
	stated, becomes := &def.Pieces[kind.Type], t.Kinds()[defined.KindOf(t.Becomes(piece))].Type
	switch {
	case stated.Mobility[army] != definition.Everywhere() || stated.Value != [2]int{}:
		return false
	case kind.Type == definition.King:
		return stated.Betza == "K"
	case kind.Type == definition.Pawn:
		seventh := [2]int{6 * 8, 1 * 8}[army] // its first cell
		return becomes == definition.Queen && slices.Equal(t.MovesToPromote(piece)[seventh:][:8], slices.Repeat([]int{1}, 8))
	}
	return becomes == kind.Type
}

// WithChessNetwork returns the evaluation of a game that IsChessLike. It adds to the network's score only the
// terms about checks, where those are counted, and what it takes to mate.
func WithChessNetwork(t *defined.Tables, network *nnue.Network) func(rules.Position) rules.Evaluator {
	table := inputTable(t, func(piece rules.Piece, place int) nnue.Input {
		return inputs.Chess.Layout.Input(defined.ArmyOf(piece), chessIndex(t.Kinds()[defined.KindOf(piece)].Type), place)
	})
	add := Endgame(t)
	if t.Definition().CheckCounting {
		add = withChecks(t)
	}
	return func(pos rules.Position) rules.Evaluator {
		return add(pos, network.NewEvaluator(&chessFollower{follower{pos: pos.(*defined.Position), table: table, places: t.Places()}}))
	}
}

func withChecks(t *defined.Tables) func(pos rules.Position, network rules.Evaluator) rules.Evaluator {
	values := Terms(t).Terms
	for _, term := range values {
		if !strings.Contains(term.Name, "check") && !strings.Contains(term.Name, "danger") {
			clear(term.Values)
		}
	}
	w := newWeights(newBoard(t), values)
	return func(pos rules.Position, network rules.Evaluator) rules.Evaluator {
		e := w.newEvaluator(pos)
		e.network = network
		return e
	}
}

type chessFollower struct{ follower }

func (f *chessFollower) Step(back int, s *nnue.Step) {
	f.follower.Step(back, s)
	for army := range rules.Army(2) {
		king, _ := f.pos.Board().King(army)
		s.Kings[army] = uint8(king)
	}
	s.Phase = inputs.ChessPhase(count(f.pos.Army(rules.White)[0] | f.pos.Army(rules.Black)[0]))
}
