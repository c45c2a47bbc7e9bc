package api

import (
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
	Arrays     []optionView `json:"arrays"`
	RuleSets   []optionView `json:"ruleSets"`
	Puzzles    []puzzleView `json:"puzzles"`
	Defined    bool         `json:"defined"`              // it is played from a definition
	Definition string       `json:"definition,omitempty"` // of a user's own game
}

// puzzleView holds the fields that start it as a new game.
type puzzleView struct {
	Name    string        `json:"name"`
	MateIn  int           `json:"mateIn"`
	Variant string        `json:"variant"`
	FEN     string        `json:"fen"`
	Levels  []table.Level `json:"levels"`
}

func listGames(r *Request) error {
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
	for _, f := range engine.Families() {
		if f.Definition() != "" && f.Rules().DefinitionPath == "" {
			continue // it came from somebody's page, and is listed only there
		}
		view, err := viewFamily(f)
		if err != nil {
			return err
		}
		catalogue.Families = append(catalogue.Families, view)
	}
	r.Send(catalogue)
	return nil
}

func viewFamily(f engine.Family) (familyView, error) {
	viewOption := func(o engine.Option) optionView { return optionView(o) }
	_, isDefined := defined.GameOf(f.Rules())
	view := familyView{optionView{Name: f.Name(), Title: f.Title(), Summary: f.Summary()},
		each(f.Arrays, viewOption), each(f.RuleSets, viewOption), []puzzleView{}, isDefined, f.Definition()}
	if isDefined && f.Chess960().Name() == f.Name()+defined.Chess960Suffix {
		view.RuleSets = append(view.RuleSets, optionView{Name: strings.TrimPrefix(defined.Chess960Suffix, "+"), Title: "Chess960", Summary: "The back rank is shuffled"})
	}
	if f.Arrays != nil {
		view.Summary, _, _ = strings.Cut(view.Summary, ":") // the rest is of one array
	}
	for _, puzzle := range f.Guide().Puzzles {
		setup, err := table.PuzzleSetup(f.Variant, puzzle)
		if err != nil {
			return view, err
		}
		view.Puzzles = append(view.Puzzles, puzzleView{puzzle.Name, puzzle.MateIn, f.Name(), setup.FEN, setup.Levels})
	}
	return view, nil
}

// variantView is all that the page needs to draw a game's board and explain its pieces.
type variantView struct {
	Name       string        `json:"name"`
	Title      string        `json:"title"`
	Family     string        `json:"family"`
	StartFEN   string        `json:"startFEN"`
	Files      int           `json:"files"`
	Ranks      int           `json:"ranks"`
	RankNames  []string      `json:"rankNames"`
	HasDrops   bool          `json:"hasDrops"`
	Royal      string        `json:"royal"`
	Definition string        `json:"definition,omitempty"`
	Look       lookView      `json:"look"`
	Summary    string        `json:"summary"`
	Rules      []string      `json:"rules,omitempty"` // of a game that has no page of them
	Traits     []rules.Trait `json:"traits"`
	Armies     []armyView    `json:"armies"`
	Sides      []string      `json:"sides"` // by player
	Squares    []squareView  `json:"squares"`
	Regions    []regionView  `json:"regions"`
	Kinds      []kindView    `json:"kinds"`
}

type lookView struct {
	Board    rules.BoardStyle `json:"board"`
	Pieces   rules.PieceStyle `json:"pieces"`
	Notation rules.Notation   `json:"notation"`
}

type armyView struct {
	Name   string   `json:"name"`
	Files  []string `json:"files"`  // as its moves name them
	Letter string   `json:"letter"` // as in FEN
	Player int      `json:"player"`
	Turns  int      `json:"turns"` // quarter turns round the board from the first
}

type squareView struct {
	Name         string `json:"name"`
	File         int    `json:"file"`
	Rank         int    `json:"rank"`
	Label        string `json:"label"` // as the game's own players name it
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
	Letter  string      `json:"letter"`
	Written string      `json:"written"` // its letter in moves
	Name    string      `json:"name"`
	Figure  string      `json:"figure"`         // a drawing in pieces.svg
	Signs   [2]string   `json:"signs,omitzero"` // by army, on a wedge or a disc
	Moves   string      `json:"moves"`
	Reach   []reachView `json:"reach"`
}

type reachView struct {
	Right   int          `json:"right"`
	Forward int          `json:"forward"`
	Manner  rules.Manner `json:"manner"`
}

func describeVariant(r *Request) error {
	// A "+" that nobody escaped arrives as a space, which FindVariant reads too.
	v, err := engine.FindVariant(r.Query.Get("name"))
	if err == nil {
		r.Send(viewVariant(v))
	}
	return err
}

func viewVariant(v engine.Variant) variantView {
	guide, speech := v.Guide(), v.Speech()
	view := variantView{
		Name: v.Name(), Title: v.Title(), Family: guide.Family, StartFEN: v.StartFEN(), HasDrops: v.Rules().HasDrops, Royal: guide.Royal,
		Summary: v.Summary(), Rules: each(guide.Rules, speech.Reword), Definition: v.Definition(), Look: lookView{guide.Look.Board, guide.Look.Pieces, guide.Look.Notation},
		Traits: append([]rules.Trait{}, guide.Traits...),
		Squares: each(v.Squares(), func(sq engine.Square) squareView {
			around := slices.DeleteFunc(slices.Clone(guide.Regions), func(r engine.Region) bool { return r.Kind == rules.River || !r.Has(sq) })
			where := strings.Join(each(around, func(r engine.Region) string { return r.Name }), ", ")
			return squareView{sq.String(), sq.File, sq.Rank, speech.Square(sq), guide.IsLight(sq), guide.InventorNames[sq], speech.Reword(where)}
		}),
		Regions: each(guide.Regions, func(r engine.Region) regionView {
			return regionView{r.Kind, speech.Reword(r.Name), owner(r.Army), r.Low.String(), r.High.String()}
		}),
		Kinds: each(guide.Pieces, func(p engine.PieceGuide) kindView {
			return kindView{p.Letter, speech.Letter(p.Letter), p.Name, figureOf(guide, p), guide.Look.Signs[p.Letter], speech.Reword(p.Moves),
				each(p.Reach, func(r rules.Reach) reachView { return reachView(r) })}
		}),
	}
	view.Files, view.Ranks = v.Size()
	for rank := range view.Ranks {
		view.RankNames = append(view.RankNames, speech.Rank(engine.Square{Rank: rank}))
	}
	for army, seat := range v.Seats() {
		files := make([]string, view.Files)
		for file := range files {
			files[file] = speech.File(rules.Army(army), engine.Square{File: file})
		}
		view.Armies = append(view.Armies, armyView{table.ArmyName(v, army), files, string(rune(seat.Letter)), seat.Player, table.QuarterTurns(v, army)})
	}
	for player := range v.Players() {
		view.Sides = append(view.Sides, table.Side(v, player))
	}
	return view
}
