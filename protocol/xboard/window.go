package xboard

import (
	"fmt"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/protocol/dialect"
)

const (
	side     = dialect.MaxSide
	sideFile = side - 1 // holds the flag, the hands and the choices of a promotion
	black    = "*"      // a cell that is no part of the board
	fold     = -1       // a black row, which stands for ranks that are left out of the middle
	// handRoom is the side file without its two ends, the paw, and a black cell on each side of that.
	handRoom = side - 5
)

// window shows a board that is too long for XBoard in part, with the person's end at the bottom.
// XBoard lets a person move only White after a redraw, so the person's army is always drawn in white.
type window struct {
	pictures     dialect.Window
	guide        engine.Guide
	files, ranks int
	offered      bool // a redraw has been sent, to learn whether the front end takes one

	viewer  rules.Army
	rows    []int           // the ranks in sight from the bottom up, counted from the viewer's end
	carried origin          // the piece that waits in the side file to be moved on, if any
	menu    []engine.Choice // the ways to end a promotion that has been begun
	tray    bool            // the hands are laid out in place of the board
}

// origin is where a move starts: the piece of a letter, on a square or in the hand.
type origin struct {
	letter string
	square engine.Square
	inHand bool
}

func originOf(d engine.Description) origin { return origin{d.Letter, d.From, d.Drop} }

func newWindow(pictures dialect.Window, v engine.Variant) *window {
	w := &window{pictures: pictures, guide: v.Guide()}
	w.files, w.ranks = v.Size()
	w.rows = w.near()
	return w
}

func run(first, length int) []int {
	ranks := make([]int, length)
	for i := range ranks {
		ranks[i] = first + i
	}
	return ranks
}

func (w *window) near() []int { return run(0, side) }

func (w *window) far() []int { return run(w.ranks-side, side) }

func (w *window) isNear() bool { return slices.Equal(w.rows, w.near()) }

// turned converts a square between the board's coordinates and the viewer's, either way.
func (w *window) turned(sq engine.Square) engine.Square {
	if w.viewer == rules.White {
		return sq
	}
	return engine.Square{File: w.files - 1 - sq.File, Rank: w.ranks - 1 - sq.Rank}
}

// place returns the cell of the screen that shows a square.
func (w *window) place(sq engine.Square) (at engine.Square, inSight bool) {
	at = w.turned(sq)
	at.Rank = slices.Index(w.rows, at.Rank)
	return at, at.Rank >= 0
}

// putAway drops whatever the person had begun.
func (w *window) putAway() { w.carried, w.menu, w.tray = origin{}, nil, false }

// scroll goes to the other end of the board.
func (w *window) scroll() {
	if w.isNear() {
		w.rows = w.far()
	} else {
		w.rows = w.near()
	}
}

// follow brings some squares into sight, moving only if it must. If they lie at both ends of the
// board, it folds the ranks away that are nearest to the middle and hold none of them.
func (w *window) follow(squares []engine.Square) {
	w.putAway()
	views := [][]int{w.near(), w.far()}
	if slices.Equal(w.rows, w.far()) {
		slices.Reverse(views)
	}
	folded := w.ranks - side + 1
	for step := range side - folded - 1 {
		first := side/2 - (step+1)/2*(step%2*2-1) // 8, 7, 9, 6 and so on
		views = append(views, slices.Concat(run(0, first), []int{fold}, run(first+folded, side-1-first)))
	}
	for _, w.rows = range views {
		if !slices.ContainsFunc(squares, w.hides) {
			return
		}
	}
}

func (w *window) hides(sq engine.Square) bool {
	_, inSight := w.place(sq)
	return !inSight
}

// hidden names the ranks that are out of sight, as in "17-18".
func (w *window) hidden() string {
	ranks := slices.DeleteFunc(run(0, w.ranks), func(rank int) bool { return !w.hides(engine.Square{Rank: rank}) })
	return fmt.Sprintf("%d-%d", ranks[0]+1, ranks[len(ranks)-1]+1)
}

// role is what a cell of the screen is for.
type role uint8

const (
	blank role = iota
	onBoard
	inHand // also the piece that is carried, wherever it came from
	inTray
	inMenu
	asFlag
	asPaw
)

// cell is one of the screen's.
type cell struct {
	role    role
	picture string      // XBoard's letter; empty if no piece stands there
	origin  origin      // of the piece, or just the square if there is none
	move    engine.Move // that a cell of the menu makes
}

// screen is XBoard's board. The cells that it lacks are black.
type screen map[engine.Square]cell

