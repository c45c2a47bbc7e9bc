package pagetest

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Each script here is a way in which a result, a draft or a tap could go astray.

func studyALostGame(p *tab) {
	p.paste(`[TerminationDetails "resignation"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5 0-1`)
	p.click(`#moves [data-ply="6"]`)
	p.read("#status", "White to move")
	p.typeMove("Qxf7")
	p.see("#moves .variation")
	p.click("#promote")
	p.read("#question", `from 0-1 \(Black wins: resignation\) to 1-0 \(White wins: checkmate\)`)
	p.click("#answers .danger")
	p.plies(7)
	p.do(chromedp.Reload())
	p.read("#moves .variation .ending", "Black wins: resignation")
	p.click("#delete")
	p.read("#question", "removes 1 move .* to 0-1")
	p.click("#answers .danger")
	p.stored(`"resignation"\] .* 4. d3 Nxh5 0-1`)

	// The main line may go on past the end, and end there again.
	p.click("#to-end")
	p.read("#status", "Black wins")
	p.typeMove("Nf3")
	p.see("#moves .variation")
	p.click("#make-main", "#answers .danger")
	p.stored(`Nxh5 \{\[%ended 0-1;resignation\]\} 5. Nf3 \*`)
	p.click("#to-previous")
	p.read("#notices", "The game as played ended here")
	p.click("#promote")
	p.read("#question", "End the game here again")
	p.click("#answers .danger")
	p.stored(`Nxh5 \(4... Nxh5 5. Nf3\) 0-1`)
	p.click("#delete")
	p.read("#question", "removes 2 moves")
	p.click("#answers .danger")
	p.stored(`4. d3 \*`)
}

func downloadTheGameAsItStands(p *tab) {
	p.start(form{family: "chess", levels: []int{0, 0}})
	for i, c := range [][2]string{{" ", "e4"}, {"{Mine.}", "e5"}} {
		p.click("#open-files", "#pgn")
		p.press(c[0] + kb.Escape)
		p.typeMove(c[1])
		p.plies(i + 1)
		p.click("#open-files")
		if saved := p.download("#download"); !strings.Contains(saved, c[1]+" *") || saved != p.value("#pgn") {
			p.Fatalf("after typing %q it saves\n%s", c[0], saved)
		}
		p.press(kb.Escape)
	}
	p.click("#open-files", "#restore-pgn")
	if saved := p.download("#download"); !strings.Contains(saved, "{Mine.}") {
		p.Errorf("the edits are restored as\n%s", saved)
	}
}

func commentFromTwoTabs(p *tab) {
	p.paste("1. e4 *")
	p.plies(1)
	p.click("#open-note", `#marks [value="14"]`, "#note-after")
	p.press("Second.")
	other := p.another()
	other.plies(1)
	other.click("#open-note", `#marks [value="1"]`, "#note-after")
	other.press("First.")
	other.click("#note-save")
	p.read("#comment", "First")
	p.click("#note-save")
	p.stored(`e4! \$14 \{First. Second.\}`)
}

func keepDrafts(p *tab) {
	const withoutARook = "RNBQKBN1 w"
	holds := func(field string) {
		p.Helper()
		if got := p.value(field); !strings.Contains(got, withoutARook) {
			p.Fatalf("%s holds %s", field, got)
		}
	}
	p.start(form{family: "chess", levels: []int{0, 0}})
	p.typeMove("e4")
	p.plies(1)
	p.click("#open-setup", "#setup-edit", "[data-tool=erase]", editorSquare("h1"), "#editor-done", "#setup [aria-label=Close]", "#open-setup")
	holds("#setup-fen")
	p.click("#families label:has([value=vesquj])", "#families label:has([value=chess])")
	holds("#setup-fen")
	p.press(kb.Escape)

	p.click("#to-start")
	p.read("#status", "White to move")
	p.click("#edit-position", "[data-tool=erase]", editorSquare("h1"), "#editor [aria-label=Close]", "#to-end")
	p.read("#status", "Black to move")
	p.click("#edit-position")
	holds("#editor-fen")
	p.click("#editor-discard")
	p.read("#editor-verdict", "Black to move")
	p.press(kb.Escape)

	p.click("#open-setup", "#start")
	p.stored(withoutARook)
	p.click("#open-setup")
	await[bool](p, `document.querySelector('#setup-fen').value === ''`)
}

func keepAllOnce(p *tab) {
	const file = "1. e4 *\n\n1. d4 d4 *\n\n1. c4 *\n\n1. c4 *\n\n1. g3 1-0"
	for range 2 {
		p.paste(file)
		p.click("#open-file-game")
		p.plies(1)
		p.click("#open-files", "#keep-all")
		p.read("#keep-all", "Kept [45] of 5")
		p.read("#files .fault", `Game 2, move 1 \(Black\)`)
		p.games(4)
		p.click("#file-game option:nth-child(5)", "#open-file-game")
		p.read("#status", "White wins")
		p.games(4)
	}
}

// tapTwice taps again where an element was, once a condition holds. The page takes it to be at once, however slow the machine.
func (p *tab) tapTwice(selector, condition string) {
	p.Helper()
	x, y := p.centre(selector)
	p.run(`window.stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp'); const now = performance.now();
		Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now, configurable: true })`)
	p.do(chromedp.TapXY(x, y))
	await[bool](p, "%s", condition)
	p.run(`window.landed = ''; document.addEventListener('click', ({ target }) => (window.landed = target.outerHTML), { once: true })`)
	p.do(chromedp.TapXY(x+2, y+2))
	await[bool](p, `new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve(true))))`)
	if landed := await[[]string](p, "[window.landed]")[0]; landed != "" {
		p.Errorf("a second tap on %s lands on %.100s", selector, landed)
	}
	p.run(`Object.defineProperty(Event.prototype, 'timeStamp', window.stamp)`)
}

func tapAsMeant(p *tab) {
	p.hold(360, 640)
	p.tap("#families summary", "#families label:has([value=crazyhouse])")
	p.read("#family-summary", "Crazyhouse")
	p.tapTwice("#start", `!document.querySelector('dialog[open]')`)
	p.read("#mode", "In play")
	p.tapTwice("#resign", `document.querySelector('#question').open`)
	p.see("#question[open]")
	p.press(kb.Escape)
	p.tapTwice("#study", `document.querySelector('#study').hidden`)

	for i, tap := range [][]string{{"#editor-done"}, {"[data-letter=Q]", editorSquare("d4"), "#editor-done"}} {
		p.tap("#edit-position", "#editor-fields [name=round]")
		p.run(`document.activeElement.select()`)
		p.press(fmt.Sprint(17 + i))
		p.tap(tap...)
		p.stored(fmt.Sprintf(` 0 %d"`, 17+i))
		p.count("dialog[open]", 0)
	}
	p.stored("/3Q4/")
}

func refundNoTime(p *tab) {
	const tenMinutesPass = `const now = performance.now.bind(performance); performance.now = () => now() + 600000`
	for _, c := range []struct {
		ruleSets []string
		move     string
	}{{nil, "f4f5"}, {[]string{"conference"}, "f4f5,g4g5"}} {
		p.start(form{family: "fivequarters", levels: make([]int, 4), ruleSets: c.ruleSets, clock: "60"})
		p.typeMove(c.move)
		p.plies(1)
		p.run(tenMinutesPass)
		p.click("#resign", `#answers [value="3"]`)
		p.plies(2)
		p.click("#undo")
		p.plies(1)
		p.read(`.clock[data-player="1"]`, "^4[89]:")
	}
}
