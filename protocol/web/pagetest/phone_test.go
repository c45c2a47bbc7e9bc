package pagetest

import (
	"fmt"

	"github.com/chromedp/chromedp"
)

func (p *tab) hold(width, height int64) {
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func playOnAPhone(p *tab) {
	const wideClock = "120+5" // shows three digits of minutes for as long as the test runs
	p.hold(360, 640)
	p.click("#families label:has([value=fivequarters])")
	p.fill("#clock", "soon")
	p.click("#start")
	p.inView("#setup .fault")

	for _, c := range []struct {
		family, from, to, low, high string
		players                     int
	}{{"vesquj", "c2", "c3", "a1", "f6", 2}, {"meggido", "h6", "h7", "a1", "o18", 2}, {"fivequarters", "f4", "f5", "e1", "h12", 4}} {
		p.start(form{family: c.family, levels: make([]int, c.players), clock: wideClock})
		p.tap(square(c.from))
		p.inView("#glance", "#open-games", "#far-seats .clock")
		p.tap(square(c.to), "#toggle-analysis")
		p.plies(1)
		p.see("#best:enabled")
		for _, screen := range [][2]int64{{667, 375}, {360, 640}} {
			p.hold(screen[0], screen[1])
			p.run(`document.querySelector('#drawer').scrollTop = 1e6`)
			p.inView(square(c.low), square(c.high), "#status", "#best", "#to-previous", "#near-seat .clock")
			p.fitsWidth(fmt.Sprint(c.family, screen), float64(screen[0]))
		}
		p.tap("#toggle-analysis")
	}

	p.click("#open-settings", "[data-setting=inventorNames]", "#settings [aria-label=Close]")
	await[bool](p, `document.querySelector('.inventor-name').getBoundingClientRect().height >= 11`)

	p.start(form{family: "fivequarters", levels: make([]int, 4), clock: wideClock, fen: redMayFall})
	p.tap(square("g1"))
	p.tapUntil(square("h1"), "#question[open]") // which opens under the finger, and must outlast it
	p.tap("#answers .danger")
	p.plies(1)
	p.tap("#flip")
	p.see("#far-seats .fallen .standing")
	p.fitsWidth("a fallen army", 360)
}
