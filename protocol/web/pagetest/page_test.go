// Package pagetest plays on the page in Chromium. It stands apart so that the server's own tests build without
// the browser's driver, which is slow to compile.
package pagetest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestThePageInChromium(t *testing.T) {
	browser := startChromium(t)
	for name, script := range map[string]func(*tab){
		"veSQuj against the engine": playVesquj,
		"a swap and a promotion":    swapAndPromote,
		"Har Meggido":               playMeggido,
		"a Conference":              confer,
		"a fall and the Ring":       fallAndRing,
		"files and analysis":        importAndAnalyse,
		"a restart and a clock":     outlastTheServer,
	} {
		t.Run(name, func(t *testing.T) { script(openTab(browser, t, 1366, 680)) })
	}
	t.Run("a phone", func(t *testing.T) { playOnAPhone(openTab(browser, t, 360, 700)) })
}

func playVesquj(p *tab) {
	p.start(form{family: "vesquj", levels: []int{0, 1}})
	p.hover(square("d1"))
	p.read("#card", "White Wing-Commander.*Sideways as a Rook")
	p.click(square("c2"))
	p.count(".target", 3)
	p.click(square("c4"))
	p.read("#fault", "Sergeant on c2 cannot move to c4")
	p.drag(square("c2"), square("c3"))
	p.plies(2)
	p.click("#hint", "#play-hint")
	p.plies(4)
	p.click("#undo")
	p.plies(2)
	p.click("#resign", "#answers .danger")
	p.read("#status", "Black wins: resignation")

	p.click("#open-rules")
	p.read("#rules-intro", "Glenn Overby")
	p.count("#gallery .card", 6)
	p.press(kb.Escape)
	p.click("#open-setup", "#puzzles button")
	p.read("#notices", "Black mates in 2")
	p.typeMove("d2c2")
	p.plies(2)
	p.click("#hint", "#play-hint")
	p.read("#notices", "Solved")
	p.read("#status", "Black wins")
}

func swapAndPromote(p *tab) {
	p.start(form{family: "vesquj", levels: []int{0, 0}, fen: "m4p/2S3/6/6/5s/P2W2 w"})
	p.see(".check")
	p.click(square("a1"))
	p.see(".target.swap[data-at=d1]")
	p.click(square("d1"))
	p.see(piece("d1", "white", "president"))
	p.typeMove("Ma5")
	p.plies(2)

	// From the President on d1, by keyboard alone.
	p.press(kb.Escape + "b" + kb.ArrowLeft + kb.ArrowUp + kb.ArrowUp + kb.ArrowUp + kb.ArrowUp + kb.Enter)
	p.read("#cursor-report", "c5, White Sergeant, picked up")
	p.press(kb.ArrowUp + " ")
	p.count("#question[open] .promotion", 3)
	p.click("[value=c5c6m]")
	p.see(piece("c6", "white", "marshal"))

	p.press(kb.Escape + kb.Home)
	p.see(piece("a1", "white", "president"))
	p.press(kb.ArrowRight)
	p.see(piece("d1", "white", "president"))
	p.typeMove("Ma4")
	p.read("#moves .variation", "Ma4")
	p.read("#moves", "P↔d1")
	p.plies(3)
	p.click("#open-games")
	p.count("#saved li", 1)
}

func playMeggido(p *tab) {
	p.start(form{family: "meggido", levels: []int{0, 0}})
	p.count("#board [data-piece]", 140)
	p.count("#board .palace, #board .zone, #board .river", 5)
	p.click(square("c6"), square("d7"))
	p.plies(1)
	p.typeMove("a13a12")
	p.read("#notices", "doubled pawns on the d-file")
	p.drag(square("h6"), square("h7"))
	p.read("#fault", "h6h7.*must first correct the doubled pawns")

	p.start(form{family: "meggido", levels: []int{0, 1}, fen: "9k5/15/15/15/15/15/15/15/15/15/15/n14/15/15/15/15/15/R4K9[P] w"})
	p.click(square("a1"), square("a7"))
	p.plies(2)
	p.count("#near-seat .held", 2)
	p.click(`[data-drop="P@"]`, square("g2"))
	p.read("#fault", "dropped in either palace")
	p.drag(`[data-drop="N@"]`, square("c8"))
	p.see(piece("c8", "white", "knight"))
	p.plies(4)
	p.count("#near-seat .held", 1)
}

func confer(p *tab) {
	p.start(form{family: "fivequarters", array: "fivequarters-halfpawn", ruleSets: []string{"conference"}, levels: []int{0, 1, 0, 0}})
	p.click(square("f3"), square("f4"))
	p.read("#offers", "First: f3f4")
	p.click(square("g3"), square("g5"))
	p.read("#status", "Green to vote")
	p.count(".arrow.proposed", 2)
	p.click(".vote:last-of-type")
	p.read("#status", "Blue to vote")
	p.typeMove("2")
	p.see(piece("g5", "red", "pawn"))
	p.see(piece("f3", "red", "pawn"))
	p.read("#offers", "Green votes: which move must Orange make")
	p.plies(5)
}

// redMayFall has Orange mate at once if Red's King steps to h1.
const redMayFall = "gK3/4/4/4/12/11oK/bK11/7oR4/4/4/1rN2/2rK1 r - - 0 1"

