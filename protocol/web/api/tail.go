package api

import (
	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

// Tail is what has changed at the end of a game.
type Tail struct {
	// Game has only the main line's nodes from the last one that has stayed, and no steps.
	Game     *gameView     `json:"game,omitempty"`
	Position *positionView `json:"position,omitempty"`
}

// Follower spares the page of a game without variations from being sent every move again.
type Follower struct {
	end *pgn.Node
	pgn string
}

// Look takes a table at its end, with its saved form.
func (f *Follower) Look(t *table.Table, saved string) Tail {
	if saved == f.pgn {
		return Tail{}
	}
	stayed := f.end
	for stayed != nil && !isOnLine(stayed, t.At()) {
		stayed = stayed.Parent
	}
	if stayed == nil {
		stayed = t.Root()
	}
	f.end, f.pgn = t.At(), saved
	return Tail{viewTail(t, saved, stayed), viewPosition(t)}
}

func viewTail(t *table.Table, saved string, stayed *pgn.Node) *gameView {
	game, nodes := viewEnd(t, saved), newNodeViewer(t)
	game.IsTail = true
	steps := t.History(max(stayed.Ply-1, 0))
	if stayed.Parent == nil {
		steps = append([]table.Step{{}}, steps...)
	}
	for i, n := 0, stayed; i < len(steps); i++ {
		game.Nodes = append(game.Nodes, nodes.view(n, steps[i], true))
		if len(n.Children) > 0 {
			n = n.Children[0]
		}
	}
	game.End = game.Nodes[len(game.Nodes)-1].ID
	return game
}

func isOnLine(n, end *pgn.Node) bool {
	for end.Ply > n.Ply {
		end = end.Parent
	}
	return end == n
}
