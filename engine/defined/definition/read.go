package definition

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"oddboard/engine/defined/ini"
)

// Limits, far above real use.
const (
	MaxBytes       = 4 << 20
	MaxGames       = 2000
	maxGenerations = 50
	maxFaults      = 1000
)

var nameSyntax = regexp.MustCompile(`^[a-z0-9][a-z0-9_.-]{0,63}$`)

// Reader reads the games of one file.
type Reader struct {
	// Parents holds the games that a section may derive from, besides those of its own file.
	Parents []*Definition
	// Taken reports whether a name belongs to a game that no file may replace.
	Taken func(name string) bool
	// Check returns what else is wrong with a game whose keys are all valid. With none, the text is trusted.
	Check func(*Definition) []Fault
}

// Read returns the games that no fault refuses, and the faults in the order of their lines.
func (r Reader) Read(text string) ([]*Definition, []Fault) {
	if len(text) > MaxBytes {
		return nil, []Fault{{Line: 1, Cause: fmt.Sprintf("the file is larger than %d MiB", MaxBytes>>20)}}
	}
	sections := ini.Parse(text)
	if len(sections) > 1+MaxGames {
		return nil, []Fault{{Line: sections[1+MaxGames].Line, Cause: fmt.Sprintf("the file has more than %d games", MaxGames)}}
	}
	f := file{Reader: r, byName: map[string]*draft{}}
	for _, e := range sections[0].Entries {
		f.refuse(Fault{Line: e.Line, Key: e.Key, Cause: "this comes before the first [heading], so it belongs to no game; a comment starts with #"})
	}
	drafts := make([]*draft, len(sections)-1)
	for i, s := range sections[1:] {
		drafts[i] = f.enter(s)
	}
	var games []*Definition
	for _, d := range drafts {
		f.finish(d)
		if d.game != nil {
			games = append(games, d.game)
		}
	}
	slices.SortStableFunc(f.faults, func(a, b Fault) int { return a.Line - b.Line })
	return games, f.faults
}

type file struct {
	Reader
	byName map[string]*draft
	faults []Fault
}

// draft is a section on its way to being a game.
type draft struct {
	ini.Section
	name, parent      string
	started, finished bool
	generation        int
	// stated is what the keys say, faults or none, so that a child's own faults can be found too.
	stated *Definition
	game   *Definition // nil if it is refused
}

func (d *draft) fault(format string, args ...any) Fault {
	return Fault{Line: d.Line, Game: d.name, Cause: fmt.Sprintf(format, args...)}
}

func (f *file) refuse(fault Fault) {
	if len(f.faults) == maxFaults {
		fault.Cause += fmt.Sprintf(" (faults after the first %d are not listed)", maxFaults)
	}
	if len(f.faults) <= maxFaults {
		f.faults = append(f.faults, fault)
	}
}

// enter reads a section's heading.
func (f *file) enter(s ini.Section) *draft {
	name, parent, hasParent := strings.Cut(strings.ToLower(s.Heading), ":")
	d := &draft{Section: s, name: strings.TrimSpace(name), parent: strings.TrimSpace(parent), finished: true}
	switch twin := f.byName[d.name]; {
	case !nameSyntax.MatchString(d.name):
		f.refuse(d.fault("a game's name is up to 64 letters, digits, hyphens, underscores and dots"))
	case hasParent && d.parent == "":
		f.refuse(d.fault("the parent's name is missing after the colon"))
	case f.Taken(d.name):
		f.refuse(d.fault("a built-in game has this name; choose another"))
	case twin != nil:
		fault := d.fault("the game on line %d has the same name, so this one is left out", twin.Line)
		fault.Warning = true
		f.refuse(fault)
	default:
		d.finished, f.byName[d.name] = false, d
	}
	return d
}

