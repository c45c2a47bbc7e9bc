package table

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// IDs names each node by the moves that lead to it, so that a name outlasts changes elsewhere in the tree.
func (t *Table) IDs() map[*pgn.Node]string {
	ids := make(map[*pgn.Node]string, t.at.Ply+1)
	ids[t.Root()] = "start"
	hash, repeats := fnv.New64a(), map[engine.Move]int{}
	for parent := range t.Root().All() {
		clear(repeats)
		for _, child := range parent.Children {
			hash.Reset()
			hash.Write([]byte(ids[parent] + " " + string(child.Move) + " " + strconv.Itoa(repeats[child.Move]) + "\n"))
			ids[child] = strconv.FormatUint(hash.Sum64(), 36)
			repeats[child.Move]++
		}
	}
	return ids
}

// Step is a move as people follow it.
type Step struct{ engine.Step }

// Label writes the step as the game's own players do. In SAN a swap is told from a capture, and a departure and
// the gift of the Ring are put in words.
func (s Step) Label() string {
	switch {
	case s.Departure != nil && s.Departure.Reason == engine.Resignation:
		return "resigns"
	case s.Departure != nil:
		return "times out"
	case s.Native != "":
		return s.Native
	case s.Made != nil && s.Made.Swap:
		return strings.Replace(s.SAN, "x", swapSign, 1)
	}
	return strings.ReplaceAll(s.SAN, ringMove, ringLabel)
}

const (
	swapSign            = "↔"
	ringMove, ringLabel = "ring@", "Ring:"
)

// Mated returns the armies that were mated after the step.
func (s Step) Mated() []int {
	if s.Made == nil {
		return nil
	}
	return s.Made.Mated
}

// Fall tells of the armies that left the board with the step, and why. It is "" if none did.
func (s Step) Fall(v engine.Variant) string {
	var sentences []string
	if d := s.Departure; d != nil {
		sentences = append(sentences, fmt.Sprintf("%s %s and left the board.", Side(v, v.Seats()[d.Army].Player), deeds[d.Reason]))
	}
	for _, army := range s.Mated() {
		sentences = append(sentences, fmt.Sprintf("%s is mated by %s, and leaves the board.", v.Seats()[army].Name, v.Seats()[s.Made.MatedBy].Name))
	}
	return strings.Join(sentences, " ")
}

func history(board *engine.Game, from int) []Step {
	played := board.History(from)
	steps := make([]Step, len(played))
	for i, step := range played {
		steps[i] = Step{step}
	}
	return steps
}

// History returns the steps that lead to the position on the board, from a given ply on.
func (t *Table) History(from int) []Step { return history(t.board, from) }

// Walk shows every move of the tree, each line before its variations.
func (t *Table) Walk(show func(*pgn.Node, Step)) {
	var line []*pgn.Node
	// History replays a line from its start, so each is described once, at its end.
	_ = t.tree.Walk(func(n *pgn.Node, board *engine.Game) error { // which fails only if this does
		if n.Parent != nil {
			line = append(line, n)
		}
		if len(n.Children) == 0 {
			for i, step := range history(board, n.Ply-len(line)) {
				show(line[i], step)
			}
			line = nil
		}
		return nil
	})
}

// Falls returns the steps after which an army fell, on the way to the position on the board, and
// those of them that are of the last round.
func (t *Table) Falls() (falls, recent []Step) {
	if t.board.Scene().Fallen == 0 {
		return nil, nil
	}
	for ply, fall := range t.board.Falls {
		step := Step{fall}
		falls = append(falls, step)
		if ply >= t.Plies()-t.pliesPerRound() {
			recent = append(recent, step)
		}
	}
	return falls, recent
}

// Departures says, for each army that left the board with its player in one of some steps, what that
// player did: "resigned" or "ran out of time". It has "" for the others.
func Departures(v engine.Variant, steps []Step) []string {
	done := make([]string, len(v.Seats()))
	for _, step := range steps {
		if step.Departure != nil {
			for _, army := range step.Made.Left {
				done[army] = deeds[step.Departure.Reason]
			}
		}
	}
	return done
}
