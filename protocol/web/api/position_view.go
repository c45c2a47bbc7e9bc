package api

import (
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/protocol/table"
)

// each converts a list. The result is never nil, so the page never meets null for a list.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// positionView is the game after one of its moves.
type positionView struct {
	Ply      int             `json:"ply"`
	At       string          `json:"at"` // its node
	FEN      string          `json:"fen"`
	Turn     int             `json:"turn"`  // the army to act
	Mover    int             `json:"mover"` // whose pieces the choices move; in a vote, the proposer
	Decision engine.Decision `json:"decision"`
	Status   string          `json:"status"`
	Notices  []string        `json:"notices,omitempty"`
	Comment  string          `json:"comment"`
	Places   []int           `json:"places,omitempty"`
	Pieces   []pieceView     `json:"pieces"`
	Hands    []pieceView     `json:"hands"`
	Checks   []string        `json:"checks"`
	Bound    []string        `json:"bound"`
	Tallies  []string        `json:"tallies,omitempty"` // by army, where checks are counted
	Ring     string          `json:"ring,omitempty"`
	Fallen   []bool          `json:"fallen"`
	Recent   []madeView      `json:"recent"`
	Example  string          `json:"example,omitempty"` // of a move to type
	Choices  []choiceView    `json:"choices"`
	Beyond   []choiceView    `json:"beyond,omitempty"` // the moves that can still be tried where the game has ended
	Playable bool            `json:"playable"`         // the rules let a game be played on from here
	Clocks   []*int64        `json:"clocks"`           // by player, in milliseconds; null where that is not known
	MatedBy  []*int          `json:"matedBy"`          // by army; null unless it was mated
	Departed []string        `json:"departed"`         // by army: "resigned", "ran out of time" or ""
}

type pieceView struct {
	Army     *rules.Army `json:"army"` // null for a neutral piece
	Letter   string      `json:"letter"`
	Square   string      `json:"square,omitempty"`
	Remark   string      `json:"remark,omitempty"`
	Promoted bool        `json:"promoted,omitempty"` // it was a pawn, though its letter does not say so
	Count    int         `json:"count,omitempty"`    // in hand
}

func owner(army rules.Army) *rules.Army {
	if army == rules.Neutral {
		return nil
	}
	return &army
}

// choiceView is a move as the board shows it. From and To begin the move's text when joined, and
// From is a letter and "@" for a drop. A move with no From is made by choosing To alone, and one
// with neither by its name.
type choiceView struct {
	Move    engine.Move `json:"move,omitempty"`
	From    string      `json:"from,omitempty"`
	To      string      `json:"to,omitempty"`
	Becomes string      `json:"becomes,omitempty"`
	Swap    bool        `json:"swap,omitempty"`
	Risky   bool        `json:"risky,omitempty"`
}

func viewChoice(c engine.Choice) choiceView {
	view := choiceView{Move: c.Move, To: c.To.String(), Swap: c.Swap, Risky: c.Peril != ""}
	switch {
	case c.Drop:
		view.From = c.Letter + "@"
	case c.Word == "":
		view.From, view.Becomes = c.From.String(), c.Becomes
	case !strings.HasSuffix(c.Word, view.To):
		view.To = ""
	}
	return view
}

func viewPosition(t *table.Table) *positionView {
	board := t.Board()
	scene, choices := board.Scene(), board.Choices()
	view := &positionView{
		Ply: t.Plies(), At: t.IDs()[t.At()], FEN: board.FEN(), Turn: board.Turn(), Mover: board.Mover(), Decision: board.Decision(),
		Status: t.Status(), Comment: t.Comment(), Playable: t.Playable(), Places: t.Outcome().Places,
		Hands: each(scene.Hands, func(h rules.Held) pieceView {
			return pieceView{Army: owner(h.Army), Letter: h.Letter, Count: h.Count}
		}),
		Checks:  each(scene.Checks, func(c rules.Check) string { return c.Square.String() }),
		Bound:   each(scene.Bound, engine.Square.String),
		Tallies: each(scene.ChecksToGive, table.ChecksToWin),
		Recent:  each(t.Recent(), viewMade), Choices: []choiceView{},
	}
	if view.Places == nil {
		view.Choices = each(choices, viewChoice)
	} else {
		view.Beyond = each(choices, viewChoice)
	}
	view.Example = t.Example(choices)
	view.Clocks, view.MatedBy = viewClocks(t), make([]*int, len(t.Variant().Seats()))
	falls, recent := t.Falls()
	for _, step := range falls {
		for _, army := range step.Mated() {
			view.MatedBy[army] = &step.Made.MatedBy
		}
	}
	view.Departed = table.Departures(t.Variant(), falls)
	view.Notices = append(each(recent, func(s table.Step) string { return s.Fall(t.Variant()) }), t.Notices()...)
	if scene.Ring != nil {
		view.Ring = scene.Ring.String()
	}
	for army := range t.Variant().Seats() {
		view.Fallen = append(view.Fallen, scene.Fallen.Has(rules.Army(army)))
	}
	for _, sq := range t.Variant().Squares() {
		if piece, stands := board.PieceAt(sq); stands {
			view.Pieces = append(view.Pieces, pieceView{
				Army: owner(piece.Army), Letter: piece.Letter, Square: sq.String(),
				Remark: t.Variant().Speech().Reword(scene.Remarks[sq]), Promoted: slices.Contains(scene.Promoted, sq),
			})
		}
	}
	return view
}

func viewClocks(t *table.Table) []*int64 {
	clocks := make([]*int64, t.Variant().Players())
	for player := range clocks {
		if left, known := t.ClockShown(player); known {
			clocks[player] = new(left.Milliseconds())
		}
	}
	return clocks
}