func fallAndRing(p *tab) {
	p.start(form{family: "fivequarters", levels: []int{0, 0, 1, 1}, fen: redMayFall})
	p.click(square("g1"))
	p.see(".target.risky[data-at=h1]")
	p.click(square("h1"))
	p.read("#question", "Orange mates Red's King at once")
	p.press(kb.Escape)
	p.count(".selected", 0)
	p.plies(0)
	p.click(square("g1"), square("h1"), "#answers .danger")
	p.read("#moves", "Red is mated by Orange")
	p.read("#board .fall", "by Orange")
	p.count(".army-red.home.fallen, .seat.fallen", 2)
	p.click("#flip", "#open-settings", "[data-setting=inventorNames]")
	p.count(".inventor-name", 80)
	p.press(kb.Escape)
	_, orangeEnd := p.centre(square("l6"))
	if _, blueEnd := p.centre(square("a6")); blueEnd >= orangeEnd {
		p.Error("the board is not turned to Orange's side")
	}

	p.start(form{family: "fivequarters", ruleSets: []string{"ring"}, levels: []int{0, 1, 1}, fen: "gK3/4/4/4/rN11/11oK/3bK8/12/4/4/4/2rK1 r - - 0 1"})
	p.read("#notices", "must first give the Ring")
	p.click(square("a8"))
	p.see(".ring[data-at=a8]")
	p.click("#offers .primary")
	p.read("#status", "Red and Green win: destruction of the Ring")
}

func importAndAnalyse(p *tab) {
	p.press(kb.Escape)
	p.click("#open-files")
	p.fill("#pgn", "1. e4 e4")
	p.click("#load-pgn")
	p.read("#files .fault", "move 1 .Black")
	p.fill("#pgn", `[White "<img src=x onerror=alert(1)>"] 1. e4 {<script>throw 1</script>} *`)
	p.click("#load-pgn")
	p.read("#near-seat", "<img src=x")
	p.read("#comment", "<script>")
	p.count("main script, .seat img", 0)

	match, err := filepath.Abs("../../pgn/testdata/xboard-vesquj.pgn")
	if err != nil {
		p.Fatal(err)
	}
	p.click("#open-files")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{match}))
	p.click("#file-game option:nth-child(2)", "#open-file-game")
	p.read("#title", "veSQuj")
	p.click(`#moves [data-ply="2"]`, "#analyse")
	p.count("#lines .line:enabled", 3)
	p.count(".arrow", 3)
	p.see("#graph polygon")
	p.click("#analyse", "#open-files")
	if fen, pgn := p.value("#fen"), p.value("#pgn"); fen != "bcwpmb/2sss1/s5/4S1/1SS1S1/BMPWCB w - - 0 2" || !strings.Contains(pgn, "1. Sde3 {+0.00/1} 1... Sa4") {
		p.Errorf("it exports %s and\n%s", fen, pgn)
	}
	p.fill("#fen", "5p/6/6/6/6/P4M b")
	p.click("#load-fen")
	p.count("#board [data-piece]", 3)
}

func outlastTheServer(p *tab) {
	p.start(form{family: "fivequarters", levels: []int{0, 1, 1, 1}, clock: "60+0"})
	p.typeMove("f4f5")
	p.plies(4)
	p.stopServer()
	p.typeMove("Pe3e4")
	p.read("#fault", "server does not answer")
	p.startServer()
	p.count("#fault:empty", 1)
	p.do(chromedp.Reload())
	p.plies(4)
	p.read("#near-seat .clock", "^(59:|60:00)")

	p.start(form{family: "chess", levels: []int{0, 0}, clock: "0.002"})
	p.typeMove("e4")
	p.read("#status", "White wins: time forfeit")

	stored, err := os.ReadFile("../testdata/storage-1.json")
	if err != nil {
		p.Fatal(err)
	}
	await[bool](p, `(Object.entries(%s).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))), history.replaceState(null, '', '#sample'), true)`, stored)
	p.do(chromedp.Reload())
	p.see(piece("c3", "white", "sergeant"))
	p.read("#far-seats .clock", `^(7\d:|80:00)`)
	p.count("#board .letter", 0)
}

func playOnAPhone(p *tab) {
	const wideClock = "120+5" // shows three digits of minutes for as long as the test runs
	p.do(chromedp.EmulateViewport(360, 700, chromedp.EmulateMobile, chromedp.EmulateTouch))
	for _, c := range []struct {
		family, from, to string
		players          int
	}{{"vesquj", "c2", "c3", 2}, {"meggido", "h6", "h7", 2}, {"fivequarters", "f4", "f5", 4}} {
		p.start(form{family: c.family, levels: make([]int, c.players), clock: wideClock})
		p.tap(square(c.from), square(c.to))
		p.plies(1)
		p.fitsWidth(c.family, 360)
	}

	p.start(form{family: "fivequarters", levels: make([]int, 4), clock: wideClock, fen: redMayFall})
	p.tap(square("g1"))
	p.tapUntil(square("h1"), "#question[open]") // which opens under the finger, and must outlast it
	p.tap("#answers .danger")
	p.plies(1)
	p.tap("#flip")
	p.see("#far-seats .fallen .standing")
	p.fitsWidth("a fallen army", 360)
}
