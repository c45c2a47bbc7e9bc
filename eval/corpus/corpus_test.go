package corpus

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/rules"
	"oddboard/engine/vesquj"
)

var header = Header{Variant: "vesquj", Shard: 1, Shards: 1}

type scoredMove struct {
	move  rules.Move
	score int
}

// sample returns a file of two games of random moves, with scores of every size.
func sample() (file []byte, moves []scoredMove) {
	file, random := header.Encode(), rand.New(rand.NewPCG(1, 2))
	for range 2 {
		var g Game
		pos, _ := vesquj.Variant.Parse(vesquj.Variant.StartFEN)
		for ply := range 8 {
			legal := rules.LegalMoves(vesquj.Variant, pos)
			m := scoredMove{legal[random.IntN(len(legal))], random.IntN(64001) - 32000}
			if ply < 2 {
				g.AddRandom(legal, m.move)
			} else {
				g.Add(legal, m.move, m.score)
				moves = append(moves, m)
			}
			pos.Make(m.move)
		}
		g.Finish(pos, []int{2, 1})
		file = append(file, g.Encode()...)
	}
	return file, moves
}

func read(file []byte) (moves []scoredMove, err error) {
	reader, err := NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	resolver := NewResolver(reader.Variant)
	for err == nil {
		var game *Game
		var line Line
		if game, err = reader.Next(); err == nil {
			line, err = resolver.Resolve(game)
		}
		line.Replay(reader.Variant.Start(), func(m rules.Move, score int) { moves = append(moves, scoredMove{m, score}) })
	}
	return moves, err
}

func TestRoundTrip(t *testing.T) {
	file, want := sample()
	if got, err := read(file); !errors.Is(err, io.EOF) || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestEveryChangedBitIsRefused(t *testing.T) {
	file, _ := sample()
	for bit := range 8 * len(file) {
		changed := slices.Clone(file)
		changed[bit/8] ^= 1 << (bit % 8)
		if _, err := read(changed); errors.Is(err, io.EOF) || errors.Is(err, ErrTorn) {
			t.Fatalf("bit %d: got %v", bit, err)
		}
	}
}

func TestACutLosesOnlyItsGame(t *testing.T) {
	file, all := sample()
	torn := 0
	for size := range file {
		moves, err := read(file[:size])
		if errors.Is(err, ErrTorn) {
			torn++
		}
		if !slices.Equal(moves, all[:len(moves)]) || size == len(file)-1 && len(moves) != len(all)/2 {
			t.Fatalf("%d bytes gave %v", size, moves)
		}
	}
	if torn != len(file)-2 { // two of the cuts fall between blocks
		t.Errorf("%d of %d cuts were noticed", torn, len(file))
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for want, file := range map[string][]byte{
		"does not start like": []byte("[Event \"?\"]\n[Site \"?\"]\n"),
		"format version 9":    []byte(magic + "\x09"),
		"unknown variant":     Header{Variant: "go"}.Encode(),
		"do not make a game":  appendBlock(header.Encode(), []byte{0, 0, 0, 0, 1, 1, 9}),
		"other rules":         append(header.Encode(), (&Game{Places: []int{1, 1}, ranks: []int{0}}).Encode()...),
		"the limit is":        appendChecked(header.Encode(), []byte{0, 0, 0, 1}),
	} {
		if _, err := read(file); !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzReader also puts its input in a sound block, since no mutation would get past the checksum.
func FuzzReader(f *testing.F) {
	file, _ := sample()
	f.Add(file)
	f.Add([]byte{0, 0, 0, 0, 1, 2, 3, 2, 0, 1, 2, 7, 9})
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, appendBlock(header.Encode(), data), appendBlock([]byte(magic+"\x01"), data)} {
			if moves, _ := read(file); len(moves) > len(data) {
				t.Errorf("%d bytes gave %d moves", len(data), len(moves))
			}
		}
	})
}
