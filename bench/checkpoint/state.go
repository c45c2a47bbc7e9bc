package checkpoint

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/internal/atomicfile"
)

// A state has the lowest version that it can. Version 2 is for defined games, and names their rules.
const plainVersion, rulesVersion = 1, 2

// Header is embedded in each state.
type Header struct {
	Version int    `json:"version"`
	Rules   uint64 `json:"rules,omitempty,string"` // their fingerprint
}

// HeaderOf returns the header of a state of a game.
func HeaderOf(v *rules.Variant) Header {
	if v.Fingerprint() == 0 {
		return Header{Version: plainVersion}
	}
	return Header{rulesVersion, v.Fingerprint()}
}

// Load reads what Save wrote.
func Load(path string, state any) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var h Header
	if json.Unmarshal(content, &h) == nil && h.Version > rulesVersion {
		return fmt.Errorf("it has format version %d, and this program reads versions %d to %d", h.Version, plainVersion, rulesVersion)
	}
	if h.Version < plainVersion || json.Unmarshal(content, state) != nil {
		return errors.New("it is damaged, or is not a state of this command")
	}
	return nil
}

// Save replaces a state's file whole. So that file cannot hold the Lock.
func Save(path string, state any) error {
	content, err := json.MarshalIndent(state, "", "\t")
	if err != nil {
		return err
	}
	return atomicfile.Write(path, append(content, '\n'))
}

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
