package terminal

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"oddboard/engine"
	"oddboard/protocol/table"
)

type command struct {
	names    []string
	operands string
	help     string
	run      func(s *Session, ctx context.Context, operand string) error
}

// plain adapts a command that does not search.
func plain(run func(*Session, string) error) func(*Session, context.Context, string) error {
	return func(s *Session, _ context.Context, operand string) error { return run(s, operand) }
}

func commands() []command {
	return []command{
		{[]string{"moves"}, "[SQUARE]", "list the legal moves, or mark one piece's on the board", plain((*Session).listMoves)},
		{[]string{"pieces", "piece"}, "[SQUARE|LETTER]", "tell how the pieces move", plain((*Session).explainPieces)},
		{[]string{"rules"}, "[answers]", "print the rules, or with the puzzles' answers", plain((*Session).printRules)},
		{[]string{"hint"}, "", "ask the engine for its best move", (*Session).hint},
		{[]string{"undo", "back"}, "", "take back your last move", plain((*Session).undo)},
		{[]string{"resign"}, "[ARMY]", "give up", plain((*Session).resign)},
		{[]string{"prev", "previous"}, "", "study the position before", plain((*Session).previous)},
		{[]string{"next"}, "[N]", "study the next position, or the Nth way to go on", plain((*Session).next)},
		{[]string{"start"}, "", "study the first position", plain((*Session).toStart)},
		{[]string{"end"}, "", "study the last position of the main line", plain((*Session).toEnd)},
		{[]string{"comment"}, "TEXT", "comment on the last move; - removes the comment", plain((*Session).comment)},
		{[]string{"mark"}, "SIGN", "mark the last move, as with !?; - removes its marks", plain((*Session).mark)},
		{[]string{"promote"}, "", "put this variation in place of the line that it leaves", plain((*Session).promote)},
		{[]string{"delete"}, "", "remove the last move, and all that follow it", plain((*Session).deleteLine)},
		{[]string{"play"}, "", "end a study, and play on from this position", plain((*Session).playOn)},
		{[]string{"redo"}, "", "return to the game before, or as it was before undo or delete", plain((*Session).redo)},
		{[]string{"board"}, "", "show the board again", plain((*Session).showAgain)},
		{[]string{"flip"}, "", "turn the board to the next army's side", plain((*Session).flip)},
		{[]string{"fen"}, "[POSITION]", "print the position, or start from one", plain((*Session).fen)},
		{[]string{"pgn", "history"}, "", "print the game", plain((*Session).printPGN)},
		{[]string{"save"}, "FILE", "write the game as PGN; save! writes over another file", plain((*Session).save)},
		{[]string{"save!"}, "FILE", "", plain((*Session).overwrite)},
		{[]string{"load"}, "FILE [N]", "open the first game of a PGN file, or the Nth", plain((*Session).load)},
		{[]string{"new"}, "[VARIANT]", "start again", plain((*Session).restart)},
		{[]string{"puzzle"}, "[N]", "list the game's puzzles, or try one", plain((*Session).puzzle)},
		{[]string{"as"}, "ARMIES", "choose the armies that people play, or all or none", plain((*Session).reseat)},
		{[]string{"level"}, "N", "set the engine's skill", plain((*Session).setLevel)},
		{[]string{"help", "?"}, "", "print this", plain((*Session).help)},
		{[]string{"quit", "exit"}, "", "leave", plain(func(*Session, string) error { return errQuit })},
	}
}

func (s *Session) obey(ctx context.Context, line string) error {
	word, operand, _ := strings.Cut(strings.ReplaceAll(line, "\t", " "), " ")
	word = strings.ToLower(word)
	agreed := s.onYes
	if line != "" {
		s.onYes = nil
	}
	for _, c := range commands() {
		if slices.Contains(c.names, word) {
			return c.run(s, ctx, strings.TrimSpace(operand))
		}
	}
	pending := s.pending
	switch {
	case line == "":
		return nil
	case agreed != nil && (word == "yes" || word == "y"):
		return agreed()
	case agreed != nil && (word == "no" || word == "n"):
		return nil
	case pending.Warning != "" && (word == "yes" || word == "y"):
		return s.play(pending.Move)
	case pending.Move != "" && (word == "no" || word == "n"):
		s.pending = table.Entry{}
		return nil
	}
	err := s.enter(line, pending)
	if errors.Is(err, engine.ErrUnreadableMove) || errors.Is(err, table.ErrOver) {
		return fmt.Errorf("%w; type help for the commands", err)
	}
	return err
}

