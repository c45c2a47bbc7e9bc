package wire

import (
	"errors"
	"strings"

	"oddboard/engine"
)

// The option that chooses a network, by the name that front ends show.
const (
	EvalFile = "EvalFile"
	// NoFile is how UCI writes an empty string.
	NoFile = "<empty>"
)

// SetEvalFile loads a network, or with no path goes back to the built-in ones. An error changes nothing.
func SetEvalFile(e *engine.Engine, path string) error {
	options := e.Options()
	options.EvalFile = strings.Trim(path, `"`)
	if path == NoFile {
		options.EvalFile = ""
	}
	return e.Configure(options)
}

// DropWrongEvalFile empties an EvalFile that is for another game, and returns the cause. It belongs
// just before a search, because front ends set the file and the game in either order.
func DropWrongEvalFile(e *engine.Engine, v engine.Variant) error {
	if err := e.CheckEvalFile(v); err != nil {
		return errors.Join(err, SetEvalFile(e, ""))
	}
	return nil
}

// Notice tells of a wrong setting before the engine says that it is ready, and only once. The setting
// stays, since the front end may yet choose the game that it is meant for.
type Notice struct{ told string }

// Fresh returns the fault, unless it is the one that was passed last time.
func (n *Notice) Fresh(fault error) error {
	if fault == nil {
		n.told = ""
		return nil
	}
	if fault.Error() == n.told {
		return nil
	}
	n.told = fault.Error()
	return fault
}
