package meggido

import (
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/rules"
)

// PieceAt implements rules.Position.
func (p *Position) PieceAt(sq rules.Square) (rules.Occupant, bool) {
	t := p.At(CellAt(sq.File, sq.Rank))
	if !onBoard(sq.File, sq.Rank) || t == 0 {
		return rules.Occupant{}, false
	}
	return rules.Occupant{Army: t.Army(), Letter: t.Kind().rule().letter}, true
}

// Describe implements rules.Position.
func (p *Position) Describe(m rules.Move) rules.Description {
	d := rules.Description{Letter: kindOf(m).rule().letter, To: SquareOf(m.To()), Drop: m.IsDrop(), Capture: p.At(m.To()) != 0}
	if !d.Drop {
		d.From = SquareOf(m.From())
	}
	switch promotion := promotionOf(m); {
	case promotion > PromotedPawn:
		d.Promotion = "+"
	case promotion != unchanged && promotion != PromotedPawn:
		d.Promotion = strings.ToLower(promotion.rule().letter)
	}
	return d
}

// Diagram implements rules.Position. It boxes the palaces in, and draws the river and both hands.
func (p *Position) Diagram() string {
	var files strings.Builder
	for file := range Files {
		fmt.Fprintf(&files, "   %c", 'a'+file)
	}
	palaceEdge := strings.Repeat(" ", 3+4*palaceFirstFile) + "+" + strings.Repeat("-", 4*(palaceLastFile-palaceFirstFile)+3) + "+"
	bank := strings.Repeat("~", 2*Files-4)
	lines := []string{p.handLine(rules.Black), "  " + files.String()}
	for rank := lastRank; rank >= 0; rank-- {
		lines = append(lines, p.rankLine(rank))
		switch rank {
		case Ranks - palaceRanks, palaceRanks:
			lines = append(lines, palaceEdge)
		case farBank:
			lines = append(lines, "    "+bank+" river "+bank)
		}
	}
	return strings.Join(append(lines, "  "+files.String(), p.handLine(rules.White)), "\n") + "\n"
}

func (p *Position) rankLine(rank int) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%2d ", rank+1)
	for file := range Files {
		c, wall, text := CellAt(file, rank), " ", "."
		if file > 0 && inEitherPalace(c) != inEitherPalace(c-1) {
			wall = "|"
		}
		if p.At(c) != 0 {
			text = writeToken(p.At(c)).String()
		}
		if text[0] != '+' {
			text = " " + text
		}
		fmt.Fprintf(&out, "%s%-3s", wall, text)
	}
	fmt.Fprintf(&out, " %d", rank+1)
	return out.String()
}

func (p *Position) handLine(army rules.Army) string {
	words := []string{armyName(army), "holds"}
	for kind, count := range slices.Backward(p.hands[army][:HandKinds]) {
		switch piece := writeToken(NewToken(army, Kind(kind))); {
		case count > 1:
			words = append(words, fmt.Sprintf("%d%s", count, piece))
		case count == 1:
			words = append(words, piece.String())
		}
	}
	if p.held[army] == 0 {
		words = append(words, "nothing")
	}
	return strings.Join(words, " ")
}

// Explain implements notation.Explainer.
func (p *Position) Explain(d rules.Description) string {
	from, to := CellAt(d.From.File, d.From.Rank), CellAt(d.To.File, d.To.Rank)
	if d.Drop {
		from = rules.Hand
		if cause := p.explainDrop(d.Letter, to); cause != "" {
			return cause
		}
	} else if !p.reaches(from, to) {
		return p.explainPath(from, to)
	}
	switch {
	case p.kingsFace(from, to):
		return "it leaves the Kings facing each other on an open file"
	case !p.safe(from, to) && d.Drop && !p.now.inCheck:
		return "the piece would be the screen of a cannon aimed at its own King"
	case !p.safe(from, to):
		return "it leaves the King in check"
	case p.bound() && !p.corrects(from, to):
		return p.explainDuty()
	}
	return ""
}

func (p *Position) explainDrop(letter string, to rules.Cell) string {
	kind, known := kindLettered(letter)
	switch {
	case !known:
		return fmt.Sprintf("there is no piece %s", letter)
	case kind >= PromotedPawn:
		return "pieces are dropped unpromoted"
	case !p.held[p.turn].has(kind):
		return fmt.Sprintf("%s has no %s in hand", armyName(p.turn), kind.rule().name)
	case p.At(to) != 0:
		return fmt.Sprintf("%s is not empty", SquareOf(to))
	case inEitherPalace(to):
		return "nothing may be dropped in either palace"
	case kind.stranded(p.turn, to):
		return fmt.Sprintf("the %s could never move from %s", kind.rule().name, SquareOf(to))
	case kind == Pawn && p.pawns[p.turn].onFile[fileOf(to)] > 0:
		return fmt.Sprintf("%s already has an unpromoted pawn on the %c-file", armyName(p.turn), 'a'+fileOf(to))
	}
	return ""
}

// explainPath names what keeps a piece from a cell, where that is more than its way of moving.
func (p *Position) explainPath(from, to rules.Cell) string {
	kind := p.At(from).Kind()
	rule := kind.rule()
	files, ranks := fileOf(to)-fileOf(from), SquareOf(to).Rank-SquareOf(from).Rank
	switch {
	case p.armies[p.turn].has(to):
		return fmt.Sprintf("%s's own piece stands on %s", armyName(p.turn), SquareOf(to))
	case kind.keepsToPalace() && !inPalace(p.turn, to):
		return fmt.Sprintf("the %s may not leave its palace", rule.name)
	case rule.jump != 0 && !sameBank(from, to):
		return fmt.Sprintf("the %s may not cross the river", rule.name)
	case kind == Mao && files*files+ranks*ranks == 5:
		return fmt.Sprintf("the Mao is blocked on %s", SquareOf(legOf(from, to)))
	}
	distance := max(files, -files, ranks, -ranks)
	way := directionsWhere(from, distance, func(c rules.Cell) bool { return c == to })
	if p.turn == rules.Black {
		way = way.mirrored()
	}
	switch {
	case way&rule.cannon != 0 && p.At(to) != 0:
		return fmt.Sprintf("the %s captures over exactly one piece", rule.name)
	case way&(rule.slide|rule.cannon) != 0 || way&rule.jump != 0 && distance == 2:
		return fmt.Sprintf("a piece stands in the %s's way", rule.name)
	}
	return ""
}

func (p *Position) explainDuty() string {
	var files, moves []string
	for file, n := range p.pawns[p.turn].onFile {
		if n > 1 {
			files = append(files, fmt.Sprintf("the %c-file", 'a'+file))
		}
	}
	for from, to := range p.corrections {
		moves = append(moves, SquareOf(from).String()+SquareOf(to).String())
	}
	return fmt.Sprintf("%s must first correct the doubled pawns on %s, with %s",
		armyName(p.turn), strings.Join(files, " or "), strings.Join(moves, " or "))
}
