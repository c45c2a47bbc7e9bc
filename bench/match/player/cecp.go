package player

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/protocol/dialect"
)

// cecp speaks version 2 of XBoard's protocol. The engine is kept in force mode, and leaves it for
// one move at a time.
type cecp struct {
	*link
	features  map[string]string
	pings     int
	notation  dialect.Dialect
	told      *engine.Game // the game as the engine has it
	toldPlies int
	misled    bool // edit could not tell it all of this game's position
}

// obey sends commands and, if the engine has ping, waits until it has obeyed them. Meanwhile check
// looks at whatever the engine says.
func (c *cecp) obey(ctx context.Context, check func(line string) error, commands ...string) error {
	if !c.has("ping") {
		return c.send(commands...)
	}
	ping := c.ping()
	return c.await(ctx, "pong", append(commands, ping.command), func(line string) (bool, error) {
		return ping.isAnswer(line), check(line)
	})
}

func (c *cecp) ping() question {
	c.pings++
	number := strconv.Itoa(c.pings)
	return question{"ping " + number, func(line string) bool { return strings.HasSuffix(line, "pong "+number) }}
}

// questions asks for the move first, since a pong may not overtake it.
func (c *cecp) questions() []question {
	moveNow := question{"?", func(line string) bool { return moveIn(strings.Fields(line)) != "" }}
	if !c.has("ping") {
		return []question{moveNow}
	}
	return []question{moveNow, c.ping()}
}

// newCommands starts a game from the usual position, under the engine's limits.
func (c *cecp) newCommands() []string {
	commands := []string{"new"}
	if name := c.notation.Name(); name != "normal" {
		commands = append(commands, "variant "+name)
	}
	return slices.Concat(commands, []string{"force", "easy", "post"}, limitCommands(c.spec.Limits))
}

func (c *cecp) newGame(ctx context.Context, board *engine.Game) (err error) {
	if c.told, err = engine.NewGameFromFEN(c.variant, board.StartFEN()); err != nil {
		return err
	}
	c.toldPlies, c.misled = 0, false
	commands := c.newCommands()
	switch fen := board.StartFEN(); {
	case fen == c.notation.Start().FEN():
	case c.told.Turn() > 1: // XBoard's FEN cannot give the turn to a side's second army
		commands = append(commands, "setboard "+fen)
	case c.has("setboard") || len(c.variant.Seats()) > 2:
		commands = append(commands, "setboard "+c.notation.FEN(c.told))
	default:
		commands = append(commands, c.editCommands(c.told)...)
		c.misled = !survivesEdit(c.told)
	}
	return c.obey(ctx, c.complaint, commands...)
}

func limitCommands(l Limits) (commands []string) {
	level := func(tc TimeControl) string {
		base := int((tc.Start() + time.Second - 1) / time.Second)
		return fmt.Sprintf("level %d %d:%02d %s", tc.Moves, base/60, base%60, seconds(tc.Increment))
	}
	switch {
	case l.Nodes > 0: // the engine counts nodes as time, so this limit replaces the others
		commands = []string{"st 1", fmt.Sprint("nps ", l.Nodes)}
	case l.TimeControl.Runs():
		commands = []string{level(l.TimeControl)}
	case l.MoveTime%time.Second != 0: // st takes whole seconds, so give a clock for each move
		commands = []string{level(TimeControl{Moves: 1, Base: l.MoveTime})}
	case l.MoveTime > 0:
		commands = []string{"st " + seconds(l.MoveTime)}
	default:
		commands = []string{"st " + seconds(ampleTime)}
	}
	if l.Depth > 0 {
		commands = append(commands, fmt.Sprint("sd ", l.Depth))
	}
	return commands
}

// ampleTime stands for no time limit, which CECP cannot express.
const ampleTime = time.Hour

