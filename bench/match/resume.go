package match

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"oddboard/bench/match/opening"
	"oddboard/bench/match/standings"
	"oddboard/engine"
	"oddboard/protocol/pgn"
)

const (
	// openingsTag holds the digest of the file of openings as the match first saw it. That is part of
	// the match's identity, which could otherwise not be checked once the file has been mended.
	openingsTag = "OpeningsHash"
	insist      = "add --allow-changes to count the games together all the same"
)

// past is what a match's file tells of its earlier runs.
type past struct {
	rounds map[standings.Round]bool
	// begun holds the openings of the sets that lack a game. Another build may deal other ones.
	begun     map[int]opening.Opening
	sizes     map[int]int // of the sets begun
	files     standings.Checksums
	unchecked int // the games without checksums
	hadTerms  bool
	undrawn   bool // a match of Chess960 began from the usual array
}

func newPast() past {
	return past{rounds: map[standings.Round]bool{}, begun: map[int]opening.Opening{}, sizes: map[int]int{}, files: standings.Checksums{}}
}

// resume counts the games of the file, and has the rest played as they were.
func (m *match) resume(c casting, w *worker, out io.Writer) error {
	dropped, err := m.journal.restore(m.restore, func() error { return m.checkFiles(c.files) })
	if err != nil {
		return err
	}
	if dropped {
		fmt.Fprintf(out, "The last game in %s was cut short, and will be played again.\n", m.PGN)
	}
	if len(m.past.rounds) == 0 {
		return nil
	}
	fmt.Fprintf(out, "Resuming after %s.\n", standings.Count(len(m.past.rounds), "game"))
	if m.past.unchecked > 0 && len(c.files) > 0 {
		fmt.Fprintf(out, "Warning: another build of oddboard saved %s in %s, without checksums, so the engines may have changed since.\n",
			standings.Count(m.past.unchecked, "game"), m.PGN)
	}
	if m.past.undrawn {
		fmt.Fprintf(out, "Warning: the games in %s start from the usual array, and so will the rest. A new file gets drawn arrays.\n", m.PGN)
	}
	if !m.past.hadTerms {
		m.keepDefaults(c, w, out)
	}
	return nil
}

func (m *match) restore(game *pgn.Game) error {
	if game.Index == 1 {
		m.adoptIdentity(game)
	}
	round, ours := standings.RoundOf(game, m.schedule.setSize)
	switch {
	case !ours || game.Tag(standings.MatchTag) != m.id:
		return m.otherSettings(game)
	case !m.schedule.has(round):
		return fmt.Errorf("game %d is round %s, which is outside these --games or this --shard", game.Index, round)
	case m.past.rounds[round]:
		return fmt.Errorf("game %d repeats round %s", game.Index, round)
	}
	if v, err := game.Variant(); err == nil && v.Rules().Fingerprint() != m.Variant.Rules().Fingerprint() && !m.AllowChanges {
		return fmt.Errorf("game %d was played under earlier rules of %s; start a new file, or %s", game.Index, v.Name(), insist)
	}
	if m.firstBook != m.book.Identity && !m.AllowChanges {
		if err := m.checkOpening(game, round); err != nil {
			return err
		}
	}
	m.past.rounds[round] = true
	files := standings.ChecksumsOf(game)
	maps.Copy(m.past.files, files)
	if len(files) == 0 {
		m.past.unchecked++
	}
	m.past.hadTerms = m.past.hadTerms || slices.ContainsFunc(game.Tags, func(tag pgn.Tag) bool { return strings.HasSuffix(tag.Name, TermsTag) })
	m.past.begun[round.Set] = m.openingOf(game)
	m.past.sizes[round.Set]++
	if m.past.sizes[round.Set] == m.schedule.setSize {
		delete(m.past.begun, round.Set)
		delete(m.past.sizes, round.Set)
	}
	return m.table.Add(game)
}

// adoptIdentity lets a match go on under the identity it had before its file of openings or a default changed.
func (m *match) adoptIdentity(first *pgn.Game) {
	former := m.Adjudication
	if former.Draw = formerDraw; m.Adjudication.Draw == defaultDraw && first.Tag(adjudicationTag) == former.String() {
		m.Adjudication = former
		m.useBook(m.book)
	}
	if book := m.book.Undrawn; book != nil && first.Tag(standings.MatchTag) == m.identity(book.Identity) {
		m.useBook(book)
		m.past.undrawn = true
	}
	if !m.book.FromFile {
		return
	}
	if digest := first.Tag(openingsTag); digest != "" {
		m.firstBook, m.id = digest, m.identity(digest)
	} else if m.AllowChanges && m.couldHavePlayed(first) { // without the tag, no more can be checked
		m.firstBook, m.id = "", first.Tag(standings.MatchTag)
	}
}

func (m *match) couldHavePlayed(game *pgn.Game) bool {
	round, ours := standings.RoundOf(game, m.schedule.setSize)
	if v, err := game.Variant(); err != nil || !ours || v.Name() != m.Variant.Name() {
		return false
	}
	return slices.EqualFunc(m.schedule.fixture(round).engines, game.Players(m.Variant), func(e int, name string) bool {
		return m.engines[e].Name == name
	})
}

func (m *match) otherSettings(game *pgn.Game) error {
	advice := "give the same variant, engines, limits, openings, seed and adjudication"
	if m.Format == SelfPlay {
		advice = "give the same variant, position, engine, limits, opening moves, spread, seed and adjudication"
	}
	if m.book.FromFile && game.Tag(openingsTag) == "" && !m.AllowChanges {
		advice += ", or if only the file of openings has changed, " + insist
	}
	return fmt.Errorf("game %d is from a match with other settings; %s", game.Index, advice)
}

// openingOf returns a game's opening, with its moves in SAN.
func (m *match) openingOf(game *pgn.Game) opening.Opening {
	o := opening.Opening{FEN: game.StartFEN(m.Variant), ECO: game.Tag("ECO"), Name: game.Tag("Opening")}
	plies, _ := strconv.Atoi(game.Tag(openingPliesTag)) // without the tag, the comments tell
	for i, move := range game.Moves {
		if i >= plies && !strings.HasPrefix(move.Comment, bookComment) {
			break
		}
		o.Moves = append(o.Moves, engine.Move(move.Text))
	}
	return o
}

// checkOpening refuses a game that the changed file would open otherwise.
func (m *match) checkOpening(game *pgn.Game, round standings.Round) error {
	want, err := m.book.Get(m.schedule.fixture(round).opening)
	if err != nil {
		return err
	}
	board, err := m.openingOf(game).Board(m.Variant)
	if err != nil || board.StartFEN() != want.FEN || !slices.Equal(board.Moves(), want.Moves) {
		return fmt.Errorf("%s now gives game %d another opening; keep the openings that were played in their places, or %s",
			m.Openings.Source, game.Index, insist)
	}
	return nil
}

// checkFiles refuses an engine whose program or network is not the one that it last played with.
func (m *match) checkFiles(now standings.Checksums) error {
	if m.AllowChanges {
		return nil
	}
	for i, e := range m.engines {
		if role, changed := m.past.files.Changed(i, now); changed {
			return fmt.Errorf("the %s of engine %s has changed since those games; start a new file, or %s", role, e.Name, insist)
		}
	}
	return nil
}
