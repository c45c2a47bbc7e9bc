package xboard

import "oddboard/protocol/dialect"

// Notation is the old name of dialect.Dialect.
type Notation = dialect.Dialect

// FindNotation is the old name of dialect.Find.
func FindNotation(name string) (Notation, error) { return dialect.Find(name) }
