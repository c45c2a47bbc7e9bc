// Package pagetest plays on the page in Chromium. It stands apart so that the server's own tests build without
// the browser's driver, which is slow to compile.
package pagetest

import (
	"fmt"
	"path"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestThePageInChromium(t *testing.T) {
	browser := startChromium(t)
	for _, script := range []func(*tab){
		playVesquj, swapAndPromote, playMeggido, confer, leaveAndPlayOn, fallAndRing, importAndAnalyse, outlastTheServer, explainAndRetry,
		keepAnAnnotatedFile, keepAFinishedGame, keepAPosition, keepEditsAndDates, sayWhenStorageFails, keepAPause, driveFromOneTab, openStoredSamples,
		growATree, listLongMoves, studyWithoutClockOrEngine, editPositions, saveADiagram, playOnAPhone, playADefinedGame, editDefinedGames, playChess960,
		studyALostGame, downloadTheGameAsItStands, commentFromTwoTabs, keepDrafts, keepAllOnce, tapAsMeant, refundNoTime,
		shareByLink, playOnAStaticSite, playAPastedGame, playInARoom, lookLikeItself, rememberTheChoices, keepStillOnAPhone,
	} {
		name := path.Ext(runtime.FuncForPC(reflect.ValueOf(script).Pointer()).Name())[1:]
		t.Run(name, func(t *testing.T) { script(openTab(browser, t, 1366, 680)) })
	}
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
	p.click("#resign")
	p.read("#question", "Resign this game for White")
	p.click("#answers .danger")
	p.read("#status", "Black wins: resignation")

	p.click("#open-rules")
	p.read("#rules-intro", "Glenn Overby")
	p.count("#gallery .card", 6)
	p.read("#rules-intro", "To win")
	p.read("#rules-text details:not([open])", "d2c2")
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
	// The second tap of a pair falls on the next voter's button, as soon as there is one.
	p.run(`new MutationObserver((_, observer) => {
		const next = document.querySelector('.vote[aria-label^=Blue]');
		if (next) observer.disconnect();
		next?.click();
	}).observe(document.querySelector('#offers'), { childList: true })`)
	p.click(".vote:last-of-type")
	p.see(".vote:enabled[aria-label^=Blue]")
	p.plies(3)
	p.typeMove("2")
	p.see(piece("g5", "red", "pawn"))
	p.see(piece("f3", "red", "pawn"))
	p.read("#offers", "Green votes: which move must Orange make")
	p.plies(5)
	p.click(".vote", ".vote[aria-label^=Blue]", ".vote[aria-label^=Red]")
	p.read("#status", "Green to propose")
	p.click(square("f10"), square("f9"))
	p.read("#offers", "First: f10f9")
	p.click("#undo")
	p.count(".arrow.proposed", 0)
	p.click("#resign")
	p.count("#answers .danger", 3)
	p.click(`#answers [value="0"]`)
	p.read("#notices", "Red resigned")
	p.read("#status", "Green to propose")
	p.plies(9)
}

func leaveAndPlayOn(p *tab) {
	p.start(form{family: "fivequarters", levels: []int{0, 1, 0, 1}, clock: "60"})
	p.typeMove("f4f5")
	p.read("#status", "Green to move")
	p.click("#resign")
	p.read("#question", "The others play on")
	p.click(`#answers [value="0"]`)
	p.read("#board .fall", "resigned")
	p.count("#board [data-piece] .army-red", 0)
	p.typeMove("f9f8")
	p.plies(6)
	p.stored(`resign@red .*Pf8`, `\[Result "\*"\]`)
	p.click("#undo")
	p.plies(3)
	p.click("#undo")
	p.see(piece("f5", "red", "pawn"))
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
	p.read("#notices[aria-live]", "Red is mated by Orange")
	p.count(".army-red.home.fallen, .seat.fallen", 2)
	p.click("#flip", "#open-settings", "[data-setting=inventorNames]")
	p.count(".inventor-name", 80)
	p.press(kb.Escape)
	_, orangeEnd := p.centre(square("l6"))
	if _, blueEnd := p.centre(square("a6")); blueEnd >= orangeEnd {
		p.Error("the board is not turned to Orange's side")
	}

	p.click("#open-setup")
	for i, level := range []string{"2", "2", "0", "2"} {
		p.fill(fmt.Sprintf("#setup-levels label:nth-child(%d) select", i+1), level)
	}
	p.click("#rule-sets [value=ring]")
	await[bool](p, `[...document.querySelectorAll('#setup-levels select')].map(({ value }) => value).join() === '0,2,2'`)
	p.start(form{family: "fivequarters", ruleSets: []string{"ring"}, levels: []int{0, 1, 1}, fen: "gK3/4/4/4/rN11/11oK/3bK8/12/4/4/4/2rK1 r - - 0 1"})
	p.read("#notices", "must first give the Ring")
	p.click(square("a8"))
	p.see(".ring[data-at=a8]")
	p.click("#offers .primary")
	p.read("#status", "Red and Green win: destruction of the Ring")
}

func importAndAnalyse(p *tab) {
	p.paste("1. e4 *\n1. d4 *\n1. c4 c4 *")
	p.click("#file-game option:nth-child(3)", "#open-file-game")
	p.read("#files .fault", "Game 3, move 1 .Black., line 3")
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
	p.read("#file-game", "veSQuj")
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
	p.read("#notices", "Black ran out of time")
}

func explainAndRetry(p *tab) {
	p.start(form{family: "chess", levels: []int{0, 1}, clock: "none", fen: "1k3r2/8/8/8/8/8/8/R3K2R w KQ"})
	p.see("#undo:disabled")
	p.click(square("e1"), square("h1"))
	p.read("#fault", "castl.*f1")
	p.click(square("c2"))
	p.read("#fault", "Rook on h1 cannot")
	p.spy("reply", 503, 500)
	p.click(square("e1"), square("a1"))
	p.see(piece("c1", "white", "king"))
	p.plies(2)
	p.askedForReplies(3)
	p.read("#card", "Point at any piece")

	p.click("#open-setup")
	if fen := await[[]string](p, `[document.querySelector('#setup-fen').value]`)[0]; fen != "" {
		p.Errorf("a new game would start from %s", fen)
	}
	p.start(form{family: "vesquj", levels: []int{0, 0}})
	p.click(square("c1"), square("d1"))
	p.read("#fault", "President.* only when in check")

	// The flag falls while the chooser is open.
	p.start(form{family: "chess", levels: []int{0, 0}, clock: "60", fen: "k7/7P/8/8/8/8/p7/7K b"})
	p.typeMove("Kb7")
	p.plies(1)
	p.click(square("h7"), square("h8"))
	p.see("#question[open] .promotion")
	p.run(`const now = performance.now.bind(performance); performance.now = () => now() + 3600000`)
	p.read("#status", "Black wins: time forfeit")
	p.count("dialog[open]", 0)
}
