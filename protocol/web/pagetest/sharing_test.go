package pagetest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"oddboard/internal/testtool"
)

// friend is the level of a seat that is taken by a link.
const friend = -1

// stranger opens an address in a fresh browser profile.
func (p *tab) stranger(address string) *tab {
	p.Helper()
	other := newTab(newProfile(p.browser, p.TB), p.TB)
	other.browser = p.browser
	other.do(chromedp.EmulateViewport(1366, 680), chromedp.Navigate(address))
	return other
}

func shareByLink(p *tab) {
	p.paste(`[Variant "linked"] [VariantDefinition "[linked:chess]; amazon = a; startFen = 4k3/pppppppp/8/8/8/8/8/A3K3 w - - 0 1"]
		1. Ab3 {Zoë’s idea} (1. Ad4 e6) a6 2. Ke2 *`)
	p.click("#moves .variation button")
	p.see("#moves .variation [aria-current]")
	p.click("#open-share")
	whole, position := p.value("#game-link"), p.value("#position-link")
	p.stopServer()
	p.startServer()

	other := p.stranger(whole)
	other.read("#moves .variation [aria-current]", "Ad4")
	other.read("#moves", "Zoë’s idea")
	other.click("#to-start")
	other.read("#status", "White to move")
	other.typeMove("Kd2")
	other.stored(`Kd2`)
	// The same link again, and then a damaged one, leave that game as it is.
	other.run(`location.href = %q`, whole)
	other.games(2)
	other.read("#moves .variation [aria-current]", "Ad4")
	other.run(`location.href = %q`, strings.Replace(whole, "game1=eJ", "game1=eJx", 1))
	other.read("#fault", "link is damaged")
	other.run(`location.href = %q`, position)
	other.see(piece("d4", "white", "ace"))
	other.plies(0)
	other.games(3)

	p.stranger(position[:len(position)-9]).read("#fault", "damaged, or was cut short")
	stored, err := os.ReadFile("../testdata/link-1.txt")
	if err != nil {
		p.Fatal(err)
	}
	p.stranger("http://"+p.addr+"/"+strings.TrimSpace(string(stored))).read("#moves [aria-current]", "Bx2b")

	other = p.stranger("http://" + p.addr + "/?variant=meggido")
	other.read("#title", "Har Meggido")
	await[bool](other, `location.search === ''`)
	p.stranger("http://"+p.addr+"/?variant=draughts").read("#fault", "draughts")
}

func playOnAStaticSite(p *tab) {
	folder := p.TempDir()
	if output, err := exec.CommandContext(p.Context(), testtool.Program(p.TB, "make"), "-C", "../../..", "site", "SITE="+folder).CombinedOutput(); err != nil {
		p.Fatalf("%v\n%s", err, output)
	}
	var fetched sync.Map
	var failing atomic.Bool
	files := http.StripPrefix("/any/path", http.FileServer(http.Dir(folder)))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fetched.Store(r.URL.Path, true); failing.Load() && strings.Contains(r.URL.Path, ".nnue") {
			http.NotFound(w, r)
			return
		}
		files.ServeHTTP(w, r)
	}))
	defer host.Close()
	p.stopServer()
	p.do(chromedp.Navigate(host.URL + "/any/path/"))
	p.start(form{family: "vesquj", levels: []int{0, 3}})
	p.typeMove("c2c3")
	p.plies(2)
	fetched.Range(func(path, _ any) bool {
		if path := path.(string); strings.Contains(path, "/api/") || strings.Contains(path, ".nnue") && !strings.Contains(path, "vesquj") {
			p.Errorf("the page fetched %s", path)
		}
		return true
	})
	p.click("#analyse")
	p.count("#lines .line:enabled", 3)
	p.click("#to-previous") // which the analysis, with a minute to run, must make way for
	p.read("#status", "Black to move")
	p.click("#analyse", "#open-rules")
	p.read("#rules-intro", "Glenn Overby")
	p.press(kb.Escape)
	p.click("#edit-position", "[data-tool=erase]", editorSquare("c3"), "#editor-done")
	p.count("dialog[open]", 0)
	p.do(chromedp.Reload())
	p.see(piece("d1", "white", "wing-commander"))
	p.count("#board [data-piece=c3]", 0)

	// A game is played to its end, by an engine that waits for its network and plays no weaker meanwhile.
	failing.Store(true)
	p.start(form{family: "chess", levels: []int{0, 6}, fen: "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w"})
	p.typeMove("g4")
	p.read("#fault", "404 for chess.nnue")
	failing.Store(false)
	p.read("#status", "Black wins: checkmate")
	playAPastedGame(p)
}

