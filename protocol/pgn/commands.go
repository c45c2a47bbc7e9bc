package pgn

import "iter"

// Commands yields the name and value of each command in a comment.
func Commands(comment string) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, parts := range commandSyntax.FindAllStringSubmatch(comment, -1) {
			if !yield(parts[1], parts[2]) {
				return
			}
		}
	}
}
