package pgn

import (
	"errors"
	"fmt"
	"io"

	"oddboard/protocol/textio"
)

// The limits on one game. A file is read a game at a time, so it may be of any size.
const (
	maxGameSize = 8 << 20 // bytes
	maxTags     = 1000
	maxPlies    = 100_000 // in one line of play
	maxMoves    = 500_000 // in all of them
	maxNesting  = 1000    // variations within variations
)

// reader reads games one after another.
type reader struct {
	scanner
	games int
}

// newReader returns a reader of the games in r.
func newReader(r io.Reader) *reader {
	return &reader{scanner: scanner{lines: textio.NewLinesIn(r, utf8OrLatin1{}), betweenGames: true}}
}

// nextGame returns the next game, or io.EOF after the last. With a *Fault it returns as much of the
// game as it understood, and can be called again. Any other error is final.
func (r *reader) nextGame() (*Game, error) {
	r.size = 0
	p := newParser(r.games + 1)
	for p.game.Ending == "" {
		t := r.next()
		if err := r.failure(); err != nil {
			return nil, fmt.Errorf("game %d, line %d: %w", p.game.Index, max(r.lines.Number(), 1), err)
		}
		if t.kind == endToken || p.startsNextGame(t) {
			r.unread(t)
			break
		}
		r.betweenGames = r.betweenGames && t.kind == commentToken
		if err := p.accept(t); err != nil {
			r.rest, r.err = "", err
		}
	}
	if p.game.Line == 0 && r.textLine > 0 {
		return nil, fmt.Errorf("%w: line %d: text with neither tags nor a result is not a game", ErrNoGames, r.textLine)
	}
	if p.game.Line == 0 {
		return nil, io.EOF
	}
	r.games++
	r.noteText(p.game)
	if p.game.Ending != "" {
		r.readAfterword(p.game)
	}
	return p.finish()
}

// readAfterword reads the comments after a result. Those past an empty line are left for the next
// game, if there is one.
func (r *reader) readAfterword(g *Game) {
	r.betweenGames, r.afterGame = true, true
	var own, later prose
	t := r.next()
	for ; t.kind == commentToken && !t.afterGap; t = r.next() {
		own.add(t.text)
	}
	for ; t.kind == commentToken; t = r.next() {
		later.add(t.text)
	}
	if t.kind == endToken {
		own.add(later.take())
		r.noteText(g)
	}
	r.unread(token{kind: commentToken, text: later.take()}, t)
	g.Afterword = own.take()
}

var errText = errors.New("text outside any game is taken as a comment")

// noteText warns of any text that was met beside a game, since it may be a game gone wrong.
func (r *reader) noteText(g *Game) {
	if r.textLine > 0 {
		g.Warnings = append(g.Warnings, fmt.Errorf("line %d: %w", r.textLine, errText))
		r.textLine = 0
	}
}
