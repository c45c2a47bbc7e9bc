package api

import (
	"bytes"
	"errors"
	"io"

	"oddboard/engine"
	"oddboard/protocol/table"
	"oddboard/protocol/textio"
)

// maxFaults is how many of a text's faults are told.
const maxFaults = 5

// define loads the games of a text in the format of variants.ini. As in a PGN, none takes the place of another's.
func define(r *Request) error {
	text, err := io.ReadAll(textio.NewReader(bytes.NewReader(r.Body)))
	if err != nil {
		return err
	}
	read := engine.ReadVariants("", string(text))
	answer := struct {
		Families []familyView `json:"families"`
		Faults   []string     `json:"faults"`
	}{[]familyView{}, each(read.Faults[:min(len(read.Faults), maxFaults)], func(f engine.Fault) string { return table.Sentence(f) })}
	if len(read.Variants()) == 0 && len(read.Faults) == 0 {
		return errors.New("that defines no game; each starts with a heading, such as [mygame:chess]")
	}
	for _, draft := range read.Variants() {
		v, err := engine.DefinedVariant(draft.Definition())
		if err != nil {
			return err
		}
		view, err := viewFamily(engine.Family{Variant: v})
		if err != nil {
			return err
		}
		answer.Families = append(answer.Families, view)
	}
	r.Send(answer)
	return nil
}
