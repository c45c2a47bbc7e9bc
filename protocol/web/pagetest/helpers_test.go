package pagetest

import (
	"encoding/json"
	"fmt"
)

// These know the parts of the page, as against the ways of a browser.

// stored waits for the game on the page to be in storage with some patterns, whatever its line breaks.
func (p *tab) stored(patterns ...string) {
	p.Helper()
	for _, pattern := range patterns {
		await[bool](p, `new RegExp(%q).test(%s?.pgn.replace(/\s+/g, ' '))`, pattern, storedGame)
	}
}

const storedGame = `JSON.parse(localStorage.getItem('oddboard.1.game.' + location.hash.slice(1)))`

// games checks how many games are in storage.
func (p *tab) games(want int) {
	p.Helper()
	await[bool](p, `Object.keys(localStorage).filter((key) => key.startsWith('oddboard.1.game.')).length === %d`, want)
}

// paste opens a game's text, or lists its games.
func (p *tab) paste(text string) {
	p.Helper()
	p.run(`document.querySelector('#setup').close()`)
	p.click("#open-files")
	p.fill("#pgn", text)
	p.click("#load-pgn")
}

// download returns the file that a button saves.
func (p *tab) download(selector string) string {
	p.Helper()
	p.run(`window.downloaded = null; URL.createObjectURL = (blob) => { blob.text().then((text) => window.downloaded = text); return ''; };
		HTMLAnchorElement.prototype.click = () => {}`)
	p.click(selector)
	return await[string](p, "window.downloaded")
}

// spy lists the page's requests in window.asked. It answers those to a route with some statuses in turn, and then lets them through.
func (p *tab) spy(route string, statuses ...int) {
	p.Helper()
	list, _ := json.Marshal(append([]int{}, statuses...)) // numbers always marshal
	p.run(`const real = window.realFetch ??= fetch, statuses = %s; window.asked = [];
		window.fetch = async (path, options) => {
			asked.push(path);
			return path === 'api/' + %q && statuses.length ? new Response('', { status: statuses.shift() }) : real(path, options);
		}`, list, route)
}

// askedForReplies checks the spy's list. The page asks at once for a move that is due, so there is nothing to wait for.
func (p *tab) askedForReplies(want int) {
	p.Helper()
	if got := await[[]int](p, `[asked.filter((path) => path === 'api/reply').length]`)[0]; got != want {
		p.Errorf("the page asked %d times for the engine's move, not %d", got, want)
	}
}

// form is what to choose for a new game.
type form struct {
	family, array, fen, clock string
	ruleSets                  []string
	levels                    []int
}

func (p *tab) start(f form) {
	p.Helper()
	p.choose(f)
	p.count("dialog[open]", 0)
}

// choose fills the form in, and presses Start.
func (p *tab) choose(f form) {
	p.Helper()
	if !await[[]bool](p, `[document.querySelector('#setup').open]`)[0] {
		p.click("#open-setup")
	}
	choice := fmt.Sprintf("label:has([value=%q])", f.family)
	p.see("#families summary")
	if await[[]bool](p, `[document.querySelector(%q) != null]`, "#families details:not([open]) "+choice)[0] {
		p.click("#families summary")
	}
	p.click("#families " + choice)
	if f.array != "" {
		p.fill("#array", f.array)
	}
	// Those of the last game are still ticked. The form changes its shape with each, so no pointer could be aimed.
	p.run(`for (const box of document.querySelectorAll('#rule-sets :checked')) box.click()`)
	for _, name := range f.ruleSets {
		p.run(`document.querySelector('#rule-sets [value=%s]').click()`, name)
	}
	p.see("#start:enabled")
	p.count("#setup-levels select", len(f.levels))
	for i, level := range f.levels {
		p.fill(fmt.Sprintf("#setup-levels label:nth-child(%d) select", i+1), fmt.Sprint(level))
	}
	p.fill("#setup-fen", f.fen)
	p.fill("#clock", f.clock)
	p.click("#start")
}

func square(name string) string { return "#board [data-square=" + name + "]" }

func piece(square, army, figure string) string {
	return fmt.Sprintf(`#board [data-piece=%s] .army-%s:has([href="#figure-%s"])`, square, army, figure)
}
