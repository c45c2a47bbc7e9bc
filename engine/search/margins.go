package search

import "math/bits"

// wholePly is the unit of reductions, which are integers so that every platform agrees on them.
const wholePly = 1024

// log2s holds 32 times the binary logarithm, interpolated between powers of two.
var log2s = func() (logs [128]int) {
	for i := 1; i < len(logs); i++ {
		whole := bits.Len(uint(i)) - 1
		logs[i] = 32*whole + 32*i>>whole - 32
	}
	return logs
}()

// baseReduction is the part of LMR that goes by the depth and the number of the move.
func (p *Parameters) baseReduction(depth, count int) int {
	return p.LMRBase + log2s[min(uint(depth), 127)]*log2s[min(uint(count), 127)]*p.LMRSlope>>8
}

// reducedDepth returns about the depth at which the count'th move would be searched.
func (p *Parameters) reducedDepth(depth, count int) int {
	return max(depth-p.baseReduction(depth, count)/wholePly, 0)
}

// lateMoves returns how many moves late-move pruning keeps.
func (p *Parameters) lateMoves(depth int) int { return p.LMPBase + p.LMPSlope*depth*depth>>4 }

// quietSacrifice returns the most that a quiet move may lose by SEE, between two players.
func (p *Parameters) quietSacrifice(depth int) int {
	return p.SEEQuietBase + p.SEEQuietMargin*depth*depth
}
