package main

import (
	"context"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"oddboard/engine"
)

var variantsCommand = command{
	name:     "variants",
	summary:  "List the games, by the names that --variant and UCI_Variant take.",
	examples: []string{"oddboard variants"},
	define: func(*pflag.FlagSet) action {
		return func(_ context.Context, _ []string, std streams) error {
			table := tabwriter.NewWriter(std.out, 0, 0, 2, ' ', 0)
			for _, v := range engine.Variants() {
				fmt.Fprintf(table, "%s\t%s\n", v.Name(), v.Summary())
			}
			return table.Flush()
		}
	},
}

// findVariant reads the value of --variant.
func findVariant(name string) (engine.Variant, error) {
	v, err := engine.FindVariant(name)
	if err != nil {
		return v, usageError{err}
	}
	return v, nil
}
