package train

import (
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"oddboard/engine/rules"
	"oddboard/eval/inputs"
	"oddboard/eval/nnue"
)

// choice is a position with the move that the search chose, as the policy head sees it.
type choice struct {
	sums   []int16
	traits []nnue.Traits // of the moves that keep the King safe; the chosen one is first
}

// policyTrainer fits the policy head by softmax regression. The hidden units are the value's, and stay as they are.
type policyTrainer struct {
	hidden       int
	rows, biases tensor
	steps        int

	sums, scratch, chances []float32
	loss                   float64
}

// teachPolicy gives a network its policy head, starting from that of the network that it was trained from.
func (t *trainer) teachPolicy(ctx context.Context, weights *nnue.Weights, set *inputs.Set, progress io.Writer) error {
	const enough, chunk, batch, rate = 2_500_000, 1 << 17, 1024, 0.02
	rows := set.Layout.PolicyRows
	p := &policyTrainer{
		hidden: t.Hidden, rows: newTensor(rows*t.Hidden, 0, t.random), biases: newTensor(rows, 0, t.random),
		sums: make([]float32, t.Hidden), scratch: make([]float32, t.Hidden),
	}
	if t.Start != nil {
		p.startFrom(t.Start)
	}
	weights.Policy = p.quantised(rows)
	network := nnue.NewNetwork(weights, set.Layout)
	games, share := t.training, min(1, enough/float64(t.positions))
	shuffle(t.random, games)
	var choices []choice
	for done := 0; done < len(games) && t.Epochs > 0 && ctx.Err() == nil; {
		remaining := 1 - float64(done)/float64(len(games))
		for choices = choices[:0]; done < len(games) && len(choices) < chunk; done++ {
			choices = games[done].choices(choices, network, set, share, t.random)
		}
		shuffle(t.random, choices)
		p.loss = 0
		for part := range slices.Chunk(choices, batch) {
			for i := range part {
				p.learn(&part[i])
			}
			p.descend(rate * remaining)
		}
	}
	if len(choices) > 0 {
		fmt.Fprintf(progress, "policy: it gives the chosen move %.1f%%, as a geometric mean\n", 100*math.Exp(-p.loss/float64(len(choices))))
	}
	weights.Policy = p.quantised(rows)
	return ctx.Err()
}

// choices appends a share of those that the Monte Carlo search made in a game.
func (g *game) choices(list []choice, network *nnue.Network, set *inputs.Set, share float64, random *rand.Rand) []choice {
	var viewer *nnue.Tactician
	room := make([]rules.Move, g.from.Variant.MaxMoves)
	g.visit(func(pos rules.Position, l label) {
		if l.rivals.Count() < 2 || random.Float64() > share {
			return
		}
		if viewer == nil {
			viewer = network.NewTactician(set.Follow(pos))
		}
		moves := slices.DeleteFunc(room[:pos.Generate(rules.AllMoves, room)], func(m rules.Move) bool { return !pos.(rules.Melee).Safe(m) })
		if chosen := slices.Index(moves, l.move); chosen >= 0 {
			moves[0], moves[chosen] = moves[chosen], moves[0]
			sums, traits := viewer.Describe(moves)
			list = append(list, choice{slices.Clone(sums), slices.Clone(traits)})
		}
	})
	return list
}

func (p *policyTrainer) startFrom(w *nnue.Weights) {
	for i, weight := range w.Policy.Rows {
		p.rows.weights[i/w.Hidden*p.hidden+i%w.Hidden] = float32(weight) / nnue.HeadOne
	}
	for row, bias := range w.Policy.Biases {
		p.biases.weights[row] = float32(bias) / nnue.OutputOne
	}
}

func (p *policyTrainer) row(of []float32, row uint16) []float32 { return of[int(row)*p.hidden:] }

// learn adds the slopes of a choice's cross-entropy.
func (p *policyTrainer) learn(c *choice) {
	for i, sum := range c.sums {
		p.sums[i] = float32(sum) / nnue.HiddenOne
	}
	p.chances = p.chances[:0]
	for _, traits := range c.traits {
		var output float32
		for _, row := range traits {
			if row != 0 {
				output += fastest.weigh(p.sums, p.row(p.rows.weights, row)) + p.biases.weights[row]
			}
		}
		p.chances = append(p.chances, nnue.PolicyGain*output)
	}
	highest, total := slices.Max(p.chances), float32(0)
	for i, logit := range p.chances {
		p.chances[i] = float32(math.Exp(float64(logit - highest)))
		total += p.chances[i]
	}
	p.loss -= math.Log(float64(max(p.chances[0]/total, 1e-9)))
	p.chances[0] -= total
	for i, traits := range c.traits {
		const slight = 1e-3
		slope := p.chances[i] / total
		for _, row := range traits {
			if row != 0 && max(slope, -slope) > slight {
				copy(p.scratch, p.sums)
				fastest.blame(p.scratch, p.row(p.rows.weights, row), p.row(p.rows.slopes, row), slope)
				p.biases.slopes[row] += slope
			}
		}
	}
}

func (p *policyTrainer) descend(rate float64) {
	const decay = 0.05
	p.steps++
	s := newStride(p.steps, rate)
	p.biases.descend(s)
	s.rate, s.weightKept = s.rate/2, float32(1-rate*decay)
	p.rows.descend(s)
}

func (p *policyTrainer) quantised(rows int) nnue.Policy {
	return nnue.Policy{
		Rows:   quantise[int16](p.rows.weights, nnue.HeadOne, nnue.MaxHeadWeight),
		Biases: quantise[int32](p.biases.weights[:rows], nnue.OutputOne, math.MaxInt32/2),
	}
}
