package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine/rules"
)

// Native writes a legal move in the notation of the game's own players. It is "" where that is SAN.
func Native(v *rules.Variant, pos rules.Position, legal []rules.Move, m rules.Move) string {
	switch d := pos.Describe(m); {
	case d.Word != "" || d.Name != "":
	case v.Look.Notation == rules.Hodges:
		return hodges(v, pos, legal, m)
	case v.Look.Notation == rules.WXF:
		return wxf(v, pos, d.From, d.To)
	}
	return ""
}

// hodges writes P-7f, G6ix5h or B*4e, with "+" for a promotion and "=" for one that is declined.
func hodges(v *rules.Variant, pos rules.Position, legal []rules.Move, m rules.Move) string {
	d, speech := pos.Describe(m), rules.SpeechOf(v)
	if d.Drop {
		return d.Letter + "*" + speech.Square(d.To)
	}
	from, link, suffix := "", "-", strings.ToUpper(d.Promotion)
	if origin(pos, legal, m) != "" {
		from = speech.Square(d.From)
	}
	if d.Capture {
		link = "x"
	}
	isTwin := func(other rules.Move) bool { return other != m && other.From() == m.From() && other.To() == m.To() }
	if suffix != "+" && slices.ContainsFunc(legal, isTwin) {
		suffix = "=" + suffix
	}
	return d.Letter + from + link + speech.Square(d.To) + suffix
}

// hodgesSyntax also takes USI's 7g7f.
var hodgesSyntax = regexp.MustCompile(`(?i)^(\+?[a-z])?(?:(\d\d?)([a-w]))?([-x*@']?)(\d\d?)([a-w])(\+|=?[a-z]?)$`)

// fromHodges respells a move, legal or not, in the long form of SAN. Any other text stays as it is.
func fromHodges(v *rules.Variant, text string) string {
	parts := hodgesSyntax.FindStringSubmatch(text)
	if parts == nil {
		return text
	}
	isOffBoard := false
	standard := func(file, rank string) string {
		if file == "" {
			return ""
		}
		number, _ := strconv.Atoi(file)
		sq := rules.Square{File: v.Files - number, Rank: v.Ranks - 1 - int(strings.ToLower(rank)[0]-'a')}
		if number < 1 || sq.File < 0 || sq.Rank < 0 {
			sq, isOffBoard = rules.Square{Rank: v.Ranks}, true
		}
		return sq.String()
	}
	link := "-"
	if strings.ContainsAny(parts[4], "*@'") {
		link = "@"
	}
	respelt := strings.ToUpper(parts[1]) + standard(parts[2], parts[3]) + link + standard(parts[5], parts[6]) + "=" + strings.TrimPrefix(parts[7], "=")
	if _, isStandard := read(v, text); isStandard && isOffBoard { // such as a7a8q
		return text
	}
	return respelt
}

// wxf writes the piece, its file as counted from its player's right, the direction, and then the file that it goes
// to, or the number of steps if it stays on its own: C2=5, H2+3, R1-1.
func wxf(v *rules.Variant, pos rules.Position, from, to rules.Square) string {
	piece, _ := pos.PieceAt(from)
	ahead := 1 - 2*int(piece.Army)
	direction, amount := "=", rules.SpeechOf(v).File(piece.Army, to)
	if steps := (to.Rank - from.Rank) * ahead; steps > 0 {
		direction = "+"
	} else if steps < 0 {
		direction = "-"
	}
	if to.File == from.File {
		amount = strconv.Itoa(distance(from.Rank, to.Rank))
	}
	return wxfPiece(v, pos, from, distance(from.File, to.File) == distance(from.Rank, to.Rank)) + direction + amount
}

// wxfPiece tells two like pieces on a file apart by "+" for the one in front and "-" for the other. Where that is not
// enough, a number from the front stands for the letter. Those that go diagonally are told apart by their direction.
func wxfPiece(v *rules.Variant, pos rules.Position, from rules.Square, diagonal bool) string {
	piece, _ := pos.PieceAt(from)
	place, onFile := 1, make([]int, v.Files)
	for i := range v.Files * v.Ranks {
		sq := rules.Square{File: i % v.Files, Rank: i / v.Files}
		if other, stands := pos.PieceAt(sq); stands && other == piece {
			onFile[sq.File]++
			if sq.File == from.File && (sq.Rank-from.Rank)*(1-2*int(piece.Army)) > 0 {
				place++
			}
		}
	}
	speech := rules.SpeechOf(v)
	letter, file, sharing := speech.Letter(piece.Letter), speech.File(piece.Army, from), onFile[from.File]
	onFile[from.File] = 0
	switch {
	case sharing == 1 || diagonal:
		return letter + file
	case sharing == 2 && slices.Max(onFile) < 2:
		return letter + []string{"+", "-"}[place-1]
	}
	return strconv.Itoa(place) + file
}

var (
	wxfSyntax = regexp.MustCompile(`^([A-Z1-9][-+1-9]|[-+][A-Z])[-+=][1-9]$`)
	// wxfSpellings turns the other letters and signs that are in use into ours.
	wxfSpellings = strings.NewReplacer("N", "H", "B", "E", "G", "K", "S", "P", ".", "=")
)

// fromWXF writes moves until one fits: the legal ones, and then for the sake of the reason those that could be.
func fromWXF(v *rules.Variant, pos rules.Position, legal []rules.Move, text string) string {
	wanted := wxfSpellings.Replace(strings.ToUpper(text))
	if !wxfSyntax.MatchString(wanted) {
		return text
	}
	if wanted[0] == '+' || wanted[0] == '-' {
		wanted = wanted[1:2] + wanted[:1] + wanted[2:]
	}
	fits := func(d rules.Description) bool {
		return d.Word == "" && wxfSpellings.Replace(wxf(v, pos, d.From, d.To)) == wanted
	}
	for _, m := range legal {
		if d := pos.Describe(m); fits(d) {
			return Coordinates(d)
		}
	}
	moves := openMoves(v, pos)
	if i := slices.IndexFunc(moves, fits); i >= 0 {
		return Coordinates(moves[i])
	}
	return text
}

// openMoves lists where the mover's pieces could go if nothing stopped them, with any distance along a rank or a file.
func openMoves(v *rules.Variant, pos rules.Position) (moves []rules.Description) {
	guide, cells := v.Guide(), v.Files*v.Ranks
	for i := range cells {
		from := rules.Square{File: i % v.Files, Rank: i / v.Files}
		piece, stands := pos.PieceAt(from)
		for k := 0; k < cells && stands && piece.Army == pos.State().Turn; k++ {
			to := rules.Square{File: k % v.Files, Rank: k / v.Files}
			files, ranks := distance(from.File, to.File), distance(from.Rank, to.Rank)
			if k != i && slices.ContainsFunc(guide.Piece(piece.Letter).Reach, func(r rules.Reach) bool {
				return r.Right == files && r.Forward == ranks || r.Right == 0 && files*ranks == 0
			}) {
				moves = append(moves, rules.Description{From: from, To: to})
			}
		}
	}
	return moves
}
