package web

import (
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

// gameView is what does not change as one steps through a game.
type gameView struct {
	PGN          string       `json:"pgn"`
	Variant      string       `json:"variant"`
	Event        string       `json:"event"`
	Players      []playerView `json:"players"`
	Viewpoint    int          `json:"viewpoint"`
	Steps        []stepView   `json:"steps"`
	Status       string       `json:"status"`
	Over         bool         `json:"over"`
	Actor        int          `json:"actor"`
	AwaitsEngine bool         `json:"awaitsEngine"`
	Timed        bool         `json:"timed"`
	Ticking      bool         `json:"ticking"`
}

type playerView struct {
	Name  string      `json:"name"`
	Level table.Level `json:"level"`
	Clock int64       `json:"clock"` // milliseconds, when the last turn began
}

type stepView struct {
	Move     engine.Move     `json:"move"`
	SAN      string          `json:"san"`
	Round    int             `json:"round"`
	Army     int             `json:"army"`
	Decision engine.Decision `json:"decision"`
	Made     *madeView       `json:"made,omitempty"`
}

type madeView struct {
	choiceView
	SAN   string `json:"san"`
	Army  int    `json:"army"`
	Mated []int  `json:"mated,omitempty"`
}

func viewMade(m engine.Made) madeView {
	return madeView{viewChoice(engine.Choice{Description: m.Description}), m.SAN, m.Army, m.Mated}
}

func viewStep(s engine.Step) stepView {
	view := stepView{Move: s.Move, SAN: s.SAN, Round: s.Round, Army: s.Army, Decision: s.Decision}
	if s.Made != nil {
		view.Made = new(viewMade(*s.Made))
	}
	return view
}

func viewGame(t *table.Table) (*gameView, error) {
	text, err := t.PGN()
	view := &gameView{
		PGN: text, Variant: t.Variant().Name(), Event: t.Tag("Event"), Viewpoint: t.Viewpoint(),
		Steps: each(t.Board().History(0), viewStep), Status: t.Status(), Over: t.Outcome().Over(),
		Actor: t.Actor(), AwaitsEngine: t.AwaitsEngine(), Timed: t.Control().Base > 0, Ticking: t.Ticking(),
	}
	for i, player := range t.Players() {
		view.Players = append(view.Players, playerView{player.Name, player.Level, t.Clock(i).Milliseconds()})
	}
	return view, err
}

// positionView is the game after one of its plies.
type positionView struct {
	Ply      int             `json:"ply"`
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
	Ring     string          `json:"ring,omitempty"`
	Fallen   []bool          `json:"fallen"`
	Recent   []madeView      `json:"recent"`
	Choices  []choiceView    `json:"choices"`
}

type pieceView struct {
	Army   *rules.Army `json:"army"` // null for a neutral piece
	Letter string      `json:"letter"`
	Square string      `json:"square,omitempty"`
	Remark string      `json:"remark,omitempty"`
	Count  int         `json:"count,omitempty"` // in hand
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
	scene := board.Scene()
	view := &positionView{
		Ply: t.Plies(), FEN: board.FEN(), Turn: board.Turn(), Mover: board.Mover(), Decision: board.Decision(),
		Status: t.Status(), Notices: t.Notices(), Comment: t.Comment(t.Plies()), Places: t.Outcome().Places,
		Hands: each(scene.Hands, func(h rules.Held) pieceView {
			return pieceView{Army: owner(h.Army), Letter: h.Letter, Count: h.Count}
		}),
		Checks: each(scene.Checks, func(c rules.Check) string { return c.Square.String() }),
		Bound:  each(scene.Bound, engine.Square.String),
		Recent: each(t.Recent(), viewMade), Choices: []choiceView{},
	}
	if view.Places == nil {
		view.Choices = each(board.Choices(), viewChoice)
	}
	if scene.Ring != nil {
		view.Ring = scene.Ring.String()
	}
	for army := range t.Variant().Seats() {
		view.Fallen = append(view.Fallen, scene.Fallen.Has(rules.Army(army)))
	}
	for _, sq := range t.Variant().Squares() {
		if piece, stands := board.PieceAt(sq); stands {
			view.Pieces = append(view.Pieces, pieceView{Army: owner(piece.Army), Letter: piece.Letter, Square: sq.String(), Remark: scene.Remarks[sq]})
		}
	}
	return view
}
