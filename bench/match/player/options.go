package player

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// optionKind is an option's type, by its name in UCI.
type optionKind string

const (
	checkOption  optionKind = "check"
	spinOption   optionKind = "spin"
	comboOption  optionKind = "combo"
	buttonOption optionKind = "button"
	stringOption optionKind = "string"
)

// declaration is an option as the engine offers it, in either protocol.
type declaration struct {
	name        string
	kind        optionKind
	initial     string
	least, most string // of a spin, as declared
	choices     []string
	command     string // of CECP's own, which sets it in place of "option"
}

// declarations holds an engine's options, by their keys.
type declarations map[string]declaration

// optionKey is the same for all spellings of a name.
func optionKey(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

func (d declarations) add(option declaration) { d[optionKey(option.name)] = option }

// find also knows a term by the names that other engines give it.
func (d declarations) find(name string) (declaration, bool) {
	if option, found := d[optionKey(name)]; found {
		return option, true
	}
	for _, key := range slices.Sorted(maps.Keys(d)) {
		if sameOption(key, name) {
			return d[key], true
		}
	}
	return declaration{}, false
}

func sameOption(a, b string) bool {
	return optionKey(a) == optionKey(b) || termNamed(a) != "" && termNamed(a) == termNamed(b)
}

var truths = map[string]string{"true": "true", "1": "true", "false": "false", "0": "false"}

// accept returns a value as the engine spells it. It refuses a bad one, since engines ignore those
// in silence and the match would mislead.
func (o declaration) accept(value string) (string, error) {
	refuse := func(wanted string) (string, error) {
		return "", fmt.Errorf("needs %s for its option %s, not %q", wanted, o.name, value)
	}
	switch o.kind {
	case checkOption:
		if truth, known := truths[strings.ToLower(value)]; known {
			return truth, nil
		}
		return refuse("true or false")
	case comboOption:
		if i := slices.IndexFunc(o.choices, func(choice string) bool { return strings.EqualFold(choice, value) }); i >= 0 {
			return o.choices[i], nil
		}
		return refuse("one of " + strings.Join(o.choices, ", "))
	case buttonOption:
		if value != "" {
			return refuse("no value")
		}
	case spinOption:
		number, err := strconv.ParseInt(value, 10, 64)
		least, leastErr := strconv.ParseInt(o.least, 10, 64)
		most, mostErr := strconv.ParseInt(o.most, 10, 64)
		if leastErr == nil && mostErr == nil && (err != nil || number < least || number > most) {
			return refuse(fmt.Sprintf("a number from %d to %d", least, most))
		}
		if err != nil {
			return refuse("a whole number")
		}
	}
	return value, nil
}

// Value returns what the spec last sets an option to.
func (s Spec) Value(name string) (value string, set bool) {
	for _, option := range slices.Backward(s.Options) {
		if sameOption(option.Name, name) {
			return option.Value, true
		}
	}
	return "", false
}
