package player

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"oddboard/bench/child"
	"oddboard/engine"
	"oddboard/engine/defined"
)

type uci struct{ *link }

// uciWords splits a line, and as the standard asks skips unknown words ahead of its command.
func uciWords(line string) []string {
	words := strings.Fields(line)
	start := slices.IndexFunc(words, func(word string) bool { return slices.Contains(uciCommands, word) })
	if start < 0 {
		return []string{""}
	}
	return words[start:]
}

var uciCommands = strings.Fields("info bestmove id uciok readyok copyprotection registration option")

func numberAfter(words []string, keyword string) (int, bool) {
	i := slices.Index(words, keyword)
	if i < 0 || i == len(words)-1 {
		return 0, false
	}
	number, err := strconv.Atoi(words[i+1])
	return number, err == nil
}

// readUCIOption reads the words of an option line. Names and values may hold spaces.
func readUCIOption(words []string) (option declaration, ok bool) {
	end := slices.Index(words, "type")
	if words[0] != "option" || end < 3 || end == len(words)-1 {
		return option, false
	}
	option.name, option.kind = strings.Join(words[2:end], " "), optionKind(words[end+1])
	value := new(string)
	for _, word := range words[end+2:] {
		switch word {
		case "default":
			value = &option.initial
		case "min":
			value = &option.least
		case "max":
			value = &option.most
		case "var":
			option.choices = append(option.choices, "")
			value = &option.choices[len(option.choices)-1]
		default:
			*value = strings.TrimSpace(*value + " " + word)
		}
	}
	return option, true
}

// showParameters is the option that makes an engine list its options for tuning as well.
const showParameters = "Show Parameters"

func (u *uci) greet(ctx context.Context) error {
	err := u.listOptions(ctx)
	if errors.Is(err, child.ErrTimeout) {
		return fmt.Errorf("%w; if it speaks CECP, add proto=xboard", err)
	}
	if err != nil {
		return err
	}
	commands, err := u.gameSettings()
	if err != nil {
		return err
	}
	unlisted := func(o Option) bool { _, found := u.options.find(o.Name); return !found }
	if !unlisted(Option{Name: showParameters}) && slices.ContainsFunc(u.spec.Options, unlisted) {
		if err := u.listOptions(ctx, append(commands, setOption(showParameters, "true"))...); err != nil {
			return err
		}
	}
	own, err := u.ownSettings()
	if err != nil {
		return err
	}
	return u.ready(ctx, append(commands, own...)...)
}

func (u *uci) listOptions(ctx context.Context, first ...string) error {
	return u.await(ctx, "uciok", append(first, "uci"), func(line string) (bool, error) {
		words := uciWords(line)
		if option, ok := readUCIOption(words); ok {
			u.options.add(option)
		}
		return words[0] == "uciok", nil
	})
}

func setOption(name, value string) string { return "setoption name " + name + " value " + value }

const (
	variantOption = "UCI_Variant"
	variantFile   = "VariantPath" // Fairy-Stockfish lists this file's variants only later
)

// gameSettings returns the commands that a match needs. They go first, since a choice of game may
// reset other options.
func (u *uci) gameSettings() (commands []string, err error) {
	for _, name := range []string{"Ponder", "UCI_Chess960"} {
		wanted := strconv.FormatBool(name == "UCI_Chess960" && u.variant.IsChess960())
		if option, found := u.options.find(name); found && option.initial != wanted {
			commands = append(commands, setOption(option.name, wanted))
		}
	}
	name := strings.TrimSuffix(u.variant.Name(), defined.Chess960Suffix)
	if other, set := u.spec.Value(variantOption); set && !strings.EqualFold(other, name) {
		return nil, fmt.Errorf("is given %s=%s in a match of %s; choose the game with --variant", variantOption, other, name)
	}
	path, fromFile := u.spec.Value(variantFile)
	if _, takes := u.options.find(variantFile); takes && !fromFile {
		path = u.variant.Rules().DefinitionPath
		fromFile = path != ""
	}
	if fromFile {
		commands = append(commands, setOption(variantFile, path))
	}
	// No engine can list every mix of rule sets, so one that has the game must refuse a mix itself.
	game, _, _ := strings.Cut(name, "+")
	_, takes960 := u.options.find("UCI_Chess960")
	switch option, found := u.options.find(variantOption); {
	case found && (fromFile || slices.Contains(option.choices, name) || slices.Contains(option.choices, game)):
		return append(commands, setOption(option.name, name)), nil
	case name == "chess" || name == "fischerandom" && takes960:
		return commands, nil
	case found:
		return nil, fmt.Errorf("does not play %s: its %s option does not list it", name, variantOption)
	}
	return nil, fmt.Errorf("does not play %s: it has no %s option", name, variantOption)
}

