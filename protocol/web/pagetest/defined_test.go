package pagetest

import (
	"regexp"

	"github.com/chromedp/chromedp"

	"oddboard/protocol/variantfile"
)

// playADefinedGame plays on 14×14 without the corners, where a bent rider has no drawing.
func playADefinedGame(p *tab) {
	if _, err := variantfile.Load("../../../testdata/gryphon.ini"); err != nil {
		p.Fatal(err)
	}
	p.do(chromedp.Reload())
	p.see(square("a1"))
	p.start(form{family: "gryphon", levels: []int{0, 1}})
	p.count("#board [data-square]", 14*14-4)
	p.read("#board [data-piece=f1] .token", "G")
	p.click(square("e2"), square("e4"))
	p.plies(2)
	p.click(square("f1"), square("e3"))
	p.plies(4)
	p.stored(`VariantDefinition "\[gryphon:chess\]`, `2\. Ge3`)

	p.click("#edit-position", "[data-tool=erase]", editorSquare("b1"))
	p.read("#editor-verdict", "White to move")
	p.click("#editor-done")
	p.stored(regexp.QuoteMeta(`/*1RNB1QKGBNRL* w`))
}

func editDefinedGames(p *tab) {
	p.start(form{family: "3check", levels: []int{0, 0}})
	p.click("#edit-position", "#editor-fields [value=q]")
	p.fill("#editor-fields [name=checks]", "1+2")
	p.read("#editor-verdict", "White to move")
	p.click("#editor-done")
	p.stored(`RNBQKBNR w KQk - 1\+2 0 1`)

	p.start(form{family: "kingofthehill", levels: []int{0, 0}, fen: "4k3/8/8/8/8/8/8/4K2R w K - 0 1"})
	p.click(square("e1"), square("h1"))
	p.stored(`1\. O-O`)
	p.click("#edit-position")
	p.count("[data-tool=ring]", 0)
}

func playChess960(p *tab) {
	p.start(form{family: "crazyhouse", ruleSets: []string{"chess960"}, levels: []int{0, 0}})
	p.stored(`Variant "crazyhouse\+chess960".* w [A-H]{2}[a-h]{2} `)
	p.do(chromedp.Reload())
	p.see(square("a1"))

	// Kings that are moved in the editor lose their rights, where a pasted FEN may make the game Chess960.
	p.start(form{family: "chess", levels: []int{0, 0}})
	p.click("#edit-position", editorSquare("e1"), editorSquare("d1"), editorSquare("e8"), editorSquare("d8"), "#editor-done")
	p.stored(`"rnbk1bnr/.*/RNBK1BNR w - `)
	p.click("#edit-position", "#editor-fen")
	p.run(`const field = document.activeElement; field.value = '1r2k2r/8/8/8/8/8/8/1R2K2R w HBhb'; field.dispatchEvent(new Event('input'))`)
	p.read("#editor-verdict", "Chess960")
	p.click("#editor-done")
	p.stored(`Variant "fischerandom".* w HBhb `)
}
