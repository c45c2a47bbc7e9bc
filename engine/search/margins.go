package search

import "math/bits"

// WholePly is the unit of reductions, which are integers so that every platform agrees on them.
const WholePly = 1024

// log2s holds 32 times the binary logarithm, interpolated between powers of two.
var log2s = func() (logs [128]int) {
	for i := 1; i < len(logs); i++ {
		whole := bits.Len(uint(i)) - 1
		logs[i] = 32*whole + 32*i>>whole - 32
	}
	return logs
}()

// BaseReduction is the part of LMR that goes by the depth and the number of the move.
func (p *Parameters) BaseReduction(depth, count int) int {
	return p.LMRBase + log2s[min(uint(depth), 127)]*log2s[min(uint(count), 127)]*p.LMRSlope>>8
}

// ReducedDepth returns about the depth at which the count'th move would be searched.
func (p *Parameters) ReducedDepth(depth, count int) int {
	return max(depth-p.BaseReduction(depth, count)/WholePly, 0)
}

// LateMoves returns how many moves late-move pruning keeps.
func (p *Parameters) LateMoves(depth int) int { return p.LMPBase + p.LMPSlope*depth*depth>>4 }

// QuietSacrifice returns the most that a quiet move may lose by SEE, between two players.
func (p *Parameters) QuietSacrifice(depth int) int {
	return p.SEEQuietBase + p.SEEQuietMargin*depth*depth
}

// Bonus returns what a move's history gains by a cutoff.
func (p *Parameters) Bonus(depth int) int {
	return min(p.HistoryBonus*depth-p.HistoryOffset, p.HistoryMax)
}
