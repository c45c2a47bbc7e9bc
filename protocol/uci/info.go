package uci

import (
	"fmt"
	"math"

	"oddboard/engine"
	"oddboard/protocol/wire"
)

// informer writes the info lines of one search.
type informer struct {
	forecast *engine.Forecast // nil unless the chances are shown
	player   int              // who is to act
}

func (w informer) info(p engine.Progress) string {
	score := fmt.Sprintf("cp %d", p.Score.Centipawns)
	if p.Score.IsMate {
		score = fmt.Sprintf("mate %d", p.Score.Mate)
	}
	switch p.Bound {
	case engine.AtLeast:
		score += " lowerbound"
	case engine.AtMost:
		score += " upperbound"
	}
	if w.forecast != nil {
		score += w.chances(w.forecast.Chances(p.Score))
	}
	text := fmt.Sprintf("info depth %d seldepth %d multipv %d score %s nodes %d", p.Depth, p.SelDepth, max(p.Rank, 1), score, p.Nodes)
	if nps := p.NodesPerSecond(); nps > 0 {
		text += fmt.Sprintf(" nps %d", nps)
	}
	text += fmt.Sprintf(" hashfull %d time %d", p.HashFull, p.Elapsed.Milliseconds())
	if len(p.Line) > 0 {
		text += " pv " + wire.Join(p.Line)
	}
	return text
}

// chances writes them in thousandths. Rounding the running total makes them add up to 1000.
func (w informer) chances(c engine.Chances) string {
	wins, total, rounded := make([]int, len(c.Wins)), 0.0, 0
	for player, chance := range c.Wins {
		total += chance
		wins[player] = int(math.Round(1000*total)) - rounded
		rounded += wins[player]
	}
	text := fmt.Sprintf(" wdl %d %d %d", wins[w.player], 1000-rounded, rounded-wins[w.player])
	if len(wins) > 2 {
		text += " wins"
		for _, win := range wins {
			text += fmt.Sprintf(" %d", win)
		}
	}
	return text
}
