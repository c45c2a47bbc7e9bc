package defined

import (
	"cmp"
	"encoding/binary"
	"slices"

	"oddboard/engine/defined/betza"
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// geometry holds the moves of the pieces twice over: by origin, to list them, and by pair of cells,
// to test one. Holes, regions and the edges of the board are all built in.
type geometry struct {
	fanTables
	hasOtherPrey bool // in some outlet

	outlets []outlet // by piece and origin
	linkOf  []uint32 // by destination and origin: an index into links
	links   []link   // the first has no routes
	// sources holds, by army and cell, where any of the army's pieces could attack it from.
	sources [2][]CellSet
}

// outlet is where one piece can go from one cell.
type outlet struct {
	steps, prey CellSet // where it might move, and capture
	// others holds, by mode, the destinations that are in none of its fans, and so are tested one by one.
	others [modes][]rules.Cell

	// promotes says that some destination offers or forbids something, and pushes that a move to an
	// empty one may be noisy.
	promotes, pushes bool
	mobility         int32 // as Mobility returns it
}

// link is the routes from one cell to another. Pairs of cells that have the same share one.
type link struct {
	captors, leapers PieceSet // those that may capture by some route, and by one that nothing blocks
	striders         PieceSet // those for which the move is only an initial one
	routes           []route
}

// route is a path, with the pieces that can take it.
type route struct {
	movers, captors PieceSet
	*path
}

type path struct {
	offsets []rules.Cell // from the origin, modulo the size of a Cell
	beyond  int          // as in betza.Way
	facing  bool         // as in way
	index   uint32
}

func (t *Tables) outlet(piece rules.Piece, from rules.Cell) *outlet {
	return &t.outlets[int(piece)*t.cells+int(from)]
}

func (t *Tables) link(from, to rules.Cell) *link {
	return &t.links[t.linkOf[int(to)*t.cells+int(from)]]
}

// tracedWay is a way with its path on the board.
type tracedWay struct {
	way
	*path
}

// geometer builds the geometry, one origin at a time.
type geometer struct {
	*Tables
	paths     map[string]*path
	linkIndex map[string]uint32
	fanIndex  map[fan]uint32
	drafts    []link    // from the current origin, by destination
	arrivals  []arrival // of the current piece from there, by destination
	key       []byte
}

// arrival is what is known of one piece's moves from one cell to another.
type arrival struct {
	paths    [modes]*path // nil if there is none
	several  [modes]bool  // there are other paths too
	ordinary bool         // some move is not an initial one
	chances  [modes]float64
}

func (t *Tables) buildGeometry(wanted func(rules.Piece, rules.Cell) bool) {
	t.geometry = geometry{
		fanTables: fanTables{
			fans: make([]fan, 1), fanOf: make([]uint32, t.pieces()*t.cells), origins: t.cells, vectorised: hasVectors && t.cells <= vectorCells,
		},
		outlets: make([]outlet, t.pieces()*t.cells), linkOf: make([]uint32, t.cells*t.cells), links: []link{{}},
		sources: [2][]CellSet{make([]CellSet, t.cells), make([]CellSet, t.cells)},
	}
	b := geometer{
		Tables: t, paths: map[string]*path{}, linkIndex: map[string]uint32{"": 0}, fanIndex: map[fan]uint32{},
		drafts: make([]link, t.cells), arrivals: make([]arrival, t.cells),
	}
	ways := make([][]tracedWay, t.pieces())
	for piece, kind := range t.EachPiece {
		ways[piece] = b.trace(ArmyOf(piece), t.waysOf(kind.Type, ArmyOf(piece)))
	}
	crowding := t.crowding()
	for from := range t.squares {
		for piece := range t.EachPiece {
			if wanted(piece, from) {
				b.addRoutes(piece, from, ways[piece], crowding)
				b.fillOutlet(piece, from, ways[piece])
			}
		}
		b.storeLinks(from)
	}
}

// trace finds each way's path, and sorts the ways so that each comes just before those that pass its end.
func (b *geometer) trace(army rules.Army, ways []way) []tracedWay {
	slices.SortStableFunc(ways, func(x, y way) int {
		return slices.CompareFunc(x.course(), y.course(), func(s, u betza.Step) int { return cmp.Or(s.Right-u.Right, s.Forward-u.Forward) })
	})
	traced := make([]tracedWay, len(ways))
	for i, w := range ways {
		p := &path{beyond: w.Beyond, facing: w.facing, index: uint32(len(b.paths))}
		b.key = append(b.key[:0], byte(w.Beyond), byte(boolean.Int(w.facing)))
		for _, step := range w.Path {
			sq := onBoard(army, rules.Square{}, step)
			offset := rules.Cell(sq.Rank*b.def.Files + sq.File)
			p.offsets, b.key = append(p.offsets, offset), binary.LittleEndian.AppendUint16(b.key, uint16(offset))
		}
		if b.paths[string(b.key)] == nil {
			b.paths[string(b.key)] = p
		}
		traced[i] = tracedWay{w, b.paths[string(b.key)]}
	}
	return traced
}

// end returns where a way leads a piece, if it has that way from there.
func (b *geometer) end(piece rules.Piece, from rules.Square, w *tracedWay) (to rules.Cell, exists bool) {
	sq := onBoard(ArmyOf(piece), from, w.To)
	to, exists = b.cell(sq)
	return to, exists && w.from.Has(from) && (w.way.facing || b.def.Pieces[b.typeOf(piece)].Mobility[ArmyOf(piece)].Has(sq))
}

// addRoutes adds a piece's ways to the drafts, and sums them up in the arrivals.
func (b *geometer) addRoutes(piece rules.Piece, from rules.Cell, ways []tracedWay, crowding float64) {
	clear(b.arrivals)
	origin := b.square(from)
	for i := range ways {
		w := &ways[i]
		to, exists := b.end(piece, origin, w)
		if !exists {
			continue
		}
		l, a := &b.drafts[to], &b.arrivals[to]
		r := l.routeAlong(w.path)
		if w.Captures {
			r.captors.add(piece)
			l.captors.add(piece)
			b.sources[ArmyOf(piece)][to].Add(from)
			if len(w.offsets) == 0 && !w.way.facing {
				l.leapers.add(piece)
			}
		}
		if w.way.facing {
			continue
		}
		if w.Captures {
			b.outlet(piece, from).prey.Add(to)
		}
		if w.Moves {
			r.movers.add(piece)
		}
		a.add(w)
		a.weigh(w, crowding)
	}
}

func (l *link) routeAlong(p *path) *route {
	i := slices.IndexFunc(l.routes, func(r route) bool { return r.path == p })
	if i < 0 {
		i, l.routes = len(l.routes), append(l.routes, route{path: p})
	}
	return &l.routes[i]
}

func (w *way) modes() [modes]bool { return [modes]bool{w.Moves && !w.facing, w.Captures && !w.facing} }

func (a *arrival) add(w *tracedWay) {
	a.ordinary = a.ordinary || w.Moves && !w.Initial
	for mode, has := range w.modes() {
		switch known := a.paths[mode]; {
		case !has:
		case known == nil || len(w.offsets) == 0: // a leap makes any other path needless
			a.paths[mode], a.several[mode] = w.path, false
		case known != w.path && len(known.offsets) > 0:
			a.several[mode] = true
		}
	}
}

// fillOutlet sorts the arrivals by how they are best generated.
func (b *geometer) fillOutlet(piece rules.Piece, from rules.Cell, ways []tracedWay) {
	o, origin := b.outlet(piece, from), b.square(from)
	var all rays
	var fanned [modes]CellSet
	for i := range ways {
		w := &ways[i]
		to, exists := b.end(piece, origin, w)
		if !exists {
			continue
		}
		a, course := &b.arrivals[to], b.rayAlong(w.path, piece, from, to)
		for mode, has := range w.modes() {
			if has && course != nil && a.paths[mode] == w.path && !a.several[mode] && !fanned[mode].Has(to) {
				all.add(course, mode, w.beyond > 0)
				fanned[mode].Add(to)
			}
		}
	}
	first := 2 * b.storeFans(all)
	for to := range b.squares {
		a := &b.arrivals[to]
		o.mobility += a.mobility()
		for mode, path := range a.paths {
			if path != nil && !fanned[mode].Has(to) {
				o.others[mode], first = append(o.others[mode], to), first|irregular
			}
		}
		if a.paths[moving] != nil {
			if o.steps.Add(to); !a.ordinary && b.typeOf(piece) != definition.King {
				b.drafts[to].striders.add(piece)
			}
		}
	}
	b.fanOf[int(piece)*b.cells+int(from)], b.hasOtherPrey = first, b.hasOtherPrey || o.others[capturing] != nil
}

// rayAlong returns the cells of a path and its end, or nil if no fan can hold it. A fan's hop is over any piece, anywhere on the way.
func (b *geometer) rayAlong(p *path, piece rules.Piece, from, to rules.Cell) (course []rules.Cell) {
	for _, offset := range p.offsets {
		course = append(course, from+offset)
	}
	course = append(course, to)
	if len(course) > fanLanes || int(slices.Max(course)) >= b.cells ||
		p.beyond > 0 && (p.beyond < len(p.offsets) || b.typeOf(piece) == definition.JanggiCannon) {
		return nil
	}
	return course
}

// storeLinks turns the drafts into links.
func (b *geometer) storeLinks(from rules.Cell) {
	for to := range b.drafts {
		l := &b.drafts[to]
		b.key = b.key[:0]
		for _, r := range l.routes {
			for _, number := range []uint64{uint64(r.movers), uint64(r.captors), uint64(r.index), uint64(l.striders)} {
				b.key = binary.AppendUvarint(b.key, number)
			}
		}
		index, known := b.linkIndex[string(b.key)]
		if !known {
			index = uint32(len(b.links))
			b.linkIndex[string(b.key)] = index
			b.links = append(b.links, *l)
			l.routes = nil
		}
		b.linkOf[to*b.cells+int(from)] = index
		*l = link{routes: l.routes[:0]}
	}
}
