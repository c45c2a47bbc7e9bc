package engine

import (
	"fmt"
	"slices"

	"oddboard/engine/notation"
	"oddboard/engine/rules"
)

// Scene is what people see besides the pieces: Hands, Checks, Fallen armies, the Ring, and any
// Duty that the mover has.
type Scene = rules.Scene

// Scene returns what there is to show of the position, besides what PieceAt tells.
func (g *Game) Scene() (scene Scene) {
	if scenic, ok := g.position.(rules.Scenic); ok {
		scene = scenic.Scene()
	}
	if _, melee := g.position.(rules.Melee); melee || !g.InCheck() {
		return scene
	}
	royal := Occupant{Army: g.position.State().Turn, Letter: g.variant.Guide().Royal}
	for _, sq := range g.Variant().Squares() {
		if piece, _ := g.PieceAt(sq); piece == royal {
			scene.Checks = []rules.Check{{Army: royal.Army, Square: sq, By: royal.Army.Other().Set()}}
		}
	}
	return scene
}

// Decision is what the player to act has to do.
type Decision string

// The decisions. Only a Conference has the last two.
const (
	ToMove    Decision = "move"
	ToPropose Decision = "propose"
	ToVote    Decision = "vote"
)

// Decision returns what the player to act has to do.
func (g *Game) Decision() Decision {
	switch {
	case g.ballot().open():
		return ToVote
	case g.mustPropose():
		return ToPropose
	}
	return ToMove
}

// Choice is a move on the board that the player to act may make, propose or vote for.
type Choice struct {
	Move Move
	Description
	// Becomes is the letter of the piece once it has moved.
	Becomes string
	// Peril says how the move leaves a King of that player's to be mated. It is empty if it does
	// not, and always in a game of two, where such a move is illegal.
	Peril string
}

// Choices returns the legal moves on the board, or during a vote the two that were proposed.
func (g *Game) Choices() []Choice {
	moves := g.legal()
	if b := g.ballot(); b.open() {
		moves = b.choices[:]
	}
	choices := make([]Choice, len(moves))
	for i, m := range moves {
		choices[i] = g.choice(m)
	}
	return choices
}

// ParseChoice returns the move on the board that a text means, even where it is only half a proposal. It also
// takes the notation of the game's own players.
func (g *Game) ParseChoice(text string) (Choice, error) {
	if g.ballot().open() {
		a, err := g.readVote(text)
		if err != nil {
			return Choice{}, err
		}
		return g.choice(a.named[0]), nil
	}
	m, err := g.findBy(notation.ParseNative, text)
	if err != nil {
		return Choice{}, err
	}
	return g.choice(m), nil
}

func (g *Game) choice(m rules.Move) Choice {
	c := Choice{Move: write(g.position, m), Description: g.position.Describe(m)}
	c.Becomes = c.Letter
	melee, isMelee := g.position.(rules.Melee)
	if c.Drop && !isMelee {
		return c
	}
	var ours rules.Armies
	if isMelee {
		ours = g.variant.Side(rules.Army(g.Turn())) & melee.Survey().Living
	}
	state := g.position.Make(m)
	defer g.position.Unmake()
	if piece, stands := g.PieceAt(c.To); stands && c.Word == "" {
		c.Becomes = piece.Letter
	}
	if isMelee {
		c.Peril = g.peril(ours, state)
	}
	return c
}

// peril tells of a King among some armies' that has just fallen, or whose attacker moves before it can.
func (g *Game) peril(ours rules.Armies, state rules.State) string {
	seats, survey := g.variant.Seats, g.survey()
	if state.Is(rules.Decided) && ours.Has(state.Turn) {
		return ""
	}
	if fallen := ours &^ survey.Living; fallen != 0 {
		return fmt.Sprintf("%s mates %s's King at once", seats[state.Turn].Name, seats[fallen.First()].Name)
	}
	if ours&survey.Attacked == 0 {
		return ""
	}
	checks := g.Scene().Checks
	for i := range seats {
		next := rules.Army((int(state.Turn) + i) % len(seats))
		ours &^= next.Set()
		if k := slices.IndexFunc(checks, func(c rules.Check) bool { return ours.Has(c.Army) && c.By.Has(next) }); k >= 0 {
			return fmt.Sprintf("%s attacks %s's King, and mates it if that still holds on %[1]s's turn",
				seats[next].Name, seats[checks[k].Army].Name)
		}
	}
	return ""
}