// ownSettings returns the commands that set the terms and the user's options.
func (u *uci) ownSettings() (commands []string, err error) {
	for _, want := range u.wanted() {
		option, found := u.options.find(want.Name)
		if !found {
			return nil, fmt.Errorf("has no option %q", want.Name)
		}
		if option.name == variantOption || option.name == variantFile {
			continue
		}
		value, err := option.accept(want.Value)
		switch {
		case err != nil:
			return nil, err
		case option.kind == buttonOption:
			commands = append(commands, "setoption name "+option.name)
		default:
			commands = append(commands, setOption(option.name, cmp.Or(value, "<empty>")))
		}
	}
	return commands, nil
}

// ready sends commands and waits until the engine has obeyed them.
func (u *uci) ready(ctx context.Context, commands ...string) error {
	return u.await(ctx, "readyok", append(commands, "isready"), func(line string) (bool, error) {
		words := uciWords(line)
		if slices.Equal(words, []string{"registration", "error"}) {
			return false, u.send("register later")
		}
		return words[0] == "readyok", u.refusal(words)
	})
}

// refusal finds an engine's word that it will not play as it was set up.
func (u *uci) refusal(words []string) error {
	line := strings.Join(words, " ")
	switch {
	case len(words) > 2 && strings.EqualFold(strings.Join(words[:3], " "), "info string error:"):
		return unfit(strings.Join(words[3:], " "))
	case line == "copyprotection error":
		return unfit(line)
	case line == "info string classical evaluation enabled": // Fairy-Stockfish, of a network for another game
		network, _ := u.spec.Value("EvalFile")
		if use, _ := u.spec.Value("Use NNUE"); network != "" && truths[strings.ToLower(use)] != "false" {
			return unfit("it plays without the network " + network)
		}
	}
	return nil
}

func (u *uci) audition(ctx context.Context) (searched bool, err error) {
	if len(u.spec.Options) == 0 {
		return false, nil
	}
	err = u.await(ctx, "bestmove", []string{"position startpos", "go depth 1 movetime 100"}, func(line string) (bool, error) {
		words := uciWords(line)
		return words[0] == "bestmove", u.refusal(words)
	})
	return true, onlyRefusal(ctx, err)
}

func (u *uci) newGame(ctx context.Context, _ *engine.Game) error { return u.ready(ctx, "ucinewgame") }

func (u *uci) gameOver(string, string) bool { return true }

func (u *uci) questions() []question {
	is := func(command string) func(string) bool {
		return func(line string) bool { return uciWords(line)[0] == command }
	}
	return []question{{"isready", is("readyok")}, {"stop", is("bestmove")}}
}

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
	words := uciWords(line)
	if words[0] == "bestmove" {
		if len(words) > 1 {
			r.Move = engine.Move(words[1])
		}
		return true
	}
	if end := slices.Index(words, "string"); end >= 0 {
		words = words[:end]
	}
	if rank, _ := numberAfter(words, "multipv"); words[0] != "info" || rank > 1 {
		return false
	}
	// A bound says less of the move than the last exact score did.
	if r.Score != nil && (slices.Contains(words, "lowerbound") || slices.Contains(words, "upperbound")) {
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
