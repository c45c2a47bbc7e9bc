// Package room keeps games that people play from separate browsers: their seats, clocks, engines and files.
// It serves the oddboard binary.
package room

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/time/rate"

	"oddboard/engine"
	"oddboard/protocol/table"
)

// The limits of a Hall.
const (
	maxOpen       = 1000    // rooms that someone is in, or whose clock or engine runs
	maxStored     = 100_000 // rooms in the folder
	maxVisits     = 5000    // in all rooms
	maxSpectators = 100     // in one
	maxTabs       = 8       // at one seat

	roomsASecond, roomsAtOnce = 2, 500
	joinsASecond, joinsAtOnce = 200, maxVisits
	actsASecond, actsAtOnce   = 20, 40 // by one seat
)

// The kinds of refusal. Any other is the fault of what was asked.
var (
	ErrNoRoom  = errors.New("this server has no such room")
	ErrNoSeat  = errors.New("that link opens no seat of this room")
	ErrLimit   = errors.New("try again later")
	ErrStorage = errors.New("the server cannot keep its rooms")
)

func overLimit(format string, limit int) error { return fmt.Errorf(format+"; %w", limit, ErrLimit) }

// Config is what a Hall needs.
type Config struct {
	Folder string
	table.Manner
	// Lend runs a search, or refuses for now.
	Lend func(context.Context, engine.Variant, func(*engine.Engine) error) error
	// Log is told of a fault of the storage in full. People in a room are not told the server's paths.
	Log func(error)
}

// Hall has all the rooms of a folder. It reads each when it is wanted, and forgets it when it is idle.
type Hall struct {
	Config
	folder            *folder
	creation, joining *rate.Limiter
	ctx               context.Context
	stop              context.CancelFunc
	turns             sync.WaitGroup

	mu     sync.Mutex
	open   map[string]*room
	visits int
}

// NewHall touches no file.
func NewHall(c Config) *Hall {
	h := &Hall{
		Config: c, folder: &folder{path: c.Folder, log: c.Log}, open: map[string]*room{},
		creation: rate.NewLimiter(roomsASecond, roomsAtOnce), joining: rate.NewLimiter(joinsASecond, joinsAtOnce),
	}
	h.ctx, h.stop = context.WithCancel(context.Background())
	return h
}

// Close stops the clocks and the engines, and gives up the folder.
func (h *Hall) Close() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.turns.Wait()
	h.folder.close()
}

// Create stores a room for a new game. It returns a token for each person, by player, and never knows them again.
func (h *Hall) Create(t *table.Table) (id string, tokens []string, err error) {
	switch {
	case !slices.Contains(t.Levels(), table.Person):
		return "", nil, errors.New("a room needs a person in at least one seat")
	case t.Outcome().Over():
		return "", nil, table.ErrOver
	case !h.creation.Allow():
		return "", nil, overLimit("this server makes only %d rooms a second", roomsASecond)
	}
	id, tokens = newSecret(), make([]string, len(t.Levels()))
	keys := make(keyring, len(tokens))
	for player, level := range t.Levels() {
		if level == table.Person {
			tokens[player] = newSecret()
			keys[player] = keyOf(tokens[player])
		}
	}
	t.SetTag(roomTag, id)
	return id, tokens, h.folder.create(id, keys, t.PGN())
}

// roomTag names the room in its game.
const roomTag = "OddboardRoom"

// MayAdvise refuses a game that came from one of the rooms, for as long as that is in play.
func (h *Hall) MayAdvise(t *table.Table) error {
	if h.folder.isInPlay(t.Tag(roomTag)) {
		return errors.New("the engine gives no advice on a room's game until that is over")
	}
	return nil
}

// enter returns a room, which stays open until the matching leave.
func (h *Hall) enter(id string) (*room, error) {
	h.mu.Lock()
	r := h.open[id]
	if r == nil && len(h.open) >= maxOpen {
		h.mu.Unlock()
		return nil, overLimit("this server has its limit of %d rooms open", maxOpen)
	}
	if r == nil {
		r = newRoom(h, id)
		h.open[id] = r
	}
	r.users++
	h.mu.Unlock()
	if err := r.load(); err != nil {
		h.leave(r)
		return nil, err
	}
	return r, nil
}

func (h *Hall) leave(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.users--; r.users == 0 {
		delete(h.open, r.id)
	}
}

// keepOpen runs a task for a room that is open, unless the hall has closed.
func (h *Hall) keepOpen(r *room, task func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.ctx.Err() == nil {
		r.users++
		h.turns.Go(func() {
			defer h.leave(r)
			task()
		})
	}
}

// countVisits adds to the visits, unless that would pass their limit.
func (h *Hall) countVisits(more int) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.visits+more > maxVisits {
		return overLimit("this server has its limit of %d connections to rooms", maxVisits)
	}
	h.visits += more
	return nil
}
