package montecarlo

import (
	"math"
	"slices"
	"testing"

	"oddboard/engine/fivequarters"
	"oddboard/engine/rules"
	"oddboard/engine/search"
)

// material is an evaluation that needs no other package.
type material struct{ *fivequarters.Position }

func (m material) Evaluate() int { return m.EvaluateFor(m.State().Turn) }

func (m material) EvaluateFor(army rules.Army) int {
	return 100*m.Board().Army(army).Count() - 25*m.Board().Occupied().Count()
}

// table is a game with one tree.
type table struct {
	search.Searcher
	*Tree
	request search.Request
}

func newTable(t *testing.T, threads int) *table {
	t.Helper()
	v, err := fivequarters.Find("fivequarters-pawnless")
	if err != nil {
		t.Fatal(err)
	}
	g := &table{Tree: new(Tree), request: search.Request{
		Variant: v, Position: v.Start(), Trail: new(rules.Trail), Parameters: search.DefaultParameters(), Scale: 500, Threads: threads, MultiPV: 1,
		NewEvaluator: func(pos rules.Position) rules.Evaluator { return material{pos.(*fivequarters.Position)} },
	}}
	g.request.Trail.Push(g.request.Position.State())
	g.Choose = func(v *rules.Variant, _ rules.Position) func() search.Algorithm {
		return func() search.Algorithm { return g.NewThread(v) }
	}
	if err := g.Reserve(1, threads); err != nil {
		t.Fatal(err)
	}
	return g
}

func (g *table) search(depth int) search.Report {
	g.request.Army, g.request.Limits.Depth = g.request.Position.State().Turn, depth
	return g.Prepare(g.request).Run()
}

// check returns the number of nodes at and below one.
func (g *table) check(t *testing.T, n *node) (nodes int) {
	t.Helper()
	var visits uint32
	for i := range g.children(n) {
		child := &g.children(n)[i]
		visits, nodes = visits+child.visits, nodes+g.check(t, child)
	}
	total := n.shares[0] + n.shares[1] + n.shares[2] + n.shares[3]
	if visits > n.visits || n.visits > 0 && (total < 0.999 || total > 1.001) {
		t.Fatalf("%+v has children with %d visits", *n, visits)
	}
	return nodes + 1
}

func TestADepthIsABudgetOfSimulations(t *testing.T) {
	for depth, want := range map[int]uint32{2: 16, 10: 256, 16: 2048} {
		g := newTable(t, 1)
		if found := g.search(depth); found.Depth != depth || g.root().visits != want || found.Nodes < uint64(want) {
			t.Errorf("depth %d took %d simulations and %d nodes, and was reported as %d", depth, g.root().visits, found.Nodes, found.Depth)
		}
		g.check(t, g.root())
	}
}

func TestTheTreeIsKeptFromMoveToMove(t *testing.T) {
	g := newTable(t, 1)
	best := g.search(14).Moves[0]
	children := g.children(g.root())
	known := children[placeOf(children, best)].visits
	g.request.Trail.Push(g.request.Position.Make(best))
	if g.search(2); known == 0 || g.root().visits != known+16 {
		t.Errorf("the root has %d visits, and its move had %d", g.root().visits, known)
	}
	g.request.Enterprising = true
	if g.search(2); g.root().visits != 16 {
		t.Errorf("with another utility the root has %d visits", g.root().visits)
	}
	g.Reset()
	if g.search(2); g.root().visits != 16 {
		t.Errorf("after a reset the root has %d visits", g.root().visits)
	}
}

func TestThreadsShareOneTree(t *testing.T) {
	const threads = 4
	g := newTable(t, threads)
	g.search(18)
	if visits := uint64(g.root().visits); visits < Simulations(18) || visits > 2*Simulations(18) {
		t.Errorf("%d simulations for a budget of %d", visits, Simulations(18))
	}
	g.check(t, g.root())
}

// intruder is an evaluation that lets another thread work while its own has left the tree unlocked.
type intruder struct {
	material
	intrude func()
}

func (e intruder) EvaluateFor(army rules.Army) int {
	e.intrude()
	return e.material.EvaluateFor(army)
}