func playAPastedGame(p *tab) {
	p.run(`document.querySelector('#setup').close()`)
	p.click("#open-setup", "#own-game summary")
	p.fill("#definition", "[mine:chess]\nmaxRank = none")
	p.click("#add-definition")
	p.read("#setup .fault", "ine 2.*maxRank")
	p.fill("#definition", "[mine:chess]\ncustomPiece1 = c:C\npieceNames = c:Dromedary\nstartFen = 4k3/7p/8/8/8/8/8/C3K3 w - - 0 1")
	p.click("#add-definition")
	p.read("#family-summary", "mine")
	p.do(chromedp.Reload())
	p.see(square("a1"))
	p.click("#open-setup")
	p.read("#families label:first-child", "mine")
	p.start(form{family: "mine", levels: []int{0, 1}})
	p.click(square("a1"))
	p.read("#card", "White Dromedary")
	p.click(square("b4"))
	p.plies(2)
}

func playInARoom(p *tab) {
	p.choose(form{family: "fivequarters", ruleSets: []string{"conference"}, levels: []int{0, friend, friend, friend}, clock: "60"})
	seats := []*tab{p}
	for _, seat := range []string{"1", "2", "3"} {
		p.read("#parley", "The game starts when")
		seats = append(seats, p.stranger(p.value("#seat-link-"+seat)))
	}
	spectator := p.stranger(p.value("#watch-link"))
	p.click("#own-name")
	p.press("<b>Zoë" + kb.Enter)
	everyone := append([]*tab{spectator}, seats...)
	allAt := func(plies int) {
		for _, q := range everyone {
			q.plies(plies)
		}
	}
	p.count("#parley:empty", 1)
	p.click(square("f4"), square("f5"))
	p.read("#offers", "First: f4f5")
	p.click(square("g4"), square("g5"))
	allAt(1)
	spectator.read("#near-seat", "<b>Zoë")
	for _, q := range []*tab{seats[2], spectator} {
		q.count(".vote:disabled", 2)
		await[bool](q, `!location.href.includes('seat') && !['hint', 'analysis', 'study'].some((id) => document.getElementById(id).checkVisibility())`)
	}
	seats[1].click(".vote:last-of-type")
	allAt(2)

	p.stopServer()
	seats[2].read("#parley", "connection to the room is lost")
	p.startServer()
	seats[3].do(chromedp.Reload())
	for _, q := range everyone {
		q.read("#mode", "In a room|Watching")
		q.count("#parley:empty", 1)
	}
	seats[2].typeMove("2")
	seats[3].plies(3)
	seats[3].typeMove("1")
	allAt(4)
	spectator.see(piece("g5", "red", "pawn"))

	seats[3].click("#undo")
	for _, q := range seats[:3] {
		spectator.plies(4)
		q.click("#agree")
	}
	allAt(3)
	seats[1].click("#resign", "#answers .danger")
	allAt(4)
	p.click("#offer-draw")
	seats[2].click("#agree")
	seats[3].click("#agree")
	spectator.read("#status", "Red, Green and Blue share first place: agreement")
	p.click("#study-room", "#analyse")
	p.count("#lines .line:enabled", 3)
	p.click("#open-games", "#saved .saved-game")
	p.read("#near-seat", "Zoë .you")
}
