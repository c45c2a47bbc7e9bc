package pagetest

import (
	"context"
	"fmt"
	"net"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/internal/testtool"
	"oddboard/protocol/table"
	"oddboard/protocol/web"
)

// patience only ends a test that has failed.
const patience = time.Minute

// tab is a page in real Chromium, with a server of its own.
type tab struct {
	testing.TB
	browser, profile, ctx context.Context
	addr, data            string
	stopServer            func()
}

func startChromium(t testing.TB) context.Context {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs a browser")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testtool.Program(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, closeBrowser := chromedp.NewContext(ctx)
	t.Cleanup(closeBrowser)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// newProfile has empty storage. A new server would not ensure that, since it may get the port of an earlier one.
func newProfile(browser context.Context, t testing.TB) context.Context {
	t.Helper()
	ctx, discard := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	t.Cleanup(discard)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

func openTab(browser context.Context, t testing.TB, width, height int64) *tab {
	t.Helper()
	p := newTab(newProfile(browser, t), t)
	p.browser, p.addr, p.data = browser, "127.0.0.1:0", t.TempDir()
	p.startServer()
	p.do(chromedp.EmulateViewport(width, height), chromedp.Navigate("http://"+p.addr))
	p.see("#setup[open] #setup-levels select")
	return p
}

// another opens a second tab at the same address, and so with the same storage.
func (p *tab) another() *tab {
	p.Helper()
	other := newTab(p.profile, p.TB)
	other.do(chromedp.EmulateViewport(1366, 680), chromedp.Navigate(await[string](p, "location.href")))
	return other
}

func newTab(profile context.Context, t testing.TB) *tab {
	ctx, closeTab := chromedp.NewContext(profile)
	p := &tab{TB: t, profile: profile, ctx: ctx}
	p.do()
	console, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range console {
			if err == nil && message.Type == chromedp.ConsoleException {
				t.Errorf("the page threw %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-done
	})
	return p
}

// startServer listens where the last server did.
func (p *tab) startServer() {
	listener, err := new(net.ListenConfig).Listen(p.Context(), "tcp", p.addr)
	if err != nil {
		p.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		config := web.Config{NewEngine: func() *engine.Engine { return engine.New(eval.For) }, Searches: 4, Manner: table.Manner{MoveTime: 20 * time.Millisecond}}
		config.Data, config.Log = p.data, func(err error) { p.Error(err) }
		if err := web.Serve(ctx, listener, config); err != nil {
			p.Error(err)
		}
	}()
	p.addr, p.stopServer = listener.Addr().String(), func() {
		cancel()
		<-done
	}
	p.Cleanup(p.stopServer)
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

// await returns the first value of a JavaScript expression that is not false or missing.
func await[T any](p *tab, format string, args ...any) T {
	p.Helper()
	expression := fmt.Sprintf(format, args...)
	value, err := chromedp.Run(p.ctx, chromedp.Poll[T](expression, chromedp.WithPollingInterval(10*time.Millisecond), chromedp.WithPollingTimeout(patience)))
	if err != nil {
		text, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string]("document.body.innerText"))
		p.Fatalf("%s: %v\nThe page reads:\n%s", expression, err, text)
	}
	return value
}

func (p *tab) see(selector string) {
	p.Helper()
	await[bool](p, `document.querySelector(%q)?.checkVisibility()`, selector)
}

func (p *tab) count(selector string, want int) {
	p.Helper()
	await[bool](p, `document.querySelectorAll(%q).length === %d`, selector, want)
}

func (p *tab) read(selector, pattern string) {
	p.Helper()
	await[bool](p, `[...document.querySelectorAll(%q)].some((e) => e.checkVisibility() && new RegExp(%q).test(e.textContent))`, selector, pattern)
}

// fitsWidth checks that the page needs no scrolling sideways, and that nothing spills out of a seat.
func (p *tab) fitsWidth(what string, screen float64) {
	p.Helper()
	if width := await[float64](p, "document.documentElement.scrollWidth"); width > screen {
		p.Errorf("%s is %v pixels wide", what, width)
	}
	for _, seat := range await[[]string](p, `[...document.querySelectorAll('.who')].filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.innerText)`) {
		p.Errorf("%s: %q does not fit its seat", what, seat)
	}
}

func (p *tab) value(selector string) string {
	p.Helper()
	p.see(selector)
	return await[string](p, `document.querySelector(%q).value`, selector)
}

// centre finds an element that is ready for use, and not hidden behind another.
func (p *tab) centre(selector string) (x, y float64) {
	p.Helper()
	point := await[[2]float64](p, `((e) => {
		if (!e?.checkVisibility() || e.disabled) return false;
		e.scrollIntoView({ block: 'center' });
		const box = e.getBoundingClientRect(), point = [box.x + box.width / 2, box.y + box.height / 2];
		return (e.closest('#board, #editor-board') ?? e).contains(document.elementFromPoint(...point)) && point;
	})(document.querySelector(%q))`, selector)
	return point[0], point[1]
}

func (p *tab) click(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.do(chromedp.MouseClickXY(p.centre(selector)))
	}
}

func (p *tab) tap(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.do(chromedp.TapXY(p.centre(selector)))
	}
}

// tapUntil rests a finger, as a person's does, until its touch has brought something up.
func (p *tab) tapUntil(selector, shown string) {
	p.Helper()
	touch := func(phase input.DispatchTouchEventType, points ...*input.TouchPoint) {
		p.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
			_, err := cdp.Call(ctx, target, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: phase, TouchPoints: append([]*input.TouchPoint{}, points...)})
			return err
		}))
	}
	x, y := p.centre(selector)
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
	p.see(shown)
	touch(input.DispatchTouchEventTypeTouchEnd)
}

func (p *tab) hover(selector string) {
	p.Helper()
	x, y := p.centre(selector)
	p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

func (p *tab) drag(from, to string) {
	p.Helper()
	fromX, fromY := p.centre(from)
	toX, toY := p.centre(to)
	p.do(chromedp.DragAndDropXY(fromX, fromY, toX, toY, 3))
}

func (p *tab) press(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// fill gives a field its value at a stroke, as pasting or picking from a list does.
func (p *tab) fill(selector, value string) {
	p.Helper()
	await[bool](p, `((e) => e && (e.value = %q, e.dispatchEvent(new Event('change', { bubbles: true }))))(document.querySelector(%q))`, value, selector)
}

func (p *tab) typeMove(text string) {
	p.Helper()
	p.click("#typed")
	p.fill("#typed", "")
	p.press(text + kb.Enter)
}

func (p *tab) plies(want int) {
	p.Helper()
	p.count("#moves [data-ply]", want)
}

// run evaluates some statements on the page.
func (p *tab) run(format string, args ...any) {
	p.Helper()
	await[bool](p, "(() => { "+format+"; return true; })()", args...)
}

// inView checks that elements lie wholly on the screen, with nothing over them.
func (p *tab) inView(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		await[bool](p, `((e) => {
			const box = e.getBoundingClientRect(), over = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
			return box.height > 0 && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth && (e.closest('#board, #editor-board') ?? e).contains(over);
		})(document.querySelector(%q))`, selector)
	}
}
