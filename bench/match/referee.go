package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"oddboard/bench/child"
	"oddboard/bench/match/opening"
	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// referee runs one game.
type referee struct {
	board    *engine.Game
	seats    []engine.Seat
	names    []string         // by player
	engines  []*player.Player // by player
	record   *pgn.Recorder
	clocks   *clocks
	judge    *judge
	offender int // the player whose engine is in no state to go on, or nobody
}

const nobody = -1

// newReferee sets up the board and plays the opening.
func newReferee(c *Config, o opening.Opening, specs []player.Spec, engines []*player.Player) (*referee, error) {
	board, err := engine.NewGameFromFEN(c.Variant, o.FEN)
	if err != nil {
		return nil, err
	}
	r := &referee{
		board: board, seats: c.Variant.Seats(), engines: engines, offender: nobody,
		clocks: newClocks(specs, c.Margin, c.Timeout), judge: newJudge(c.Adjudication, board),
	}
	for _, spec := range specs {
		r.names = append(r.names, spec.Name)
	}
	r.record = pgn.NewRecorder(board, r.names)
	for _, move := range o.Moves {
		if err := r.record.Play(move, "book"); err != nil {
			return nil, err
		}
		r.judge.look()
	}
	r.judge.openingOver()
	return r, nil
}

// play runs the game to its end. Its only error is the context's.
func (r *referee) play(ctx context.Context) (verdict, error) {
	v := r.moves(ctx)
	if err := ctx.Err(); err != nil {
		return verdict{}, err
	}
	r.record.SetResult(v.places)
	r.record.Remark(r.announce(v))
	return v, nil
}

func (r *referee) moves(ctx context.Context) verdict {
	for who, e := range r.engines {
		if err := e.NewGame(ctx, r.board); err != nil {
			return r.blame(who, err)
		}
	}
	for {
		if v, over := r.judge.ruling(); over {
			return v
		}
		who := r.seats[r.board.Turn()].Player
		request := r.clocks.request(who, r.board)
		reply, err := r.engines[who].Move(ctx, request)
		if errors.Is(err, child.ErrTimeout) {
			if r.clocks.timed(who) {
				return r.forfeit(who, standings.TimeForfeit, fmt.Sprintf("loses on time: no move in %.3fs", request.Allowed.Seconds()))
			}
			return r.forfeit(who, standings.Hang, fmt.Sprintf("hangs: no move within the --timeout of %v", request.Allowed))
		}
		if err != nil {
			return r.blame(who, err)
		}
		r.judge.hear(who, reply.Score)
		if err := r.record.Play(reply.Move, annotation(reply)); err != nil {
			return r.blame(who, fmt.Errorf("%w (%w)", player.ErrIllegalMove, err))
		}
		r.clocks.charge(who, reply.Elapsed)
		r.judge.look()
	}
}

func (r *referee) blame(who int, err error) verdict {
	termination := standings.Dispute
	switch {
	case errors.Is(err, player.ErrResigned):
		return r.judge.forfeit(who, standings.Normal, "resignation")
	case errors.Is(err, player.ErrIllegalMove):
		termination = standings.IllegalMove
	case errors.Is(err, child.ErrExited):
		termination = standings.Crash
	case errors.Is(err, child.ErrFlood):
		termination = standings.Flood
	case errors.Is(err, child.ErrTimeout):
		termination = standings.Hang
	}
	return r.forfeit(who, termination, err.Error())
}

func (r *referee) forfeit(who int, termination standings.Termination, deed string) verdict {
	r.offender = who
	first := slices.IndexFunc(r.seats, func(seat engine.Seat) bool { return seat.Player == who })
	return r.judge.forfeit(who, termination, fmt.Sprintf("%s (%s) %s", r.names[who], r.seats[first].Name, deed))
}

// announce puts a verdict into words.
func (r *referee) announce(v verdict) string {
	if v.termination.IsForfeit() {
		return v.details
	}
	var first []string
	winners := map[int]bool{}
	for army, seat := range r.seats {
		if v.places[army] == 1 {
			first, winners[seat.Player] = append(first, seat.Name), true
		}
	}
	result := "Draw"
	if len(winners) == 1 && len(first) == 1 {
		result = first[0] + " wins"
	} else if len(winners) == 1 {
		result = strings.Join(first, " and ") + " win"
	}
	return result + " by " + v.termination.Explain(v.details)
}

// annotation gives the mover's score and depth and the time taken, as other runners do: "+0.25/12 0.123s".
func annotation(reply player.Reply) string {
	taken := fmt.Sprintf("%.3fs", reply.Elapsed.Seconds())
	switch score := reply.Score; {
	case score == nil:
		return taken
	case !score.IsMate:
		return fmt.Sprintf("%+.2f/%d %s", float64(score.Centipawns)/100, reply.Depth, taken)
	case score.Mate > 0:
		return fmt.Sprintf("+M%d/%d %s", score.Mate, reply.Depth, taken)
	default:
		return fmt.Sprintf("-M%d/%d %s", -score.Mate, reply.Depth, taken)
	}
}