// finish makes a draft's game, after its parent's.
func (f *file) finish(d *draft) {
	if d.finished {
		return
	}
	d.started = true
	defer func() { d.finished = true }()
	base, sound := f.base(d)
	if base == nil {
		return
	}
	if slices.ContainsFunc(d.Entries, namesFirstEdition) {
		base = base.inFirstEdition()
	}
	game := base.child()
	game.Name, game.line = d.name, d.Line
	d.stated = &game
	faults := game.apply(d)
	if sound && !Refuses(faults) && f.Check != nil {
		faults = slices.Concat(faults, game.warnings(base), f.check(&game), game.differences(d.Entries))
	}
	for _, fault := range faults {
		f.refuse(fault)
	}
	if sound && !Refuses(faults) {
		d.game = &game
	}
}

// child returns what a section inherits from a game.
func (d *Definition) child() Definition {
	child := *d
	child.parent, child.settings, child.lines = d, nil, map[string]int{}
	child.Impasse = d.Impasse && !d.isBuiltIn()
	if none := [2]Region{}; !d.FirstEdition && (!d.DoubleStep || d.DoubleStepRegion == none) { // either one passes on both
		child.DoubleStep, child.DoubleStepRegion = false, none
	}
	return child
}

func (d *Definition) isBuiltIn() bool { return d.Text == "" }

// base returns what a draft inherits, if anything is known of that, and whether it is free of faults.
func (f *file) base(d *draft) (base *Definition, sound bool) {
	if d.parent == "" {
		return new(defaults()), true
	}
	parent := f.byName[d.parent]
	if parent == nil {
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(f.byName)), func(name string) bool { return f.byName[name].parent == d.parent })
		for _, known := range f.Parents {
			if known.Name == d.parent {
				return known, true
			}
			names = append(names, known.Name)
		}
		f.refuse(d.fault("no game called %s can be a parent%s", printable(d.parent), Suggestion(d.parent, names)))
		return nil, false
	}
	if parent.started && !parent.finished {
		f.refuse(d.fault("its parent %s leads back to it, in a loop", d.parent))
		return nil, false
	}
	f.finish(parent)
	d.generation = parent.generation + 1
	if d.generation > maxGenerations {
		f.refuse(d.fault("it has more than %d generations of parents", maxGenerations))
		return nil, false
	}
	if parent.game == nil {
		f.refuse(d.fault("its parent %s, on line %d, is refused", d.parent, parent.Line))
	}
	return parent.stated, parent.game != nil
}

// keyOrder holds each key's index in keys, by its name in lower case.
var keyOrder = sync.OnceValue(func() map[string]int {
	order := map[string]int{}
	for i, k := range keys() {
		order[strings.ToLower(k.name)] = i
	}
	return order
})

// apply sets the keys of a section.
func (d *Definition) apply(section *draft) (faults []Fault) {
	entries := map[int]ini.Entry{}
	for _, e := range section.Entries {
		fault := Fault{Line: e.Line, Game: d.Name, Key: e.Key}
		index, known := keyOrder()[strings.ToLower(e.Key)]
		earlier, repeated := entries[index]
		switch {
		case len(faults) > maxFaults:
			return faults
		case e.Problem != "":
			fault.Cause = e.Problem
		case !known && switchesOff(e):
			continue
		case !known:
			fault.Cause = whyUnknown(e.Key)
		case repeated:
			fault.Cause, fault.Warning = fmt.Sprintf("it is also set on line %d, and this later value is used", earlier.Line), true
			entries[index] = e
		default:
			entries[index] = e
			continue
		}
		faults = append(faults, fault)
	}
	d.Text += "[" + strings.TrimSuffix(d.Name+":"+section.parent, ":") + "]\n"
	for _, index := range slices.Sorted(maps.Keys(entries)) {
		k, e := keys()[index], entries[index]
		d.lines[k.name], d.settings = e.Line, append(d.settings, setting{k, e.Value})
		d.Text += k.name + " = " + e.Value + "\n"
		if err := (setting{k, e.Value}).applyTo(d); err != nil {
			fault := d.Fault(k.name, "%v", err)
			fault.Warning = isSlip(err)
			faults = append(faults, fault)
		}
	}
	return faults
}
