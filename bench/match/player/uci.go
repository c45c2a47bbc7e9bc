package player

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"oddboard/bench/child"
	"oddboard/engine"
)

type uci struct {
	*link
	offered map[string]uciOption // by name in lower case
}

// uciOption is an option as the engine declares it.
type uciOption struct {
	name string
	rest []string // the words from "type" on
}

// after returns each word that follows a keyword.
func after(words []string, keyword string) (values []string) {
	for i := 1; i < len(words); i++ {
		if words[i-1] == keyword {
			values = append(values, words[i])
		}
	}
	return values
}

func numberAfter(words []string, keyword string) (int, bool) {
	values := after(words, keyword)
	if len(values) == 0 {
		return 0, false
	}
	number, err := strconv.Atoi(values[0])
	return number, err == nil
}

func (u *uci) greet(ctx context.Context) error {
	u.offered = map[string]uciOption{}
	err := u.await(ctx, "uciok", []string{"uci"}, func(line string) (bool, error) {
		words := strings.Fields(line)
		if end := slices.Index(words, "type"); end > 2 && words[0] == "option" {
			name := strings.Join(words[2:end], " ")
			u.offered[strings.ToLower(name)] = uciOption{name, words[end:]}
		}
		return line == "uciok", nil
	})
	if errors.Is(err, child.ErrTimeout) {
		return fmt.Errorf("%w; if it speaks CECP, add proto=xboard", err)
	}
	if err != nil {
		return err
	}
	settings, err := u.settings()
	if err != nil {
		return err
	}
	return u.ready(ctx, settings...)
}

// settings returns the setoption commands: for what a match needs, then for what the user asked.
func (u *uci) settings() ([]string, error) {
	var wanted []Option
	for _, name := range []string{"Ponder", "UCI_Chess960"} {
		if slices.Contains(after(u.offered[strings.ToLower(name)].rest, "default"), "true") {
			wanted = append(wanted, Option{name, "false"})
		}
	}
	wanted = append(wanted, u.spec.Options...)

	// No engine can list every mix of rule sets, so one that has the game must refuse a mix itself.
	name := u.variant.Name()
	game, _, _ := strings.Cut(name, "+")
	listed := after(u.offered["uci_variant"].rest, "var")
	_, fromFile := u.offered["variantpath"] // Fairy-Stockfish lists a file's variants only later
	fromFile = fromFile && slices.ContainsFunc(wanted, func(o Option) bool { return strings.EqualFold(o.Name, "VariantPath") })
	switch {
	case fromFile || slices.Contains(listed, name) || slices.Contains(listed, game):
		wanted = append(wanted, Option{"UCI_Variant", name})
	case len(listed) == 0 && name != "chess":
		return nil, fmt.Errorf("does not play %s: it has no UCI_Variant option", name)
	case name != "chess":
		return nil, fmt.Errorf("does not play %s: its UCI_Variant option does not list it", name)
	}

	var commands []string
	for _, want := range wanted {
		option, found := u.offered[strings.ToLower(want.Name)]
		if !found {
			return nil, fmt.Errorf("has no option %q", want.Name)
		}
		if err := option.allows(want.Value); err != nil {
			return nil, err
		}
		command := "setoption name " + option.name
		if want.Value != "" {
			command += " value " + want.Value
		}
		commands = append(commands, command)
	}
	return commands, nil
}

// allows checks a value, since engines ignore a bad one in silence and the match would mislead.
func (o uciOption) allows(value string) error {
	kind := after(o.rest, "type")
	if slices.Contains(kind, "check") && value != "true" && value != "false" {
		return fmt.Errorf("needs true or false for its option %s, not %q", o.name, value)
	}
	least, hasLeast := numberAfter(o.rest, "min")
	most, hasMost := numberAfter(o.rest, "max")
	if slices.Contains(kind, "spin") && hasLeast && hasMost {
		if number, err := strconv.Atoi(value); err != nil || number < least || number > most {
			return fmt.Errorf("needs a number from %d to %d for its option %s, not %q", least, most, o.name, value)
		}
	}
	return nil
}

// ready sends commands and waits until the engine has obeyed them.
func (u *uci) ready(ctx context.Context, commands ...string) error {
	return u.await(ctx, "readyok", append(commands, "isready"), func(line string) (bool, error) {
		if cause, refused := strings.CutPrefix(line, "info string error:"); refused {
			return false, fmt.Errorf("refuses its settings: %.300q", strings.TrimSpace(cause))
		}
		return line == "readyok", nil
	})
}

func (u *uci) newGame(ctx context.Context, _ *engine.Game) error { return u.ready(ctx, "ucinewgame") }

func (u *uci) gameOver(string, string) bool { return true }

func (u *uci) move(ctx context.Context, request Request) (reply Reply, err error) {
	commands := []string{positionCommand(request.Board), u.goCommand(request)}
	reply.Elapsed, err = u.exchange(ctx, request.Allowed, commands, func(line string) (bool, error) {
		return reply.hearUCI(line), nil
	})
	return reply, err
}

func positionCommand(board *engine.Game) string {
	var command strings.Builder
	if fen := board.StartFEN(); fen == board.Variant().StartFEN() {
		command.WriteString("position startpos")
	} else {
		command.WriteString("position fen " + fen)
	}
	for i, move := range board.Moves() {
		if i == 0 {
			command.WriteString(" moves")
		}
		command.WriteByte(' ')
		command.WriteString(string(move))
	}
	return command.String()
}

func (u *uci) goCommand(request Request) string {
	command := []byte("go")
	if request.Clocks != nil {
		seats := u.variant.Seats()
		for _, seat := range seats {
			// Some engines take a time of zero for no limit.
			command = fmt.Appendf(command, " %ctime %d", seat.Letter, max(request.Clocks[seat.Player].Remaining.Milliseconds(), 1))
		}
		for _, seat := range seats {
			if increment := request.Clocks[seat.Player].Increment; increment > 0 {
				command = fmt.Appendf(command, " %cinc %d", seat.Letter, increment.Milliseconds())
			}
		}
		if moves := request.Clocks[seats[request.Board.Turn()].Player].MovesToGo; moves > 0 {
			command = fmt.Appendf(command, " movestogo %d", moves)
		}
	}
	limits := u.spec.Limits
	if limits.MoveTime > 0 {
		command = fmt.Appendf(command, " movetime %d", limits.MoveTime.Milliseconds())
	}
	if limits.Nodes > 0 {
		command = fmt.Appendf(command, " nodes %d", limits.Nodes)
	}
	if limits.Depth > 0 {
		command = fmt.Appendf(command, " depth %d", limits.Depth)
	}
	return string(command)
}

// hearUCI takes in a line printed during a search, and reports whether it was the last.
func (r *Reply) hearUCI(line string) (done bool) {
	words := strings.Fields(line)
	if len(words) > 0 && words[0] == "bestmove" {
		if len(words) > 1 {
			r.Move = engine.Move(words[1])
		}
		return true
	}
	if end := slices.Index(words, "string"); end >= 0 {
		words = words[:end]
	}
	if rank, _ := numberAfter(words, "multipv"); len(words) == 0 || words[0] != "info" || rank > 1 {
		return false
	}
	if centipawns, found := numberAfter(words, "cp"); found {
		r.Score = &engine.Score{Centipawns: centipawns}
	} else if moves, found := numberAfter(words, "mate"); found {
		r.Score = &engine.Score{Mate: moves, IsMate: true}
	} else {
		return false
	}
	if depth, found := numberAfter(words, "depth"); found {
		r.Depth = depth
	}
	return false
}
