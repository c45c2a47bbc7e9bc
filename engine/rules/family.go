package rules

// Family is a game with all its forms. Package engine lists one for each game.
type Family struct {
	Listed []*Variant // the forms offered by name, the plain one first
	// Find returns any other form with a name, or nil and no error for a name from outside the
	// family. A game that lists all its forms needs none.
	Find func(name string) (*Variant, error)
	// A form's name is an array's, then any rule sets', joined by "+".
	Arrays, RuleSets []Option
}

// Alone returns the family of a game that has one form.
func Alone(v *Variant) Family { return Family{Listed: []*Variant{v}} }

// Option is an array or a rule set, as offered to people.
type Option struct {
	Name    string   // an array's is a whole variant's; a rule set's follows that after a "+"
	Title   string   // as people write it
	Summary string   // one line
	Clashes []string // the names of the rule sets that it cannot be mixed with
}
