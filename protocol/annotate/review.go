package annotate

import (
	"context"
	"math"

	"oddboard/engine"
	"oddboard/engine/odds"
	"oddboard/protocol/pgn"
)

// DefaultNodes is the size of each search of a Review, unless a person asks for another.
const DefaultNodes = 100_000

// Finding is what the engine thinks of one move, proposal or vote. Its scores are for the player
// who made it, and as they stand before it is made.
type Finding struct {
	Score     engine.Score
	BestScore engine.Score
	Best      []engine.Move // the line that the engine would play
	Loss      float64       // of the share of the win
	Mark      pgn.NAG
}

// Judges reports whether one of a game's Moves is open to Review, as a null move and a departure are not.
func Judges(move engine.Move) bool { return move != engine.NullMove && !move.IsDeparture() }

// Assess searches a position. It clears the engine's memory first, so that with one thread and no limit
// of time the result depends on nothing else. The engine must be at full strength, with a MultiPV of 1.
func Assess(ctx context.Context, e *engine.Engine, board *engine.Game, limits engine.Limits) (engine.Result, error) {
	e.Reset()
	return search(ctx, e, board, limits)
}

// Review compares a legal move with the best one that Assess finds. It marks no greater loss than Assess
// shows from the position before the move to the one after it.
func Review(ctx context.Context, e *engine.Engine, board *engine.Game, move engine.Move, limits engine.Limits) (Finding, error) {
	best, err := Assess(ctx, e, board, limits)
	if err != nil {
		return Finding{}, err
	}
	f := Finding{Score: best.Score, BestScore: best.Score, Best: best.Line}
	if best.Best == move {
		return f, nil
	}
	// Only scores from one depth can be compared.
	alone := limits
	alone.Moves, alone.Depth = []engine.Move{move}, max(best.Depth, 1)
	played, err := search(ctx, e, board, alone)
	if err != nil {
		return Finding{}, err
	}
	forecast, mover, players := e.Forecast(board), board.Variant().Seats()[board.Turn()].Player, playersLeft(board)
	before, after := forecast.Chances(best.Score).Shares[mover], forecast.Chances(played.Score).Shares[mover]
	f.Score = played.Score
	if Judge(players, before-after) != pgn.NoMark {
		next, err := chancesAfter(ctx, e, board.Clone(), move, limits)
		if err != nil {
			return Finding{}, err
		}
		if next.Shares[mover] > after {
			after = min(next.Shares[mover], before)
			f.Score = engine.Score{Centipawns: int(math.Round(odds.LeadFor(after, players-1)))}
		}
	}
	f.Loss = max(before-after, 0)
	f.Mark = Judge(players, f.Loss)
	return f, nil
}

func chancesAfter(ctx context.Context, e *engine.Engine, board *engine.Game, move engine.Move, limits engine.Limits) (engine.Chances, error) {
	if err := board.Play(move); err != nil {
		return engine.Chances{}, err
	}
	result, err := Assess(ctx, e, board, limits)
	return e.Forecast(board).Chances(result.Score), err
}

func search(ctx context.Context, e *engine.Engine, board *engine.Game, limits engine.Limits) (engine.Result, error) {
	s, err := e.Go(board, limits, nil)
	if err != nil {
		return engine.Result{}, err
	}
	defer context.AfterFunc(ctx, s.Stop)()
	return s.Wait(), ctx.Err()
}
