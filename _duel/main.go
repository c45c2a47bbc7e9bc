package main

import (
	"context"
	"flag"
	"fmt"
	"math"
	"os"
	"strings"

	"oddboard/bench/selfplay"
	"oddboard/engine"
	"oddboard/engine/search"
	"oddboard/eval"
	"oddboard/eval/terms"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// spec: net | hand | FILE of terms, then ;term values;Param=value
func scorer(v engine.Variant, spec string) engine.Scorer {
	parts := strings.Split(spec, ";")
	if parts[0] == "net" {
		return must(must(eval.For(engine.Options{UseNNUE: true})).Scorer(v))
	}
	s, t := eval.HandWritten(v.Rules()), eval.ProfileOf(v.Rules()).Terms
	list, text := t.Terms.Clone(), ""
	if parts[0] != "hand" {
		text = string(must(os.ReadFile(parts[0])))
	}
	for _, p := range parts[1:] {
		if strings.Contains(p, "=") {
			var lines []string
			name, value, _ := strings.Cut(p, "=")
			for _, q := range search.AllParameters() {
				if q.Name != name { lines = append(lines, fmt.Sprint(q.Name, " ", *q.In(s.Parameters))) }
			}
			s.Parameters = must(search.ParseParameters(strings.Join(lines, "\n") + "\n" + name + " " + value))
		} else {
			text += p + "\n"
		}
	}
	for _, term := range terms.Parse(text) {
		for i := range list {
			if list[i].Name == term.Name {
				list[i].Values = term.Values
			}
		}
	}
	s.NewEvaluator = t.With(list)
	return s
}

func main() {
	a, b := flag.String("a", "hand", ""), flag.String("b", "hand", "")
	nodes, games := flag.Uint64("n", 800, ""), flag.Int("g", 200, "")
	flag.Parse()
	var all float64
	for _, name := range flag.Args() {
		v := must(engine.FindVariant(name))
		f := selfplay.Format{Variant: v.Rules(), Nodes: *nodes, OpeningMoves: 3, MaxMoves: 100, Seed: 9, Strict: true}
		A, B := scorer(v, *a), scorer(v, *b)
		var rounds []selfplay.Round
		for i := range *games / 2 {
			rounds = append(rounds, selfplay.Round{Format: f, Number: i, Challenger: A, Holder: B})
		}
		var sum float64
		for _, r := range must(must(selfplay.NewArena(1, 2, *nodes)).Play(context.Background(), rounds, new(selfplay.Seen))) {
			sum += r.Wins
		}
		all += sum
		fmt.Printf("%s %.0f  ", name, 100*sum/float64(*games))
	}
	n := float64(*games * flag.NArg())
	fmt.Printf("| %.1f ± %.1f  %s\n", 100*all/n, 47/math.Sqrt(n), *a)
}
