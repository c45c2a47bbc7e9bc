package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/notation"
)

// parser builds one game from tokens.
type parser struct {
	game    *Game
	inMoves bool
	lines   []*openLine // the main line, then each variation within the one before
	moves   int         // in all lines
	fault   *Fault      // the first
}

// openLine is a line of play that is still being read.
type openLine struct {
	start          int // in the file
	moves          []Move
	next           Move  // what has been read of the next move before its text
	comment        prose // all since the last move or variation
	afterVariation bool
}

func newParser(index int) *parser {
	return &parser{game: &Game{Index: index}, lines: []*openLine{{}}}
}

func (p *parser) line() *openLine { return p.lines[len(p.lines)-1] }

// startsNextGame finds the end of a game that has no result. In a list of bare openings, that is a
// line which starts again from move 1.
func (p *parser) startsNextGame(t token) bool {
	tags, moves := p.game.Tags, p.lines[0].moves
	switch t.kind {
	case tagToken:
		return p.inMoves || len(tags) > 0 && strings.EqualFold(t.name, tags[0].Name)
	case numberToken:
		return t.number == 1 && !t.continues && len(tags) == 0 && len(p.lines) == 1 && len(moves) > 0 && t.line > moves[len(moves)-1].Line
	}
	return false
}

// accept adds a token to the game. Its error is a limit passed.
func (p *parser) accept(t token) error {
	if p.game.Line == 0 && t.kind != commentToken {
		p.game.Line = t.line
	}
	switch {
	case t.kind == commentToken:
		p.line().comment.add(t.text)
	case t.kind == tagToken:
		p.tag(t)
	case errors.Is(t.cause, errBadTag):
		p.note(t.line, t.cause)
	case errors.Is(t.cause, errStray["]"]) && !p.inMoves: // a tag's bracket, late or doubled
	default:
		p.inMoves = true
		p.movetext(t)
	}
	switch {
	case len(p.game.Tags) > maxTags:
		return fmt.Errorf("the game has more than the limit of %d tags", maxTags)
	case len(p.line().moves) > maxPlies:
		return fmt.Errorf("the game has more than the limit of %d plies", maxPlies)
	case p.moves > maxMoves:
		return fmt.Errorf("the game and its variations have more than the limit of %d plies", maxMoves)
	case len(p.lines)-1 > maxNesting:
		return fmt.Errorf("variations are nested deeper than the limit of %d", maxNesting)
	}
	return nil
}

// decisiveTags are those of which a second value would change the game.
var decisiveTags = []string{"fen", "variant", "result"}

func (p *parser) tag(t token) {
	g := p.game
	if len(g.Tags) == 0 {
		g.Preface = p.line().comment.take()
	}
	if slices.Contains(decisiveTags, strings.ToLower(t.name)) && g.find(t.name) >= 0 && g.Tag(t.name) != t.text {
		p.note(t.line, fmt.Errorf("the %s tag is given twice, with different values", t.name))
	}
	g.Tags = append(g.Tags, Tag{t.name, t.text})
}

func (p *parser) movetext(t token) {
	if p.isWalkover(t) {
		p.game.SetTag("Result", cmp.Or(p.game.Tag("Result"), t.text))
		p.game.Ending = unfinished
		return
	}
	l := p.line()
	switch t.kind {
	case numberToken:
		l.next.Number, l.next.Continues = cmp.Or(t.number, l.next.Number), t.continues
	case moveToken:
		l.addMove(t.text, t.line)
		p.moves++
	case markToken, glyphToken:
		l.addGlyph(t.text, t.kind == markToken)
	case resultToken:
		if len(p.lines) == 1 {
			p.game.Ending = t.text
		} else if t.text != unfinished {
			l.comment.add(t.text)
		}
	case openToken:
		p.lines = append(p.lines, &openLine{start: t.line})
	case closeToken:
		p.closeVariation(t)
	default:
		p.note(t.line, t.cause)
	}
}

// isWalkover tells the result of an unplayed game, such as "0-0" or "+/-", from the move or sign
// that is spelt alike: it stands alone, and either repeats the Result tag or can be no first move.
func (p *parser) isWalkover(t token) bool {
	if p.moves > 0 || len(p.lines) > 1 || p.line().next.Number > 0 || !isForfeit(t.text) {
		return false
	}
	return isForfeit(p.game.Tag("Result")) || p.game.Tag("FEN") == "" && t.text != notation.Null
}

