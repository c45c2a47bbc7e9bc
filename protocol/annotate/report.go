package annotate

import (
	"fmt"
	"math"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// Report is what was found in one game.
type Report struct {
	Game    int      `json:"game"` // in its file, from 1
	Variant string   `json:"variant,omitempty"`
	Players []Player `json:"players,omitzero"`
	Moves   []Move   `json:"moves,omitzero"`
}

// Player sums up one player's moves.
type Player struct {
	Name         string   `json:"name"`
	Armies       []string `json:"armies"`
	Moves        int      `json:"moves"`
	Inaccuracies int      `json:"inaccuracies"`
	Mistakes     int      `json:"mistakes"`
	Blunders     int      `json:"blunders"`
	AverageLoss  float64  `json:"average_loss"` // in percentage points of the chances
	loss         float64  // in all
}

// Move is a Finding with its move.
type Move struct {
	Ply       int         `json:"ply"`
	Army      string      `json:"army"`
	Move      engine.Move `json:"move"`
	SAN       string      `json:"san"`
	Score     Score       `json:"score"`
	Loss      float64     `json:"loss"` // in percentage points of the chances
	Mark      string      `json:"mark,omitempty"`
	Best      engine.Move `json:"best,omitempty"`
	BestScore *Score      `json:"best_score,omitempty"`
}

// Score is the mover's, with one of its fields as in UCI.
type Score struct {
	Centipawns *int `json:"cp,omitempty"`
	Mate       *int `json:"mate,omitempty"`
}

func newScore(s engine.Score) Score {
	if s.IsMate {
		return Score{Mate: &s.Mate}
	}
	return Score{Centipawns: &s.Centipawns}
}

func percent(share float64) float64 { return math.Round(share*1000) / 10 }

func newReport(game *pgn.Game, v engine.Variant) Report {
	r := Report{Game: game.Index, Variant: v.Name(), Moves: []Move{}}
	for _, name := range game.Players(v) {
		r.Players = append(r.Players, Player{Name: name})
	}
	for _, seat := range v.Seats() {
		r.Players[seat.Player].Armies = append(r.Players[seat.Player].Armies, seat.Name)
	}
	return r
}

func (r *Report) add(v engine.Variant, n *pgn.Node, f Finding, better *pgn.Node) {
	seat := v.Seats()[n.Army]
	move := Move{Ply: n.Ply, Army: seat.Name, Move: n.Move, SAN: n.SAN, Score: newScore(f.Score), Loss: percent(f.Loss)}
	if better != nil {
		move.Mark, move.Best, move.BestScore = f.Mark.String(), better.Move, new(newScore(f.BestScore))
	}
	r.Moves = append(r.Moves, move)

	p := &r.Players[seat.Player]
	p.Moves++
	p.loss += f.Loss
	p.AverageLoss = percent(p.loss / float64(p.Moves))
	switch f.Mark {
	case pgn.Dubious:
		p.Inaccuracies++
	case pgn.Mistake:
		p.Mistakes++
	case pgn.Blunder:
		p.Blunders++
	}
}

// Summary returns a sentence for each player.
func (r *Report) Summary() (sentences []string) {
	for _, p := range r.Players {
		who := strings.Join(p.Armies, " and ")
		if p.Name != "" && p.Name != "?" {
			who = fmt.Sprintf("%s (%s)", pgn.Printable(p.Name), who)
		}
		sentences = append(sentences, fmt.Sprintf("%s: %s, %s and %s in %s, losing %.1f%% a move.", who,
			count(p.Inaccuracies, "inaccuracy", "inaccuracies"), count(p.Mistakes, "mistake", "mistakes"),
			count(p.Blunders, "blunder", "blunders"), count(p.Moves, "move", "moves"), p.AverageLoss))
	}
	return sentences
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}
