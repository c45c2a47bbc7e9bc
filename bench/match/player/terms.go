package player

import (
	"slices"
	"strconv"
	"strings"
)

// The options that a match sets alike in every engine that has them.
const (
	MoveOverhead    = "Move Overhead"
	MinimumThinking = "Minimum Thinking Time"
	Hash            = "Hash"
	Threads         = "Threads"
	OwnBook         = "OwnBook"
)

// spellings holds the names that engines give to those options, in lower case and without separators.
var spellings = map[string][]string{
	MoveOverhead:    {"moveoverhead", "moveoverheadms", "overhead", "overheadms", "timeoverhead", "movetimeoverhead"},
	MinimumThinking: {"minimumthinkingtime", "minthinkingtime"},
	Hash:            {"hash"},
	Threads:         {"threads"},
	OwnBook:         {"ownbook"},
}

// termNamed returns the usual name of a term, however it is spelt, or "" for any other option.
func termNamed(name string) string {
	spelling := strings.Map(keepWordCharacter, strings.ToLower(name))
	for term, known := range spellings {
		if slices.Contains(known, spelling) {
			return term
		}
	}
	return ""
}

// Term is one of a Spec's Terms as it stands in an engine.
type Term struct {
	Option
	Given   bool   // the value is the user's
	Default string // the engine's own
}

// Terms returns those of the Spec's Terms that the engine has, with the values in force.
func (p *Player) Terms() []Term { return p.link.terms() }

func (l *link) terms() (terms []Term) {
	for _, want := range l.spec.Terms {
		option, found := l.options.find(want.Name)
		if !found || option.kind != spinOption && option.kind != checkOption {
			continue
		}
		if value, given := l.spec.Value(want.Name); given {
			terms = append(terms, Term{Option: Option{want.Name, value}, Given: true})
		} else if value, err := option.accept(option.nearest(want.Value)); err == nil {
			initial, _ := option.accept(option.initial)
			terms = append(terms, Term{Option: Option{want.Name, value}, Default: initial})
		}
	}
	return terms
}

// wanted returns every option to set: the terms that the user leaves to the match, and then the user's.
func (l *link) wanted() (options []Option) {
	for _, term := range l.terms() {
		if !term.Given {
			options = append(options, term.Option)
		}
	}
	return append(options, l.spec.Options...)
}

// nearest brings a number within the option's range.
func (o declaration) nearest(value string) string {
	number, err := strconv.Atoi(value)
	if least, leastErr := strconv.Atoi(o.least); err == nil && leastErr == nil && number < least {
		return o.least
	}
	if most, mostErr := strconv.Atoi(o.most); err == nil && mostErr == nil && number > most {
		return o.most
	}
	return value
}
