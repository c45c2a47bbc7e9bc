package eval

// Recipe is how oddboard learn teaches a game. It serves the oddboard binary.
type Recipe struct {
	// The self-play.
	Nodes        uint64 // for each move
	OpeningMoves int    // random ones, by each army
	MaxMoves     int    // searched ones, by each army
	Games        int    // in the first generation

	// The training, as in train.Config.
	Hidden, Epochs                int
	Rate, ResultWeight, Foresight float64
	Huber                         float64 // zero for squared error
	// Forgetting is the weight decay over one epoch, so it means the same for any amount of data.
	Forgetting float64
}

// plainRecipe is for a game of which nothing is known.
var plainRecipe = Recipe{
	Nodes: 400, OpeningMoves: 4, MaxMoves: 150, Games: 4000,
	Hidden: 64, Epochs: 10, Rate: 0.005, ResultWeight: 0.1, Foresight: 2, Forgetting: 4,
}
