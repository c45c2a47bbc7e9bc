package defined

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"oddboard/engine/notation"
	"oddboard/engine/rules"
	"oddboard/internal/testtool"
)

var fairyGames = flag.Int("fairy.games", 1, "the random games of each variant to compare with Fairy-Stockfish")

// sighting is a position of a random game, with our moves there.
type sighting struct {
	line  string
	moves []string
	mates []string // the pawn drops that would mate
}

// wander plays a random game, and returns the commands that make Fairy-Stockfish list its moves along it.
// A third of the moves are noisy where they can be, so that promotions and endings come up.
func wander(v *rules.Variant, seed uint64) (script string, seen []sighting) {
	random, pos, line := rand.New(rand.NewPCG(seed, 3)), v.Start(), ""
	var commands strings.Builder
	for range 200 {
		if pos.State().Is(rules.Decided) && v.Name == "racingkings" {
			break // Fairy-Stockfish 11.1 gives a last move even to a side that cannot draw level
		}
		seen = append(seen, sighting{line, moveNames(v, pos), matingPawnDrops(pos.(*Position))})
		fmt.Fprintf(&commands, "position startpos moves%s\ngo perft 1\n", line)
		legal := rules.LegalMoves(v, pos)
		if len(legal) == 0 {
			break
		}
		if noisy := slices.DeleteFunc(slices.Clone(legal), func(m rules.Move) bool { return !m.IsNoisy() }); len(noisy) > 0 && random.IntN(3) == 0 {
			legal = noisy
		}
		m := legal[random.IntN(len(legal))]
		line += " " + notation.Coordinates(pos.Describe(m))
		pos.Make(m)
	}
	return commands.String(), seen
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

func TestRandomGamesAgreeWithFairyStockfish(t *testing.T) {
	program := testtool.Program(t, "fairy-stockfish")
	ask := func(script string) string {
		command := exec.CommandContext(t.Context(), program)
		command.Stdin = strings.NewReader(script + "quit\n")
		output, err := command.Output()
		if err != nil {
			t.Fatal(err)
		}
		return string(output)
	}
	known := strings.Fields(ask("uci\n"))
	script, compared := "", 0
	var names []string
	var seen []sighting
	for _, v := range samples() {
		if !slices.Contains(known, v.Name) {
			continue
		}
		compared++
		script += fmt.Sprintf("setoption name UCI_Chess960 value %t\nsetoption name UCI_Variant value %s\n", v.Name == "fischerandom", v.Name)
		for game := range *fairyGames {
			commands, sightings := wander(v, uint64(game))
			script, seen, names = script+commands, append(seen, sightings...), append(names, slices.Repeat([]string{v.Name}, len(sightings))...)
		}
	}
	answers := strings.Split(ask(script), "Nodes searched")
	if compared < len(blurbs) || len(answers) != len(seen)+1 {
		t.Fatalf("%d games were compared, with %d answers to %d questions", compared, len(answers)-1, len(seen))
	}
	differs := map[string]bool{}
	for i, s := range seen {
		var theirs []string
		for line := range strings.Lines(answers[i]) {
			if move, isMove := strings.CutSuffix(strings.TrimSpace(line), ": 1"); isMove && move != "" && !slices.Contains(s.mates, move) {
				theirs = append(theirs, move)
			}
		}
		slices.Sort(theirs)
		if !slices.Equal(theirs, s.moves) && !differs[names[i]] {
			differs[names[i]] = true
			t.Errorf("%s after%s:\nours   %v\ntheirs %v", names[i], s.line, s.moves, theirs)
		}
	}
	t.Logf("%d positions of %d games", len(seen), compared)
}