func (sc screen) fen() string {
	return dialect.Placement(side, side, func(at engine.Square) string {
		if sc[at].role == blank {
			return black
		}
		return sc[at].picture
	}) + " w - - 0 1"
}

func (w *window) picture(piece engine.Occupant) string {
	if piece.Army != w.viewer {
		return strings.ToLower(w.pictures.Letter(piece.Letter))
	}
	return w.pictures.Letter(piece.Letter)
}

// ends returns the two ends of the side file. The flag stands at the one that is cut off.
func (w *window) ends() (flag, vacant engine.Square) {
	bottom, top := engine.Square{File: sideFile}, engine.Square{File: sideFile, Rank: side - 1}
	if w.isNear() {
		return top, bottom
	}
	return bottom, top
}

// screen lays a position out. The same cells tell what a click means.
func (w *window) screen(game *engine.Game) screen {
	sc := make(screen, side*side)
	ours, theirs := w.hands(game)
	if w.menu == nil {
		w.layHands(sc, ours, theirs)
	}
	if w.tray {
		w.layTray(sc, ours, func(row int) int { return row })
		w.layTray(sc, theirs, func(row int) int { return side - 1 - row })
		return sc
	}
	for i := range w.files * w.ranks {
		sq := engine.Square{File: i % w.files, Rank: i / w.files}
		if at, inSight := w.place(sq); inSight {
			piece, _ := game.PieceAt(sq)
			sc[at] = cell{role: onBoard, picture: w.picture(piece), origin: origin{letter: piece.Letter, square: sq}}
		}
	}
	if w.menu != nil {
		w.layMenu(sc)
		return sc
	}
	flag, vacant := w.ends()
	sc[flag] = cell{role: asFlag, picture: w.pictures.Letter(dialect.Flag)}
	if w.carried.letter != "" {
		sc[vacant] = cell{role: inHand, picture: w.pictures.Letter(w.carried.letter), origin: w.carried}
	}
	return sc
}

func (w *window) hands(game *engine.Game) (ours, theirs []rules.Held) {
	for _, held := range game.Scene().Hands {
		if held.Army == w.viewer {
			ours = append(ours, held)
		} else {
			theirs = append(theirs, held)
		}
	}
	return ours, theirs
}

func (w *window) held(as role, held rules.Held) cell {
	return cell{role: as, picture: w.picture(held.Occupant), origin: origin{letter: held.Letter, inHand: true}}
}

// layHands puts one piece of each kind in the side file: the person's below the paw, and the rival's
// above it in the room that is left. In the middle they stand clear of the crowded home ranks.
func (w *window) layHands(sc screen, ours, theirs []rules.Held) {
	if len(ours)+len(theirs) == 0 {
		return
	}
	ours = ours[:min(len(ours), handRoom)]
	theirs = theirs[:min(len(theirs), handRoom-len(ours))]
	paw := min(max(side/2, len(ours)+2), side-3-len(theirs))
	sc[engine.Square{File: sideFile, Rank: paw}] = cell{role: asPaw, picture: w.pictures.Letter(dialect.Paw)}
	if w.tray {
		return
	}
	for i, held := range ours {
		sc[engine.Square{File: sideFile, Rank: paw - 2 - i}] = w.held(inHand, held)
	}
	for i, held := range theirs {
		sc[engine.Square{File: sideFile, Rank: paw + 2 + i}] = w.held(inHand, held)
	}
}

// layTray sets every piece of a hand out, in rows from one edge of the screen.
func (w *window) layTray(sc screen, hand []rules.Held, rank func(row int) int) {
	const width, room = sideFile - 1, (sideFile - 1) * side / 2
	laid := 0
	for i, held := range hand {
		for range min(held.Count, room-laid-len(hand[i+1:])) { // so that every kind has a place
			sc[engine.Square{File: laid % width, Rank: rank(laid / width)}] = w.held(inTray, held)
			laid++
		}
	}
}

// layMenu shows the piece on its new square, and level with it in the side file what it may become.
func (w *window) layMenu(sc screen) {
	to, _ := w.place(w.menu[0].To)
	sc[to] = cell{role: onBoard, picture: w.pictures.Letter(w.menu[0].Letter), origin: origin{square: w.menu[0].To}}
	if from, inSight := w.place(w.menu[0].From); inSight {
		sc[from] = cell{role: onBoard, origin: origin{square: w.menu[0].From}}
	}
	top := min(max(to.Rank+len(w.menu)/2, len(w.menu)), side-2)
	for i, choice := range w.menu {
		sc[engine.Square{File: sideFile, Rank: top - i}] = cell{role: inMenu, picture: w.pictures.Letter(choice.Becomes), move: choice.Move}
	}
}
