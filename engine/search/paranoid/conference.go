package paranoid

import (
	"slices"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
)

// candidates is how many of its best moves a proposer scores exactly, to make its pair from.
const candidates = 4

// conference is the state of a search for a proposal. Each move is scored once for the proposer
// and once for each voter, and the pair is chosen from those scores: no pair is ever searched.
type conference struct {
	proposing bool
	proved    bool            // the first root moves are mates, from the prover
	allowed   [][2]rules.Move // empty for any
	proposal  search.Line     // the best so far
}

func (s *melee) openConference(r *search.Request) {
	pair := [2]rules.Move{s.Roots[0].Move, s.Roots[1].Move}
	if len(r.Proposals) > 0 {
		pair = r.Proposals[0]
	}
	s.conference = conference{proposing: true, allowed: r.Proposals}
	s.proposal = search.Line{Score: s.Roots[0].Score, Bound: search.Exact, Moves: pair[:1], Second: pair[1]}
}

// confer chooses and reports the best proposals among the first root moves.
func (s *melee) confer(count int) {
	moves := s.Roots[:count]
	var opinions [][]int
	if !s.proved { // what is proved needs no one's good will
		opinions = s.canvass(moves)
		if s.Stopped {
			return
		}
	}
	type option struct {
		search.Line
		promise int
	}
	var options []option
	for i, first := range moves {
		for j, second := range moves {
			pair := [2]rules.Move{first.Move, second.Move}
			if len(s.allowed) > 0 && !slices.Contains(s.allowed, pair) || len(s.allowed) == 0 && j <= i {
				continue
			}
			winner, loser := first, second
			if outvotes(opinions, j, i) {
				winner, loser = loser, winner
			}
			// The voters may see it otherwise, so a pair is marked down for a poor second string.
			promise := winner.Score - max(winner.Score-loser.Score, 0)/4
			line := winner.HonestLine()
			if search.IsDecisive(winner.Score) || search.IsDecisive(loser.Score) {
				line.Score = min(line.Score, loser.HonestLine().Score)
			}
			line.Moves, line.Second = pair[:1], pair[1]
			options = append(options, option{line, promise})
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return b.promise - a.promise })
	for index, o := range options[:min(len(options), s.reported)] {
		if index == 0 {
			s.proposal = o.Line
		}
		s.Report(index, o.Line)
	}
}

// outvotes reports whether more voters prefer one move than the other.
func outvotes(opinions [][]int, one, other int) bool {
	lead := 0
	for _, scores := range opinions {
		lead += max(-1, min(scores[one]-scores[other], 1))
	}
	return lead > 0
}

// canvass returns each voter's score for each move, from a shallower search of its own.
func (s *melee) canvass(moves []depthfirst.RootMove) (opinions [][]int) {
	defer s.adopt(s.army)
	for _, voter := range s.Variant.Voters(s.army, s.living) {
		s.adopt(voter)
		scores := make([]int, len(moves))
		for i := 0; i < len(moves) && !s.Stopped; i++ {
			m := moves[i].Move
			scores[i] = s.glanceAt(m).temper(s.SearchRootMove(m, 1, max(1, s.RootDepth-3), -search.Infinity, search.Infinity))
		}
		opinions = append(opinions, scores)
	}
	return opinions
}
