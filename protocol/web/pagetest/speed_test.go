package pagetest

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"oddboard/engine"
	"oddboard/protocol/table"
)

// BenchmarkLongGames times a move at the end of a game, a step back from there, and taking the move back.
func BenchmarkLongGames(b *testing.B) {
	browser := startChromium(b)
	for _, c := range []struct {
		variant string
		plies   int
	}{{"vesquj", 1}, {"meggido", 400}, {"fivequarters", 1000}} {
		game := longGame(b, c.variant, c.plies)
		b.Run(c.variant, func(b *testing.B) {
			p := openTab(browser, b, 1366, 680)
			p.run(`document.querySelector('#setup').close()`)
			p.timeFrame(`session.open({ id: 'long', pgn: %q, mode: 'play' })`, game.PGN())
			var moves, steps, undos []float64
			for b.Loop() {
				moves = append(moves, p.timeFrame(`session.play(state.position.choices[0].move, true)`))
				steps = append(steps, p.timeFrame(`session.goTo(session.heading().parent)`))
				p.timeFrame(`session.goTo(state.game.end)`)
				undos = append(undos, p.timeFrame(`session.change('undo', { brief: true })`))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(steps), "ms/step")
			b.ReportMetric(median(moves), "ms/move")
			b.ReportMetric(median(undos), "ms/undo")
		})
	}
}

// timeFrame returns the milliseconds from a call into the page's modules until the frame that shows its result has been drawn.
func (p *tab) timeFrame(format string, args ...any) float64 {
	p.Helper()
	p.run(`window.took = null;
		(async () => {
			const [session, { state }] = await Promise.all([import('./js/session.js'), import('./js/state.js')]);
			await new Promise((rested) => setTimeout(rested, 230 + 17 * Math.random())); // the last piece has glided, and the next frame is due at any time
			const start = performance.now();
			await `+format+`;
			requestAnimationFrame(() => setTimeout(() => window.took = performance.now() - start));
		})()`, args...)
	return await[float64](p, "window.took")
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// longGame plays at random, until a game lasts so long.
func longGame(t testing.TB, variant string, plies int) *table.Table {
	t.Helper()
	v, err := engine.FindVariant(variant)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(34, 1))
	for {
		game, err := table.New(table.Setup{Variant: v, Levels: make([]table.Level, v.Players()), Control: table.Control{Base: time.Hour}})
		for err == nil && game.Plies() < plies && !game.Outcome().Over() {
			choices := game.Board().Choices()
			if safe := slices.DeleteFunc(slices.Clone(choices), func(c engine.Choice) bool { return c.Peril != "" }); len(safe) > 0 {
				choices = safe
			}
			err = game.Play(choices[random.IntN(len(choices))].Move, 0)
		}
		if err != nil {
			t.Fatal(err)
		}
		if !game.Outcome().Over() {
			return game
		}
	}
}
