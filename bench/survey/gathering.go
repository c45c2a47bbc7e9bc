package survey

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"oddboard/bench/match"
	"oddboard/bench/match/opening"
	"oddboard/bench/match/standings"
	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// gathering keeps what the standings do not.
type gathering struct {
	position   string          // from which every game must start, or drawn
	starts     map[string]bool // by FEN
	shown      *engine.Game    // the start whose FEN sorts first, which the order of the games cannot change
	firstMoves map[string]bool // those that are legal in some drawn array, in SAN
	root       branch
	lengths    map[int]int // games by their plies
	conditions []string
	sources    map[string]bool // the matches that the games are from, and a digest of any other game
}

const drawn = "drawn"

// positionOf returns the FEN from which a game starts, or drawn if that is any array of Chess960.
func positionOf(game *pgn.Game, board *engine.Game) string {
	recipe := game.Tag(match.RecipeTag)
	if board.Variant().IsChess960() && (recipe == "" || strings.HasSuffix(recipe, opening.DrawnArrays)) {
		return drawn
	}
	return board.StartFEN()
}

// watch checks a game, and returns the function that counts it.
func (g *gathering) watch(game *pgn.Game, places []int) (count func(), err error) {
	board, err := firstMoves(game)
	if err != nil {
		return nil, err
	}
	if g.position == "" {
		g.position, g.lengths = positionOf(game, board), map[int]int{}
		g.starts, g.firstMoves, g.sources = map[string]bool{}, map[string]bool{}, map[string]bool{}
	}
	if positionOf(game, board) != g.position {
		return nil, &pgn.Fault{Game: game.Index, Line: game.Line, Cause: errors.New("it starts from another position than the games before it, and a survey is of one")}
	}
	if err := g.addStart(board.Variant(), board.StartFEN()); err != nil {
		return nil, err
	}
	source := game.Tag(standings.MatchTag)
	if source == "" {
		source = fmt.Sprintf("%.8x", sha256.Sum256([]byte(game.String())))
	}
	g.sources[source] = true
	plies, conditions := len(game.Moves), conditionsOf(game)
	return func() {
		g.root.add(board, places)
		g.lengths[plies]++
		if !slices.Contains(g.conditions, conditions) {
			g.conditions = append(g.conditions, conditions)
		}
	}, nil
}

func (g *gathering) addStart(v engine.Variant, fen string) error {
	if g.starts[fen] {
		return nil
	}
	start, err := engine.NewGameFromFEN(v, fen)
	if err != nil {
		return err
	}
	g.starts[fen] = true
	if g.shown == nil || fen < g.shown.FEN() {
		g.shown = start
	}
	if g.position != drawn {
		return nil
	}
	for _, move := range start.LegalMoves() {
		san, err := start.SAN(move)
		if err != nil {
			return err
		}
		g.firstMoves[san] = true
	}
	return nil
}

// conditionsOf says how a game was played, as far as its tags tell.
func conditionsOf(game *pgn.Game) string {
	var parts []string
	for _, tag := range []struct{ name, label string }{
		{"Limits", ""}, {"TimeControl", "tc="}, {match.TermsTag, ""}, {match.RecipeTag, "openings "}, {"Adjudication", ""},
	} {
		if value := game.Tag(tag.name); value != "" && value != "-" {
			parts = append(parts, tag.label+pgn.Printable(value))
		}
	}
	return cmp.Or(strings.Join(parts, "; "), "not stated")
}
