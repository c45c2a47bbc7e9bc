package pgn

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"oddboard/protocol/textio"
)

// The limits on one game. A file is read a game at a time, so it may be of any size.
const (
	maxGameSize = 8 << 20 // bytes
	maxTags     = 1000
	maxPlies    = 100_000
	maxNesting  = 1000 // variations within variations
)

// reader reads games one after another, in any encoding that package textio knows.
type reader struct {
	scanner
	held  *token // the first token of the next game
	games int
}

// newReader returns a reader of the games in r.
func newReader(r io.Reader) *reader { return &reader{scanner: scanner{lines: textio.NewLines(r)}} }

// nextGame returns the next game, or io.EOF after the last. With a *Fault it returns as much of the
// game as it understood, and can be called again. Any other error is final.
func (r *reader) nextGame() (*Game, error) {
	r.size = 0
	p := parser{game: &Game{Index: r.games + 1}}
	for p.game.Ending == "" {
		t := r.take()
		if err := r.failure(); err != nil {
			return nil, fmt.Errorf("game %d, line %d: %w", p.game.Index, max(r.lines.Number(), 1), err)
		}
		if t.kind == endToken || p.startsNextGame(t) {
			r.held = &t
			break
		}
		if err := p.accept(t); err != nil {
			r.rest, r.err = "", err
		}
	}
	if p.game.Line == 0 {
		return nil, io.EOF
	}
	r.games++
	return p.finish()
}

func (r *reader) take() token {
	if held := r.held; held != nil {
		r.held = nil
		return *held
	}
	return r.next()
}

// parser builds one game.
type parser struct {
	game       *Game
	inMoves    bool
	number     string // waits for its move
	comment    []byte // all since the last move
	variations []int  // the lines on which the open ones start
	fault      *Fault // the first
}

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
		p.comment = nil
		p.game.Tags = append(p.game.Tags, Tag{t.name, t.text})
	case commentToken:
		if text := strings.TrimSpace(t.text); text != "" && len(p.variations) == 0 {
			p.comment = append(append(p.comment, text...), ' ')
		}
	case openToken:
		p.inMoves, p.variations = true, append(p.variations, t.line)
	case closeToken:
		if len(p.variations) == 0 {
			p.note(t.line, errors.New("a ) closes no variation"))
		} else {
			p.variations = p.variations[:len(p.variations)-1]
		}
	case wordToken:
		if p.inMoves = true; len(p.variations) == 0 {
			p.word(t)
		}
	case badToken:
		p.inMoves = p.inMoves || !errors.Is(t.cause, errBadTag)
		p.note(t.line, t.cause)
	}
	switch {
	case len(p.game.Tags) > maxTags:
		return fmt.Errorf("the game has more than the limit of %d tags", maxTags)
	case len(p.game.Moves) > maxPlies:
		return fmt.Errorf("the game has more than the limit of %d plies", maxPlies)
	case len(p.variations) > maxNesting:
		return fmt.Errorf("variations are nested deeper than the limit of %d", maxNesting)
	}
	return nil
}

// typography undoes what word processors and publishers do to moves and results.
var typography = strings.NewReplacer(
	"–", "-", "—", "-", "‑", "-", "−", "-", "½", "1/2", "…", "...", "×", "x",
	"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N")

func (p *parser) word(t token) {
	text := t.text
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		text = typography.Replace(text)
	}
	if isResult(text) {
		p.game.Ending = text
		return
	}
	afterDigits := strings.TrimLeft(text, "0123456789")
	if move := strings.TrimLeft(afterDigits, "."); move != afterDigits || move == "" && text != "0000" {
		p.number, text = text[:len(text)-len(move)], move
	}
	if isAnnotation(text) {
		return
	}
	p.attachComments()
	p.game.Moves = append(p.game.Moves, Move{Number: p.number, Text: text, Line: t.line})
	p.number = ""
}

// isAnnotation knows NAGs and signs such as "!?" and "+/-" from moves. A null move is a move.
func isAnnotation(text string) bool {
	if text == "" || text[0] == '$' || text == "e.p." {
		return true
	}
	return text != "--" && strings.Trim(text, "!?+-/=~±∓⩲⩱∞") == ""
}

func (p *parser) attachComments() {
	comment := &p.game.Comment
	if moves := p.game.Moves; len(moves) > 0 {
		comment = &moves[len(moves)-1].Comment
	}
	*comment, p.comment = strings.TrimSuffix(string(p.comment), " "), p.comment[:0]
}

func (p *parser) note(line int, cause error) {
	if p.fault != nil {
		return
	}
	p.fault = &Fault{Game: p.game.Index, Line: line, Cause: cause}
	if moves := p.game.Moves; len(moves) > 0 {
		p.fault.Move = fmt.Sprintf("after ply %d (%.32q)", len(moves), moves[len(moves)-1].Text)
	}
}

func (p *parser) finish() (*Game, error) {
	p.attachComments()
	if len(p.variations) > 0 {
		p.note(p.variations[0], errors.New("a variation opens with ( and is never closed"))
	}
	if p.fault != nil {
		return p.game, p.fault
	}
	return p.game, nil
}
