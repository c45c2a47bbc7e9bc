package pgn

import (
	"strconv"

	"oddboard/engine"
	"oddboard/protocol/xboard"
)

// Recorder writes a game down as it is played.
type Recorder struct {
	Game
	board  *engine.Game
	xboard *xboard.Notation // nil unless XBoard needs help to load the game
	number int              // the last one written
}

// NewRecorder starts the record of a board on which no move has been made. The roster of tags is
// in place, with "?" for what only the caller knows: Event, Site, Date and Round.
func NewRecorder(board *engine.Game, players []string) *Recorder {
	r := &Recorder{board: board}
	r.Tags = []Tag{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}}
	v := board.Variant()
	for _, seat := range v.Seats() {
		r.SetTag(seat.Name, players[seat.Player])
	}
	r.SetResult(nil)
	orthodox := v.Name() == "chess"
	if !orthodox {
		r.SetTag("Variant", v.Name())
	}
	if notation, err := xboard.FindNotation(v.Name()); err == nil && !orthodox && !notation.Oversized() && len(v.Seats()) == 2 {
		r.xboard = &notation
		r.SetTag("VariantMen", notation.Men())
	}
	// XBoard knows the start of no variant that an engine defines.
	if !orthodox || board.StartFEN() != v.StartFEN() {
		r.SetTag("FEN", board.StartFEN())
		r.SetTag("SetUp", "1")
	}
	return r
}

// Play makes a move on the board and writes it down. An error changes neither.
func (r *Recorder) Play(move engine.Move, comment string) error {
	san, err := r.board.SAN(move)
	if err != nil {
		return err
	}
	if r.xboard != nil {
		san = r.xboard.MendSAN(r.board, move, san)
	}
	written := Move{Text: san, Comment: comment}
	if number := r.board.Round(); len(r.Moves) == 0 || number != r.number {
		r.number, written.Number = number, strconv.Itoa(number)+"."
		if len(r.Moves) == 0 && r.board.Turn() != 0 {
			written.Number += ".."
		}
	}
	r.Moves = append(r.Moves, written)
	return r.board.Play(move)
}

// SetResult records each army's place, or with nil that the game goes on.
func (r *Recorder) SetResult(places []int) {
	r.Ending = resultText(places)
	r.SetTag("Result", r.Ending)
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
