package uci

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/wire"
)

// option is a setting as the uci command lists it.
type option struct {
	name string
	kind string // what follows "type"
	set  func(s *session, value string) error
}

// showParameters has the uci command list the search's parameters too. They can be set without it.
const showParameters = "Show Parameters"

func options() []option {
	variants := engine.Variants()
	choice := "combo default " + variants[0].Name()
	for _, v := range variants {
		choice += " var " + v.Name()
	}
	return []option{
		{"UCI_Variant", choice, (*session).setVariant},
		spin(wire.Hash),
		{"Clear Hash", "button", func(s *session, _ string) error {
			s.engine.Reset()
			return nil
		}},
		spin(wire.Threads),
		spin(wire.MultiPV),
		// The option only tells a front end that it may send "go ponder".
		{"Ponder", "check default false", func(_ *session, value string) error {
			_, err := wire.Check("Ponder", value)
			return err
		}},
		spin(wire.MoveOverhead),
		spin(wire.Skill),
		{wire.UseNNUE, "check default true", func(s *session, value string) error { return wire.SetUseNNUE(s.engine, value) }},
		{wire.EvalFile, "string default " + wire.NoFile, func(s *session, path string) error { return wire.SetEvalFile(s.engine, path) }},
		{showParameters, "check default false", func(s *session, value string) error {
			show, err := wire.Check(showParameters, value)
			if err == nil {
				s.showsParameters = show
			}
			return err
		}},
	}
}

func spin(o wire.Spin) option {
	kind := fmt.Sprintf("spin default %d min %d max %d", o.Default(), o.Least, o.Most)
	return option{o.Name, kind, func(s *session, value string) error { return o.Set(s.engine, value) }}
}

func (s *session) introduce() {
	s.conn.Say("id name %s\nid author the Oddboard project", s.cfg.Title())
	for _, o := range options() {
		s.conn.Say("option name %s type %s", o.name, o.kind)
	}
	if s.showsParameters {
		for _, p := range s.engine.Parameters(s.position.game.Variant()) {
			s.conn.Say("option name %s type spin default %d min %d max %d", p.Name, p.Value, p.Least, p.Most)
		}
	}
	s.conn.Say("uciok")
}

// settingSyntax leaves the spaces in a value as they are, since it may be a path.
var settingSyntax = regexp.MustCompile(`(?is)^name\s+(.+?)(?:\s+value(?:\s+(.*))?)?$`)

func (s *session) setOption(text string) error {
	parts := settingSyntax.FindStringSubmatch(text)
	if parts == nil {
		return errors.New("setoption is written: setoption name NAME value VALUE")
	}
	name, value := parts[1], parts[2]
	var names []string
	for _, o := range options() {
		if wire.SameName(name, o.name) {
			return o.set(s, value)
		}
		names = append(names, o.name)
	}
	if engine.IsParameter(name) {
		number, err := wire.Count(value, math.MaxInt32)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return s.engine.SetParameter(name, int(number))
	}
	return fmt.Errorf("unknown option %.64q; choose from %s", name, strings.Join(names, ", "))
}

func (s *session) setVariant(name string) error {
	variant, err := engine.FindVariant(name)
	if err == nil {
		s.gameChosen = true
		s.position.reset(variant)
		s.engine.Reset()
		s.engine.Prepare(variant)
	}
	return err
}
