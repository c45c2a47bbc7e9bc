package player

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/protocol/xboard"
)

// cecp speaks version 2 of XBoard's protocol. The engine is kept in force mode, and leaves it for
// one move at a time.
type cecp struct {
	*link
	features  map[string]string
	options   map[string]string // declarations, such as "Resign -check 0", by name in lower case
	pings     int
	notation  xboard.Notation
	told      *engine.Game // the game as the engine has it
	toldPlies int
}

var featureSyntax = regexp.MustCompile(`(\w+)=(?:"([^"]*)"|(\S*))`)

// understood are the features that are accepted. Among the rejected is san: moves go as coordinates.
var understood = strings.Fields("ping setboard usermove time reuse variants memory smp nps option myname sigint sigterm colors done")

func (c *cecp) greet(ctx context.Context) (err error) {
	if c.notation, err = xboard.FindNotation(c.variant.Name()); err != nil {
		return fmt.Errorf("speaks CECP, but %w", err)
	}
	c.features, c.options = map[string]string{"variants": "normal"}, map[string]string{}
	var answers []string
	err = c.await(ctx, "feature done=1", []string{"xboard", "protover 2"}, func(line string) (bool, error) {
		if strings.HasPrefix(line, "feature ") {
			answers = append(answers, c.noteFeatures(line)...)
		}
		return c.has("done"), nil
	})
	if err != nil {
		return err
	}
	settings, err := c.settings()
	if err != nil {
		return err
	}
	if err := c.obey(ctx, append(answers, settings...)...); err != nil {
		return err
	}
	if err := c.checkNodeLimit(ctx); err != nil {
		return err
	}
	return c.checkVariant(ctx)
}

// checkNodeLimit tries the nps command, which engines are assumed to have and few do.
func (c *cecp) checkNodeLimit(ctx context.Context) error {
	nodes := c.spec.Limits.Nodes
	if nodes == 0 || c.features["nps"] != "0" && c.obey(ctx, fmt.Sprint("nps ", nodes)) == nil {
		return nil
	}
	return cmp.Or(ctx.Err(), errors.New("cannot limit its nodes over CECP: it has no nps command"))
}

func (c *cecp) noteFeatures(line string) (answers []string) {
	for _, parts := range featureSyntax.FindAllStringSubmatch(line, -1) {
		name, value := parts[1], parts[2]+parts[3]
		c.features[name] = value
		if name == "option" {
			option, _, _ := strings.Cut(value, " -")
			c.options[strings.ToLower(option)] = value
		}
		if slices.Contains(understood, name) {
			answers = append(answers, "accepted "+name)
		} else {
			answers = append(answers, "rejected "+name)
		}
	}
	return answers
}

func (c *cecp) has(feature string) bool { return c.features[feature] == "1" }

// settings returns the commands that set the user's options. Hash and Threads have their own.
func (c *cecp) settings() ([]string, error) {
	var commands []string
	if c.has("memory") { // an engine that asks for it may have no table until then: Fairy-Max crashes
		commands = append(commands, "memory 16")
	}
	for _, option := range c.spec.Options {
		name, kind, declared := strings.Cut(c.options[strings.ToLower(option.Name)], " -")
		switch {
		case declared && option.Value == "":
			commands = append(commands, "option "+name)
		case declared && strings.HasPrefix(kind, "check"):
			commands = append(commands, "option "+name+"="+strings.NewReplacer("true", "1", "false", "0").Replace(option.Value))
		case declared:
			commands = append(commands, "option "+name+"="+option.Value)
		case strings.EqualFold(option.Name, "Hash") && c.has("memory"):
			commands = append(commands, "memory "+option.Value)
		case strings.EqualFold(option.Name, "Threads") && c.has("smp"):
			commands = append(commands, "cores "+option.Value)
		default:
			return nil, fmt.Errorf("has no option %q", option.Name)
		}
	}
	return commands, nil
}

// checkVariant also takes a game that is not listed, if the engine answers its name by defining
// it: engines hide those that would crash XBoard.
func (c *cecp) checkVariant(ctx context.Context) error {
	name := c.notation.Name()
	plays := slices.Contains(strings.Split(strings.ReplaceAll(c.features["variants"], " ", ""), ","), name)
	if !plays && c.has("ping") {
		_ = c.await(ctx, "pong", []string{"new", "variant " + name, "ping 0"}, func(line string) (bool, error) {
			plays = plays || strings.HasPrefix(line, "setup ") && c.definesBoard(line)
			return strings.HasSuffix(line, "pong 0"), nil
		}) // any failure means no
	}
	if !plays {
		return cmp.Or(ctx.Err(), fmt.Errorf("does not play %s: its variants feature does not list it", c.variant.Name()))
	}
	return nil
}

func (c *cecp) definesBoard(setup string) bool {
	return strings.Contains(setup, " "+strings.Fields(c.notation.FEN(engine.NewGame(c.variant)))[0])
}

