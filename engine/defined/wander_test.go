package defined

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"oddboard/engine/notation"
	"oddboard/engine/rules"
)

// sighting is a position as we or Fairy-Stockfish see it.
type sighting struct {
	FEN, Result string
	Moves       []string
	// Barren is its claim of insufficient material, and Confused says that it is wrong about a check.
	Barren, Confused bool

	mates  []string // the pawn drops that would mate
	reason rules.Reason
	legal  []rules.Move // as a training file ranks them
}

// wander plays a random game to its end. It favours castling and en passant, then captures and promotions,
// and in some games going back and forth. testdata/edition1.jsonl depends on its choices.
func wander(v *rules.Variant, seed uint64) (line []string, seen []sighting) {
	random, pos, trail := rand.New(rand.NewPCG(seed, 3)), v.Start(), new(rules.Trail)
	trail.Push(pos.State())
	line, repeatsFrom := []string{}, random.IntN(200)
	for last := [2]rules.Move{}; ; {
		seen = append(seen, see(v, pos, rules.Result(v, pos, trail)))
		if seen[len(line)].reason != "" || len(line) == 150 {
			return line, seen
		}
		legal, turn := rules.LegalMoves(v, pos), pos.State().Turn
		slices.SortFunc(legal, func(a, b rules.Move) int { return cmp.Compare(a&^rules.Noisy, b&^rules.Noisy) })
		prefer := func(oneIn int, wanted func(rules.Move) bool) {
			if chosen := slices.DeleteFunc(slices.Clone(legal), func(m rules.Move) bool { return !wanted(m) }); random.IntN(oneIn) == 0 && len(chosen) > 0 {
				legal = chosen
			}
		}
		prefer(1, func(m rules.Move) bool {
			return len(line) > repeatsFrom && m.To() == last[turn].From() && m.From() == last[turn].To()
		})
		prefer(2, func(m rules.Move) bool { return flavourOf(m) != ordinary })
		prefer(3, func(m rules.Move) bool { return isPromotion(m) || pos.Describe(m).Capture })
		last[turn] = legal[random.IntN(len(legal))]
		line = append(line, notation.Coordinates(pos.Describe(last[turn])))
		trail.Push(pos.Make(last[turn]))
	}
}

func see(v *rules.Variant, pos rules.Position, outcome rules.Outcome) sighting {
	s := sighting{FEN: pos.FEN(), Moves: moveNames(v, pos), mates: matingPawnDrops(pos.(*Position)), reason: outcome.Reason}
	s.Result = map[string]string{"[]": "*", "[1 2]": "1-0", "[2 1]": "0-1", "[1 1]": "1/2-1/2"}[fmt.Sprint(outcome.Places)]
	for _, m := range rules.LegalMoves(v, pos) {
		s.legal = append(s.legal, m&^rules.Noisy)
	}
	slices.Sort(s.legal)
	return s
}

// matingPawnDrops returns the moves that Fairy-Stockfish lists and then scores as lost, and Shogi's rules forbid.
func matingPawnDrops(p *Position) (names []string) {
	for piece := range p.held {
		for to := range p.squares {
			m := rules.NewMove(piece, rules.Hand, to)
			if ArmyOf(piece) == p.Board().turn && p.mildPawns.has(piece) && p.mayDrop(piece, to) && !p.exposesKing(m) && !p.isDutiful(m) {
				names = append(names, notation.Coordinates(p.Describe(m)))
			}
		}
	}
	return names
}

// digest sums up all that a stored file can depend on: the kinds, and the moves, FEN and result along some games.
func digest(v *rules.Variant) string {
	sum := crc32.NewIEEE()
	g, _ := GameOf(v)
	for _, kind := range g.Kinds()[1:] {
		fmt.Fprintln(sum, kind.Type.Key(), kind.Letter(), kind.Spelling.FormerPawn)
	}
	for game := range uint64(4) {
		_, seen := wander(v, game)
		for _, s := range seen {
			fmt.Fprintf(sum, "%s %s %v %d\n", s.FEN, s.Result, s.Moves, s.legal)
		}
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}
