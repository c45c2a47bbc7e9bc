package web

import (
	"net/http"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/engine/defined"
	"oddboard/engine/rules"
	"oddboard/protocol/table"
)

type optionView struct {
	Name    string   `json:"name"`
	Title   string   `json:"title"`
	Summary string   `json:"summary"`
	Clashes []string `json:"clashes,omitempty"`
}

type familyView struct {
	optionView
	Arrays   []optionView `json:"arrays"`
	RuleSets []optionView `json:"ruleSets"`
	Puzzles  []puzzleView `json:"puzzles"`
	Defined  bool         `json:"defined"` // it is played from a definition
}

// puzzleView holds the fields that start it as a new game.
type puzzleView struct {
	Name    string        `json:"name"`
	MateIn  int           `json:"mateIn"`
	Variant string        `json:"variant"`
	FEN     string        `json:"fen"`
	Levels  []table.Level `json:"levels"`
}

func listGames(w http.ResponseWriter, _ *http.Request) error {
	catalogue := struct {
		Families     []familyView  `json:"families"`
		Levels       []string      `json:"levels"`
		DefaultLevel table.Level   `json:"defaultLevel"`
		Glyphs       [][]glyphView `json:"glyphs"`
	}{Levels: []string{table.Person.String()}, DefaultLevel: table.DefaultLevel}
	catalogue.Glyphs = [][]glyphView{each(table.Marks, viewGlyph), each(table.Assessments, viewGlyph)}
	for level := engine.MinSkill; level <= engine.MaxSkill; level++ {
		catalogue.Levels = append(catalogue.Levels, engine.SkillName(level))
	}
	viewOption := func(o engine.Option) optionView { return optionView(o) }
	for _, f := range engine.Families() {
		_, isDefined := defined.GameOf(f.Rules())
		view := familyView{optionView{Name: f.Name(), Title: f.Title(), Summary: f.Summary()},
			each(f.Arrays, viewOption), each(f.RuleSets, viewOption), []puzzleView{}, isDefined}
		if isDefined && f.Chess960().Name() == f.Name()+defined.Chess960Suffix {
			view.RuleSets = append(view.RuleSets, optionView{Name: strings.TrimPrefix(defined.Chess960Suffix, "+"), Title: "Chess960", Summary: "The back rank is shuffled"})
		}
		if f.Arrays != nil {
			view.Summary, _, _ = strings.Cut(view.Summary, ":") // the rest is of one array
		}
		for _, puzzle := range f.Guide().Puzzles {
			setup, err := table.PuzzleSetup(f.Variant, puzzle)
			if err != nil {
				return err
			}
			view.Puzzles = append(view.Puzzles, puzzleView{puzzle.Name, puzzle.MateIn, f.Name(), setup.FEN, setup.Levels})
		}
		catalogue.Families = append(catalogue.Families, view)
	}
	send(w, catalogue)
	return nil
}

// variantView is all that the page needs to draw a game's board and explain its pieces.
type variantView struct {
	Name     string        `json:"name"`
	Title    string        `json:"title"`
	Family   string        `json:"family"`
	StartFEN string        `json:"startFEN"`
	Files    int           `json:"files"`
	Ranks    int           `json:"ranks"`
	HasDrops bool          `json:"hasDrops"`
	Royal    string        `json:"royal"`
	Traits   []rules.Trait `json:"traits"`
	Armies   []armyView    `json:"armies"`
	Sides    []string      `json:"sides"` // by player
	Squares  []squareView  `json:"squares"`
	Regions  []regionView  `json:"regions"`
	Kinds    []kindView    `json:"kinds"`
}

type armyView struct {
	Name   string `json:"name"`
	Letter string `json:"letter"` // as in FEN
	Player int    `json:"player"`
	Turns  int    `json:"turns"` // quarter turns round the board from the first
}

type squareView struct {
	Name         string `json:"name"`
	File         int    `json:"file"`
	Rank         int    `json:"rank"`
	Light        bool   `json:"light"`
	InventorName string `json:"inventorName,omitempty"`
	Where        string `json:"where,omitempty"` // the regions that it lies in
}

type regionView struct {
	Kind rules.RegionKind `json:"kind"`
	Name string           `json:"name"`
	Army *rules.Army      `json:"army"`
	Low  string           `json:"low"`
	High string           `json:"high"`
}

type kindView struct {
	Letter string      `json:"letter"`
	Name   string      `json:"name"`
	Figure string      `json:"figure"` // a drawing in pieces.svg
	Moves  string      `json:"moves"`
	Reach  []reachView `json:"reach"`
}

type reachView struct {
	Right   int          `json:"right"`
	Forward int          `json:"forward"`
	Manner  rules.Manner `json:"manner"`
}

func describeVariant(w http.ResponseWriter, r *http.Request) error {
	// A "+" that nobody escaped arrives as a space, which FindVariant reads too.
	v, err := engine.FindVariant(r.URL.Query().Get("name"))
	if err == nil {
		send(w, viewVariant(v))
	}
	return err
}

func viewVariant(v engine.Variant) variantView {
	guide := v.Guide()
	view := variantView{
		Name: v.Name(), Title: v.Title(), Family: guide.Family, StartFEN: v.StartFEN(), HasDrops: v.Rules().HasDrops, Royal: guide.Royal,
		Traits: append([]rules.Trait{}, guide.Traits...),
		Squares: each(v.Squares(), func(sq engine.Square) squareView {
			around := slices.DeleteFunc(slices.Clone(guide.Regions), func(r engine.Region) bool { return r.Kind == rules.River || !r.Has(sq) })
			where := strings.Join(each(around, func(r engine.Region) string { return r.Name }), ", ")
			return squareView{sq.String(), sq.File, sq.Rank, guide.IsLight(sq), guide.InventorNames[sq], where}
		}),
		Regions: each(guide.Regions, func(r engine.Region) regionView {
			return regionView{r.Kind, r.Name, owner(r.Army), r.Low.String(), r.High.String()}
		}),
		Kinds: each(guide.Pieces, func(p engine.PieceGuide) kindView {
			return kindView{p.Letter, p.Name, figureOf(guide, p), p.Moves, each(p.Reach, func(r rules.Reach) reachView { return reachView(r) })}
		}),
	}
	view.Files, view.Ranks = v.Size()
	for army, seat := range v.Seats() {
		view.Armies = append(view.Armies, armyView{seat.Name, string(rune(seat.Letter)), seat.Player, table.QuarterTurns(v, army)})
	}
	for player := range v.Players() {
		view.Sides = append(view.Sides, table.Side(v, player))
	}
	return view
}