// obey sends commands and, if the engine has ping, waits until it has obeyed them. That also drops
// whatever it said after its last move.
func (c *cecp) obey(ctx context.Context, commands ...string) error {
	if !c.has("ping") {
		return c.send(commands...)
	}
	c.pings++
	number := strconv.Itoa(c.pings)
	return c.await(ctx, "pong", append(commands, "ping "+number), func(line string) (bool, error) {
		return strings.HasSuffix(line, "pong "+number), refusal(line)
	})
}

// refusal finds an engine's complaint about a move, a position or a limit that it cannot do without.
func refusal(line string) error {
	lower := strings.ToLower(line)
	if strings.HasPrefix(lower, "illegal move") || strings.HasPrefix(lower, "tellusererror") ||
		strings.HasPrefix(lower, "error") && strings.Contains(lower, "nps") {
		return fmt.Errorf("%w: %.200q", errDispute, line)
	}
	return nil
}

func (c *cecp) newGame(ctx context.Context, board *engine.Game) (err error) {
	if c.told, err = engine.NewGameFromFEN(c.variant, board.StartFEN()); err != nil {
		return err
	}
	c.toldPlies = 0
	commands := []string{"new"}
	if name := c.notation.Name(); name != "normal" {
		commands = append(commands, "variant "+name)
	}
	commands = append(commands, "force", "easy", "post")
	commands = append(commands, limitCommands(c.spec.Limits)...)
	switch fen := board.StartFEN(); {
	case fen == c.variant.StartFEN():
	case c.told.Turn() > 1: // XBoard's FEN cannot give the turn to a side's second army
		commands = append(commands, "setboard "+fen)
	case c.has("setboard") || len(c.variant.Seats()) > 2:
		commands = append(commands, "setboard "+c.notation.FEN(c.told))
	default:
		commands = append(commands, c.editCommands(c.told)...)
	}
	return c.obey(ctx, commands...)
}

func limitCommands(l Limits) (commands []string) {
	level := func(tc TimeControl) string {
		base := int((tc.Base + time.Second - 1) / time.Second)
		return fmt.Sprintf("level %d %d:%02d %s", tc.Moves, base/60, base%60, seconds(tc.Increment))
	}
	switch {
	case l.Nodes > 0: // the engine counts nodes as time, so this limit replaces the others
		commands = []string{"st 1", fmt.Sprint("nps ", l.Nodes)}
	case l.TimeControl.Base > 0:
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
		fresh := engine.NewGame(c.variant)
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

func (c *cecp) moveCommand(before *engine.Game, move engine.Move) string {
	if c.has("usermove") {
		return "usermove " + c.notation.Move(before, move)
	}
	return c.notation.Move(before, move)
}

func (c *cecp) move(ctx context.Context, request Request) (reply Reply, err error) {
	commands := []string{"force"}
	moves := request.Board.Moves()
	for _, move := range moves[c.toldPlies:] {
		commands = append(commands, c.moveCommand(c.told, move))
		if err := c.told.Play(move); err != nil {
			return reply, err
		}
	}
	if err := c.obey(ctx, commands...); err != nil {
		return reply, err
	}
	side := c.variant.Seats()[c.told.Turn()].Player
	reply.Elapsed, err = c.exchange(ctx, request.Allowed, append(c.clockCommands(request, side), "go"), func(line string) (bool, error) {
		return reply.hearCECP(line, side)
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

func (c *cecp) gameOver(result, reason string) bool {
	reason = strings.NewReplacer("{", "(", "}", ")").Replace(reason)
	return c.send("result "+result+" {"+reason+"}", "force") == nil && c.features["reuse"] != "0"
}

// cecpMate is added to the number of moves to a mate.
const cecpMate = 100_000

// hearCECP takes in a line printed during a search for a side, and reports whether it was the last.
func (r *Reply) hearCECP(line string, side int) (done bool, err error) {
	words := strings.Fields(line)
	switch {
	case len(words) == 0:
		return false, nil
	case words[0] == "move" && len(words) > 1:
		r.Move = engine.Move(words[1])
		return true, nil
	case words[0] == "resign" || words[0] == [...]string{"0-1", "1-0"}[side]:
		return true, ErrResigned
	case words[0] == "1-0" || words[0] == "0-1" || words[0] == "1/2-1/2":
		return true, fmt.Errorf("%w: it claims %.200q", errDispute, line)
	case len(words) < 4:
		return false, refusal(line)
	}
	depth, depthErr := strconv.Atoi(strings.TrimRight(words[0], ".&+-"))
	score, scoreErr := strconv.Atoi(words[1])
	if depthErr != nil || scoreErr != nil {
		return false, refusal(line)
	}
	r.Depth, r.Score = depth, &engine.Score{Centipawns: score}
	switch {
	case score >= cecpMate:
		r.Score = &engine.Score{Mate: score - cecpMate, IsMate: true}
	case score <= -cecpMate:
		r.Score = &engine.Score{Mate: score + cecpMate, IsMate: true}
	}
	return false, nil
}
