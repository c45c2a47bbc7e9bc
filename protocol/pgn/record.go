package pgn

import (
	"oddboard/engine"
	"oddboard/protocol/dialect"
)

// NewGame returns a game with no moves, from a board's start. The roster of tags is in place, with
// "?" for what only the caller knows: Event, Site, Date and Round.
func NewGame(board *engine.Game, players []string) *Game {
	g := &Game{Tags: []Tag{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}}}
	for _, seat := range board.Variant().Seats() {
		g.SetTag(seat.Name, players[seat.Player])
	}
	g.SetResult(nil)
	g.setStart(board)
	return g
}

// setStart writes the tags that name a board's rules and its first position.
func (g *Game) setStart(board *engine.Game) {
	v := board.Variant()
	orthodox := v.Name() == "chess"
	if !orthodox {
		g.SetTag("Variant", v.Name())
	}
	g.setDefinition(v)
	g.setFingerprint(v)
	if notation := newScribe(v).xboard; notation != nil {
		g.SetTag("VariantMen", notation.Men())
	}
	// XBoard knows the start of no variant that an engine defines.
	if !orthodox || board.StartFEN() != v.StartFEN() {
		g.SetTag("FEN", board.StartFEN())
		g.SetTag("SetUp", "1")
	}
}

// scribe writes the moves of one variant.
type scribe struct {
	xboard *dialect.Dialect // nil unless XBoard can load the game, and needs help to
}

func newScribe(v engine.Variant) scribe {
	notation, err := dialect.Of(v)
	if err != nil || !notation.NeedsSetup() || notation.Oversized() || notation.HasOwnSAN() || len(v.Seats()) > 2 {
		return scribe{}
	}
	return scribe{&notation}
}

// parentLine returns any line that XBoard needs before the Variant tag.
func (g *Game) parentLine() string {
	v, err := g.Variant()
	if err != nil || g.Tag("VariantMen") == "" {
		return ""
	}
	if notation := newScribe(v).xboard; notation != nil {
		return notation.ParentLine() + "\n"
	}
	return ""
}

// san writes a legal move.
func (s scribe) san(board *engine.Game, move engine.Move) (string, error) {
	san, err := board.SAN(move)
	if err != nil || s.xboard == nil {
		return san, err
	}
	return s.xboard.MendSAN(board, move, san), nil
}

// Recorder writes a game down as it is played.
type Recorder struct {
	Game
	scribe
	board *engine.Game
}

// NewRecorder starts the record of a board on which no move has been made, with NewGame's tags.
func NewRecorder(board *engine.Game, players []string) *Recorder {
	return &Recorder{Game: *NewGame(board, players), scribe: newScribe(board.Variant()), board: board}
}

// Play makes a move on the board and writes it down. An error changes neither.
func (r *Recorder) Play(move engine.Move, comment string) error {
	san, err := r.san(r.board, move)
	if err != nil {
		return err
	}
	r.write(san, comment)
	return r.board.Play(move)
}

// PlayOrLeave is Play that also takes an engine.Departure.
func (r *Recorder) PlayOrLeave(move engine.Move, comment string) error {
	if !move.IsDeparture() {
		return r.Play(move, comment)
	}
	d, err := r.board.ParseDeparture(move)
	if err != nil {
		return err
	}
	r.write(string(d.Move), comment)
	return r.board.PlayOrLeave(d.Move)
}

func (r *Recorder) write(san, comment string) {
	written := Move{Number: r.board.Round(), Continues: r.board.Turn() != 0, Text: san, Notes: Notes{Comment: comment}}
	if len(r.Moves) > 0 {
		written.Continues = written.Number == r.Moves[len(r.Moves)-1].Number
	}
	r.Moves = append(r.Moves, written)
}

// SetResult records each army's place, or with nil that the game goes on.
func (g *Game) SetResult(places []int) {
	g.Ending = resultText(places)
	g.SetTag("Result", g.Ending)
}

// Remark adds to the comment on the last move.
func (r *Recorder) Remark(text string) {
	comment := &r.Comment
	if len(r.Moves) > 0 {
		comment = &r.Moves[len(r.Moves)-1].Comment
	}
	if *comment != "" {
		*comment += ", "
	}
	*comment += text
}
