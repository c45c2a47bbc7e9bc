package xboard

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"oddboard/protocol/variantfile"
	"oddboard/protocol/wire"
)

// option is a setting in the front end's engine dialog.
type option struct {
	name    string
	control string // its kind, default and range
	set     func(s *session, value string) error
}

// options leaves out Hash and Threads, which the protocol sets with memory and cores.
func options() []option {
	return []option{
		spin(wire.MultiPV),
		spin(wire.Skill),
		spin(wire.MoveOverhead),
		{"Clear Hash", "-button", func(s *session, _ string) error {
			s.engine.Reset()
			return nil
		}},
		onOff(wire.Enterprise),
		onOff(wire.UseNNUE),
		{wire.EvalFile, "-file ", func(s *session, path string) error { return wire.SetEvalFile(s.engine, path) }},
		{variantfile.Option, "-file ", (*session).setVariantPath},
		{"Opening File", "-file ", func(s *session, path string) error { return s.openings.load(strings.Trim(path, `"`)) }},
		check("Large Boards", func(s *session) *bool { return &s.largeBoards }),
		check("Chequered Board", func(s *session) *bool { return &s.chequered }),
		{takeBackOption, "-button", soloOnly((*session).soloTakeBack)},
		{"Hint", "-button", soloOnly((*session).hint)},
		{"Rival Pause", fmt.Sprintf("-spin %d 0 %d", defaultPause.Milliseconds(), maxPause), (*session).setPause},
		{"Game File", "-file " + defaultGameFile, func(s *session, path string) error {
			s.gameFile = cmp.Or(strings.Trim(path, `"`), defaultGameFile)
			return nil
		}},
		{"Save Game", "-save", func(s *session, _ string) error { return s.saveGame() }},
	}
}

const (
	takeBackOption = "Take Back"
	maxPause       = 10_000 // milliseconds
)

func check(name string, setting func(*session) *bool) option {
	return option{name, "-check 0", func(s *session, value string) error {
		on, err := wire.Check(name, value)
		if err == nil {
			*setting(s) = on
		}
		return err
	}}
}

func soloOnly(press func(*session) error) func(*session, string) error {
	return func(s *session, _ string) error {
		if s.solo == nil {
			return errors.New("in this game, use Retract Move and Hint in the Engine menu")
		}
		return press(s)
	}
}

func (s *session) setPause(value string) error {
	pause, err := wire.Count(value, maxPause+1)
	if err != nil || pause < 0 || pause > maxPause {
		return fmt.Errorf("the Rival Pause is %.32q, but must be from 0 to %d milliseconds", value, maxPause)
	}
	s.pause = time.Duration(pause) * time.Millisecond
	return nil
}

func onOff(o wire.Switch) option {
	control := "-check 0"
	if o.Default() {
		control = "-check 1"
	}
	return option{o.Name, control, func(s *session, value string) error { return o.Set(s.engine, value) }}
}

func spin(o wire.Spin) option {
	control := fmt.Sprintf("-spin %d %d %d", o.Default(), o.Least, o.Most)
	return option{o.Name, control, func(s *session, value string) error { return o.Set(s.engine, value) }}
}

// setVariantPath lists the games again, since XBoard takes a feature at any time.
func (s *session) setVariantPath(path string) error {
	notes, err := variantfile.Set(path)
	for _, note := range notes {
		s.tell("%s", errors.New(note))
	}
	if err == nil && path != "" {
		s.listVariants()
	}
	return err
}

func (s *session) introduce() {
	s.conn.Say("feature done=0 myname=%q", s.cfg.Title())
	s.listVariants()
	s.conn.Say("feature ping=1 sigint=0 sigterm=0 colors=0 highlight=1")
	s.conn.Say("feature playother=1 analyze=1 exclude=1 memory=1 smp=1 reuse=1 time=1 draw=1 san=0 nps=1")
	for _, o := range options() {
		s.conn.Say("feature option=\"%s %s\"", o.name, o.control)
	}
	s.conn.Say("feature done=1")
}

// pong first tells of a setting that the game would have to go without.
func (s *session) pong(number string) {
	if s.gameChosen && s.refused == nil {
		fault := s.engine.CheckEvalFile(s.dialect.Variant())
		if s.openings.path != "" && !s.dialect.NeedsSetup() && s.window == nil {
			fault = errors.Join(fault, fmt.Errorf("the Opening File is not used in %s, whose start the front end chooses", s.dialect.Variant().Title()))
		}
		if fault := s.notice.Fresh(fault); fault != nil {
			s.tell("%s", fault)
		}
	}
	s.conn.Say("%s", strings.TrimSpace("pong "+number))
	s.offerWindow()
}

// setOption tells its faults to the person who typed the value: XBoard hides an Error line.
func (s *session) setOption(text string) error {
	name, value, _ := strings.Cut(text, "=")
	var names []string
	for _, o := range options() {
		if wire.SameName(name, o.name) {
			if err := o.set(s, strings.TrimSpace(value)); err != nil {
				s.tell("%s", err)
			}
			return nil
		}
		names = append(names, o.name)
	}
	return fmt.Errorf("unknown option; choose from %s", strings.Join(names, ", "))
}
