package fivequarters

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine/fen"
	"oddboard/engine/rules"
)

// maxInHand leaves room in a byte for every piece on the board to join the hands.
const maxInHand = 255 - Cells

var (
	cellName = regexp.MustCompile(`^([a-zA-Z])([0-9]{1,2})$`)
	// cellsField tells the marks and the Ring from the counters and EPD operations that may take their place.
	cellsField = regexp.MustCompile(`^(-|[xX]|[a-zA-Z][0-9]{1,2}(,.*)?)$`)
)

// parse reads a FEN. Every field after the board may be missing.
func (g *game) parse(text string) (rules.Position, error) {
	fields, err := fen.Fields(text)
	if err != nil {
		return nil, err
	}
	b := emptyBoard(g)
	if err := b.parsePlacement(fields[0]); err != nil {
		return nil, err
	}
	if err := b.parseState(fields[1:]); err != nil {
		return nil, err
	}
	if err := b.validate(); err != nil {
		return nil, err
	}
	b.findCheckers(allCells)
	b.decided = b.winners() != 0
	if !b.decided {
		b.mate()
	}
	return &Position{Stack: rules.NewStack(b)}, nil
}

func (b *Board) parsePlacement(field string) error {
	board, hands, bracketed := strings.Cut(field, "[")
	ranks := strings.Split(board, "/")
	if bracketed {
		var closed bool
		hands, closed = strings.CutSuffix(hands, "]")
		if !closed {
			return fen.Syntax("the hands lack their closing ]")
		}
	} else if len(ranks) == Side+1 && (b.HasHands() || ranks[Side] == "") {
		ranks, hands = ranks[:Side], ranks[Side]
	}
	if len(ranks) != Side {
		return fen.Syntax("the board has %d ranks, not %d", len(ranks), Side)
	}
	for i, text := range ranks {
		if err := b.parseRank(text, Side-1-i); err != nil {
			return err
		}
	}
	return b.parseHands(hands)
}

// filesOf returns the first file of a rank and how many it has.
func filesOf(rank int) (first, count int) {
	if rank/4 == 1 {
		return 0, Side
	}
	return 4, 4
}

func (b *Board) parseRank(text string, rank int) (err error) {
	first, width := filesOf(rank)
	filled := 0
	for text != "" {
		if gap, rest, found := fen.CutNumber(text); found {
			filled, text = filled+gap, rest
			continue
		}
		var piece Piece
		piece, text, err = cutPiece(text)
		if err != nil {
			return fmt.Errorf("%w on rank %d", err, rank+1)
		}
		if filled < width {
			b.put(piece, cellAt(rules.Square{File: first + filled, Rank: rank}))
		}
		filled++
	}
	if filled != width {
		return fen.Syntax("rank %d has %d cells, not %d", rank+1, filled, width)
	}
	return nil
}

func (b *Board) parseHands(text string) error {
	if text == "" || text == "-" {
		return nil
	}
	if !b.HasHands() {
		return fen.Syntax("only bishogi has pieces in hand, but the FEN holds [%.32s]", text)
	}
	for total := 0; text != ""; {
		count, rest, counted := fen.CutNumber(text)
		if !counted {
			count = 1
		}
		if rest == "" {
			return fen.Syntax("the hands end in a count with no piece")
		}
		piece, rest, err := cutPiece(rest)
		if err != nil {
			return fmt.Errorf("%w in hand", err)
		}
		if !slices.Contains(HandKinds[:], piece.Kind()) {
			return fen.Impossible("a hand cannot hold %s", piece)
		}
		total += count
		if total > maxInHand {
			return fen.Syntax("the hands hold more than %d pieces", maxInHand)
		}
		b.setHand(piece.Army(), piece.Kind(), b.InHand(piece.Army(), piece.Kind())+count)
		text = rest
	}
	return nil
}

func cutPiece(text string) (piece Piece, rest string, err error) {
	if rest, found := strings.CutPrefix(text, neutral.String()); found {
		return neutral, rest, nil
	}
	army := strings.IndexByte(armyLetters, text[0])
	if army < 0 {
		return noPiece, "", fen.Syntax("%.1q is not an army's letter (r, o, g, b) or X", text)
	}
	end := 2
	if strings.HasPrefix(text[1:], "+") {
		end++
	}
	end = min(end, len(text))
	kind := kindWithLetter(text[1:end])
	if kind == 0 {
		return noPiece, "", fen.Syntax("unknown piece %q", text[:end])
	}
	return pieceOf(rules.Army(army), kind), text[end:], nil
}

// kindWithLetter returns zero for an unknown letter.
func kindWithLetter(letter string) Kind { return Kind(max(slices.Index(kindLetters[:], letter), 0)) }

