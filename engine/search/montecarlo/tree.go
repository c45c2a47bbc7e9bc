package montecarlo

import (
	"math/bits"
	"slices"
	"sync"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/internal/boolean"
)

// maxNodes bounds a tree, which then takes 12 MB. A full tree sheds its least visited branches.
const maxNodes = 200_000

// shares holds each player's expected part of the win.
type shares [maxPlayers]float32

const maxPlayers = 4

// players is a set of them.
type players uint8

func only(player uint8) players { return 1 << player }

func (p players) count() int { return bits.OnesCount8(uint8(p)) }

func (p players) has(player uint8) bool { return p&only(player) != 0 }

// node is a move, with the position that it leads to.
type node struct {
	shares shares  // the mean of its simulations
	bonus  float32 // likewise, of what its chooser values besides
	siege  float32 // likewise, of the part of its chooser's share that no score is to tell of
	prior  float32
	// appeal and doubt are the two terms of PUCT, as far as they do not depend on the parent.
	appeal, doubt float32
	visits        uint32
	move          rules.Move
	first         uint32 // the index of its children, which lie together
	count         uint16
	// pending counts the simulations that other threads have under way: the virtual loss.
	pending uint16
	// The chosen child has so many more turns.
	chosen, turns uint16

	chooser uint8   // the player who picks it from among its siblings
	left    players // those who can still win or draw, once it is visited
	ending  uint8   // for a proved win, the plies to it
	flags   flags
}

type flags uint8

const (
	over     flags = 1 << iota // the shares are exact
	complete                   // the children are all the moves that do not give the King away
	debated                    // a vote decides between two of the children
)

func (n *node) is(f flags) bool { return n.flags&f != 0 }

// worth is what the node's chooser maximises.
func (n *node) worth() float32 { return n.shares[n.chooser%maxPlayers] + n.bonus }

func (n *node) isWon() bool { return n.is(over) && n.left == only(n.chooser) }

func (n *node) isLost() bool { return n.visits > 0 && !n.left.has(n.chooser) }

// width returns how many children a node should have: progressive widening.
func (n *node) width() int {
	switch {
	case n.visits < 24:
		return 8
	case n.visits < 200:
		return 16
	}
	return 64
}

func (n *node) wantsChildren() bool { return !n.is(complete) && int(n.count) < n.width() }

// Tree is shared by the threads, and kept from move to move. A thread holds its lock only to choose a
// path and to back a result up, and not while it makes moves or evaluates.
type Tree struct {
	mu     sync.Mutex
	nodes  []node   // the root is first
	places []uint32 // where keep moves each node to
	// epoch changes when the nodes move, which voids the simulations under way.
	epoch       int
	simulations uint64 // of this job

	job      *search.Job
	rooted   bool           // the root has this job's moves
	position rules.Position // a thread's, which is back at the root between searches; nil if the tree cannot be kept
	plies    int            // the length of the trail there
	settings settings
}

// settings are those that a kept tree's values depend on.
type settings struct {
	search.Parameters
	enterprising, living rules.Armies
	scale                int
}

func (t *Tree) root() *node { return &t.nodes[0] }

func (t *Tree) children(n *node) []node { return t.nodes[n.first:][:n.count] }

// takeUp keeps what is known of a request's position.
func (t *Tree) takeUp(job *search.Job, r *search.Request, enterprising rules.Armies) {
	now := settings{*r.Parameters, enterprising, r.Position.(rules.Melee).Survey().Living, r.Scale}
	if kept := t.find(r.Trail); kept != nil && t.position.State() == r.Position.State() && now == t.settings && r.Noise.Amplitude == 0 {
		t.keep(kept, 0)
	} else {
		t.nodes = append(t.nodes[:0], node{})
	}
	t.root().flags &^= over
	t.job, t.rooted, t.simulations, t.settings = job, false, 0, now
	t.position, t.plies = nil, r.Trail.Len()
}

// find follows the moves that a game has made since the last search. It spoils the position.
func (t *Tree) find(trail *rules.Trail) *node {
	if t.position == nil || trail.Len() < t.plies || trail.KeyAt(t.plies-1) != t.position.State().Key {
		return nil
	}
	n := t.root()
	for ply := t.plies; ply < trail.Len(); ply++ {
		children := t.children(n)
		played := slices.IndexFunc(children, func(child node) bool {
			defer t.position.Unmake()
			return t.position.Make(child.move).Key == trail.KeyAt(ply)
		})
		if played < 0 {
			return nil
		}
		n = &children[played]
		t.position.Make(n.move)
	}
	return n
}

