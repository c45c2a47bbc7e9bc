// Package derived works out how to play a defined game from its definition: an evaluation whose
// weights all games of one style share, and the inputs of a network. It serves the oddboard binary.
package derived

import (
	"embed"
	"strings"
	"sync"

	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/eval/taper"
	"oddboard/eval/terms"
)

//go:embed */terms.txt
var termFiles embed.FS

// Style names the folder that has a game's weights and the parameters of its search.
func Style(g *defined.Game) string {
	switch drops := &g.Definition().Drops; {
	case g.PlaysToLose():
		return "losing"
	case drops.Allowed && drops.CapturesToHand:
		return "drops"
	}
	return "ordinary"
}

// SearchFile names the file with the parameters of a game's search. Those tuned for drops lose on a small board.
func SearchFile(g *defined.Game) string {
	if def := g.Definition(); Style(g) == "drops" && def.Files*def.Ranks < 64 {
		return "drops/search-small.txt"
	}
	return Style(g) + "/search.txt"
}

// Terms returns the evaluation: a value for each kind of piece, and the terms of the game's style.
func Terms(t *defined.Tables) *terms.Tunable {
	var list terms.List
	for i, kind := range t.Kinds()[1:] {
		middle, end := t.Worth(defined.PieceOf(rules.White, i+1))
		if t.PlaysToLose() && t.Definition().Pieces[kind.Type].Value == [2]int{} {
			middle, end = 0, 0
		}
		list = append(list, terms.Term{Name: termOf(kind), Values: []int{middle, end}, Own: true})
	}
	shared, _ := termFiles.ReadFile(Style(&t.Game) + "/terms.txt") // it is embedded
	b := sync.OnceValue(func() *board { return newBoard(t) })
	return &terms.Tunable{Terms: append(list, terms.Parse(string(shared))...), With: func(values terms.List) func(rules.Position) rules.Evaluator {
		w := newWeights(b(), values)
		return func(pos rules.Position) rules.Evaluator { return w.newEvaluator(pos) }
	}}
}

func termOf(kind defined.Kind) string { return "piece-" + strings.ToLower(kind.Spelling.String()) }

// weights is the terms laid out for the evaluator.
type weights struct {
	*board
	places    int
	tallies   []tally // by piece and place; nothing for no piece
	fullPhase int

	officers [pieceSlots]officerWeights
	attackWeights
	pawnWeights
	kingWeights
	tempo, checks, scarcity taper.Score

	checking, countsChecks, runsOut, blasts, losing bool
	// mates says that the game is won by mate, and by nothing that a lesser force could do.
	mates bool
}

func newWeights(b *board, values terms.List) *weights {
	def := b.Definition()
	w := &weights{
		board: b, places: b.Places(), checking: def.Checking, countsChecks: def.CheckCounting, blasts: def.Blast, runsOut: def.Extinction.Ends,
		losing: b.PlaysToLose(),
		tempo:  values.Score("tempo"), checks: values.Score("checks"), scarcity: values.Score("scarcity"),
		attackWeights: newAttackWeights(values), pawnWeights: newPawnWeights(values), kingWeights: newKingWeights(values),
	}
	if def.Extinction.Value == rules.Win && !w.losing {
		w.scarcity = -w.scarcity
	}
	w.mates = def.Checking && !def.CheckCounting && !w.runsOut && !def.Drops.Allowed && def.StalemateValue == rules.Draw &&
		b.goals == [2]defined.CellSet{}
	for piece := range b.EachPiece {
		w.officers[piece] = b.newOfficerWeights(piece, values)
	}
	w.tabulate(values)
	return w
}
