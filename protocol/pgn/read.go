package pgn

import (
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

// reader reads games one after another, in any encoding that package textio knows.
type reader struct {
	scanner
	held  []token // the first tokens of the next game
	games int
}

// newReader returns a reader of the games in r.
func newReader(r io.Reader) *reader { return &reader{scanner: scanner{lines: textio.NewLines(r)}} }

// nextGame returns the next game, or io.EOF after the last. With a *Fault it returns as much of the
// game as it understood, and can be called again. Any other error is final.
func (r *reader) nextGame() (*Game, error) {
	r.size = 0
	p := newParser(r.games + 1)
	for p.game.Ending == "" {
		t := r.take()
		if err := r.failure(); err != nil {
			return nil, fmt.Errorf("game %d, line %d: %w", p.game.Index, max(r.lines.Number(), 1), err)
		}
		if t.kind == endToken || p.startsNextGame(t) {
			r.held = append(r.held, t)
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
	if p.game.Ending != "" {
		p.game.Afterword = r.afterword()
	}
	return p.finish()
}

// afterword reads the comments after a result. Those past an empty line are left for the next game,
// if there is one.
func (r *reader) afterword() string {
	var own, later prose
	t := r.take()
	for ; t.kind == commentToken && !t.afterGap; t = r.take() {
		own.add(t.text)
	}
	for ; t.kind == commentToken; t = r.take() {
		later.add(t.text)
	}
	if t.kind == endToken {
		own.add(later.take())
	}
	r.held = []token{{kind: commentToken, text: later.take()}, t}
	return own.take()
}

func (r *reader) take() token {
	if len(r.held) == 0 {
		return r.next()
	}
	t := r.held[0]
	r.held = r.held[1:]
	return t
}
