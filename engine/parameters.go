package engine

import (
	"oddboard/engine/search"
)

// Parameter is a number in the search that can be tuned. Their names and meanings change with the search.
type Parameter struct {
	Name               string
	Value, Least, Most int
}

// Parameters returns those that a game's search uses, as this engine has them.
func (e *Engine) Parameters(v Variant) (list []Parameter) {
	values := e.parameters(e.scorer(v))
	for _, p := range search.ParametersOf(v.rules) {
		list = append(list, Parameter{Name: p.Name, Value: *p.In(values), Least: p.Least, Most: p.Most})
	}
	return list
}

// IsParameter reports whether the search of any game has a parameter with a name, in any case.
func IsParameter(name string) bool {
	_, err := search.FindParameter(name)
	return err == nil
}

// SetParameter gives a parameter one value for every game, in place of each game's own. An error changes nothing.
func (e *Engine) SetParameter(name string, value int) error {
	p, err := search.FindParameter(name)
	if err == nil {
		err = p.Check(value)
	}
	if err == nil {
		e.overrides[p] = value
	}
	return err
}

func (e *Engine) parameters(s Scorer) *search.Parameters {
	own := s.Parameters
	if own == nil {
		own = search.DefaultParameters()
	}
	values := *own
	for p, value := range e.overrides {
		*p.In(&values) = value
	}
	return &values
}
