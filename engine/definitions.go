package engine

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"sync"

	"oddboard/engine/defined"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

// Fault is a mistake in a file of definitions: its Line, Game, Key and Cause. Unless it is a
// Warning it refuses that game and those derived from it, but not the others.
type Fault = definition.Fault

// MaxDefinitionBytes is the longest text that ReadVariants takes.
const MaxDefinitionBytes = definition.MaxBytes

// Definitions is what a file in the format of Fairy-Stockfish's variants.ini holds.
type Definitions struct {
	Faults   []Fault
	families []rules.Family
}

// ReadVariants reads the text of the file at a path. The path is only kept, for other programs to be told.
func ReadVariants(path, text string) Definitions {
	families, faults := defined.Read(path, text, isTaken)
	return Definitions{Faults: faults, families: families}
}

// Variants returns the games that no fault refuses.
func (d Definitions) Variants() []Variant { return listed(d.families) }

// loaded holds the games from files, for the whole process.
var loaded struct {
	sync.Mutex
	families []rules.Family
	refused  map[string]Fault // the first fault of each game that one refuses
}

// Load adds the games to Variants and FindVariant, each in place of any earlier one of its name.
// FindVariant gives a refused game's fault as its error.
func (d Definitions) Load() {
	loaded.Lock()
	defer loaded.Unlock()
	if loaded.refused == nil {
		loaded.refused = map[string]Fault{}
	}
	replaced := map[string]bool{}
	for _, fault := range slices.Backward(d.Faults) {
		if !fault.Warning {
			loaded.refused[fault.Game], replaced[fault.Game] = fault, true
		}
	}
	for _, v := range d.Variants() {
		delete(loaded.refused, v.Name())
		replaced[v.Name()] = true
	}
	kept := slices.DeleteFunc(slices.Clone(loaded.families), func(f rules.Family) bool { return replaced[f.Listed[0].Name] })
	loaded.families = slices.Concat(kept, d.families)
}

func loadedFamilies() []rules.Family {
	loaded.Lock()
	defer loaded.Unlock()
	return loaded.families // never changed in place
}

// refusal returns the fault that kept a game from being loaded, or nil.
func refusal(name string) error {
	loaded.Lock()
	defer loaded.Unlock()
	if fault, refused := loaded.refused[strings.ToLower(name)]; refused && name != "" {
		return fmt.Errorf("the definition of %.64q is refused: %w", name, fault)
	}
	return nil
}

func hasName(name string) func(rules.Family) bool {
	return func(f rules.Family) bool { return f.Listed[0].Name == name }
}

// isReplaced reports whether a file has a game, sound or not, in the place of one that is built in.
func isReplaced(f rules.Family) bool {
	name := f.Listed[0].Name
	return defined.Yields(name) && (slices.ContainsFunc(loadedFamilies(), hasName(name)) || refusal(name) != nil)
}

// isTaken also keeps the names by which XBoard and PGN call chess.
func isTaken(name string) bool {
	v, found := match(listed(builtIn()), name)
	return found && !defined.Yields(v.Name()) || slices.Contains([]string{"normal", "standard", "classical", "orthodox"}, name)
}

// Definition returns the text that defines a game from a file, with its parents, or "" for a built-in game.
func (v Variant) Definition() string { return v.rules.Definition }

// DefinedVariant returns the game that a Definition is of, and loads it. If another game has its name,
// it takes that name with a checksum after it.
func DefinedVariant(text string) (Variant, error) {
	known := slices.Concat(loadedFamilies(), builtIn())
	if i := slices.IndexFunc(known, func(f rules.Family) bool { return f.Listed[0].Definition == text }); i >= 0 && text != "" {
		return Variant{known[i].Listed[0]}, nil
	}
	read := ReadVariants("", text)
	if i := slices.IndexFunc(read.Faults, func(f Fault) bool { return !f.Warning }); i >= 0 {
		return Variant{}, read.Faults[i]
	}
	if len(read.families) == 0 {
		return Variant{}, errors.New("it defines no game")
	}
	family := read.families[len(read.families)-1]
	v := family.Listed[0]
	switch twin := slices.IndexFunc(known, hasName(v.Name)); {
	case twin >= 0 && known[twin].Listed[0].Definition == v.Definition:
		return Variant{known[twin].Listed[0]}, nil
	case twin >= 0:
		name := strings.LastIndex("\n"+v.Definition, "\n[") + len("[")
		distinct := fmt.Sprintf("%.55s-%08x", v.Name, crc32.ChecksumIEEE([]byte(v.Definition)))
		return DefinedVariant(v.Definition[:name] + distinct + v.Definition[name+len(v.Name):])
	case len(known) > 2*definition.MaxGames:
		return Variant{}, fmt.Errorf("%d games have been defined already", len(known))
	}
	Definitions{families: []rules.Family{family}}.Load()
	return Variant{v}, nil
}

func (v Variant) isDefined() bool {
	_, is := defined.GameOf(v.rules)
	return is
}
