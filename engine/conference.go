package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/rules"
	"oddboard/engine/search"
)

// ballot is the state of a Conference's vote. The zero ballot is closed.
type ballot struct {
	choices [2]rules.Move
	voters  []rules.Army // those still to vote, in order
	votes   []rules.Move
}

func (b ballot) open() bool { return len(b.voters) > 0 }

func (a act) isProposal() bool { return a.named[1] != rules.NoMove }

func (g *Game) ballot() ballot { return g.last().ballot }

// Proposal returns the two moves that are being voted on, if any are.
func (g *Game) Proposal() (choices [2]Move, open bool) {
	b := g.ballot()
	if !b.open() {
		return choices, false
	}
	return [2]Move{write(g.position, b.choices[0]), write(g.position, b.choices[1])}, true
}

func (g *Game) survey() rules.Survey { return g.position.(rules.Melee).Survey() }

func (g *Game) mustPropose() bool {
	return g.variant.Conference && !g.ballot().open() && rules.IsDebated(g.variant, g.position, len(g.legal()))
}

func proposal[Text ~string](first, second Text) Text { return first + "," + second }

// proposals returns every ordered pair of the moves.
func proposals(moves []Move) []Move {
	pairs := make([]Move, 0, len(moves)*len(moves))
	for _, first := range moves {
		for _, second := range moves {
			if first != second {
				pairs = append(pairs, proposal(first, second))
			}
		}
	}
	return pairs
}

func (g *Game) readProposal(text string) (a act, err error) {
	first, second, paired := strings.Cut(text, ",")
	a.named[0], err = g.find(first)
	if err != nil {
		return act{}, err
	}
	if paired {
		a.named[1], err = g.find(second)
		if err != nil {
			return act{}, err
		}
	}
	proposer := g.position.State().Turn
	if !paired || a.named[0] == a.named[1] {
		legal := g.legal()
		return act{}, fmt.Errorf("%w %q: %s must propose two different moves, as in %s", ErrIllegalMove, text,
			g.variant.Seats[proposer].Name, proposal(write(g.position, legal[0]), write(g.position, legal[1])))
	}
	a.text = proposal(write(g.position, a.named[0]), write(g.position, a.named[1]))
	a.ballot = ballot{choices: a.named, voters: g.variant.Voters(proposer, g.survey().Living)}
	return a, nil
}

func (g *Game) readVote(text string) (act, error) {
	b := g.ballot()
	m, err := g.find(text)
	if err != nil || !slices.Contains(b.choices[:], m) {
		fault := ErrIllegalMove
		if errors.Is(err, ErrUnreadableMove) {
			fault = ErrUnreadableMove
		}
		return act{}, fmt.Errorf("%w %.64q: %s must vote for %s or %s", fault, text,
			g.variant.Seats[b.voters[0]].Name, write(g.position, b.choices[0]), write(g.position, b.choices[1]))
	}
	b.voters, b.votes = b.voters[1:], append(slices.Clip(b.votes), m)
	a := act{text: write(g.position, m), named: [2]rules.Move{m}, ballot: b}
	if !b.open() {
		a.made = rules.Elected(b.choices, b.votes)
	}
	return a, nil
}

// pose tells a search what the player to act has to decide: a move, a proposal or a vote, among
// those allowed if there are any.
func (g *Game) pose(r *search.Request, allowed []Move) error {
	r.Army, r.Propose = rules.Army(g.Turn()), g.mustPropose()
	for _, text := range allowed {
		a, err := g.read(string(text))
		if err != nil {
			return err
		}
		r.Moves = append(r.Moves, a.named[0])
		if a.isProposal() {
			r.Moves, r.Proposals = append(r.Moves, a.named[1]), append(r.Proposals, a.named)
		}
	}
	if b := g.ballot(); b.open() && len(allowed) == 0 {
		r.Moves = b.choices[:]
	}
	return nil
}
