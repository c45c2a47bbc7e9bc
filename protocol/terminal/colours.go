package terminal

import (
	"fmt"

	"oddboard/engine/rules"
)

// look is what sets a cell apart. Where two apply, the later one shows.
type look int

const (
	ordinary look = iota
	zone
	landmark
	recent
	check
	target
)

// shades holds a look's colours on a light and a dark cell, from the terminal's 256.
type shades struct{ light, dark int }

var (
	regionLooks = map[rules.RegionKind]look{rules.Zone: zone, rules.Palace: landmark, rules.Goal: landmark}
	// brackets stand in for colours on a plain board.
	brackets = map[look][2]string{recent: {"[", "]"}, check: {"!", "!"}, target: {"(", ")"}}

	// White and black letters both read on middle tones, and four bright colours on dark ones.
	wood  = map[look]shades{ordinary: {137, 95}, zone: {101, 65}, landmark: {103, 60}, recent: {136, 136}, check: {160, 160}, target: {32, 32}}
	slate = map[look]shades{ordinary: {238, 235}, landmark: {54, 53}, recent: {18, 18}, check: {88, 88}, target: {23, 23}}
	inks  = map[string]int{"White": 231, "Black": 16, "Red": 203, "Orange": 220, "Green": 84, "Blue": 117, "": 253}
)

func paint(cell, army string, ground shades, light bool) string {
	shade := ground.dark
	if light {
		shade = ground.light
	}
	bank := ""
	if cell[0] == '~' {
		bank, cell = riverInk+"~", cell[1:]
	}
	return fmt.Sprintf("\x1b[48;5;%dm%s\x1b[1;38;5;%dm%s%s", shade, bank, inks[army], cell, reset)
}

const (
	riverInk = "\x1b[38;5;33m"
	reset    = "\x1b[0m"
)
