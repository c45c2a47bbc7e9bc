// Package terminal plays a game with a person at a prompt. It serves the oddboard binary.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
	"oddboard/protocol/textio"
)

// Config describes the first game, and how to play and show every game.
type Config struct {
	Variant engine.Variant
	FEN     string      // empty for the opening position
	People  string      // the armies that people play, joined by commas; "all", "none", or empty for the first to move
	Level   table.Level // of the other players
	Clock   string      // as table.ParseControl reads it

	Engine *engine.Engine
	table.Manner
	Colour bool
}

// Session is a run of games at one prompt.
type Session struct {
	Config
	out      io.Writer
	control  table.Control
	table    *table.Table
	side     int           // the army whose side of the board is shown
	since    time.Time     // when the person to act was first shown the position
	banked   time.Duration // what that person had spent before a study
	studying bool          // no clock runs, and the engine does not move
	stale    bool          // the game has changed since it was shown
	pending  table.Entry
	onYes    func() error // what the last line of output asked about
	file     savedFile    // the last one saved to, which may be written again
	aside    []string     // as PGN, the games that redo returns to
}

// New returns a session at its first game, or what is wrong with the Config.
func New(c Config) (*Session, error) {
	if err := checkLevel(c.Level); err != nil {
		return nil, err
	}
	control, err := table.ParseControl(c.Clock)
	if err != nil {
		return nil, err
	}
	s := &Session{Config: c, control: control}
	return s, s.begin(c.Variant, c.FEN, c.People)
}

func (s *Session) begin(v engine.Variant, fen, people string) error {
	t, err := table.New(table.Setup{Variant: v, FEN: fen, Levels: make([]table.Level, v.Players()), Control: s.control})
	if err == nil {
		err = seat(t, people, s.Level)
	}
	if err == nil {
		s.sit(t)
	}
	return err
}

// sit shows another game. The last is kept for redo, if it has any moves.
func (s *Session) sit(t *table.Table) {
	if s.table != nil && len(s.table.Root().Children) > 0 {
		s.aside = append(s.aside, s.table.PGN())
	}
	s.table, s.side, s.file, s.stale, s.studying, s.banked = t, t.Viewpoint(), savedFile{}, true, false, 0
}

// spent returns the time that the present turn has taken.
func (s *Session) spent() time.Duration {
	if !s.ticking() {
		return s.banked
	}
	return s.banked + time.Since(s.since)
}

func (s *Session) ticking() bool { return s.table.Ticking() && !s.studying }

// seat gives people the armies named, and the engine the rest.
func seat(t *table.Table, people string, level table.Level) error {
	seats := t.Variant().Seats()
	levels := slices.Repeat([]table.Level{level}, t.Variant().Players())
	if people == "" {
		levels[t.Actor()] = table.Person
	}
	for _, name := range strings.Fields(strings.ReplaceAll(strings.ToLower(people), ",", " ")) {
		switch army, err := findArmy(t.Variant(), name); {
		case err == nil:
			levels[seats[army].Player] = table.Person
		case name == "all" || name == "both":
			clear(levels)
		case name != "none":
			return fmt.Errorf("%w, all and none", err)
		}
	}
	return t.Seat(levels)
}

// findArmy returns the army whose name starts with some letters.
func findArmy(v engine.Variant, letters string) (int, error) {
	var names []string
	for army, seat := range v.Seats() {
		name := strings.ToLower(table.ArmyName(v, army))
		if letters := strings.ToLower(letters); strings.HasPrefix(name, letters) || strings.HasPrefix(strings.ToLower(seat.Name), letters) {
			return army, nil
		}
		names = append(names, name)
	}
	return 0, fmt.Errorf("%s has no army %.32q; choose from %s", v.Title(), letters, strings.Join(names, ", "))
}

// LevelNames lists the engine's levels.
func LevelNames() string {
	var names []string
	for level := engine.MinSkill; level <= engine.MaxSkill; level++ {
		names = append(names, fmt.Sprintf("%d %s", level, engine.SkillName(level)))
	}
	return strings.Join(names, ", ")
}

func checkLevel(level table.Level) error {
	if level == table.Person || level.Check() != nil {
		return fmt.Errorf("the level must be one of %s", LevelNames())
	}
	return nil
}

var errQuit = errors.New("quit")

type typed struct {
	text string
	err  error
}

// listen reads in a goroutine of its own, since nothing else can interrupt a read.
func listen(ctx context.Context, in io.Reader) <-chan typed {
	lines := make(chan typed)
	go func() {
		for reader := textio.NewLines(in); ; {
			text, err := reader.Next()
			select {
			case lines <- typed{text, err}:
			case <-ctx.Done():
				return
			}
			if err != nil && !errors.Is(err, textio.ErrLineTooLong) {
				return
			}
		}
	}()
	return lines
}

