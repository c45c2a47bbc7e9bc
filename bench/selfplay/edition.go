package selfplay

import (
	"fmt"
	"io"
	"os"

	"oddboard/engine"
	"oddboard/eval/corpus"
)

// GoOnWith returns a game under the rules that a run was begun with, given their stored fingerprint, so
// that no run mixes the games of two. It tells progress if those are an earlier edition, and refuses any others.
func GoOnWith(v engine.Variant, fingerprint uint64, progress io.Writer) (engine.Variant, error) {
	begun, err := v.Edition(fingerprint)
	if err != nil || begun.Rules().Fingerprint() == v.Rules().Fingerprint() {
		return v, err
	}
	fmt.Fprintf(progress, "This run goes on under the earlier rules of %s that it was begun with. A new run has today's.\n", v.Name())
	return begun, nil
}

// Edition is GoOnWith for a file of games. If that cannot go on, it leaves Run to say why.
func Edition(v engine.Variant, path string, progress io.Writer) engine.Variant {
	disk, err := os.Open(path)
	if err != nil {
		return v
	}
	defer func() { _ = disk.Close() }() // it was only read
	if reader, err := corpus.NewReader(disk); err == nil && reader.Header.Variant == v.Name() {
		v, _ = GoOnWith(v, reader.Header.Rules, progress)
	}
	return v
}
