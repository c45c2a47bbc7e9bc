package solve

import "oddboard/engine/rules"

// Verdict is what a problem is worth.
type Verdict string

// The verdicts. A problem that is both short and cooked is Short.
const (
	Sound      Verdict = "sound"  // it has one key, of the full length
	Cooked     Verdict = "cooked" // it has more
	Short      Verdict = "short"  // it can be solved in fewer moves
	NoSolution Verdict = "no solution"
	Unfinished Verdict = "unfinished" // the search was stopped
)

// Solution is all that was proved of a problem.
type Solution struct {
	Mate     int // as stipulated
	Verdict  Verdict
	Keys     []Play // the shortest first
	Wanted   int    // how many keys solve it: 2 to make a Conference's proposal, and otherwise 1
	Outvoted *Play  // a move that would be a key, had it a partner to be proposed with
	Tries    []Play // the Replies of each are its refutations
	Searched int    // no key of this length or less is missing
	Complete bool   // nor is any variation or try
	Nodes    uint64

	armies int
}

// Play is a move with what follows it.
type Play struct {
	Move string `json:"move"`
	SAN  string `json:"san"`
	Army string `json:"army"`
	// Mate is how many moves the attacker needs from here, with this one if it is the attacker's.
	Mate     int    `json:"mate,omitempty"`
	Threats  []Play `json:"threats,omitempty"` // the quickest mates, if the defender could pass
	Zugzwang bool   `json:"zugzwang,omitempty"`
	Dual     bool   `json:"dual,omitempty"` // the attacker has a choice of equally quick Replies
	Replies  []Play `json:"replies,omitempty"`

	move      rules.Move
	attacking bool
}

func (s *Solution) judge() {
	switch {
	case len(s.Keys) < s.Wanted:
		if len(s.Keys) > 0 {
			s.Outvoted = &s.Keys[0]
		}
		s.Verdict, s.Keys = NoSolution, nil
	case s.Keys[s.Wanted-1].Mate < s.Mate:
		s.Verdict = Short
	case len(s.Keys) > s.Wanted:
		s.Verdict = Cooked
	default:
		s.Verdict = Sound
	}
}
