// Package derived works out how to play a defined game from its definition: an evaluation by the
// values and places of the pieces, and the inputs of a network. It serves the oddboard binary.
package derived

import (
	"strings"

	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
	"oddboard/eval/terms"
)

// shared holds the terms that every game has, for the middle game and the endgame. The last two are those of hunt.
const shared = `mobility 9 7
centre 12 6
promotion 5 14
goal 260 520
in-hand 10 10
king-advance -110 0
king-centre -50 50
checks 220 220
tempo 12 8
cornering 20
closing 8
`

// Style names the folder that has the parameters of a game's search. The losing games have none, and keep the defaults.
func Style(g *defined.Game) string {
	switch drops := &g.Definition().Drops; {
	case g.PlaysToLose():
		return "losing"
	case drops.Allowed && drops.CapturesToHand:
		return "drops"
	}
	return "ordinary"
}

// Terms returns the evaluation: a value for each kind of piece, and the shared terms.
func Terms(t *defined.Tables) *terms.Tunable {
	var list terms.List
	for i, kind := range t.Kinds()[1:] {
		middle, end := t.Worth(defined.PieceOf(rules.White, i+1))
		if t.PlaysToLose() && t.Definition().Pieces[kind.Type].Value == [2]int{} {
			middle, end = -100, -150
		}
		list = append(list, terms.Term{Name: termOf(kind), Values: []int{middle, end}})
	}
	return &terms.Tunable{Terms: append(list, terms.Parse(shared)...), With: func(values terms.List) func(rules.Position) rules.Evaluator {
		w := newWeights(t, values)
		return func(pos rules.Position) rules.Evaluator { return &evaluator{weights: w, pos: pos.(*defined.Position)} }
	}}
}

func termOf(kind defined.Kind) string { return "piece-" + strings.ToLower(kind.Spelling.String()) }

// weights is the terms laid out for the evaluator.
type weights struct {
	places        int
	tallies       []tally // by piece and place; nothing for no piece
	fullPhase     int
	tempo, checks taper.Score
	countsChecks  bool

	hunts              bool
	files, ranks       int
	cornering, closing int // for each step
}

// tally is what some pieces add up to.
type tally struct {
	score  taper.Score // for White
	phases [2]int32    // by army
}

func (t *tally) add(other *tally, times int32) {
	t.score += other.score.Times(int(times))
	t.phases[0] += other.phases[0] * times
	t.phases[1] += other.phases[1] * times
}

func newWeights(t *defined.Tables, values terms.List) *weights {
	w := &weights{
		places: t.Places(), tallies: make([]tally, 2*len(t.Kinds())*t.Places()),
		tempo: values.Score("tempo"), checks: values.Score("checks"), countsChecks: t.Definition().CheckCounting,
		files: t.Definition().Files, ranks: t.Definition().Ranks,
		cornering: values.Values("cornering", 1)[0], closing: values.Values("closing", 1)[0],
		// Where no check may be given there is no mate.
		hunts: !t.PlaysToLose() && t.Definition().Checking,
	}
	for piece := defined.PieceOf(rules.White, 1); defined.KindOf(piece) < len(t.Kinds()); piece++ {
		var phases [2]int32
		phases[defined.ArmyOf(piece)] = int32(phaseOf(t, piece))
		for place, score := range placement(t, values, piece) {
			w.tallies[int(piece)*w.places+place] = tally{score.Times(sign(defined.ArmyOf(piece))), phases}
		}
	}
	for piece := range t.Opening {
		w.fullPhase += phaseOf(t, piece)
	}
	w.fullPhase = max(w.fullPhase, 1)
	return w
}

func sign(army rules.Army) int { return 1 - 2*int(army) }

// phaseOf returns how much a piece counts towards the middle game.
func phaseOf(t *defined.Tables, piece rules.Piece) int {
	if t.IsPawnlike(piece) || t.IsVital(piece) {
		return 0
	}
	middle, _ := t.Worth(piece)
	return max(middle, 0)
}

// placement returns a piece's worth to its owner in each place. The terms of placement are:
//
//	mobility       for each cell that it reaches beyond its mean
//	centre         for standing there and not in a corner
//	promotion      the percentage of what it gains by that, one move before; it halves with each further move
//	goal           one move before it; it falls by two fifths with each further move
//	in-hand        the percentage by which it is worth more there
//	king-advance   for a piece whose loss is the game's, on its fourth rank or beyond
//	king-centre    likewise, instead of centre
func placement(t *defined.Tables, values terms.List, piece rules.Piece) []taper.Score {
	def, army := t.Definition(), defined.ArmyOf(piece)
	value := values.Values(termOf(t.Kinds()[defined.KindOf(piece)]), 2)
	worth, _ := t.Worth(piece)
	promoted, _ := t.Worth(t.Becomes(piece))
	toPromote, toGoal, mean, vital := t.MovesToPromote(piece), t.MovesToGoal(piece), t.MeanMobility(piece), t.IsVital(piece)
	scores := make([]taper.Score, t.Places())
	for place := range scores {
		scores[place] = taper.Of(value[0], value[1])
		add := func(term string, hundredths int) {
			pair := values.Values(term, 2)
			scores[place] += taper.Of(pair[0]*hundredths/100, pair[1]*hundredths/100)
		}
		if place == len(scores)-1 {
			add("in-hand", value[0])
			continue
		}
		file, rank := place%def.Files, place/def.Files
		central := 200 * (min(file, def.Files-1-file) + min(rank, def.Ranks-1-rank)) / (def.Files + def.Ranks)
		if army == rules.Black {
			rank = def.Ranks - 1 - rank
		}
		add("goal", fade(100, toGoal[place], 60))
		switch {
		case t.PlaysToLose():
		case vital && toGoal[place] == defined.Unreachable:
			add("king-advance", min(rank, 3)*100/3)
			add("king-centre", central)
		case !vital:
			add("mobility", t.Mobility(piece, rules.Cell(place))-mean)
			add("centre", central)
			add("promotion", fade(promoted-worth, toPromote[place], 50))
		}
	}
	return scores
}

// fade returns an amount that is whole up to one move away, and keeps a percentage with each further move.
func fade(amount, moves, percent int) int {
	for ; moves > 1 && amount != 0; moves-- {
		amount = amount * percent / 100
	}
	return amount
}
