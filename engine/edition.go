package engine

import (
	"fmt"

	"oddboard/engine/defined"
)

// Edition returns the game under the rules that something stored was made by, given the fingerprint
// that was stored with it. Zero stands for none, as in all that the first releases stored: that is the
// game as they played it, under the same name. It refuses any other rules. It serves the oddboard binary.
func (v Variant) Edition(fingerprint uint64) (Variant, error) {
	if fingerprint == v.rules.Fingerprint() {
		return v, nil
	}
	first := defined.FirstEdition(v.rules)
	switch {
	case fingerprint != 0 && fingerprint != first.Fingerprint():
		return v, fmt.Errorf("it was made under other rules than those that %s has now", v.Name())
	case first == v.rules:
		return v, nil
	}
	named := *first
	named.Name, named.Family, named.Title, named.Summary = v.rules.Name, v.rules.Family, v.rules.Title, v.rules.Summary
	named.Definition = v.rules.Definition
	return Variant{&named}, nil
}
