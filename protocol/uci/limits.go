package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/protocol/wire"
)

// Only "go infinite" may search without end, so a go that is left with no limit gets one of these.
const (
	bareMoveTime   = time.Second
	faultyMoveTime = 100 * time.Millisecond
)

// Larger counts mean no more than these do.
const (
	maxPlies = 1000
	maxNodes = 1 << 53
)

// goParser reads the words after go. It notes each fault and goes on, because a move is owed anyway.
type goParser struct {
	game      *engine.Game
	seats     []engine.Seat
	words     []string
	limits    engine.Limits
	clocks    map[string]time.Duration // by keyword, such as "wtime" or "rinc"
	movesToGo int
	faults    []error
}

// parseLimits returns limits that always end the search, unless the words ask for infinite or ponder.
func parseLimits(game *engine.Game, words []string) (engine.Limits, []error) {
	p := goParser{game: game, seats: game.Variant().Seats(), words: words, clocks: map[string]time.Duration{}}
	for len(p.words) > 0 {
		keyword := strings.ToLower(p.words[0])
		p.words = p.words[1:]
		if err := p.read(keyword); err != nil {
			p.faults = append(p.faults, fmt.Errorf("go %.32s: %w", keyword, err))
		}
	}
	l := &p.limits
	l.Clock = p.clock()
	if l.Clock == nil && l.MoveTime == 0 && l.Depth == 0 && l.Nodes == 0 && l.Mate == 0 && !l.Infinite {
		if len(p.clocks) > 0 {
			seat := p.seats[game.Turn()]
			p.faults = append(p.faults, fmt.Errorf("go: %s is to act, but %ctime is missing", seat.Name, seat.Letter))
		}
		switch {
		case len(p.faults) > 0:
			l.MoveTime = faultyMoveTime
		case l.Ponder:
			l.MoveTime = bareMoveTime
		default:
			l.MoveTime = bareMoveTime
			p.faults = append(p.faults, fmt.Errorf("go: no limit is given, so the search takes %v; go infinite waits for stop", bareMoveTime))
		}
	}
	return *l, p.faults
}

func (p *goParser) read(keyword string) (err error) {
	var count int64
	switch keyword {
	case "infinite":
		p.limits.Infinite = true
	case "ponder":
		p.limits.Ponder = true
	case "searchmoves":
		return p.readMoves()
	case "depth":
		count, err = p.positive(maxPlies)
		p.limits.Depth = int(count)
	case "mate":
		count, err = p.positive(maxPlies)
		p.limits.Mate = int(count)
	case "nodes":
		count, err = p.positive(maxNodes)
		p.limits.Nodes = uint64(count)
	case "movestogo":
		count, err = wire.Count(p.value(), maxPlies)
		p.movesToGo = int(max(count, 0))
	case "movetime":
		var span time.Duration
		if span, err = wire.Duration(p.value(), time.Millisecond); err == nil {
			p.limits.MoveTime = max(span, time.Nanosecond) // zero would leave the limit out
		}
	default:
		if !p.isClock(keyword) {
			p.value()
			return fmt.Errorf("unknown word; choose from %s, and the clocks, such as %ctime and %[2]cinc",
				strings.Join(keywords, ", "), p.seats[0].Letter)
		}
		// A clock that cannot be read counts as run out.
		p.clocks[keyword], err = wire.Duration(p.value(), time.Millisecond)
	}
	return err
}

var keywords = []string{"depth", "nodes", "movetime", "mate", "infinite", "ponder", "searchmoves", "movestogo"}

func (p *goParser) isClock(word string) bool {
	if word[1:] != "time" && word[1:] != "inc" {
		return false
	}
	return word[0] == 'w' || slices.ContainsFunc(p.seats, func(seat engine.Seat) bool { return seat.Letter == word[0] })
}

// value takes the next word, unless there is none or it is a keyword.
func (p *goParser) value() string {
	if len(p.words) == 0 {
		return ""
	}
	word := p.words[0]
	if lower := strings.ToLower(word); slices.Contains(keywords, lower) || p.isClock(lower) {
		return ""
	}
	p.words = p.words[1:]
	return word
}

// positive reads a count. One below 1 is a fault that gives 1, since zero would leave the limit out.
func (p *goParser) positive(most int64) (int64, error) {
	count, err := wire.Count(p.value(), most)
	if err == nil && count < 1 {
		return 1, fmt.Errorf("%d is too small, so 1 is used", count)
	}
	return count, err
}

// readMoves keeps the legal moves of a list, and returns the fault of the first that is not.
func (p *goParser) readMoves() (fault error) {
	word := p.value()
	if word == "" {
		return errors.New("no moves follow")
	}
	for ; word != ""; word = p.value() {
		if move, err := p.game.ParseMove(word); err == nil {
			p.limits.Moves = append(p.limits.Moves, move)
		} else if fault == nil {
			fault = err
		}
	}
	return fault
}

// clock returns the time of the army to act, or failing that its player's: the clock of an allied
// army, or wtime or btime in any game of two players.
func (p *goParser) clock() *engine.Clock {
	mover := p.seats[p.game.Turn()]
	letters := []byte{mover.Letter}
	for _, seat := range p.seats {
		if seat.Player == mover.Player {
			letters = append(letters, seat.Letter)
		}
	}
	if p.game.Variant().Players() == 2 {
		letters = append(letters, "wb"[mover.Player])
	}
	for _, letter := range letters {
		if remaining, given := p.clocks[string(letter)+"time"]; given {
			return &engine.Clock{Remaining: remaining, Increment: max(p.clocks[string(letter)+"inc"], 0), MovesToGo: p.movesToGo}
		}
	}
	return nil
}
