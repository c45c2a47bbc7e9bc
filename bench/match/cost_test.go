//go:build unix

package match

import (
	"io"
	"syscall"
	"testing"
	"time"

	"oddboard/bench/match/player"
	"oddboard/eval"
)

func ownCPU() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkRunner plays engines that do not think, with clocks, random openings and a PGN file.
// The CPU time is the runner's alone; the wall time includes the engines' choice of a legal move.
func BenchmarkRunner(b *testing.B) {
	for _, variant := range []string{"vesquj", "chess", "meggido", "fivequarters"} {
		b.Run(variant, func(b *testing.B) {
			c, _ := mocks(b, variant, "good", "good")
			c.Games, c.Openings.Source, c.Adjudication.MaxMoves = 4*b.N, "random", 300
			c.Limits = player.Limits{TimeControl: player.TimeControl{Base: time.Minute}}
			before := ownCPU()
			must(Run(b.Context(), c, eval.For, io.Discard))
			cpu := ownCPU() - before
			b.StopTimer()
			moves := 0
			for _, game := range readGames(b, c.PGN) {
				moves += len(game.Moves) - len(bookMoves(game))
			}
			b.ReportMetric(float64(cpu.Microseconds())/float64(moves), "cpu-µs/move")
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(moves), "wall-µs/move")
		})
	}
}
