package opening

import (
	"cmp"
	"fmt"
	"sync"

	"oddboard/engine"
)

// maxCandidates bounds the moves that are weighed at one turn, of which a game may have thousands.
const maxCandidates = 30

// wanderer makes openings of good moves. At each turn it takes any move that a short search finds
// within Spread of the best. Unlike the dealer it does not ask that the result be level, which would
// hide just the edge that a survey looks for. Each line depends on nothing but the seed and its index.
type wanderer struct {
	variant  engine.Variant
	start    array
	settings Settings
	engines  sync.Pool
}

func openVaried(v engine.Variant, s Settings, from array, evaluators engine.Evaluators) (*Book, error) {
	start, err := Opening{FEN: cmp.Or(s.FEN, v.StartFEN())}.Board(v)
	if err != nil {
		return nil, err
	}
	s.Moves = cmp.Or(s.Moves, usualPlies/len(v.Seats()))
	w := &wanderer{variant: v, start: from, settings: s}
	w.engines.New = func() any { return engine.New(evaluators) }
	recipe := fmt.Sprintf("moves=%d,spread=%d", s.Moves, s.Spread)
	book := &Book{Identity: recipe + " " + start.FEN(), Recipe: recipe, find: w.line, concurrent: true}
	if warning := lostRights(s.FEN, start); warning != "" {
		book.Warnings = []string{warning}
	}
	return book, nil
}

func (w *wanderer) line(index int) (Opening, error) {
	searcher, _ := w.engines.Get().(*engine.Engine)
	defer w.engines.Put(searcher)
	if err := useSmallTable(searcher); err != nil {
		return Opening{}, err
	}
	searcher.Reset()
	dice := newDice(w.settings.Seed, index)
	board, err := engine.NewGameFromFEN(w.variant, w.start(dice))
	if err != nil {
		return Opening{}, err
	}
	for end := board.Round() + w.settings.Moves; board.Round() < end; {
		move, err := w.choose(searcher, board, dice)
		if err != nil {
			return Opening{}, err
		}
		if move == "" {
			break
		}
		if err := board.Play(move); err != nil {
			return Opening{}, err
		}
		if board.Outcome().Over() {
			err := board.Undo()
			return Opening{FEN: board.StartFEN(), Moves: board.Moves()}, err
		}
	}
	return Opening{FEN: board.StartFEN(), Moves: board.Moves()}, nil
}

// choose returns no move once a mate is in sight: that is for the engines to play out.
func (w *wanderer) choose(searcher *engine.Engine, board *engine.Game, dice dice) (engine.Move, error) {
	best, err := think(searcher, board, engine.Limits{Nodes: weighNodes})
	if err != nil || best.Score.IsMate {
		return "", err
	}
	moves := board.LegalMoves()
	shuffleWith(moves, dice)
	for _, move := range moves[:min(len(moves), maxCandidates)] {
		if move == best.Best {
			break
		}
		// Scores compare only at one depth.
		found, err := think(searcher, board, engine.Limits{Moves: []engine.Move{move}, Depth: max(best.Depth, 1), Nodes: weighNodes})
		if err != nil {
			return "", err
		}
		if !found.Score.IsMate && found.Score.Centipawns >= best.Score.Centipawns-w.settings.Spread {
			return move, nil
		}
	}
	return best.Best, nil
}