func (s *Session) help(string) error {
	s.say("Type a move as c2c3, c2-c3, Sc3 or Sxc3; a promotion as c5c6m or a1a13+; a drop as P@e10.")
	if s.table.Variant().Rules().Conference {
		s.say("Propose two moves on one line or two, and vote with 1 or 2.")
	}
	columns := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
	for _, c := range commands() {
		if c.help != "" {
			fmt.Fprintf(columns, "  %s %s\t%s\n", c.names[0], c.operands, c.help)
		}
	}
	return columns.Flush()
}

func (s *Session) listMoves(operand string) error {
	if !s.table.HasMoves() {
		return table.ErrOver
	}
	var names []string
	var targets []engine.Square
	risky := false
	for _, choice := range s.table.Board().Choices() {
		origin := choice.From.String()
		if choice.Drop {
			origin = choice.Letter
		}
		if operand != "" && !strings.EqualFold(strings.TrimSuffix(operand, "@"), origin) && (origin != choice.From.String() || !s.names(operand, choice.From)) {
			continue
		}
		name := string(choice.Move)
		if choice.Peril != "" {
			name, risky = name+"?", true
		}
		names, targets = append(names, name), append(targets, choice.To)
	}
	if names == nil {
		return fmt.Errorf("no legal move starts from %.32q; name a square, or the letter of a piece in hand", operand)
	}
	if operand != "" {
		s.show(targets)
	}
	slices.Sort(names)
	s.wrap("", strings.Join(names, " "))
	if risky {
		s.say("A move marked ? leaves a King to be mated.")
	}
	return nil
}

// names reports whether a text is either of a square's names.
func (s *Session) names(text string, sq engine.Square) bool {
	return strings.EqualFold(text, sq.String()) || strings.EqualFold(text, s.table.Variant().Speech().Square(sq))
}

// wrap prints a text in lines that fit a small terminal, after a label.
func (s *Session) wrap(label, text string) {
	const width = 79
	line := label
	for word := range strings.FieldsSeq(text) {
		if len(line)+len(word) > width {
			fmt.Fprintln(s.out, strings.TrimRight(line, " "))
			line = strings.Repeat(" ", len(label))
		}
		line += word + " "
	}
	fmt.Fprintln(s.out, strings.TrimRight(line, " "))
}

func (s *Session) explainPieces(operand string) error {
	board, remark := s.table.Board(), ""
	for _, sq := range board.Variant().Squares() {
		if piece, stands := board.PieceAt(sq); stands && s.names(operand, sq) {
			operand, remark = piece.Letter, board.Scene().Remarks[sq]
		}
	}
	found := false
	for _, piece := range board.Variant().Guide().Pieces {
		if operand == "" || strings.EqualFold(operand, piece.Letter) || strings.EqualFold(operand, piece.Name) {
			s.wrap(fmt.Sprintf("%2s  ", piece.Letter), board.Variant().Speech().Reword(piece.Name+". "+piece.Moves+" "+remark))
			found = true
		}
	}
	if !found {
		return fmt.Errorf("%.32q is neither a piece nor a square with one on it", operand)
	}
	return nil
}

func (s *Session) printRules(operand string) error {
	page, err := table.RulesPage(s.table.Variant().Guide().Family)
	if rules, _, found := bytes.Cut(page, []byte("## Answers")); found && !strings.EqualFold(operand, "answers") {
		page = slices.Concat(rules, []byte("Type rules answers for the puzzles' answers.\n"))
	}
	fmt.Fprintf(s.out, "%s", page)
	return err
}