func TestASimulationFollowsNodesThatHaveMoved(t *testing.T) {
	g, calls := newTable(t, 1), 0
	var relocate func(index uint32)
	relocate = func(index uint32) {
		n := g.nodes[index]
		e := expansion{chooser: g.nodes[n.first].chooser, flags: n.flags}
		for i, child := range g.children(&n) {
			if e.moves = append(e.moves, candidate{child.move, child.prior}); child.pending > 0 && child.count > 0 {
				relocate(n.first + uint32(i))
			}
		}
		if index > 0 {
			g.expand(index, &e)
		}
	}
	g.request.NewEvaluator = func(pos rules.Position) rules.Evaluator {
		return intruder{material{pos.(*fivequarters.Position)}, func() {
			if calls++; calls%50 == 0 && g.simulations > 0 {
				relocate(0)
			}
		}}
	}
	g.search(14)
	var walk func(n *node)
	walk = func(n *node) {
		visits := uint32(0)
		for _, child := range g.children(n) {
			visits += child.visits
			walk(&child)
		}
		if n.pending > 0 || n != g.root() && n.count > 0 && !n.is(over) && visits != n.visits-1 {
			t.Fatalf("%+v has children with %d visits", *n, visits)
		}
	}
	walk(g.root())
}

func TestAFullTreeShedsItsLeastVisitedBranches(t *testing.T) {
	g := newTable(t, 1)
	g.search(16)
	line, before := g.line(g.root()), g.check(t, g.root())
	g.prune(before / 4)
	if after := g.check(t, g.root()); after != len(g.nodes) || after > before/4 || after < before/20 || !slices.Equal(g.line(g.root())[:3], line[:3]) {
		t.Errorf("%d nodes became %d of %d, and the line %v became %v", before, after, len(g.nodes), line, g.line(g.root()))
	}
}

func TestExp(t *testing.T) {
	for x := float32(-30); x < 30; x += 0.013 {
		if ratio := float64(exp(x)) / math.Exp(float64(x)); math.Abs(ratio-1) > 2e-5 {
			t.Fatalf("exp(%v) is %v", x, exp(x))
		}
	}
}

func TestUrgencyOrdersNegativeScoresAndTies(t *testing.T) {
	children := []node{{appeal: -0.5, visits: 1}, {appeal: 0.2, visits: 1}, {appeal: -0.25, visits: 1}, {appeal: 9, doubt: 1}, {appeal: 0.2, visits: 1}}
	limit := urgency(math.MaxInt64)
	for _, want := range []uint32{3, 1, 4, 2, 0} {
		if limit = mostUrgent(children, 0.1, 0.2, limit); limit.index() != want {
			t.Fatalf("child %d came in the place of %d", limit.index(), want)
		}
	}
}

// besieger gives up on Blue.
type besieger struct{ material }

func (besieger) Besiege(_ rules.Armies, scores *[rules.MaxArmies]int) bool {
	scores[fivequarters.Blue] -= 5000
	return true
}

func TestASiegeIsInNoScore(t *testing.T) {
	g := newTable(t, 1)
	g.request.NewEvaluator = func(pos rules.Position) rules.Evaluator { return besieger{material{pos.(*fivequarters.Position)}} }
	if score, shares := g.search(6).Score, g.root().shares; max(score, -score) > 60 || shares[fivequarters.Blue] > 0.01 {
		t.Errorf("the opening scores %d, and has the shares %v", score, shares)
	}
}

// tactician rates a move by the cell that it goes to.
type tactician struct{ rules.Tactician }

func (tactician) RateMoves(moves []rules.Move, logits []int) []int {
	for _, m := range moves {
		logits = append(logits, 100*int(m.To()%4))
	}
	return logits
}

func TestPriorsAreTheSoftmaxOfTheBestLogits(t *testing.T) {
	g := newTable(t, 1)
	s := g.NewThread(g.request.Variant).(*thread)
	s.Params, s.tactician, s.moves = *g.request.Parameters, tactician{}, make([]rules.Move, g.request.Variant.MaxMoves)
	s.moves = s.moves[:g.request.Position.Generate(rules.AllMoves, s.moves)]
	s.setPriors(len(s.moves)-1, 200)
	best := s.expansion.moves[0]
	for _, c := range s.expansion.moves {
		if want := math.Exp((float64(c.move.To()%4) - 3) / 2); math.Abs(float64(c.prior/best.prior)-want) > 0.01 {
			t.Errorf("a move to cell %d has %.3f of the best one's prior, want %.3f", c.move.To(), c.prior/best.prior, want)
		}
	}
}
