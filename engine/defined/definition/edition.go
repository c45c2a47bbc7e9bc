package definition

import (
	"fmt"
	"strings"

	"oddboard/engine/defined/ini"
)

// Oddboard's first releases gave some definitions another meaning than Fairy-Stockfish does. What they
// stored must be played by that meaning for ever, and a section asks for it with this line.
const FirstEditionLine = "edition = 1\n"

func editionKeys() []key {
	return []key{{"edition", func(_ *Definition, text string) error {
		if text != "1" {
			return fmt.Errorf("%.20q is not 1, the only earlier edition", text)
		}
		return nil
	}}}
}

func namesFirstEdition(e ini.Entry) bool { return strings.EqualFold(e.Key, "edition") }

// inFirstEdition reads a game's sections again, as the first releases did.
func (d *Definition) inFirstEdition() *Definition {
	if d.FirstEdition {
		return d
	}
	old := *d
	if d.parent != nil {
		old = d.parent.inFirstEdition().child()
		old.Name, old.Text = d.Name, d.Text
	}
	old.FirstEdition = true
	for _, s := range d.settings {
		_ = s.set(&old, s.value) // its faults were found when it was first read
	}
	if d.isBuiltIn() {
		old.Chasing, old.Impasse = false, false
	}
	return &old
}
