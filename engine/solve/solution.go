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
	Mate int // as stipulated
	// Defending says that the defender moves first. There are then no Keys and no Tries, but Defences
	// that lose, the longest first, or else Escapes that do not.
	Defending         bool
	Defences, Escapes []Play
	// Over says why the game has ended before the first move, if it has.
	Over rules.Reason
	// ByGoal says that the text speaks of a win and not a mate: the game has other ways to win, and
	// there is no solution or one that may take such a way.
	ByGoal bool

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
	// End says how the game is won after this move, if it is, and not by checkmating the defender.
	End rules.Reason `json:"end,omitempty"`

	move      rules.Move
	attacking bool
}

// left returns how many moves the attacker needs after this one.
func (p *Play) left() int {
	if p.attacking {
		return p.Mate - 1
	}
	return p.Mate
}

// judgeDefences gives the verdict where the defender moves first.
func (s *Solution) judgeDefences() {
	if len(s.Escapes) >= s.Wanted || s.Over != "" {
		s.Verdict, s.Defences = NoSolution, nil
		return
	}
	// In a Conference the attacker may vote the best move down.
	s.Verdict, s.Defences, s.Escapes = Sound, s.Defences[s.Wanted-1-len(s.Escapes):], nil
	if s.length() < s.Mate {
		s.Verdict = Short
	}
}

// length returns how many moves the attacker needs to solve a problem that has a solution.
func (s *Solution) length() int {
	if s.Defending {
		return s.Defences[0].Mate
	}
	return s.Keys[s.Wanted-1].Mate
}

func (s *Solution) judgeKeys() {
	switch {
	case len(s.Keys) < s.Wanted:
		if len(s.Keys) > 0 {
			s.Outvoted = &s.Keys[0]
		}
		s.Verdict, s.Keys = NoSolution, nil
	case s.length() < s.Mate:
		s.Verdict = Short
	case len(s.Keys) > s.Wanted:
		s.Verdict = Cooked
	default:
		s.Verdict = Sound
	}
}
