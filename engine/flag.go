package engine

import "oddboard/engine/rules"

// FlagFall returns each army's place if a player's time runs out now. That is a Forfeit, or a draw
// where the other side has too little left to win by any series of moves.
func (g *Game) FlagFall(player int) []int {
	pos, exhaustible := g.position.(rules.Exhaustible)
	if exhaustible && len(g.variant.Seats) == 2 && !pos.CanWin(rules.Army(player).Other()) {
		return []int{1, 1}
	}
	return g.Forfeit(player)
}
