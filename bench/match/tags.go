package match

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"oddboard/bench/match/opening"
	"oddboard/bench/match/player"
	"oddboard/bench/match/standings"
	"oddboard/engine"
	"oddboard/protocol/pgn"
)

// RecipeTag says how a survey varied its openings.
const RecipeTag = "OpeningRecipe"

const (
	openingPliesTag = "OpeningPlies"
	adjudicationTag = "Adjudication"
	lastLinesTag    = "LastLines" // the end of the conversation with an engine that stalled
)

// tagSetting says which game of which match this is, and under what conditions it is played.
func (m *match) tagSetting(game *pgn.Game, f fixture, o opening.Opening, players lineup) {
	start, files := time.Now(), standings.Checksums{}
	for i, p := range players.engines {
		files.Add(f.engines[i], p.Checksums())
	}
	game.SetTag("Event", m.event())
	game.SetTag("Date", start.Format("2006.01.02"))
	game.SetTag("Round", f.round.String())
	game.SetTag(standings.MatchTag, m.id)
	game.SetTag(standings.ChecksumsTag, files.String())
	if m.book.FromFile && m.firstBook != "" {
		game.SetTag(openingsTag, m.firstBook)
	}
	game.SetTag(standings.StartTimeTag, start.Format("2006-01-02T15:04:05.000Z07:00"))
	m.tagLimits(game, players.specs)
	m.tagTerms(game, players.engines)
	for _, tag := range []pgn.Tag{{Name: "ECO", Value: o.ECO}, {Name: "Opening", Value: o.Name}, {Name: RecipeTag, Value: m.book.Recipe}} {
		if tag.Value != "" {
			game.SetTag(tag.Name, tag.Value)
		}
	}
	game.SetTag(openingPliesTag, strconv.Itoa(len(o.Moves)))
	game.SetTag(adjudicationTag, m.Adjudication.String())
}

func tagVerdict(game *pgn.Game, v verdict) {
	game.SetTag("PlyCount", strconv.Itoa(len(game.Moves)))
	game.SetTag(standings.TerminationTag, string(v.termination))
	game.SetTag(standings.DetailsTag, v.details)
	if v.lastLines != nil {
		game.SetTag(lastLinesTag, strings.Join(v.lastLines, " | "))
	}
}

func (m *match) tagLimits(game *pgn.Game, specs []player.Spec) {
	var limits []player.Limits
	for _, spec := range specs {
		limits = append(limits, spec.Limits)
	}
	tagSeats(m.Variant, limits, func(prefix string, limits player.Limits) {
		game.SetTag(prefix+"TimeControl", limits.TimeControl.String())
		limits.TimeControl = (player.TimeControl{})
		if limits != (player.Limits{}) {
			game.SetTag(prefix+"Limits", limits.String())
		}
	})
}

func (m *match) tagTerms(game *pgn.Game, engines []*player.Player) {
	var terms []string
	for _, e := range engines {
		terms = append(terms, describeTerms(e.Terms()))
	}
	tagSeats(m.Variant, terms, func(prefix, terms string) {
		if terms != "" {
			game.SetTag(prefix+TermsTag, terms)
		}
	})
}

// tagSeats states a setting once if all players have the same, and otherwise for each army.
func tagSeats[T comparable](v engine.Variant, byPlayer []T, tag func(prefix string, setting T)) {
	if !slices.ContainsFunc(byPlayer, func(setting T) bool { return setting != byPlayer[0] }) {
		tag("", byPlayer[0])
		return
	}
	for _, seat := range v.Seats() {
		tag(seat.Name, byPlayer[seat.Player])
	}
}
