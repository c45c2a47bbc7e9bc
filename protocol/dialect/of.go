package dialect

import (
	"oddboard/engine"
	"oddboard/engine/defined"
)

// Of is Find for a game that is at hand, which may be an earlier edition than the one that its name finds.
func Of(v engine.Variant) (Dialect, error) {
	if g, isDefined := defined.GameOf(v.Rules()); isDefined {
		return fromDefinition(v, g), nil
	}
	return Find(v.Name())
}
