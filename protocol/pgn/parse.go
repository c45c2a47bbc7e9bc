package pgn

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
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

// startsNextGame finds the end of a game that has no result.
func (p *parser) startsNextGame(t token) bool {
	if t.kind != tagToken {
		return false
	}
	return p.inMoves || len(p.game.Tags) > 0 && strings.EqualFold(t.name, p.game.Tags[0].Name)
}

// accept adds a token to the game. Its error is a limit passed.
func (p *parser) accept(t token) error {
	if p.game.Line == 0 && t.kind != commentToken {
		p.game.Line = t.line
	}
	switch t.kind {
	case tagToken:
		if len(p.game.Tags) == 0 {
			p.game.Preface = p.line().comment.take()
		}
		p.game.Tags = append(p.game.Tags, Tag{t.name, t.text})
	case commentToken:
		p.line().comment.add(t.text)
	case openToken:
		p.inMoves, p.lines = true, append(p.lines, &openLine{start: t.line})
	case closeToken:
		p.closeVariation(t)
	case wordToken:
		p.inMoves = true
		p.word(t)
	case badToken:
		p.inMoves = p.inMoves || !errors.Is(t.cause, errBadTag)
		p.note(t.line, t.cause)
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

func (p *parser) closeVariation(t token) {
	if len(p.lines) == 1 {
		p.note(t.line, errors.New("a ) closes no variation"))
		return
	}
	moves, remark := p.line().close()
	p.lines = p.lines[:len(p.lines)-1]
	l := p.line()
	switch {
	case len(moves) == 0:
		l.comment.add(remark)
	case len(l.moves) == 0: // there is no move for it to replace
		l.comment.add("(" + movetext(moves) + ")")
	default:
		last := &l.moves[len(l.moves)-1]
		if !l.afterVariation {
			last.Comment = l.comment.take()
		}
		last.Variations, l.afterVariation = append(last.Variations, moves), true
	}
}

// typography undoes what word processors and publishers do to moves and results.
var typography = strings.NewReplacer(
	"–", "-", "—", "-", "‑", "-", "−", "-", "½", "1/2", "…", "...", "×", "x",
	"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N")

func (p *parser) word(t token) {
	text, l := t.text, p.line()
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		text = typography.Replace(text)
	}
	if isResult(text) {
		if len(p.lines) == 1 {
			p.game.Ending = text
		} else if text != unfinished {
			l.comment.add(text)
		}
		return
	}
	switch text = l.takeNumber(text); {
	case text == "" || text == "e.p.":
	case isGlyph(text):
		l.addGlyph(text, false)
	default:
		move := strings.TrimRight(text, "!?")
		l.addMove(move, t.line)
		p.moves++
		if suffix := text[len(move):]; suffix != "" {
			l.addGlyph(suffix, true)
		}
	}
}

// takeNumber notes the move number with which a word starts, if it does, and returns the rest.
func (l *openLine) takeNumber(word string) string {
	afterDigits := strings.TrimLeft(word, "0123456789")
	rest := strings.TrimLeft(afterDigits, ".")
	dots := len(afterDigits) - len(rest)
	if dots == 0 && (rest != "" || word == "0000") {
		return word
	}
	if digits := word[:len(word)-len(afterDigits)]; digits != "" {
		l.next.Number, _ = strconv.Atoi(digits) // too many digits give the largest int
		l.next.Continues = false
	}
	l.next.Continues = l.next.Continues || dots > 1
	return rest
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

// close returns the line's moves, or if it has none whatever else it holds.
func (l *openLine) close() (moves []Move, remark string) {
	if len(l.moves) == 0 {
		for _, nag := range l.next.NAGs {
			l.comment.add(nag.String())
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