// Run plays until "quit", the end of the input or the end of the context.
func (s *Session) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s.out = out
	s.say("%s. Type a move, or help.", s.table.Variant().Title())
	for lines := listen(ctx, in); ; {
		if err := s.advance(ctx); ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			s.say("%s", table.Sentence(err))
		}
		fmt.Fprint(s.out, "> ")
		switch err := s.await(ctx, lines); {
		case errors.Is(err, errQuit):
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.As(err, new(inputError)):
			return err
		case err != nil:
			s.say("%s", table.Sentence(err))
		}
	}
}

// inputError is a failure to read, as against a fault in what was read.
type inputError struct{ error }

// await obeys the next line, unless the person's time runs out first.
func (s *Session) await(ctx context.Context, lines <-chan typed) error {
	var flag <-chan time.Time
	if s.ticking() {
		flag = time.After(s.table.Clock(s.table.Actor()) - s.spent())
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-flag:
		s.say("")
		if before := s.table.Plies(); s.table.Flag(s.spent()) {
			s.report(before)
		}
		return nil
	case line := <-lines:
		switch {
		case errors.Is(line.err, io.EOF):
			s.say("")
			return errQuit
		case errors.Is(line.err, textio.ErrLineTooLong):
			return line.err
		case line.err != nil:
			return inputError{line.err}
		}
		return s.obey(ctx, strings.TrimSpace(line.text))
	}
}

// advance lets the engine play until a person is to act, and shows the board if that changed it.
func (s *Session) advance(ctx context.Context) error {
	for s.table.AwaitsEngine() && !s.studying {
		before := s.table.Plies()
		if err := s.table.Reply(ctx, s.Engine, table.Manner{MoveTime: s.replyTime(), Cautious: s.Cautious}); err != nil {
			return err
		}
		s.report(before)
	}
	if s.stale {
		s.stale, s.pending, s.onYes, s.since = false, table.Entry{}, nil, time.Now()
		s.show(nil)
	}
	return nil
}

// replyTime is short once every person is out, since the prompt waits for the finish.
func (s *Session) replyTime() time.Duration {
	const brisk = 100 * time.Millisecond
	if slices.Contains(s.table.Levels(), table.Person) && len(s.table.Resigners()) == 0 {
		return min(s.MoveTime, brisk)
	}
	return s.MoveTime
}

// report tells of the moves since a ply.
func (s *Session) report(from int) {
	s.stale, s.banked = true, 0
	verbs := map[engine.Decision]string{engine.ToMove: "plays", engine.ToPropose: "proposes", engine.ToVote: "votes for"}
	for _, step := range s.table.History(from) {
		if step.Departure == nil {
			s.say("%s %s %s.", table.ArmyName(s.table.Variant(), step.Army), verbs[step.Decision], bothNames(step.Label(), step.Move))
		}
		if step.Made == nil {
			continue
		}
		if step.Decision == engine.ToVote {
			s.say("The vote goes to %s.", step.Made.SAN)
		}
		if fall := step.Fall(s.table.Variant()); fall != "" {
			s.say("%s", fall)
		}
	}
}

// bothNames adds a move's coordinates to its SAN, since they say where the piece came from.
func bothNames(san string, move engine.Move) string {
	if san == string(move) {
		return san
	}
	return fmt.Sprintf("%s (%s)", san, move)
}

// enter plays a move. One that is warned against is played if it is confirmed or typed again.
func (s *Session) enter(text string, pending table.Entry) error {
	if pending.Half && !strings.Contains(text, ",") {
		text = string(pending.Move) + "," + text
	}
	read := s.table.Read
	if s.studying {
		read = s.table.ReadTrial
	}
	entry, err := read(text)
	switch {
	case err != nil:
		return err
	case entry.Half:
		s.pending = entry
		s.say("The first move is %s. Type the second, or no.", entry.Move)
	case entry.Warning != "" && entry != pending:
		s.pending = entry
		s.say("%s Play it anyway? Type yes, or another move.", entry.Warning)
	default:
		return s.play(entry.Move)
	}
	return nil
}

func (s *Session) play(move engine.Move) error {
	before := s.table.Plies()
	var err error
	if s.studying {
		err = s.table.Try(move)
	} else {
		err = s.table.Play(move, s.spent())
	}
	if err == nil {
		s.report(before)
	}
	return err
}

// say prints a line, with nothing in it that a terminal would obey: some words come from files.
func (s *Session) say(format string, args ...any) {
	fmt.Fprintln(s.out, pgn.Printable(fmt.Sprintf(format, args...)))
}
