package pagetest

import (
	"os"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Each script here is a way of losing work.

func (p *tab) file(name string) string {
	p.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		p.Fatal(err)
	}
	return string(text)
}

func (p *tab) openAnnotated() {
	p.Helper()
	p.paste(p.file("../../pgn/testdata/annotated.pgn"))
	p.click("#open-file-game")
	p.plies(14)
}

func keepAnAnnotatedFile(p *tab) {
	p.openAnnotated()
	p.press("u" + kb.ArrowLeft + "u")
	p.read("#status", "Black to move")
	p.click("#open-settings")
	p.fill("#game-levels label:nth-child(2) select", "3")
	p.read("#far-seats", `Čierny \(engine\)`)
	p.do(chromedp.Reload())
	p.plies(14)
	p.click("#open-files")
	saved := p.download("#download")
	for _, want := range []string{`[Black "Čierny"]`, `[Termination "Normal"]`, "paragraph.\n\nSecond", "Nf3 $1", "[%eval 0.2] [%clk 0:03:00]", "e4!?",
		"{Better is}", "f5 $6", "[%cal Gc1g5] Nested.", "6. --", "Nf6?? $18", "{Resigned.}", `[Result "1-0"]`} {
		if !strings.Contains(saved, want) {
			p.Errorf("%s is missing from\n%s", want, saved)
		}
	}
}

func keepAFinishedGame(p *tab) {
	p.start(form{family: "chess", levels: []int{0, 1}})
	p.typeMove("e4")
	p.plies(2)
	p.click("#resign", "#answers .danger")
	p.read("#mode", "Study")
	p.click("#delete")
	p.read("#question", "removes 1 move")
	p.press(kb.Escape)
	p.click("#to-previous")
	p.see("#undo:disabled")
	p.click("#to-end", "#undo")
	p.read("#notices", "kept under Games")
	p.click("#undo")
	p.plies(0)
	p.typeMove("d4")
	p.plies(2)
	p.click("#open-games")
	p.read("#saved li:first-child", "1. d4")
	p.read("#saved li:last-child", "1. e4.*Black wins: resignation")
}

func keepAPosition(p *tab) {
	p.paste(p.file("../../pgn/testdata/annotated.pgn"))
	p.click("#file-game option:nth-child(2)", "#open-file-game")
	p.read("#comment", "Build a bridge")
	p.games(1) // the untouched first game has gone
	p.click("#open-files")
	p.fill("#fen", "4k3/8/8/8/8/8/8/Q3K3 b")
	p.click("#load-fen")
	p.count("#board [data-piece]", 3)
	p.start(form{family: "vesquj", levels: []int{0, 0}})
	p.games(3)
	p.click("#open-files", "#keep-all")
	p.games(4) // one of the two is there already
	p.press(kb.Escape)
	p.click("#open-games")
	if all := p.download("#download-all"); strings.Count(all, "[Event ") != 4 {
		p.Errorf("all the games are\n%s", all)
	}
}

func keepEditsAndDates(p *tab) {
	p.paste("1. e4 *")
	p.plies(1)
	p.click("#open-files")
	p.fill("#pgn", "1. d4 {Edited.} *")
	p.press(kb.Escape)
	p.click("#open-files")
	if saved := p.download("#download"); saved != "1. d4 {Edited.} *" {
		p.Errorf("it saves %s", saved)
	}
	p.press(kb.Escape)

	// A comment outlasts Escape, and a server that has gone.
	p.click("#open-note")
	p.see("#note[open]")
	p.stopServer()
	p.press("Mine." + kb.Escape)
	p.read("#note .fault", "does not answer")
	p.startServer()
	p.click("#note-save")
	p.stored(`e4 \{Mine.\}`)

	date := await[float64](p, storedGame+".saved")
	p.start(form{family: "vesquj", levels: []int{0, 0}})
	p.click("#open-games", "#saved li:last-child .saved-game")
	p.read("#comment", "Mine")
	p.do(chromedp.Reload())
	p.read("#comment", "Mine")
	if now := await[float64](p, storedGame+".saved"); now != date {
		p.Errorf("opening the game moved its date from %v to %v", date, now)
	}

	p.run(`location.hash = 'unknown'`)
	p.read("#fault", "keeps no game #unknown")
	p.run(`history.replaceState(null, '', '#unknown')`)
	p.do(chromedp.Reload())
	p.read("#fault", "keeps no game #unknown")
	p.plies(0)
}

func sayWhenStorageFails(p *tab) {
	p.start(form{family: "chess", levels: []int{0, 0}})
	p.run(`window.setItem = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`)
	p.typeMove("e4")
	p.read("#notices", "cannot store the game")
	p.click("#open-setup", "#start")
	p.read("#question", "Leave it, and lose it")
	p.click("#answers :first-child", "#setup [aria-label=Close]")
	p.plies(1)
	p.run(`Storage.prototype.setItem = window.setItem`)
	p.typeMove("e5")
	p.stored("1. e4 e5")
	p.count("#notices p", 0)
}

func keepAPause(p *tab) {
	p.start(form{family: "chess", levels: []int{0, 0}, clock: "60 5"})
	p.typeMove("e4")
	p.read("#far-seats .clock", "^59:")
	p.click("#pause")
	p.do(chromedp.Reload())
	p.read("#mode", "Paused")
	other := p.another()
	other.read("#mode", "Paused")
	other.run(`const now = performance.now.bind(performance); performance.now = () => now() + 7200000`)
	other.click("#flip")
	other.read("#near-seat .clock", "^59:")
	other.click("#pause")
	other.read("#mode", "In play")
	p.read("#mode", "In another tab")
}

func driveFromOneTab(p *tab) {
	p.start(form{family: "chess", levels: []int{0, 1}})
	other := p.another()
	other.read("#mode", "In play")
	p.read("#mode", "In another tab")
	p.spy("reply")
	other.typeMove("e4")
	p.plies(2)
	p.askedForReplies(0)

	// A move takes the game over.
	other.spy("reply")
	p.typeMove("Nc3")
	other.plies(4)
	other.read("#mode", "In another tab")
	other.askedForReplies(0)

	// A tab that has missed a change does not write over it.
	p.run(`const key = 'oddboard.1.game.' + location.hash.slice(1); localStorage.setItem(key, JSON.stringify({ ...%s, pgn: '1. d4 d5 *' }))`, storedGame)
	p.typeMove("Rb1")
	p.plies(2)
	p.stored("1. d4 d5 \\*")
}

// restore puts a sample into storage, and opens the page at an address.
func (p *tab) restore(sample, address string) {
	p.Helper()
	p.run(`Object.entries(%s).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))); history.replaceState(null, '', %q)`,
		p.file("../testdata/"+sample), address)
	p.do(chromedp.Reload())
}

func openStoredSamples(p *tab) {
	p.restore("storage-1-modes.json", "/")
	p.read("#moves", `e4!\?Best by test.1. d4`)
	p.read("#mode", "Study")

	p.restore("storage-1.json", "#sample")
	p.see(piece("c3", "white", "sergeant"))
	p.read("#far-seats .clock", "^80:00")
	p.count("#board .letter", 0)
	p.click("#pause")
	p.read("#far-seats .clock", "^79:")
}
