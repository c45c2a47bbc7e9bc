package corpus

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"slices"

	"oddboard/engine/rules"
)

// Game is one game from its start: some random moves, then moves with their scores.
// A move is stored as its rank among the legal ones, so it takes a byte or two in any game.
type Game struct {
	Start  string // the FEN of a drawn array; empty for the opening position
	Places []int  // of each army, as in rules.Outcome
	ranks  []int
	scores []int16 // of the last moves
	ending uint32  // the checksum of the last position's FEN, which shows that a replay went right
}

// sortKey leaves out what serves only the search, so that files outlast changes to it.
func sortKey(m rules.Move) rules.Move { return m &^ rules.Noisy }

// AddRandom records one of the legal moves as part of the opening. It must come before any Add.
func (g *Game) AddRandom(legal []rules.Move, m rules.Move) {
	rank := 0
	for _, other := range legal {
		if sortKey(other) < sortKey(m) {
			rank++
		}
	}
	g.ranks = append(g.ranks, rank)
}

// Add records one of the legal moves, with the search's score for the army that makes it.
func (g *Game) Add(legal []rules.Move, m rules.Move, score int) {
	g.AddRandom(legal, m)
	g.scores = append(g.scores, int16(score))
}

// Finish records the result, and the position after the last move.
func (g *Game) Finish(last rules.Position, places []int) {
	g.Places, g.ending = places, fingerprint(last)
}

func fingerprint(pos rules.Position) uint32 { return crc32.ChecksumIEEE([]byte(pos.FEN())) }

// Scored returns the number of moves with a score.
func (g *Game) Scored() int { return len(g.scores) }

// Encode returns the game's block.
func (g *Game) Encode() []byte {
	content := order.AppendUint32(nil, g.ending)
	for _, number := range slices.Concat(g.Places, []int{len(g.ranks), len(g.scores)}, g.ranks) {
		content = binary.AppendUvarint(content, uint64(number))
	}
	// Between two players a score is about the last one negated, so their sum is small.
	last := int16(0)
	for _, score := range g.scores {
		content, last = binary.AppendVarint(content, int64(score+last)), score
	}
	return appendBlock(nil, append(content, g.Start...))
}

func decodeGame(v *rules.Variant, content []byte, holdsStart bool) (*Game, error) {
	malformed := fmt.Errorf("%w: its numbers do not make a game", errDamaged)
	if len(content) < wordSize {
		return nil, malformed
	}
	g := &Game{ending: order.Uint32(content), Places: make([]int, len(v.Seats))}
	rest, sound := content[wordSize:], true
	number := func(most int) int {
		value, size := binary.Uvarint(rest)
		sound = sound && size > 0 && value <= uint64(most)
		if !sound {
			return 0
		}
		rest = rest[size:]
		return int(value)
	}
	for army := range g.Places {
		g.Places[army] = number(len(v.Seats))
	}
	g.ranks = make([]int, number(len(rest)))
	g.scores = make([]int16, number(len(g.ranks)))
	for i := range g.ranks {
		g.ranks[i] = number(v.MaxMoves)
	}
	last := int16(0)
	for i := range g.scores {
		zigzag := number(math.MaxUint16)
		last = int16(zigzag>>1^-(zigzag&1)) - last
		g.scores[i] = last
	}
	g.Start = string(rest)
	if !sound || g.Start != "" && !holdsStart || slices.Contains(g.Places, 0) {
		return nil, malformed
	}
	return g, nil
}
