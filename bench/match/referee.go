package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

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
	style    commentStyle
	clocks   *clocks
	judge    *judge
	offender int   // the player whose engine is in no state to go on, or nobody
	fault    error // what that engine did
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
	for who, spec := range specs {
		r.names = append(r.names, spec.Name)
		if cutsOverhead(engines[who]) {
			r.clocks.allowances[who] = c.Allowance
		}
	}
	r.record = pgn.NewRecorder(board, r.names)
	r.style = styleFor(&r.record.Game)
	for _, move := range o.Moves {
		r.clocks.countBookMove(r.seats[board.Turn()].Player)
		if err := r.record.Play(move, r.style.book()); err != nil {
			return nil, err
		}
		r.judge.look()
	}
	r.judge.openingOver()
	return r, nil
}

// play runs the game to its end. It fails if the context ends, or an engine proves unfit for the match.
func (r *referee) play(ctx context.Context) (verdict, error) {
	v := r.moves(ctx)
	if err := ctx.Err(); err != nil {
		return verdict{}, err
	}
	if errors.Is(r.fault, player.ErrUnfit) {
		return verdict{}, fmt.Errorf("engine %s %w", r.names[r.offender], r.fault)
	}
	r.record.SetResult(v.places)
	r.record.Remark(r.announce(v))
	return v, nil
}

func (r *referee) moves(ctx context.Context) verdict {
	for who, e := range r.engines {
		if err := e.NewGame(ctx, r.board); err != nil {
			return r.blame(ctx, who, err)
		}
	}
	for {
		if v, over := r.judge.ruling(); over {
			return v
		}
		who := r.seats[r.board.Turn()].Player
		request := r.clocks.request(who, r.board)
		reply, err := r.engines[who].Move(ctx, request)
		switch {
		case errors.Is(err, child.ErrTimeout) && r.clocks.timed(who):
			return r.flag(ctx, who, request.Allowed)
		case errors.Is(err, child.ErrTimeout):
			return r.stall(ctx, who, standings.Hang, fmt.Sprintf("hangs: no move within the --timeout of %v", request.Allowed))
		case err != nil:
			return r.blame(ctx, who, err)
		}
		r.judge.hear(who, reply.Move, reply.Score)
		if err := r.record.Play(reply.Move, r.style.search(reply)); err != nil {
			return r.blame(ctx, who, fmt.Errorf("%w (%w)", player.ErrIllegalMove, err))
		}
		r.clocks.charge(who, reply.Elapsed)
		r.judge.look()
	}
}

// flag ends the game of a player whose time has run out. That is a draw if the other cannot win.
func (r *referee) flag(ctx context.Context, who int, allowed time.Duration) verdict {
	deed, places := "loses on time", r.board.FlagFall(who)
	if slices.Max(places) == 1 {
		deed = "runs out of time, but draws as the other side cannot mate"
	}
	v := r.stall(ctx, who, standings.TimeForfeit, fmt.Sprintf("%s: no move in %.3fs", deed, allowed.Seconds()))
	v.places = places
	return v
}

// stall is a forfeit by an engine whose answer did not come, with what can be learnt of the cause.
func (r *referee) stall(ctx context.Context, who int, termination standings.Termination, deed string) verdict {
	stall := r.engines[who].Examine(ctx)
	v := r.forfeit(who, termination, deed+"; "+stall.Finding)
	v.lastLines = stall.LastLines
	return v
}

func (r *referee) blame(ctx context.Context, who int, err error) verdict {
	r.fault = err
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
		return r.stall(ctx, who, standings.Hang, err.Error())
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
