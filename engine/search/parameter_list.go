package search

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"oddboard/engine/rules"
)

// Parameter describes one field of Parameters.
type Parameter struct {
	Name                 string
	Default, Least, Most int
	usedBy               string // the kind of game, or nothing for all
	field                int
}

// AllParameters lists the fields of Parameters, in order.
var AllParameters = sync.OnceValue(func() (all []Parameter) {
	for field := range reflect.TypeFor[Parameters]().Fields() {
		p := Parameter{Name: field.Name, usedBy: field.Tag.Get("for"), field: field.Index[0]}
		// A test checks every tag.
		_, _ = fmt.Sscan(field.Tag.Get("default"), &p.Default)
		_, _ = fmt.Sscanf(field.Tag.Get("range"), "%d..%d", &p.Least, &p.Most)
		all = append(all, p)
	}
	return all
})

// ParametersOf lists the parameters that a game's search uses.
func ParametersOf(v *rules.Variant) []Parameter {
	start := v.Start()
	_, isMelee := start.(rules.Melee)
	_, ranksDrops := start.(rules.DropRanker)
	used := map[string]bool{"": true, "clock": true, "duel": !isMelee, "melee": isMelee, "crowd": v.Players() > 2, "drops": ranksDrops && v.HasDrops, "lazy": v.Definition != ""}
	return slices.DeleteFunc(slices.Clone(AllParameters()), func(p Parameter) bool { return !used[p.usedBy] })
}

// FindParameter returns the parameter with a name, in any case.
func FindParameter(name string) (Parameter, error) {
	for _, p := range AllParameters() {
		if strings.EqualFold(p.Name, name) {
			return p, nil
		}
	}
	return Parameter{}, fmt.Errorf("there is no search parameter %.64q", name)
}

// NeedsClock reports whether the parameter has no effect on a search that is limited by nodes.
func (p Parameter) NeedsClock() bool { return p.usedBy == "clock" }

// In returns where some values hold this parameter's.
func (p Parameter) In(values *Parameters) *int {
	return reflect.ValueOf(values).Elem().Field(p.field).Addr().Interface().(*int)
}

// Check refuses a value that is out of range.
func (p Parameter) Check(value int) error {
	if value < p.Least || value > p.Most {
		return fmt.Errorf("%s is %d, but must be from %d to %d", p.Name, value, p.Least, p.Most)
	}
	return nil
}

// DefaultParameters returns the values for a game that has none of its own.
func DefaultParameters() *Parameters {
	values := new(Parameters)
	for _, p := range AllParameters() {
		*p.In(values) = p.Default
	}
	return values
}

// Set gives a parameter the value in a text.
func (values *Parameters) Set(name, text string) error {
	p, err := FindParameter(name)
	if err != nil {
		return err
	}
	value, err := strconv.Atoi(text)
	if err != nil {
		return fmt.Errorf("%s is %.32q, but must be a whole number", p.Name, text)
	}
	if err := p.Check(value); err != nil {
		return err
	}
	*p.In(values) = value
	return nil
}

// ParseParameters reads a game's search.txt, in which each line has a name and a value, and "#"
// starts a comment. What the text leaves out has its default.
func ParseParameters(text string) (*Parameters, error) {
	values := DefaultParameters()
	for i, line := range strings.Split(text, "\n") {
		setting, _, _ := strings.Cut(line, "#")
		words := strings.Fields(setting)
		if len(words) == 0 {
			continue
		}
		if err := values.Set(words[0], strings.Join(words[1:], " ")); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return values, nil
}

// Text writes some of the values in the form that ParseParameters reads.
func (values *Parameters) Text(some []Parameter) string {
	var text strings.Builder
	for _, p := range some {
		fmt.Fprintln(&text, p.Name, *p.In(values))
	}
	return text.String()
}
