package depthfirst

import (
	"cmp"
	"slices"

	"oddboard/engine/rules"
	"oddboard/engine/search"
)

// Offer is what the search of a rules.Melee answers with: its first root moves, or in a Conference the
// proposals that are made from them. Each move is scored once, and no pair is ever searched.
type Offer struct {
	Count     int // of the lines or proposals to report
	proposing bool
	allowed   [][2]rules.Move // empty for any
	proposals []search.Line   // the best first
}

// TakeUpMelee follows TakeUp. It lists the root moves, of which a proposer scores at least so many candidates.
// Those that leave the player's only King attacked are left out while there are enough others: a search
// may think that every move loses, but that King falls without anyone's help.
func (w *Worker) TakeUpMelee(r *search.Request, hashMove rules.Move, eval, candidates int) {
	w.Offer = Offer{Count: r.MultiPV, proposing: r.Propose, allowed: r.Proposals}
	if r.Propose {
		w.Lines, w.Assured = max(r.MultiPV+1, candidates, len(r.Moves)), 1
	}
	var risky []RootMove
	all, ours := w.RootMoves(r, hashMove, eval), w.Variant.Side(r.Army)
	w.Roots = all[:0]
	for _, root := range all {
		if w.exposesKing(root.Move, ours) {
			risky = append(risky, root)
		} else {
			w.Roots = append(w.Roots, root)
		}
	}
	// An ally may come to the rescue, and a voter's King is not the mover's.
	if len(w.Roots) < w.Lines || r.Limits.Mate > 0 || ours&w.Pos.(rules.Melee).Survey().Living != w.Frames[0].State.Turn.Set() {
		w.Roots = append(w.Roots, risky...)
	}
	w.Propose(func(_, _ *RootMove) bool { return false })
}

// exposesKing reports whether the King of one of some armies is attacked or gone after a root move.
func (w *Worker) exposesKing(m rules.Move, ours rules.Armies) bool {
	board := w.Pos.(rules.Melee)
	living := board.Survey().Living
	state := board.Make(m)
	defer board.Unmake()
	if state.Is(rules.Decided) {
		return !ours.Has(state.Turn)
	}
	survey := board.Survey()
	return (survey.Attacked|living&^survey.Living)&ours != 0
}

// Propose ranks the pairs of the first root moves by the one that the voters would elect. Outside a Conference it does nothing.
func (w *Worker) Propose(outvoted func(first, second *RootMove) bool) {
	o := &w.Offer
	if !o.proposing {
		return
	}
	type option struct {
		search.Line
		promise int
	}
	var options []option
	roots := w.Roots[:min(w.Lines, len(w.Roots))]
	for i := range roots {
		for j := range roots {
			pair := [2]rules.Move{roots[i].Move, roots[j].Move}
			if len(o.allowed) > 0 && !slices.Contains(o.allowed, pair) || len(o.allowed) == 0 && j <= i {
				continue
			}
			winner, loser := &roots[i], &roots[j]
			// A mate needs no one's good will.
			if outvoted(winner, loser) {
				winner, loser = loser, winner
			}
			if search.IsDecisive(winner.Score) && loser.Score < winner.Score {
				winner, loser = loser, winner
			}
			// The voters may see it otherwise, so a pair is marked down for a poor second string.
			promise := winner.Score - max(winner.Score-loser.Score, 0)/4
			line := winner.HonestLine()
			line.Moves, line.Second = pair[:1], pair[1]
			options = append(options, option{line, promise})
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.promise, a.promise) })
	o.proposals = nil
	for _, best := range options[:min(len(options), o.Count)] {
		o.proposals = append(o.proposals, best.Line)
	}
}

// BestOffer returns the line to play, in a position that has a move.
func (w *Worker) BestOffer() search.Line {
	if w.Offer.proposing {
		return w.Offer.proposals[0]
	}
	return w.Roots[0].HonestLine()
}

// ReportOffer tells of the first root moves, or of the proposals.
func (w *Worker) ReportOffer() {
	if !w.Offer.proposing {
		w.ReportLines(min(w.Offer.Count, len(w.Roots)))
	}
	for index, line := range w.Offer.proposals {
		w.Report(index, line)
	}
}

// OfferMates answers a request for mates that the ordinary search has not met. It reports whether it
// has proved one. A proposal wins by force only if both of its moves do.
func (w *Worker) OfferMates(army rules.Army) bool {
	wanted := w.Offer.Count + w.Assured
	return w.LacksMates(wanted) && w.ProveMates(army, wanted) > w.Assured
}
