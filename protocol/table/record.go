package table

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/protocol/pgn"
)

// A saved game is PGN, with these tags of its own and each move's clock in its comment.
const (
	formatTag   = "OddboardFormat"
	format      = "1"
	controlTag  = "OddboardClock"
	levelSuffix = "Level" // after the name of a player's first army
	reasonTag   = "TerminationDetails"
)

// ownTags are written afresh, or left out because they would be untrue once a game is played on.
var ownTags = []string{
	"White", "Black", "Result", "Termination", "PlyCount", "FEN", "SetUp", "Variant", "VariantMen", reasonTag, formatTag, controlTag,
}

var clockComment = regexp.MustCompile(`\[%clk\s+(\d{1,5}):(\d\d?):(\d\d?(?:\.\d*)?)\s*\]`)

// PGN returns the game in its saved form.
func (t *Table) PGN() (string, error) {
	start, err := engine.NewGameFromFEN(t.Variant(), t.board.StartFEN())
	if err != nil {
		return "", err
	}
	names := make([]string, len(t.players))
	for i, player := range t.players {
		names[i] = player.Name
	}
	r := pgn.NewRecorder(start, names)
	r.Comment = t.preface
	t.writeTags(r)
	for i, move := range t.board.Moves() {
		comment := t.plies[i].comment
		if left := t.plies[i].clock; t.control.Base > 0 {
			comment += fmt.Sprintf(" [%%clk %d:%02d:%06.3f]", left/time.Hour, left/time.Minute%60, (left % time.Minute).Seconds())
		}
		if err := r.Play(move, comment); err != nil {
			return "", err
		}
	}
	return r.String(), nil
}

func (t *Table) writeTags(r *pgn.Recorder) {
	for _, tag := range t.tags {
		r.SetTag(tag.Name, tag.Value)
	}
	r.SetTag(formatTag, format)
	for i, player := range t.players {
		if player.Level != Person {
			r.SetTag(t.levelTag(i), strconv.Itoa(int(player.Level)))
		}
	}
	if c := t.control; c.Base > 0 {
		r.SetTag("TimeControl", fmt.Sprintf("%g+%g", c.Base.Seconds(), c.Increment.Seconds()))
		r.SetTag(controlTag, c.String())
	}
	outcome := t.Outcome()
	if r.SetResult(outcome.Places); outcome.Reason != "" {
		r.SetTag(reasonTag, string(outcome.Reason))
	}
}

func (t *Table) levelTag(player int) string {
	return t.Variant().Seats()[t.firstArmy(player)].Name + levelSuffix
}

// Tag returns the value of a tag that the table does not itself decide, such as Event or Date.
func (t *Table) Tag(name string) string { return (&pgn.Game{Tags: t.tags}).Tag(name) }

// Load returns the table of a PGN file's game with a number, from 1.
func Load(file io.Reader, number int) (*Table, error) {
	count := 0
	for game, err := range pgn.Games(file) {
		if count++; err != nil && (game == nil || count == number) {
			return nil, err
		}
		if count == number {
			return open(game)
		}
	}
	if count == 0 {
		return nil, pgn.ErrNoGames
	}
	return nil, fmt.Errorf("there is no game %d; the last is %d", number, count)
}

// open returns the table of a game. One that oddboard's boards did not save has people in every
// seat, and no clock.
func open(game *pgn.Game) (*Table, error) {
	if saved := game.Tag(formatTag); saved != "" && saved != format {
		return nil, fmt.Errorf("the game is saved in format %.16q, and this oddboard reads only format %s", saved, format)
	}
	if len(game.Moves) > maxPlies {
		return nil, errTooLong
	}
	board, err := game.Replay()
	if err != nil {
		return nil, err
	}
	t := &Table{board: board, preface: game.Comment}
	if t.control, err = ParseControl(game.Tag(controlTag)); err != nil {
		return nil, fmt.Errorf("the %s tag: %w", controlTag, err)
	}
	if err := t.readPlayers(game); err != nil {
		return nil, err
	}
	t.readPlies(game)
	t.keepTags(game)
	places, err := game.Places(t.Variant())
	if places != nil && !slices.Equal(places, board.Outcome().Places) {
		t.verdict = engine.Outcome{Reason: rules.Reason(cmp.Or(game.Tag(reasonTag), game.Tag("Termination"))), Places: places}
	}
	return t, err
}

func (t *Table) readPlayers(game *pgn.Game) error {
	for i, name := range game.Players(t.Variant()) {
		level := Person
		if text := game.Tag(t.levelTag(i)); text != "" && game.Tag(formatTag) != "" {
			number, err := strconv.Atoi(text)
			if level = Level(number); err != nil || level.Check() != nil {
				return fmt.Errorf("the %s tag is %.16q, but must be from %d to %d", t.levelTag(i), text, engine.MinSkill, engine.MaxSkill)
			}
		}
		t.players = append(t.players, Player{cmp.Or(name, level.String()), level})
	}
	return nil
}

// readPlies leaves a clock as it was where a move has none, as after an edit by hand.
func (t *Table) readPlies(game *pgn.Game) {
	t.plies = make([]ply, len(game.Moves))
	seats, board := t.Variant().Seats(), t.board.Clone()
	for i := range slices.Backward(t.plies) {
		_ = board.Undo() // it has a move for each ply
		t.plies[i].player = seats[board.Turn()].Player
	}
	clocks := slices.Repeat([]time.Duration{t.control.Base}, len(t.players))
	for i, move := range game.Moves {
		p := &t.plies[i]
		p.comment = move.Comment
		if parts := clockComment.FindStringSubmatch(p.comment); parts != nil && t.control.Base > 0 {
			clocks[p.player], _ = time.ParseDuration(parts[1] + "h" + parts[2] + "m" + parts[3] + "s") // the pattern admits nothing else
			p.comment = strings.TrimSpace(strings.Replace(p.comment, parts[0], "", 1))
		}
		p.clock = clocks[p.player]
	}
}

func (t *Table) keepTags(game *pgn.Game) {
	own := slices.Clone(ownTags)
	if t.control.Base > 0 {
		own = append(own, "TimeControl")
	}
	for _, seat := range t.Variant().Seats() {
		own = append(own, seat.Name, seat.Name+levelSuffix)
	}
	t.tags = slices.DeleteFunc(slices.Clone(game.Tags), func(tag pgn.Tag) bool {
		return slices.ContainsFunc(own, func(name string) bool { return strings.EqualFold(name, tag.Name) })
	})
}
