package api

import (
	"oddboard/engine"
	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

// gameView is what does not change as one steps through a game. It tells of the main line's end.
type gameView struct {
	PGN            string       `json:"pgn"`
	Variant        string       `json:"variant"`
	Event          string       `json:"event"`
	Title          string       `json:"title"` // for a list
	Players        []playerView `json:"players"`
	Viewpoint      int          `json:"viewpoint"`
	Steps          []stepView   `json:"steps"` // the main line
	Nodes          []nodeView   `json:"nodes"` // the whole tree, from its start
	IsTail         bool         `json:"tail,omitempty"`
	End            string       `json:"end"`
	Preface        noteView     `json:"preface,omitzero"`
	Afterword      noteView     `json:"afterword,omitzero"`
	Status         string       `json:"status"`
	Over           bool         `json:"over"`
	Actor          int          `json:"actor"`
	AwaitsEngine   bool         `json:"awaitsEngine"`
	Timed          bool         `json:"timed"`
	Ticking        bool         `json:"ticking"`
	TurnGoesOn     bool         `json:"turnGoesOn"`
	CanTakeBack    bool         `json:"canTakeBack"`
	TakeBackErases bool         `json:"takeBackErases"`
	Resigners      []int        `json:"resigners"`
}

type playerView struct {
	Name  string      `json:"name"`
	Level table.Level `json:"level"`
	Clock int64       `json:"clock"` // milliseconds, when the last turn began
}

type stepView struct {
	Move      engine.Move     `json:"move"`
	SAN       string          `json:"san"`
	Round     int             `json:"round"`
	Army      int             `json:"army"`
	Decision  engine.Decision `json:"decision"`
	Made      *madeView       `json:"made,omitempty"`
	Departure engine.Reason   `json:"departure,omitempty"` // why the army's player left, if that is the step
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
	if s.Departure != nil {
		view.Departure = s.Departure.Reason
	}
	return view
}

type nodeView struct {
	stepView
	ID       string      `json:"id"`
	Parent   string      `json:"parent"`
	Children []string    `json:"children"`
	Ply      int         `json:"ply"`
	Main     bool        `json:"main"`
	Ending   string      `json:"ending,omitempty"` // how the game ended here when it was played
	Label    string      `json:"label"`
	Fall     string      `json:"fall,omitempty"`
	Glyphs   []glyphView `json:"glyphs,omitempty"`
	Before   noteView    `json:"before,omitzero"`
	After    noteView    `json:"after,omitzero"`
}

type glyphView struct {
	NAG     pgn.NAG `json:"nag"`
	Sign    string  `json:"sign"`
	Meaning string  `json:"meaning"`
}

func viewGlyph(nag pgn.NAG) glyphView { return glyphView{nag, table.Sign(nag), table.Meaning(nag)} }

type noteView struct {
	Text   string      `json:"text,omitempty"`
	Facts  []factView  `json:"facts,omitempty"`
	Shapes []shapeView `json:"shapes,omitempty"`
}

type factView struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type shapeView struct {
	Colour string `json:"colour"`
	From   string `json:"from,omitempty"`
	To     string `json:"to"`
}

func viewNote(note table.Note) noteView {
	view := noteView{Text: note.Text}
	for _, fact := range note.Facts {
		view.Facts = append(view.Facts, factView(fact))
	}
	for _, shape := range note.Shapes {
		view.Shapes = append(view.Shapes, shapeView(shape))
	}
	return view
}

type nodeViewer struct {
	table *table.Table
	ids   map[*pgn.Node]string
}

func newNodeViewer(t *table.Table) nodeViewer { return nodeViewer{t, t.IDs()} }

func (v nodeViewer) view(n *pgn.Node, step table.Step, main bool) nodeView {
	t := v.table
	before, after := t.Notes(n)
	glyphs := each(n.NAGs, viewGlyph)
	for i := range glyphs {
		glyphs[i].Meaning = t.Variant().Speech().Reword(glyphs[i].Meaning)
	}
	return nodeView{
		stepView: viewStep(step.Step), ID: v.ids[n], Parent: v.ids[n.Parent], Ply: n.Ply, Main: main, Ending: t.Ending(n),
		Children: each(n.Children, func(child *pgn.Node) string { return v.ids[child] }),
		Label:    step.Label(), Fall: step.Fall(t.Variant()), Glyphs: glyphs, Before: viewNote(before), After: viewNote(after),
	}
}

func viewGame(t *table.Table, saved string) *gameView {
	t = t.Final()
	view, nodes, main := viewEnd(t, saved), newNodeViewer(t), map[*pgn.Node]bool{}
	add := func(n *pgn.Node, step table.Step) {
		main[n] = n.Parent == nil || main[n.Parent] && n == n.Parent.Children[0]
		view.Nodes = append(view.Nodes, nodes.view(n, step, main[n]))
	}
	add(t.Root(), table.Step{})
	t.Walk(add)
	mainLine := view.Nodes[:t.Plies()+1] // which is walked first
	view.End, view.Steps = mainLine[t.Plies()].ID, each(mainLine[1:], func(n nodeView) stepView { return n.stepView })
	return view
}

// viewEnd leaves out the moves.
func viewEnd(t *table.Table, saved string) *gameView {
	view := &gameView{
		PGN: saved, Variant: t.Variant().Name(), Event: t.Tag("Event"), Title: t.Title(), Viewpoint: t.Viewpoint(),
		Preface: viewNote(t.Preface()), Afterword: viewNote(t.Afterword()), Status: t.Status(), Over: t.Outcome().Over(),
		Actor: t.Actor(), AwaitsEngine: t.AwaitsEngine(), Timed: t.Control().Base > 0, Ticking: t.Ticking(), TurnGoesOn: t.TurnGoesOn(),
		CanTakeBack: t.CanTakeBack(), TakeBackErases: t.TakeBackErases(), Resigners: append([]int{}, t.Resigners()...),
	}
	for i, player := range t.Players() {
		view.Players = append(view.Players, playerView{player.Name, player.Level, t.Clock(i).Milliseconds()})
	}
	return view
}
