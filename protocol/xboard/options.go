package xboard

import (
	"errors"
	"fmt"
	"strings"

	"oddboard/protocol/dialect"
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
		{wire.UseNNUE, "-check 1", func(s *session, value string) error { return wire.SetUseNNUE(s.engine, value) }},
		{wire.EvalFile, "-file ", func(s *session, path string) error { return wire.SetEvalFile(s.engine, path) }},
		{"Opening File", "-file ", func(s *session, path string) error { return s.openings.load(strings.Trim(path, `"`)) }},
		{"Large Boards", "-check 0", func(s *session, value string) error {
			on, err := wire.Check("Large Boards", value)
			if err == nil {
				s.largeBoards = on
			}
			return err
		}},
	}
}

func spin(o wire.Spin) option {
	control := fmt.Sprintf("-spin %d %d %d", o.Default(), o.Least, o.Most)
	return option{o.Name, control, func(s *session, value string) error { return o.Set(s.engine, value) }}
}

func (s *session) introduce() {
	var names []string
	for _, d := range dialect.All() {
		if !d.Oversized() {
			names = append(names, d.Name())
		}
	}
	s.conn.Say("feature done=0 myname=%q", s.cfg.Title())
	s.conn.Say("feature variants=%q", strings.Join(names, ","))
	s.conn.Say("feature usermove=1 setboard=1 ping=1 sigint=0 sigterm=0 colors=0 highlight=1")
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
		if s.openings.path != "" && !s.dialect.NeedsSetup() {
			fault = errors.Join(fault, fmt.Errorf("the Opening File is not used in %s, whose start the front end chooses", s.dialect.Variant().Title()))
		}
		if fault = s.notice.Fresh(fault); fault != nil {
			s.tell("%s", fault)
		}
	}
	s.conn.Say("%s", strings.TrimSpace("pong "+number))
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
