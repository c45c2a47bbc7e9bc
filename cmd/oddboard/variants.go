package main

import (
	"context"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"oddboard/engine"
	"oddboard/protocol/variantfile"
)

var variantsCommand = command{
	name:    "variants",
	summary: "List the games, by the names that --variant and UCI_Variant take, or check a file of definitions.",
	examples: []string{
		"oddboard variants",
		"oddboard variants --check games.ini",
	},
	define: func(flags *pflag.FlagSet) action {
		check := flags.String("check", "", "name the line, key and cause of each fault in a `file` of definitions")
		return func(_ context.Context, _ []string, std streams) error {
			if flags.Changed("check") {
				return checkVariants(*check, std)
			}
			return listVariants(engine.Variants(), std)
		}
	},
}

func listVariants(variants []engine.Variant, std streams) error {
	table := tabwriter.NewWriter(std.out, 0, 0, 2, ' ', 0)
	for _, v := range variants {
		fmt.Fprintf(table, "%s\t%s\n", v.Name(), v.Summary())
	}
	return table.Flush()
}

// checkVariants lists a file's faults, and then the games that can be played. Warnings alone do not make it fail.
func checkVariants(path string, std streams) error {
	read, err := variantfile.Read(path)
	if err != nil {
		return err
	}
	faults := 0
	for _, fault := range read.Faults {
		fmt.Fprintf(std.out, "%s: %v\n", path, fault)
		if !fault.Warning {
			faults++
		}
	}
	if err := listVariants(read.Variants(), std); err != nil || faults == 0 {
		return err
	}
	return fmt.Errorf("%s: faults: %d; games that can be played: %d", path, faults, len(read.Variants()))
}

// defineVariantPath declares the flag that every command has, and returns what loads its files.
func defineVariantPath(flags *pflag.FlagSet) func(streams) error {
	paths := flags.StringArray("variant-path", nil, "a `file` of games in the format of Fairy-Stockfish's variants.ini; may be repeated")
	return func(std streams) error {
		for _, path := range *paths {
			notes, err := variantfile.Load(path)
			if err != nil {
				return err
			}
			for _, note := range notes {
				fmt.Fprintln(std.err, "oddboard:", note)
			}
		}
		return nil
	}
}

// findVariant reads the value of --variant.
func findVariant(name string) (engine.Variant, error) {
	v, err := engine.FindVariant(name)
	if err != nil {
		return v, usageError{err}
	}
	return v, nil
}
