package uci

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/variantfile"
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

const chess960 = "UCI_Chess960"

func options() []option {
	variants := engine.Variants()
	choice := "combo default " + variants[0].Name()
	for _, v := range variants {
		choice += " var " + v.Name()
	}
	return []option{
		{"UCI_Variant", choice, (*session).setVariant},
		{chess960, "check default false", (*session).setChess960},
		{variantfile.Option, "string default " + wire.NoFile, (*session).setVariantPath},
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
		onOff(wire.Enterprise),
		onOff(wire.UseNNUE),
		{wire.EvalFile, "string default " + wire.NoFile, func(s *session, path string) error { return wire.SetEvalFile(s.engine, path) }},
		toggle("UCI_ShowWDL", func(s *session) *bool { return &s.showsChances }),
		toggle(showParameters, func(s *session) *bool { return &s.showsParameters }),
	}
}

// toggle is an option that starts off, and only sets a field of the session.
func toggle(name string, field func(*session) *bool) option {
	return option{name, "check default false", func(s *session, value string) error {
		on, err := wire.Check(name, value)
		if err == nil {
			*field(s) = on
		}
		return err
	}}
}

func onOff(o wire.Switch) option {
	return option{o.Name, fmt.Sprint("check default ", o.Default()), func(s *session, value string) error { return o.Set(s.engine, value) }}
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
		s.gameChosen, s.variant = true, variant
		s.startGame()
	}
	return err
}

// setChess960 leaves the position alone unless the game changes, since front ends send every option.
func (s *session) setChess960(value string) error {
	on, err := wire.Check(chess960, value)
	if err != nil || on == s.chess960 {
		return err
	}
	s.chess960 = on
	if s.variant.Chess960() != s.variant {
		s.startGame()
	}
	return nil
}

func (s *session) startGame() {
	variant := s.variant
	if s.chess960 {
		variant = variant.Chess960()
	}
	s.position.reset(variant)
	s.engine.Reset()
	s.engine.Prepare(variant)
}

// setVariantPath also takes up a new definition of the game that is being played.
func (s *session) setVariantPath(path string) error {
	notes, err := variantfile.Set(path)
	for _, note := range notes {
		s.conn.Say("info string %s", note)
	}
	if err != nil {
		return errors.New(strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	if fresh, err := engine.FindVariant(s.variant.Name()); err == nil && fresh.Definition() != s.variant.Definition() {
		return s.setVariant(fresh.Name())
	}
	return nil
}
