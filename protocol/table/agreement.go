package table

import (
	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// These serve people who do not share a screen, and so must agree to what affects them all.

const agreement engine.Reason = "agreement"

// People returns the persons who are still in the game at a node.
func (t *Table) People(n *pgn.Node) (players []int) {
	board := t.board
	if n != t.at {
		board = t.tree.Board(n)
	}
	fallen := board.Scene().Fallen
	for player, level := range t.levels {
		if level == Person && t.Variant().Rules().Side(t.firstArmy(player))&^fallen != 0 {
			players = append(players, player)
		}
	}
	return players
}

// LastDecisionOf returns the position in which a player last moved, proposed or voted, or nil if there is none.
func (t *Table) LastDecisionOf(player int) *pgn.Node {
	return t.beforeLast(func(n *pgn.Node) bool { return t.playerOf(n.Army) == player && !n.Move.IsDeparture() })
}

// Draw ends the game by agreement. Those who are still in it share first place.
func (t *Table) Draw() error {
	if t.Outcome().Over() {
		return ErrOver
	}
	t.end(engine.Outcome{Reason: agreement, Places: t.board.Standing()})
	return nil
}
