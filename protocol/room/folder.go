package room

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"oddboard/internal/atomicfile"
	"oddboard/internal/filelock"
	"oddboard/protocol/pgn"
	"oddboard/protocol/table"
)

// folder has two files for a room: its game, which may be shown to anyone, and its seats.
type folder struct {
	path string
	log  func(error)

	mu     sync.Mutex
	unlock func() error // nil until the folder is used
	stored int
}

const (
	gameSuffix   = ".pgn"
	seatsSuffix  = ".seats"
	seatsVersion = 1
)

type seatsFile struct {
	Version int     `json:"version"`
	Keys    keyring `json:"keys"`
}

func (f *folder) file(id, suffix string) string { return filepath.Join(f.path, id+suffix) }

// fault logs an error, and returns its cause without any path.
func (f *folder) fault(err error) error {
	f.log(err)
	if withPath, has := errors.AsType[*fs.PathError](err); has {
		err = withPath.Err
	}
	return fmt.Errorf("%w: %w", ErrStorage, err)
}

// claim keeps a second server out, whose saves would undo this one's. The caller holds mu.
func (f *folder) claim() (err error) {
	if f.unlock != nil {
		return nil
	}
	if f.path == "" {
		return errors.New("it has no folder for them; name one with --data")
	}
	if err := os.MkdirAll(f.path, 0o700); err != nil {
		return err
	}
	f.unlock, err = filelock.Try(filepath.Join(f.path, "lock"), errors.New("another server is using its folder; give each its own with --data"))
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(f.path)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == gameSuffix {
			f.stored++
		}
	}
	return err
}

func (f *folder) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.unlock != nil {
		_ = f.unlock() // the end of the process frees it too
	}
}

// reserve claims the folder, with space for so many more rooms.
func (f *folder) reserve(rooms int) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.claim(); err != nil {
		return f.fault(err)
	}
	if rooms > 0 && f.stored >= maxStored {
		return f.fault(fmt.Errorf("its folder has the limit of %d; move old ones away, and start it again", maxStored))
	}
	f.stored += rooms
	return nil
}

func (f *folder) create(id string, keys keyring, game string) error {
	if err := f.reserve(1); err != nil {
		return err
	}
	seats, _ := json.Marshal(seatsFile{seatsVersion, keys}) // strings always marshal
	if err := atomicfile.Create(f.file(id, seatsSuffix), append(seats, '\n')); err != nil {
		return f.fault(err)
	}
	return f.save(id, game)
}

// save returns once the game is on the disk.
func (f *folder) save(id, game string) error {
	if err := atomicfile.Write(f.file(id, gameSuffix), []byte(game)); err != nil {
		return f.fault(err)
	}
	return nil
}

// has looks only where a room's id can lead.
func (f *folder) has(id string) bool {
	if f.path == "" || !secretSyntax.MatchString(id) {
		return false
	}
	_, err := os.Stat(f.file(id, gameSuffix))
	return !errors.Is(err, fs.ErrNotExist)
}

func (f *folder) read(id string) (*table.Table, keyring, error) {
	if !f.has(id) {
		return nil, nil, ErrNoRoom
	}
	if err := f.reserve(0); err != nil {
		return nil, nil, err
	}
	t, keys, err := f.decode(id)
	if err != nil {
		return nil, nil, f.fault(fmt.Errorf("room %s: %w", id, err))
	}
	return t, keys, nil
}

func (f *folder) decode(id string) (*table.Table, keyring, error) {
	game, gameErr := os.ReadFile(f.file(id, gameSuffix))
	text, seatsErr := os.ReadFile(f.file(id, seatsSuffix))
	if err := cmp.Or(gameErr, seatsErr); err != nil {
		return nil, nil, err
	}
	var seats seatsFile
	if err := json.Unmarshal(text, &seats); err != nil {
		return nil, nil, fmt.Errorf("its seats are damaged: %w", err)
	}
	if seats.Version != seatsVersion {
		return nil, nil, fmt.Errorf("its seats are in format %d, and this oddboard reads only format %d", seats.Version, seatsVersion)
	}
	t, err := table.Load(bytes.NewReader(game), 1)
	if err != nil {
		return nil, nil, err
	}
	if len(seats.Keys) != len(t.Levels()) {
		return nil, nil, fmt.Errorf("it has %d seats for %d players", len(seats.Keys), len(t.Levels()))
	}
	for n := range t.Root().All() {
		if len(n.Children) > 1 {
			return nil, nil, errors.New("its game has been given variations")
		}
	}
	return t, seats.Keys, nil
}

// isInPlay goes by the file, which is never behind what a room has shown.
func (f *folder) isInPlay(id string) bool {
	if !f.has(id) {
		return false
	}
	text, _ := os.ReadFile(f.file(id, gameSuffix)) // a room that cannot be read is not being played
	for game, err := range pgn.Games(bytes.NewReader(text)) {
		return err == nil && game.Ending == "*"
	}
	return false
}
