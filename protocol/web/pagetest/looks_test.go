package pagetest

import (
	"github.com/chromedp/chromedp"
)

func lookLikeItself(p *tab) {
	p.start(form{family: "shogi", levels: []int{0, 0}})
	p.count("#board .cell.grid", 81)
	p.read("#status", "Sente to move")
	p.read("#board [data-piece=g7] [transform] text", "歩")
	p.typeMove("P-7f")
	p.read("#moves", "P-7f")
	p.stored(`1\. Pc4`)
	p.click("#open-settings", "[data-setting=latin]", "#settings [aria-label=Close]")
	p.read("#board [data-piece=c4]", "^P$")

	p.start(form{family: "xiangqi", levels: []int{0, 0}})
	p.count("#board .disc", 32)
	p.see("#board .diagonals")
	p.click(square("b1"), square("d2"))
	p.read("#fault", "Horse on b1 .* blocked on c1")
	p.hover(square("d1"))
	p.read("#card", "Red Advisor.*never leaves its palace")
	p.typeMove("C2=5")
	p.read("#moves", "C2=5")

	p.paste(`[Variant "3check"] 1. e4 e5 2. Bc4 Nc6 3. Bxf7+ {+2.80/4 0.000} *`)
	p.read("#near-seat", "2 checks to win")
	p.read("#comment", `\+2.80 at depth 4`)
	p.count("#moves .remark", 0)
	p.paste(`[Variant "crazyhouse"] [FEN "4k3/P7/8/8/8/8/8/Q3K3[] w"] 1. a8=Q+ *`)
	p.see("[data-piece=a8] .promoted")
	p.count("#board .promoted", 1)

	// Each number lies nearer the piece whose move it is.
	p.start(form{family: "fivequarters", ruleSets: []string{"conference"}, levels: make([]int, 4), fen: "gK3/4/4/4/12/11oK/bK11/12/rR2rB/4/4/2rK1 r - - 0 1"})
	p.typeMove("h4f6,e4e7")
	await[bool](p, `((x) => x('.proposed:first-child .badge') > x('.proposed:last-child .badge'))((s) => document.querySelector(s)?.getBoundingClientRect().x)`)
}

func rememberTheChoices(p *tab) {
	p.hold(360, 640)
	p.tap("#families label:has([value=fivequarters])", "#families summary")
	p.count("#setup-levels select", 4)
	p.inView("#start", "#clock", "#setup-levels label:first-child select", "#setup-levels label:last-child select")
	await[bool](p, `((e) => e.scrollWidth <= e.clientWidth)(document.querySelector('#setup-game'))`)
	p.start(form{family: "fivequarters", array: "fivequarters-pawnless", ruleSets: []string{"teams"}, levels: []int{0, 4}, clock: "7+2"})
	p.do(chromedp.Reload())
	p.see(square("e1"))
	p.tap("#open-setup")
	await[bool](p, `[...document.querySelectorAll('#array, #rule-sets :checked, #setup-levels select, #clock')].map(({ value }) => value).join() === 'fivequarters-pawnless,teams,0,4,7+2'`)
}

func keepStillOnAPhone(p *tab) {
	const places = `['#board', '#near-seat .clock', '#chances'].map((s) => JSON.stringify(document.querySelector(s).getBoundingClientRect(), ['x', 'y', 'height'])).join()`
	p.hold(360, 640)
	p.start(form{family: "shogi", levels: []int{0, 0}, clock: "99"})
	p.tap("#toggle-analysis")
	p.read("#chances", "Sente.*Draw.*Gote")
	p.see("#best:enabled")
	before := await[string](p, places)
	p.run(`new MutationObserver(() => (window.blinked ||= !/%%/.test(chances.textContent) || !best.textContent)).observe(dock, { childList: true, subtree: true })`)
	for i, move := range []string{"P-7f", "P-3d", "Bx2b+", "Sx2b"} {
		p.typeMove(move)
		p.plies(i + 1)
	}
	p.inView("#chances", "#chances .swatch")
	if after := await[string](p, places); after != before || await[[]bool](p, "[Boolean(window.blinked)]")[0] {
		p.Errorf("the chances blinked, or\n%s\nhas become\n%s", before, after)
	}
	await[bool](p, `document.querySelector('#near-seat .held').offsetWidth >= 40`)
}
