package opening

import (
	"cmp"
	"fmt"
	"math"

	"oddboard/engine"
)

const (
	// leeway is how far from level a balanced opening may be, in centipawns for each army.
	leeway      = 50
	weighNodes  = 2000 // a limit in nodes repeats on any machine
	maxAttempts = 200
	usualPlies  = 8
	lopsided    = math.MaxInt
)

func think(e *engine.Engine, board *engine.Game, limits engine.Limits) (engine.Result, error) {
	search, err := e.Go(board, limits, nil)
	if err != nil {
		return engine.Result{}, err
	}
	return search.Wait(), nil
}

// useSmallTable makes Reset quick.
func useSmallTable(e *engine.Engine) error {
	options := e.Options()
	options.Hash = 1
	return e.Configure(options)
}

// scales weigh openings by short searches.
type scales struct {
	variant   engine.Variant
	engine    *engine.Engine
	tolerance int
	levels    []int // each player's score in a level game, once known
}

func newScales(v engine.Variant, evaluators engine.Evaluators) *scales {
	return &scales{variant: v, engine: engine.New(evaluators), tolerance: leeway * len(v.Seats())}
}

// playRound plays on to the end of the round, so that every army is heard, and hands each score to
// hear for as long as that wants more. It reports whether the game is all but decided.
func (s *scales) playRound(board *engine.Game, hear func(player, score int) (more bool)) (decided bool, err error) {
	s.engine.Reset()
	board, seats := board.Clone(), s.variant.Seats()
	for round := board.Round(); board.Round() == round; {
		if board.Outcome().Over() {
			return true, nil
		}
		result, err := think(s.engine, board, engine.Limits{Nodes: weighNodes})
		if err != nil {
			return false, err
		}
		if result.Score.IsMate || !hear(seats[board.Turn()].Player, result.Score.Centipawns) {
			return result.Score.IsMate, nil
		}
		if err := board.Play(result.Best); err != nil {
			return false, err
		}
	}
	return false, nil
}

// calibrate finds the scores of a level game. Among several players they are not zero: each
// expects the worst of all the others, and one may have two armies.
func (s *scales) calibrate() error {
	s.levels = make([]int, s.variant.Players())
	if err := useSmallTable(s.engine); err != nil || len(s.levels) == 2 {
		return err
	}
	_, err := s.playRound(engine.NewGame(s.variant), func(player, score int) bool {
		s.levels[player] = score
		return true
	})
	return err
}

// imbalance returns the furthest that a score strays from level in the next round. It stops at the
// first that strays too far.
func (s *scales) imbalance(board *engine.Game) (worst int, err error) {
	if s.levels == nil {
		if err := s.calibrate(); err != nil {
			return 0, err
		}
	}
	decided, err := s.playRound(board, func(player, score int) bool {
		worst = max(worst, score-s.levels[player], s.levels[player]-score)
		return worst <= s.tolerance
	})
	if decided {
		return lopsided, err
	}
	return worst, err
}

// hiddenImbalance is imbalance, for a line between two players that a short search finds level. Random moves leave many
// a win that shows only later, and decides both games of its set. The longer searches allow half as much.
func (s *scales) hiddenImbalance(board *engine.Game) (worst int, err error) {
	for _, nodes := range [...]uint64{8 * weighNodes, 32 * weighNodes} {
		result, err := think(s.engine, board, engine.Limits{Nodes: nodes})
		if err != nil || result.Score.IsMate {
			return lopsided - 1, err
		}
		if worst = 2 * max(result.Score.Centipawns, -result.Score.Centipawns); worst > s.tolerance {
			break
		}
	}
	return worst, nil
}

// dealer makes random openings. Each depends on nothing but the seed and its index.
type dealer struct {
	variant  engine.Variant
	settings Settings
	start    array
	scales   *scales
}

// deal returns the first random line that is balanced, or failing that the nearest.
func (d *dealer) deal(index int) (Opening, error) {
	rounds := cmp.Or(d.settings.Moves, usualPlies/len(d.variant.Seats()))
	dice := newDice(d.settings.Seed, index)
	best, least := Opening{FEN: d.start(dice)}, lopsided
	for attempt := 0; attempt < maxAttempts && least > d.scales.tolerance; attempt++ {
		board, err := engine.NewGameFromFEN(d.variant, best.FEN)
		if err != nil {
			return Opening{}, err
		}
		for board.Round() <= rounds && !board.Outcome().Over() {
			moves := board.LegalMoves()
			if err := board.Play(moves[dice.below(len(moves))]); err != nil {
				return Opening{}, err
			}
		}
		imbalance, err := d.scales.imbalance(board)
		if err == nil && imbalance <= d.scales.tolerance && len(d.variant.Seats()) == 2 {
			imbalance, err = d.scales.hiddenImbalance(board)
		}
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
