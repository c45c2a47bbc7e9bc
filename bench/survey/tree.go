package survey

import (
	"cmp"
	"slices"

	"oddboard/bench/match/standings"
	"oddboard/bench/match/stats"
	"oddboard/engine"
	"oddboard/engine/notation"
	"oddboard/protocol/pgn"
)

const (
	treeDepth = 4 // moves on the board
	// A move's replies are given if it has this many games, and a hundredth of them all.
	fewGames = 10
)

// Node is a move of the tree, with the results of the player who made it.
type Node struct {
	Move    engine.Move        `json:"move"`
	SAN     string             `json:"san"`
	Seat    string             `json:"seat"`
	Games   int                `json:"games"`
	Wins    int                `json:"wins"`
	Draws   int                `json:"draws"`
	Losses  int                `json:"losses"`
	Score   standings.Estimate `json:"score"`
	Replies []Node             `json:"replies,omitempty"`
}

// branch gathers a Node.
type branch struct {
	counts Node
	points stats.Sample
	next   map[string]*branch // by seat and SAN, which drawn arrays share
}

// firstMoves replays as much of a game as the tree needs. In a Conference each move takes a proposal
// and the votes.
func firstMoves(game *pgn.Game) (*engine.Game, error) {
	v, err := game.Variant()
	if err != nil {
		return nil, err
	}
	beginning := *game
	beginning.Moves = game.Moves[:min(len(game.Moves), treeDepth*len(v.Seats()))]
	return beginning.Replay()
}

func (b *branch) add(board *engine.Game, places []int) {
	seats, depth := board.Variant().Seats(), 0
	for _, step := range board.History(0) {
		if step.Made == nil || depth == treeDepth {
			continue
		}
		depth++
		seat := seats[step.Made.Army]
		b = b.follow(Node{Move: engine.Move(notation.Coordinates(step.Made.Description)), SAN: step.Made.SAN, Seat: seat.Name})
		b.count(standings.Points(places, seat.Player))
	}
}

func (b *branch) follow(move Node) *branch {
	if b.next == nil {
		b.next = map[string]*branch{}
	}
	key := move.Seat + move.SAN
	next := cmp.Or(b.next[key], &branch{counts: move})
	next.counts.Move = min(next.counts.Move, move.Move) // whatever the order of the games
	b.next[key] = next
	return next
}

func (b *branch) count(points float64) {
	b.points.Add(1, points, 1)
	b.counts.Games++
	switch points {
	case 1:
		b.counts.Wins++
	case 0:
		b.counts.Losses++
	default:
		b.counts.Draws++
	}
}

// nodes returns the moves that follow, ranked by the low end of their intervals, so that a lucky
// few games do not put a move first.
func (b *branch) nodes(s standings.Summary) []Node {
	nodes := []Node{}
	for _, next := range b.next {
		node := next.counts
		// Wilson's interval, since most moves have few games.
		node.Score = standings.NewEstimate(next.points.Share())
		if node.Games >= max(fewGames, s.Games/100) {
			node.Replies = next.nodes(s)
		}
		nodes = append(nodes, node)
	}
	slices.SortFunc(nodes, func(a, b Node) int {
		return cmp.Or(cmp.Compare(b.Score.Low, a.Score.Low), cmp.Compare(b.Score.Value, a.Score.Value), cmp.Compare(a.Move, b.Move), cmp.Compare(a.SAN, b.SAN))
	})
	return nodes
}
