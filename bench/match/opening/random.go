package opening

import (
	"cmp"
	"fmt"
	"math"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

const (
	maxImbalance = 100  // centipawns
	weighNodes   = 2000 // a limit in nodes repeats on any machine
	maxAttempts  = 100
	lopsided     = math.MaxInt
)

// scales weigh openings by short searches.
type scales struct {
	variant engine.Variant
	engine  *engine.Engine
	level   *int // the score of a level game, once known
}

func newScales(v engine.Variant, evaluators engine.Evaluators) *scales {
	return &scales{variant: v, engine: engine.New(evaluators)}
}

func (s *scales) search(board *engine.Game) (engine.Result, error) {
	search, err := s.engine.Go(board, engine.Limits{Nodes: weighNodes}, nil)
	if err != nil {
		return engine.Result{}, err
	}
	return search.Wait(), nil
}

// calibrate finds the score of a level game. Among several players that is not zero, because each
// expects the worst of all the others.
func (s *scales) calibrate() error {
	options := engine.DefaultOptions()
	options.Hash = 1
	if err := s.engine.Configure(options); err != nil {
		return err
	}
	var start engine.Result
	if s.variant.Players() > 2 {
		var err error
		if start, err = s.search(engine.NewGame(s.variant)); err != nil {
			return err
		}
	}
	s.level = &start.Score.Centipawns
	return nil
}

// imbalance plays on for a round, so that every army is heard, and returns the furthest that a
// score strays from level. It stops at the first that strays too far.
func (s *scales) imbalance(board *engine.Game) (int, error) {
	if s.level == nil {
		if err := s.calibrate(); err != nil {
			return 0, err
		}
	}
	s.engine.Reset()
	board = board.Clone()
	worst := 0
	for round := pgn.MoveNumber(board); pgn.MoveNumber(board) == round && worst <= maxImbalance; {
		if board.Outcome().Over() {
			return lopsided, nil
		}
		result, err := s.search(board)
		if err != nil || result.Score.IsMate {
			return lopsided, err
		}
		worst = max(worst, result.Score.Centipawns-*s.level, *s.level-result.Score.Centipawns)
		if err := board.Play(result.Best); err != nil {
			return 0, err
		}
	}
	return worst, nil
}

// dealer makes random openings. Each depends on nothing but the seed and its index.
type dealer struct {
	variant  engine.Variant
	settings Settings
	scales   *scales
}

// deal returns the first random line that is balanced, or failing that the nearest.
func (d *dealer) deal(index int) (Opening, error) {
	const usualPlies = 8
	rounds := cmp.Or(d.settings.Moves, usualPlies/len(d.variant.Seats()))
	dice := newDice(d.settings.Seed, index)
	best, least := Opening{FEN: d.variant.StartFEN()}, lopsided
	for attempt := 0; attempt < maxAttempts && least > maxImbalance; attempt++ {
		board := engine.NewGame(d.variant)
		for pgn.MoveNumber(board) <= rounds && !board.Outcome().Over() {
			moves := board.LegalMoves()
			if err := board.Play(moves[dice.below(len(moves))]); err != nil {
				return Opening{}, err
			}
		}
		imbalance, err := d.scales.imbalance(board)
		if err != nil {
			return Opening{}, err
		}
		if imbalance < least {
			best.Moves, least = board.Moves(), imbalance
		}
	}
	if least == lopsided {
		return Opening{}, fmt.Errorf("random lines of %d moves all decide the game; ask for shorter ones", rounds)
	}
	return best, nil
}