func (b *Board) parseState(fields []string) error {
	letter, fields := fen.CutTurn(fields)
	turn := strings.Index(armyLetters, strings.ToLower(letter))
	for letter == "" && turn < Armies-1 && b.armies[turn].Empty() {
		turn++
	}
	if turn < 0 || len(letter) > 1 {
		return fen.Syntax("the army to move is %.32q, not r, o, g or b", letter)
	}
	b.turn = rules.Army(turn)
	for _, read := range []func(string) error{b.parseMarks, b.parseRing} {
		if len(fields) == 0 || !cellsField.MatchString(fields[0]) {
			break
		}
		if fields[0] != "-" {
			if err := read(fields[0]); err != nil {
				return err
			}
		}
		fields = fields[1:]
	}
	quiet, round, err := fen.Counters(fields)
	b.quiet, b.round = int32(quiet), int32(round)
	return err
}

func parseCell(name string) (rules.Cell, error) {
	if parts := cellName.FindStringSubmatch(name); parts != nil {
		rank, _ := strconv.Atoi(parts[2]) // the pattern admits only digits
		if c := cellAt(rules.Square{File: int(strings.ToLower(parts[1])[0] - 'a'), Rank: rank - 1}); c != noCell {
			return c, nil
		}
	}
	return noCell, fen.Syntax("%.32q is not a cell of the board", name)
}

func (b *Board) parseMarks(field string) error {
	for name := range strings.SplitSeq(field, ",") {
		c, err := parseCell(name)
		if err != nil {
			return fmt.Errorf("%w, in the marks", err)
		}
		army, kind := b.cells[c].Army(), b.cells[c].Kind()
		switch stepped, entered := kind == Pawn && laneRanks[army][4].Has(c), kind < Ace && b.game.markable.Has(c); {
		case kind == 0 || !stepped && !entered:
			return fen.Impossible("%s is marked, but no piece there can have just double-stepped or entered a quarter", name)
		case b.marks[army] != noCell:
			return fen.Impossible("%s has two marks", armyNames[army])
		}
		b.marks[army] = uint8(c)
	}
	return nil
}

func (b *Board) parseRing(field string) error {
	switch {
	case b.game.sets&ring == 0:
		return fen.Impossible("the ring field is %.32q, but this game has no Ring", field)
	case strings.EqualFold(field, "x"):
		b.ring = ringDestroyed
		return nil
	}
	c, err := parseCell(field)
	if err != nil {
		return fmt.Errorf("%w, in the ring field", err)
	}
	b.ring = uint8(c)
	return nil
}

// validate finds the Kings, and refuses a position that the rules cannot go on from.
func (b *Board) validate() error {
	for army := range rules.Army(Armies) {
		switch kings := b.armies[army].And(b.kings); {
		case kings.Count() == 1:
			b.living |= army.Set()
			b.kingCells[army] = uint8(kings.First())
		case !kings.Empty():
			return fen.Impossible("%s has %d Kings", armyNames[army], kings.Count())
		case !b.armies[army].Empty() || b.hands[army] != [handSlots]uint8{}:
			return fen.Impossible("%s has pieces but no King", armyNames[army])
		}
	}
	switch {
	case !b.living.Has(b.turn):
		return fen.Impossible("it is %s's turn, but %[1]s has no King", armyNames[b.turn])
	case b.game.sets&teams != 0 && redAndGreen&^b.living != 0 && orangeAndBlue&^b.living != 0:
		return fen.Impossible("both teams have lost a King, but the first mate ends the game")
	case b.ring == ringDestroyed && !InFellowship(b.turn):
		return fen.Impossible("the Ring is destroyed on %s's turn, but only Red and Green can destroy it", armyNames[b.turn])
	}
	for pieces := b.occupied; !pieces.Empty(); pieces = pieces.Rest() {
		if err := b.validatePiece(pieces.First()); err != nil {
			return err
		}
	}
	return nil
}

func (b *Board) validatePiece(c rules.Cell) error {
	army, kind := b.cells[c].Army(), b.cells[c].Kind()
	bearer := c == rules.Cell(b.ring) || b.ring == ringDestroyed && laneRanks[Blue][0].Has(c)
	switch {
	case kind.isPromoted() && !b.HasHands():
		return fen.Impossible("%s on %s is promoted as in bishogi, which this game is not", b.cells[c], SquareOf(c))
	case kind == Ace && b.HasHands():
		return fen.Impossible("there is an Ace on %s, but bishogi has none", SquareOf(c))
	case kind != Pawn || bearer:
	case !lanes[army].Has(c):
		return fen.Impossible("%s's pawn on %s is outside its lane", armyNames[army], SquareOf(c))
	case laneRanks[army][Side-1].Has(c):
		return fen.Impossible("%s's pawn on %s stands unpromoted on the far end rank", armyNames[army], SquareOf(c))
	}
	return nil
}
