package api

import (
	"slices"
	"strings"
	"sync"

	"oddboard/protocol/table"
)

// shelfBytes bounds the saved forms of the games on a shelf. Their tables take many times as much.
const shelfBytes = 512 << 10

// shelf holds the games that were last sent to pages. Those come back with each request, and need not be replayed.
type shelf struct {
	mu    sync.Mutex
	games []shelved // the latest first
}

type shelved struct {
	saved string
	table *table.Table // never changed
}

// open returns a game at the end of its main line.
func (s *shelf) open(saved string) (*table.Table, error) {
	s.mu.Lock()
	games := s.games
	s.mu.Unlock()
	if i := slices.IndexFunc(games, func(g shelved) bool { return g.saved == saved }); i >= 0 {
		return games[i].table.Clone(), nil
	}
	t, err := table.Load(strings.NewReader(saved), 1)
	if err == nil {
		s.put(saved, t.Clone())
	}
	return t, err
}

// put takes over a table, if its saved form would open as just that.
func (s *shelf) put(saved string, t *table.Table) {
	const mostGames = 32
	if t.Imported() || t.Warnings() != nil || len(saved) > shelfBytes {
		return
	}
	games, size := []shelved{{saved, t.Final()}}, len(saved)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, g := range s.games {
		if g.saved != saved && size+len(g.saved) <= shelfBytes && len(games) < mostGames {
			games, size = append(games, g), size+len(g.saved)
		}
	}
	s.games = games
}