func (s *Session) hint(ctx context.Context, _ string) error {
	line, err := s.table.Hint(ctx, s.Engine, s.MoveTime)
	if err == nil {
		s.say("Hint: %s, %v for %s.", bothNames(line.Steps[0].Label(), line.Move), line.Score, table.Side(s.table.Variant(), line.Score.Player))
	}
	return err
}

// changed notes that the game is to be shown afresh, unless there is an error.
func (s *Session) changed(err error) error {
	s.stale = s.stale || err == nil
	return err
}

// undo takes back half a proposal alone. In a study it only steps back.
func (s *Session) undo(string) error {
	switch {
	case s.pending.Half:
		s.say("%s is taken back. Propose two moves.", s.pending.Move)
		s.pending = table.Entry{}
		return nil
	case s.studying:
		return s.previous("")
	case s.table.CanTakeBack() && s.table.TakeBackErases():
		s.keepAside()
	}
	spent, err := s.table.TakeBack(s.spent())
	if err != nil {
		return err
	}
	s.stale, s.banked = true, spent
	return nil
}

func (s *Session) resign(name string) error {
	player := s.table.Resigner()
	if name != "" {
		army, err := findArmy(s.table.Variant(), name)
		if err != nil {
			return err
		}
		player = s.table.Variant().Seats()[army].Player
	}
	before, spent := s.table.Plies(), s.spent()
	if err := s.table.Resign(player, spent); err != nil {
		return err
	}
	s.report(before)
	if s.table.Plies() == before || s.table.TurnGoesOn() {
		s.banked = spent
	}
	return nil
}

func (s *Session) showAgain(string) error {
	s.show(nil)
	return nil
}

func (s *Session) flip(string) error {
	s.side = (s.side + 1) % len(s.table.Variant().Seats())
	return s.showAgain("")
}

func (s *Session) fen(position string) error {
	if position != "" {
		return s.begin(s.variant(), position, "")
	}
	s.say("%s", s.table.Board().FEN())
	return nil
}

// variant returns the game on the board with its present rules, which an old saved game may not have.
func (s *Session) variant() engine.Variant {
	played := s.table.Variant()
	if present, err := engine.FindVariant(played.Name()); err == nil && played.Definition() == "" {
		return present
	}
	return played
}

func (s *Session) restart(name string) (err error) {
	v := s.variant()
	if name != "" {
		v, err = engine.FindVariant(name)
		if err != nil {
			return err
		}
	}
	people := ""
	if v == s.Variant {
		people = s.People
	}
	return s.begin(v, "", people)
}

func (s *Session) puzzle(operand string) error {
	v := s.table.Variant()
	puzzles := v.Guide().Puzzles
	if len(puzzles) == 0 {
		return fmt.Errorf("%s has no puzzles", v.Title())
	}
	number, _ := strconv.Atoi(operand) // anything else gets the list
	if number < 1 || number > len(puzzles) {
		for i, puzzle := range puzzles {
			s.say("puzzle %d: %s, mate in %d", i+1, puzzle.Name, puzzle.MateIn)
		}
		return nil
	}
	setup, err := table.PuzzleSetup(v, puzzles[number-1])
	if err != nil {
		return err
	}
	t, err := table.New(setup)
	if err == nil {
		s.sit(t)
	}
	return err
}

func (s *Session) reseat(people string) error {
	err := seat(s.table, people, s.Level)
	if err == nil {
		s.banked = s.spent()
		s.Variant, s.People, s.side = s.table.Variant(), people, s.table.Viewpoint()
		s.studying = s.studying && (!s.table.AtEnd() || s.table.Outcome().Over()) // seating the engine asks it to play
	}
	return s.changed(err)
}

func (s *Session) setLevel(operand string) error {
	number, _ := strconv.Atoi(operand) // anything else is no level
	if err := checkLevel(table.Level(number)); err != nil {
		return err
	}
	s.Level = table.Level(number)
	levels := s.table.Levels()
	for i, level := range levels {
		if level != table.Person {
			levels[i] = s.Level
		}
	}
	s.say("The engine plays as %s.", engine.SkillName(number))
	return s.table.Seat(levels)
}
