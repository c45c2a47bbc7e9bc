package pagetest

import (
	"encoding/xml"
	"regexp"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

func growATree(p *tab) {
	p.openAnnotated()
	p.count("#moves .noted", 3)
	p.click(`#moves [data-ply="1"]`)
	p.read("#comment", `^! a good moveEvaluation \+0.20Clock 3:00$`)
	p.read("#near-seat .clock", "3:00")
	p.click(`#moves [data-ply="8"]`)
	p.read("#notices", "threefold repetition")
	p.click(".fork:not(.first)")
	p.see(piece("d4", "white", "pawn"))
	p.press(kb.ArrowRight + kb.ArrowDown)
	p.see(".arrow.drawn.green")

	p.drag(square("c1"), square("g5"))
	p.stored(`Nested.\} 6. Bg5\)`)
	p.click("#open-note", `#marks [value="5"]`, "#note-after")
	p.press("Sharp.")
	p.click("#note-save", "#promote")
	p.stored(`5. d4 f5 .*\(5... d5 .*6. Bg5!\? \{Sharp.\}`)
	p.click("#make-main", "#answers .danger")
	p.plies(11)
	p.stored(`\[Result "\*"\]`, `\(5. e4!\? e5 .*Nf6\?\? \$18 \{\[%ended 1-0`)
	p.click("#delete", "#answers .danger")
	p.plies(10)
	p.games(1)
}

func studyWithoutClockOrEngine(p *tab) {
	p.start(form{family: "chess", levels: []int{0, 1}, clock: "60"})
	p.typeMove("e4")
	p.plies(2)
	p.read("#near-seat .clock", "^59:")
	p.click("#to-previous")
	p.read("#near-seat .clock", "^60:00")
	p.spy("reply")
	p.click("#to-start")
	p.read("#status", "White to move")
	p.typeMove("f3")
	p.read("#mode", "Study")
	p.see("#moves .variation")
	p.askedForReplies(0)
	p.click("#open-play-on", "#play-on-start")
	p.stored(`1. f3 \(1. e4 .*\) 1... \w`)
	p.games(1)

	p.spy("reply")
	p.click("#open-files")
	p.fill("#fen", "4k3/8/8/8/8/8/8/Q3K3 b")
	p.click("#load-fen")
	p.read("#mode", "Study")
	p.askedForReplies(0)

	p.paste(`[OddboardClock "60"][TerminationDetails "resignation"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 1-0`)
	p.plies(6)
	p.spy("analyse", 503)
	p.click("#analyse")
	p.read("#lines", "^#1100%Qxf7#")
	p.read("#graph-caption", "White 100%Draw 0%Black 0%")
	p.read(`#moves [data-ply="6"] .verdict`, `\?\?`)
	p.click("#lines .line")
	p.stored(`Nf6 \(3... Nf6 4. Qxf7#\) 1-0`)
}

func listLongMoves(p *tab) {
	p.paste(`[Variant "fivequarters"][FEN "gN2gK/4/4/4/12/11oK/bK11/4rR7/4/4/4/2rK1 r"] 1. Rxe12=Q!? Kl8 Kh11 Ka5 *`)
	p.plies(4)
	await[bool](p, `[...document.querySelectorAll('#moves, #moves button')].every((e) => e.scrollWidth <= e.clientWidth)`)
}

func editorSquare(name string) string { return "#editor-board [data-square=" + name + "]" }

func editPositions(p *tab) {
	p.start(form{family: "meggido", levels: []int{0, 1}})
	p.click("#edit-position", "#editor-clear")
	p.read("#editor-verdict", "White has 0 Kings")
	p.click("[data-letter=K]", editorSquare("g1"), `#editor-armies [data-army="1"]`, editorSquare("j18"))
	p.click(`[data-letter="+R"]`, editorSquare("a9"), "[data-letter=G]", "#editor-hold", "#editor-former", editorSquare("b9"), editorSquare("c9"))
	p.click("[data-tool=erase]", editorSquare("c9"), "[data-tool=move]")
	p.drag(editorSquare("g1"), editorSquare("f1"))
	p.press(kb.Escape) // which loses nothing
	p.click("#edit-position")
	p.fill("#editor-turn", "Black")
	p.read("#editor-verdict", "Black to move")
	p.click("#editor-done")
	p.stored(regexp.QuoteMeta(`"9k5/15/15/15/15/15/15/15/15/+rg~13/15/15/15/15/15/15/15/5K9[g] b - - 0 1"`))
	p.read("#mode", "Study")

	p.click("#open-setup", "#families label:has([value=fivequarters])")
	p.count("#setup-levels select", 4)
	p.click("#rule-sets [value=ring]")
	p.count("#setup-levels select", 3)
	p.click("#setup-edit")
	p.click("[data-tool=ring]", editorSquare("f4"), "[data-letter=X]", editorSquare("f6"), "#editor-done")
	await[bool](p, `/bBbPbP1X2oP.* r - f4 0 1$/.test(document.querySelector('#setup-fen').value)`)
	p.click("#start")
	p.see(".ring[data-at=f4]")

	p.start(form{family: "chess", levels: []int{0, 0}})
	p.click("#edit-position", "#editor-fields [value=q]", "[data-tool=erase]", editorSquare("h1"))
	p.read("#editor-verdict", "Castling is kept only")
	p.click("#editor-done")
	p.stored("RNBQKBN1 w Qk - 0 1")
}

func saveADiagram(p *tab) {
	p.start(form{family: "meggido", levels: []int{0, 0}, fen: "9k5/15/15/15/15/15/15/15/15/15/15/n14/15/15/15/15/15/R4K9[PPg] w"})
	diagram := p.download("#save-diagram")
	var drawing struct {
		XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		Title   string   `xml:"title"`
	}
	if err := xml.Unmarshal([]byte(diagram), &drawing); err != nil || !strings.Contains(drawing.Title, "R4K9[PPg]") {
		p.Errorf("%v, with the title %q", err, drawing.Title)
	}
	uses := regexp.MustCompile(`href="#(.*?)"`).FindAllStringSubmatch(diagram, -1)
	for _, use := range uses {
		if !strings.Contains(diagram, `id="`+use[1]+`"`) {
			p.Errorf("it lacks %s", use[1])
		}
	}
	if len(uses) < 6 || strings.Contains(diagram, "var(") || !strings.Contains(diagram, "Black holds") || !strings.Contains(diagram, `fill="rgb(52, 48, 45)"`) {
		p.Errorf("the diagram is %s", diagram)
	}
}
