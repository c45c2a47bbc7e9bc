// Package montecarlo searches a game of three or four players by Monte Carlo tree search. A node holds each
// player's chances, and each player maximises its own: max^n. It serves the oddboard binary.
package montecarlo

import (
	"math"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/depthfirst"
)

// thread runs simulations. Its Worker keeps the line that is on the board, counts the nodes and proves mates.
type thread struct {
	depthfirst.Worker
	tree      *Tree
	job       *search.Job
	board     rules.Melee
	judge     rules.MeleeEvaluator
	tactician rules.Tactician // the judge, if it is one
	besieger  rules.Besieger  // likewise
	logits    []int
	scores    [rules.MaxArmies]int

	playerOf  [rules.MaxArmies]uint8
	sides     [rules.MaxArmies]rules.Armies // by army: all those of its player
	playersOf [1 << rules.MaxArmies]players // by set of armies

	army         rules.Army   // of the searching player
	living       rules.Armies // at the root
	perUnit      float32      // the logits in a unit of the evaluation
	enterprising rules.Armies
	bounties     [rules.MaxArmies]int // by victim
	noise        search.Noise

	hasCompany  bool   // of other threads
	simulations uint64 // of all threads, when this one last looked
	sincePoll   uint
	path        []step
	ply         int                    // how much of a path is on the board
	rewards     [search.MaxPly]float32 // of those moves
	// leaders are the best root moves. With several lines, the simulations leave out ever more of them by turns.
	leaders []rules.Move

	expansion expansion
	moves     []rules.Move
	ranked    []depthfirst.Ranked
	choices   []node // the root's children, the best first
}

// NewThread returns one of the threads that share a tree, in a rules.Melee.
func (t *Tree) NewThread(v *rules.Variant) search.Algorithm {
	s := &thread{Worker: depthfirst.NewWorker(v), tree: t}
	for army, seat := range v.Seats {
		s.playerOf[army], s.sides[army] = uint8(seat.Player), v.Side(rules.Army(army))
		for set := range s.playersOf {
			if rules.Armies(set).Has(rules.Army(army)) {
				s.playersOf[set] |= only(s.playerOf[army])
			}
		}
	}
	return s
}

func (s *thread) Forget() { s.tree.position = nil }

func (s *thread) Prepare(job *search.Job, r *search.Request) {
	s.enterprising, s.noise = 0, r.Noise
	if r.Enterprising {
		s.enterprising = s.sides[r.Army]
	}
	if s.tree.job != job {
		s.tree.takeUp(job, r, s.enterprising)
	}
	s.TakeUp(job, r)
	s.job, s.board, s.judge = job, s.Pos.(rules.Melee), s.Evaluator.(rules.MeleeEvaluator)
	s.army, s.living, s.perUnit = r.Army, s.board.Survey().Living, 1/float32(r.Scale)
	s.ply, s.simulations, s.sincePoll, s.leaders, s.hasCompany = 0, 0, 0, s.leaders[:0], r.Threads > 1
	if r.Enterprising {
		own := s.board.Material(s.army)
		for army := range rules.Army(len(r.Variant.Seats)) {
			s.bounties[army] = bounty(own, s.board.Material(army))
		}
	}
	s.tactician, _ = s.judge.(rules.Tactician)
	s.besieger, _ = s.judge.(rules.Besieger)
	if s.tree.position == nil && r.Noise.Amplitude == 0 {
		s.tree.position = s.Pos
	}
	var static value
	s.appraise(&static, s.Frames[0].State)
	const candidates = 4
	s.TakeUpMelee(r, rules.NoMove, s.score(static.shares[s.playerOf[s.army]]-static.siege[s.playerOf[s.army]]), candidates)
	if !s.sides[s.army].Has(s.Frames[0].State.Turn) {
		s.Lines = max(s.Lines, len(s.Roots)) // a voter weighs both moves alike, whatever the mover's priors
	}
	for i := range s.Roots {
		s.Roots[i].Bias = 0 // the noise is among the rewards, and in no score
	}
	if root := s.tree.root(); root.visits == 0 {
		root.shares, root.left = static.shares, s.playersOf[s.living]
	}
}

// Simulations returns the budget that a depth stands for. It doubles with every two plies.
func Simulations(depth int) uint64 { return uint64(8 * math.Exp2(float64(depth)/2)) }

// pollInterval is in simulations, which take far longer than the nodes that a Worker goes by.
const pollInterval = 16

// lastDepth keeps the visits within a node's count.
const lastDepth = 54

func (s *thread) Run(leads bool) {
	defer s.Publish()
	s.plantRoot()
	for s.RootDepth = 1; s.RootDepth <= min(s.job.LastDepth(), lastDepth) && !s.Stopped; s.RootDepth++ {
		for budget := Simulations(s.RootDepth); !s.Stopped && s.simulations < budget; {
			s.simulate()
			if s.sincePoll++; s.sincePoll%pollInterval == 0 {
				s.Poll()
			}
		}
		// Part of an iteration would disagree with the lines already reported.
		if s.Stopped && s.Offer.Count > 1 && s.RootDepth > 1 {
			break
		}
		done := s.rankRoots()
		if !leads || s.Stopped {
			continue
		}
		s.confirmWins()
		s.ReportOffer()
		if done.Score = s.Best().Score; s.job.Satisfied(done) {
			break
		}
	}
	s.path = s.path[:0]
	s.followPath()
	if leads && s.OfferMates(s.army) {
		s.Propose(s.outvoted)
		s.ReportOffer()
	}
}

// plantRoot gives the root the moves that the request allows, unless another thread has.
func (s *thread) plantRoot() {
	t := s.tree
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.rooted {
		return
	}
	s.moves = s.moves[:0]
	for _, root := range s.Roots {
		s.moves = append(s.moves, root.Move)
	}
	s.expansion.chooser, s.expansion.flags = s.playerOf[s.army], complete
	s.setPriors(len(s.moves), s.Params.RootTemperature)
	t.expand(0, &s.expansion)
	t.rooted = true
}
