package eval

import "oddboard/eval/nnue"

// Recipe is how oddboard learn teaches a game: by the settings of selfplay and train that made its
// shipped network, which networks/GAME.txt records. It serves the oddboard binary.
type Recipe struct {
	// The self-play.
	Nodes        uint64 // for each move
	OpeningMoves int    // random ones, by each army
	MaxMoves     int    // searched ones, by each army
	Games        int    // in the first generation
	Varied       bool   // as in selfplay.Format

	// The training, as in train.Config.
	Hidden, Epochs, Batch   int
	Rate, Decay, Huber      float64
	ResultWeight, Foresight float64
	// Steps, unless it is zero, fits the recipe to any amount of data: the batch shrinks to give an epoch
	// so many steps, and the decay over an epoch is that of so many.
	Steps int
	// Window, unless it is zero, has each generation refine the best network, on the games of so many
	// generations. Otherwise each starts afresh, on them all.
	Window int
}

// plainRecipe is for a game of which nothing is known.
func plainRecipe(l *nnue.Layout) Recipe {
	const mostBytes, widest = 500_000, 128
	fitting := mostBytes / (2 * (l.Rows() + l.Phases*l.Armies)) / nnue.HiddenStep * nnue.HiddenStep
	return Recipe{
		Nodes: 40, OpeningMoves: 4, MaxMoves: 150, Games: 8000,
		Hidden: max(nnue.HiddenStep, min(fitting, widest)), Epochs: 4, Batch: 4096, Rate: 0.004, Decay: 1.6, Huber: 1, Foresight: 3.5, Steps: 1000,
	}
}

// Deeper returns the recipe of a last stage, which refines a network on fewer games of deeper searches.
// Their results say more, so they count for more.
func (r Recipe) Deeper() Recipe {
	r.Nodes, r.Games = max(min(10*r.Nodes, 3000), r.Nodes), r.Games/4
	r.Rate, r.ResultWeight = r.Rate/4, r.ResultWeight+0.15
	return r
}
