package fivequarters

import (
	"slices"
	"strings"

	"oddboard/engine/rules"
)

// options returns the arrays and the rule sets.
func options() (arrayOptions, ruleSetOptions []rules.Option) {
	for _, a := range arrays {
		v := variantOf(a, 0)
		option := rules.Option{Name: v.Name, Title: "Simple", Summary: "two ranks of pawns"}
		if _, title, named := strings.Cut(v.Title, " "); named {
			option.Title, option.Summary = title, a.summary
		}
		arrayOptions = append(arrayOptions, option)
	}
	for i, name := range ruleSetNames {
		var clashes ruleSets
		for _, group := range exclusive {
			if group>>i&1 != 0 {
				clashes |= group &^ (1 << i)
			}
		}
		ruleSetOptions = append(ruleSetOptions, rules.Option{
			Name: name, Title: strings.ToUpper(name[:1]) + name[1:], Summary: ruleSetSummaries[i], Clashes: clashes.pick(ruleSetNames)})
	}
	return arrayOptions, ruleSetOptions
}

func (g *game) guide() rules.Guide {
	guide := rules.Guide{Royal: kindLetters[King], Pieces: g.pieceGuides(), Traits: []rules.Trait{rules.Marks, rules.QuietCount},
		LightCorner: true, InventorNames: map[rules.Square]string{}}
	for i := range Side * Side {
		if sq := (rules.Square{File: i % Side, Rank: i / Side}); cellAt(sq) == noCell {
			guide.Holes = append(guide.Holes, sq)
		} else {
			guide.InventorNames[sq] = gilmanName(sq)
		}
	}
	for army := range rules.Army(Armies) {
		guide.Regions = append(guide.Regions, region(rules.Home, army, armyNames[army]+"'s quarter", homes[army]))
		if g.sets&rivers != 0 {
			guide.Regions = append(guide.Regions, region(rules.River, rules.Neutral, "river", laneRanks[army][3].Or(laneRanks[army][4])))
		}
	}
	if g.sets&ring != 0 {
		guide.Traits = append(guide.Traits, rules.Ring)
		guide.Regions = append(guide.Regions, region(rules.Goal, Red, "where the Ring can be destroyed", laneRanks[Blue][0]))
	}
	return guide
}

// region returns the rectangle that holds the cells.
func region(kind rules.RegionKind, army rules.Army, name string, cells Set) rules.Region {
	r := rules.Region{Kind: kind, Army: army, Name: name, Low: rules.Square{File: Side, Rank: Side}}
	for _, sq := range squaresOf(cells) {
		r.Low = rules.Square{File: min(r.Low.File, sq.File), Rank: min(r.Low.Rank, sq.Rank)}
		r.High = rules.Square{File: max(r.High.File, sq.File), Rank: max(r.High.Rank, sq.Rank)}
	}
	return r
}

func squaresOf(cells Set) (squares []rules.Square) {
	for ; !cells.Empty(); cells = cells.Rest() {
		squares = append(squares, SquareOf(cells.First()))
	}
	return squares
}

// gilmanName puts a letter before a digit, and the later of two letters first: in ASCII, the greater.
func gilmanName(sq rules.Square) string {
	file, rank := "1234abcd5678"[sq.File], "1234efgh5678"[sq.Rank]
	return string([]byte{max(file, rank), min(file, rank)})
}

func (g *game) pieceGuides() (pieces []rules.PieceGuide) {
	for _, kind := range []Kind{King, Ace, Queen, Marshal, Cardinal, Rook, Bishop, Knight} {
		piece := rules.OrthodoxPiece(kindLetters[kind])
		switch {
		case kind == Ace && g.sets&bishogi != 0:
			continue
		case kind == King:
			piece.Moves += " If it stands attacked when the attacker's turn comes, its whole army falls."
		case gains[kind] != 0 && g.sets&bishogi == 0:
			piece.Moves += " It may gain a way of moving on the end rank of an outer quarter that it has just entered."
		}
		if !g.barred[pieceOf(Red, kind)].Empty() {
			piece.Moves += " The rivers keep it out of enemy quarters."
		}
		pieces = append(pieces, piece)
	}
	pieces = append(pieces, rules.OrthodoxPawn("It keeps to its lane, may go two cells from its third rank, and must promote at the far end."))
	if g.sets&bishogi != 0 {
		for _, plain := range slices.Clone(pieces) {
			if slices.Contains(kindLetters[:], "+"+plain.Letter) {
				pieces = append(pieces, rules.PieceGuide{Letter: "+" + plain.Letter, Name: "Promoted " + plain.Name,
					Moves: "As a Queen.", Reach: rules.OrthodoxPiece(kindLetters[Queen]).Reach})
			}
		}
	}
	return append(pieces, rules.PieceGuide{Letter: neutral.String(), Name: "Neutral piece", Moves: "Never moves. It blocks, and anyone may capture it."})
}

// Scene implements rules.Scenic.
func (p *Position) Scene() rules.Scene {
	b := p.Board()
	scene := rules.Scene{Fallen: allArmies &^ b.living, Remarks: map[rules.Square]string{}}
	for army := range rules.Army(Armies) {
		for _, kind := range HandKinds {
			if count := b.InHand(army, kind); count > 0 {
				scene.Hands = append(scene.Hands, rules.Held{Occupant: rules.Occupant{Army: army, Letter: kindLetters[kind]}, Count: count})
			}
		}
		if by := b.checkers[army]; by != 0 {
			scene.Checks = append(scene.Checks, rules.Check{Army: army, Square: SquareOf(b.King(army)), By: by})
		}
	}
	if c, onBoard := b.Ring(); onBoard {
		sq := SquareOf(c)
		scene.Ring = &sq
		switch bearer := b.cells[c]; {
		case bearer.Kind() == 0:
		case InFellowship(bearer.Army()):
			scene.Remarks[sq] = "It wears the Ring, so it takes only one step, straight or diagonally: out of Red's or Green's " +
				"quarter, or else west. On Blue's end rank it may destroy the Ring and win."
		default:
			scene.Remarks[sq] = "It wears the Ring, so it may also move as a Queen."
		}
	}
	if b.game.sets&ring != 0 && !b.decided && b.mustGiveRing() {
		scene.Duty, scene.Bound = "Red must first give the Ring: choose the piece that is to wear it", squaresOf(b.ringTakers())
	}
	return scene
}

func (b *Board) explainGift() string {
	return "Red must first give the Ring, as in ring@" + SquareOf(b.ringTakers().First()).String()
}