func (p *parser) closeVariation(t token) {
	if len(p.lines) == 1 {
		p.note(t.line, errors.New("a ) closes no variation"))
		return
	}
	p.line().unwrap()
	moves, remark := p.line().close()
	p.lines = p.lines[:len(p.lines)-1]
	l := p.line()
	switch {
	case remark != "": // already tidy, and deep brackets must not make that work many times over
		l.comment = append(l.comment, remark)
	case len(moves) == 0:
	case len(l.moves) == 0: // it comes before the move that it replaces
		l.next.Variations = append(l.next.Variations, moves)
	default:
		last := &l.moves[len(l.moves)-1]
		if !l.afterVariation {
			last.Comment = l.comment.take()
		}
		last.Variations, l.afterVariation = append(last.Variations, moves), true
	}
}

func (l *openLine) addMove(text string, line int) {
	move := l.next
	move.Text, move.Line = text, line
	if len(l.moves) == 0 || l.afterVariation {
		move.Before = l.comment.take()
	} else {
		l.moves[len(l.moves)-1].Comment = l.comment.take()
	}
	l.moves, l.next, l.afterVariation = append(l.moves, move), Move{}, false
}

// addGlyph gives a NAG or a sign to the last move, or at the start of a line to the first. A sign
// that has no NAG is kept as a comment.
func (l *openLine) addGlyph(text string, suffix bool) {
	nag, known := parseNAG(text)
	if !known {
		l.comment.add(text)
		return
	}
	move := &l.next
	if len(l.moves) > 0 {
		move = &l.moves[len(l.moves)-1]
	}
	if len(move.NAGs) == 0 {
		move.suffixed = suffix
	}
	move.NAGs = append(move.NAGs, nag)
}

// unwrap makes a line of nothing but variations, as in "((e4) (d4))", into the first of them.
func (l *openLine) unwrap() {
	if len(l.moves) > 0 || len(l.next.Variations) == 0 {
		return
	}
	l.moves = l.next.Variations[0]
	first := &l.moves[0]
	first.NAGs = append(first.NAGs, l.next.NAGs...)
	first.Variations = append(first.Variations, l.next.Variations[1:]...)
}

// close returns the line's moves, or if it has none whatever else it holds.
func (l *openLine) close() (moves []Move, remark string) {
	if len(l.moves) == 0 {
		for _, nag := range l.next.NAGs {
			l.comment.add(nag.String())
		}
		for _, variation := range l.next.Variations {
			l.comment.add("(" + movetext(variation) + ")")
		}
		return nil, l.comment.take()
	}
	last := &l.moves[len(l.moves)-1]
	last.Comment = join(last.Comment, l.comment.take())
	return l.moves, ""
}

func (p *parser) note(line int, cause error) {
	if p.fault != nil {
		return
	}
	p.fault = &Fault{Game: p.game.Index, Line: line, Cause: cause}
	if moves := p.lines[0].moves; len(moves) > 0 {
		p.fault.Move = fmt.Sprintf("after ply %d (%.32q)", len(moves), moves[len(moves)-1].Text)
	}
}

func (p *parser) finish() (*Game, error) {
	g := p.game
	g.Moves, g.Comment = p.lines[0].close()
	// Players who both forfeit a game that was begun leave a result which looks like castling.
	if last := len(g.Moves) - 1; last > 0 && g.Ending == "" && g.Tag("Result") == "0-0" && g.Moves[last].Text == "0-0" && g.Moves[last].Number == 0 {
		g.Moves, g.Ending, g.Afterword = g.Moves[:last], unfinished, g.Moves[last].Comment
	}
	if len(g.Moves) > 0 {
		g.Comment, g.Moves[0].Before = g.Moves[0].Before, ""
	}
	if len(p.lines) > 1 {
		p.note(p.lines[1].start, errors.New("a variation opens with ( and is never closed"))
	}
	if p.fault != nil {
		return g, p.fault
	}
	return g, nil
}
