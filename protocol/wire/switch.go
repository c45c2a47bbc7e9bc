package wire

import (
	"fmt"
	"strings"

	"oddboard/engine"
)

// Switch is an engine option that is on or off.
type Switch struct {
	Name  string
	field func(*engine.Options) *bool
}

// The engine's switches, by the names that front ends show.
var (
	Enterprise = Switch{"Enterprise", func(o *engine.Options) *bool { return &o.Enterprise }}
	UseNNUE    = Switch{"Use NNUE", func(o *engine.Options) *bool { return &o.UseNNUE }}
)

// Default returns the option's value in a new engine.
func (s Switch) Default() bool {
	options := engine.DefaultOptions()
	return *s.field(&options)
}

// Set gives the option a value, in an engine that is not searching. An error changes nothing.
func (s Switch) Set(e *engine.Engine, word string) (err error) {
	options := e.Options()
	if *s.field(&options), err = Check(s.Name, word); err != nil {
		return err
	}
	return e.Configure(options)
}

// Check reads the value of an option that is on or off.
func Check(name, word string) (bool, error) {
	switch strings.ToLower(word) {
	case "true", "1", "on":
		return true, nil
	case "false", "0", "off":
		return false, nil
	}
	return false, fmt.Errorf("%s is %.32q, but must be true or false", name, word)
}
