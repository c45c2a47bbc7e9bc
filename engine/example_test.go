package engine_test

import (
	"errors"
	"fmt"
	"log"

	"oddboard/engine"
	"oddboard/eval"
)

// Find a mate in veSQuj, in one of the inventor's puzzles.
func Example() {
	vesquj, err := engine.FindVariant("vesquj")
	if err != nil {
		log.Fatal(err)
	}
	game, err := engine.NewGameFromFEN(vesquj, vesquj.Guide().Puzzles[0].FEN)
	if err != nil {
		log.Fatal(err)
	}
	search, err := engine.New(eval.For).Go(game, engine.Limits{Mate: 7}, nil)
	if err != nil {
		log.Fatal(err)
	}
	result := search.Wait()
	fmt.Println(result.Best, result.Score.IsMate)
	// Output: d2c2 true
}

func ExampleFindVariant() {
	v, err := engine.FindVariant("Fivequarters-Great+Teams+Rivers")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(v.Name(), "has", len(v.Seats()), "armies and", v.Players(), "players")
	// Output: fivequarters-great+rivers+teams has 4 armies and 2 players
}

func ExampleGame_Play() {
	game := engine.NewGame(engine.Variants()[0])
	if err := game.Play("e2e5"); errors.Is(err, engine.ErrIllegalMove) {
		fmt.Println(err)
	}
	for _, move := range []engine.Move{"f3", "e7e5", "g2-g4", "Qh4#"} {
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Moves(), game.Outcome().Reason, game.Outcome().Places)
	// Output:
	// illegal move "e2e5": the Pawn on e2 cannot move to e5
	// [f2f3 e7e5 g2g4 d8h4] checkmate [2 1]
}

// In a Conference a proposal and each vote are moves of their own.
func ExampleGame_Turn() {
	conference, err := engine.FindVariant("fivequarters+conference")
	if err != nil {
		log.Fatal(err)
	}
	game := engine.NewGame(conference)
	for _, move := range []engine.Move{"f4f5,g4g5", "g4g5", "f4f5", "g4g5"} {
		fmt.Println(conference.Seats()[game.Turn()].Name, move)
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	_, moved := game.PieceAt(engine.Square{File: 6, Rank: 4})
	fmt.Println("g5 is taken:", moved)
	// Output:
	// Red f4f5,g4g5
	// Orange g4g5
	// Green f4f5
	// Blue g4g5
	// g5 is taken: true
}

// Follow the two best lines as the search deepens.
func ExampleEngine_Configure() {
	e := engine.New(eval.For)
	options := e.Options()
	options.MultiPV = 2
	if err := e.Configure(options); err != nil {
		log.Fatal(err)
	}
	search, err := e.Go(engine.NewGame(engine.Variants()[0]), engine.Limits{Depth: 2}, func(p engine.Progress) {
		fmt.Println("depth", p.Depth, "line", p.Rank) // p.Score and p.Line tell what was found
	})
	if err != nil {
		log.Fatal(err)
	}
	search.Wait()
	// Output:
	// depth 1 line 1
	// depth 1 line 2
	// depth 2 line 1
	// depth 2 line 2
}

// A stopped search still has a legal move.
func ExampleSearch_Stop() {
	game := engine.NewGame(engine.Variants()[0])
	search, err := engine.New(eval.For).Go(game, engine.Limits{Infinite: true}, nil)
	if err != nil {
		log.Fatal(err)
	}
	search.Stop()
	fmt.Println(game.Play(search.Wait().Best))
	// Output: <nil>
}
