package api

import (
	"cmp"
	"slices"
	"strings"

	"oddboard/engine"
)

// likenesses gives the drawing for a defined game's piece that another game calls by another name.
var likenesses = map[string]string{
	"archbishop": "cardinal", "chancellor": "marshal", "amazon": "ace", "fers": "ferz", "commoner": "man",
	"alfil": "elephant", "fers-alfil": "elephant", "horse": "mao", "cannon": "pao",
	"gold": "gold-general", "silver": "silver-general", "shogi-knight": "honorable-knight",
	"shogi-pawn": "pawn", "soldier": "pawn", "breakthrough": "pawn",
}

// figureOf names a piece's drawing. Where pieces.svg has none, the page shows the piece's letter.
func figureOf(guide engine.Guide, piece engine.PieceGuide) string {
	nameOf := func(p engine.PieceGuide) string {
		return strings.ReplaceAll(strings.ToLower(cmp.Or(guide.Usual[p.Letter], p.Name)), " ", "-")
	}
	// A promoted piece is drawn as what it was, with a mark.
	name := nameOf(guide.Piece(strings.TrimPrefix(piece.Letter, "+")))
	likeness := likenesses[name]
	shared := slices.ContainsFunc(guide.Pieces, func(other engine.PieceGuide) bool {
		return nameOf(other) != name && (nameOf(other) == likeness || likenesses[nameOf(other)] == likeness)
	})
	if likeness == "" || shared {
		return name
	}
	return likeness
}