// keep makes a node the root, and drops the children of every other with fewer visits than the least.
// It compacts the nodes in place, since a copy would double their memory.
func (t *Tree) keep(root *node, least uint32) {
	t.places = slices.Grow(t.places[:0], cap(t.nodes))[:len(t.nodes)]
	clear(t.places)
	*t.root() = *root
	t.mark(0, least)
	kept := uint32(0)
	for i, marked := range t.places {
		t.nodes[kept], t.places[i] = t.nodes[i], kept
		kept += marked
	}
	t.nodes = t.nodes[:kept]
	for i := range t.nodes {
		t.nodes[i].first = t.places[t.nodes[i].first]
	}
	t.epoch++
}

// mark sets the place of each node that is kept to 1.
func (t *Tree) mark(index, least uint32) {
	n := &t.nodes[index]
	t.places[index], n.pending = 1, 0
	n.rescore()
	if n.visits < least && index > 0 {
		n.count, n.flags = 0, n.flags&^complete
	}
	if n.count == 0 {
		n.first = 0
	}
	for child := range uint32(n.count) {
		t.mark(n.first+child, least)
	}
}

// grown makes room for more nodes. A tree that is not small takes all its memory at once, and so leaves no garbage.
func grown(nodes []node, more int) []node {
	const small, overshoot = 1 << 13, 1 << 12
	if wanted := len(nodes) + more; wanted > max(cap(nodes), small) {
		more = max(wanted, maxNodes+overshoot) - len(nodes)
	}
	return slices.Grow(nodes, more)
}

// prune drops the least visited branches, to leave at most so many nodes.
func (t *Tree) prune(most int) {
	var children [33]int // by the bit length of their parent's visits
	for i := range t.nodes {
		children[bits.Len32(t.nodes[i].visits)] += int(t.nodes[i].count)
	}
	length := len(children) - 1
	for kept := 0; length > 0 && kept+children[length] < most; length-- {
		kept += children[length]
	}
	t.keep(t.root(), 1<<min(length, 31))
}

// placeOf returns where a move stands among siblings, or -1.
func placeOf(siblings []node, m rules.Move) int {
	for i := range siblings {
		if siblings[i].move == m {
			return i
		}
	}
	return -1
}

// expand gives a node these children. Those that it had keep what is known of them.
func (t *Tree) expand(index uint32, e *expansion) {
	first := len(t.nodes)
	t.nodes = grown(t.nodes, len(e.moves))[:first+len(e.moves)]
	n := &t.nodes[index]
	former := t.children(n)
	for i, c := range e.moves {
		child := &t.nodes[first+i]
		*child = node{move: c.move}
		if place := placeOf(former, c.move); place >= 0 {
			*child = former[place]
		}
		child.prior, child.chooser = c.prior, e.chooser
		child.rescore()
	}
	n.first, n.count, n.turns, n.flags = uint32(first), uint16(len(e.moves)), 0, n.flags&over|e.flags
}

// prove backs up what the children show to players who seek to win: the chooser takes a win, and avoids
// its own fall while it can. It reports whether that told anything new.
func (t *Tree) prove(n *node) bool {
	children := t.children(n)
	var left, leftIfLost players
	var win *node
	wins, known := 0, n.is(complete)
	for i := range children {
		switch child := &children[i]; {
		case child.visits == 0:
			known = false
		case child.isLost():
			leftIfLost |= child.left
		case child.isWon():
			if wins++; win == nil || child.ending < win.ending {
				win = child
			}
			fallthrough
		default:
			left |= child.left
		}
	}
	switch {
	case wins > boolean.Int(n.is(debated)):
		n.win(win.chooser, win.ending+1)
		return true
	case left == 0:
		left = leftIfLost
	case n.is(debated):
		left |= leftIfLost
	}
	if !known || n.left&^left == 0 || n.left&left == 0 {
		return false
	}
	if n.left &= left; n.left.count() == 1 {
		longest := slices.MaxFunc(children, func(a, b node) int { return int(a.ending) - int(b.ending) })
		n.win(uint8(bits.TrailingZeros8(uint8(n.left))), longest.ending+1)
	}
	return true
}

func (n *node) win(winner, plies uint8) {
	n.shares, n.bonus, n.siege, n.left, n.ending, n.flags = shares{}, 0, 0, only(winner), plies, n.flags|over
	n.shares[winner] = 1
}