// editCommands sets up a position in the old way, which has no castling rights or en passant.
func (c *cecp) editCommands(start *engine.Game) (commands []string) {
	if start.Turn() != 0 { // only a move can hand the turn to Black
		fresh := c.notation.Start()
		commands = append(commands, c.moveCommand(fresh, fresh.LegalMoves()[0]))
	}
	var pieces [2][]string
	files, ranks := c.variant.Size()
	for cell := range files * ranks {
		square := engine.Square{File: cell % files, Rank: cell / files}
		if piece, found := start.PieceAt(square); found {
			pieces[piece.Army] = append(pieces[piece.Army], piece.Letter+square.String())
		}
	}
	return slices.Concat(commands, []string{"edit", "#"}, pieces[0], []string{"c"}, pieces[1], []string{"."})
}

// survivesEdit reports whether a position has just the rights that edit implies: castling wherever
// King and Rook are at home, and no capture en passant.
func survivesEdit(start *engine.Game) bool {
	fields := strings.Fields(start.FEN())
	fields[2], fields[3] = "KQkq", "-"
	implied, err := engine.NewGameFromFEN(start.Variant(), strings.Join(fields, " "))
	return err != nil || implied.FEN() == start.FEN()
}

func (c *cecp) moveCommand(before *engine.Game, move engine.Move) string {
	text := c.notation.Move(before, move)
	// Fairy-Stockfish, which has this option over CECP too, knows Chess960's castling only as UCI writes it.
	if _, asInUCI := c.options.find("UCI_Chess960"); asInUCI && strings.HasPrefix(text, "O-O") {
		text = string(move)
	}
	if c.has("usermove") {
		return "usermove " + text
	}
	return text
}

func (c *cecp) move(ctx context.Context, request Request) (Reply, error) {
	reply, err := c.search(ctx, request)
	if c.misled && (errors.Is(err, ErrIllegalMove) || errors.Is(err, errDispute)) {
		return reply, unfit("without setboard it cannot be told the castling and en passant rights of " + c.told.StartFEN())
	}
	return reply, err
}

func (c *cecp) search(ctx context.Context, request Request) (reply Reply, err error) {
	commands := []string{"force"}
	moves := request.Board.Moves()
	for _, move := range moves[c.toldPlies:] {
		commands = append(commands, c.moveCommand(c.told, move))
		if err := c.told.Play(move); err != nil {
			return reply, err
		}
	}
	side := c.variant.Seats()[c.told.Turn()].Player
	// An engine may resign just after its move. Any other claim counts only if it then fails to move.
	sinceLastMove := func(line string) error {
		if err := claim(line, side); errors.Is(err, ErrResigned) {
			return err
		}
		return c.complaint(line)
	}
	if err := c.obey(ctx, sinceLastMove, commands...); err != nil {
		return reply, err
	}
	reply.Elapsed, err = c.exchange(ctx, request.Allowed, append(c.clockCommands(request, side), "go"), func(line string) (bool, error) {
		return reply.hearCECP(line), cmp.Or(claim(line, side), c.complaint(line))
	})
	if err != nil {
		return reply, err
	}
	if reply.Move, err = c.notation.ParseMove(c.told, string(reply.Move)); err != nil {
		return reply, fmt.Errorf("%w (%w)", ErrIllegalMove, err)
	}
	c.toldPlies = len(moves) + 1
	return reply, c.told.Play(reply.Move)
}

func (c *cecp) clockCommands(request Request, side int) []string {
	own, other := ampleTime, ampleTime
	switch limits := c.spec.Limits; {
	case c.features["time"] == "0":
		return nil
	case limits.Nodes > 0:
		own, other = time.Second, time.Second
	case request.Clocks != nil:
		own, other = request.Clocks[side].Remaining, request.Clocks[1-side].Remaining
	case limits.MoveTime > 0:
		own, other = limits.MoveTime, limits.MoveTime
	}
	return []string{fmt.Sprint("time ", max(own.Milliseconds()/10, 1)), fmt.Sprint("otim ", max(other.Milliseconds()/10, 1))}
}

// gameOver gives up an engine without ping, whose last words could not be told from the next game's first.
func (c *cecp) gameOver(result, reason string) bool {
	reason = strings.NewReplacer("{", "(", "}", ")").Replace(reason)
	return c.send("result "+result+" {"+reason+"}", "force") == nil && c.has("ping") && c.features["reuse"] != "0"
}
