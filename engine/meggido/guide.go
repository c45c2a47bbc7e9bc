package meggido

import (
	"slices"
	"strings"

	"oddboard/engine/rules"
)

const (
	inPalaceOnly = ", never leaving its palace."
	likeGold     = "As a Gold General: one cell orthogonally, or diagonally forward."
	onOwnBank    = ", over an empty cell. It never crosses the river."
	becomesGold  = " It promotes to move as a Gold General."
)

// kindMoves is in the order in which people are shown the pieces.
var kindMoves = []struct {
	kind Kind
	text string
}{
	{King, "One cell any way" + inPalaceOnly + " The Kings may not face each other on an open file."},
	{Man, "One cell any way" + inPalaceOnly},
	{Wazir, "One cell orthogonally" + inPalaceOnly},
	{Ferz, "One cell diagonally" + inPalaceOnly},
	{Queen, "Any distance in a straight line, orthogonally or diagonally."},
	{Rook, "Any distance orthogonally. It promotes to a Dragon King."},
	{Bishop, "Any distance diagonally. It promotes to a Dragon Horse."},
	{Knight, "Leaps two cells one way and one across."},
	{Leo, "Moves as a Queen, but captures only by jumping exactly one piece of either side."},
	{Pao, "Moves as a Rook, but captures only by jumping exactly one piece of either side. It promotes to a Cannon King."},
	{Vao, "Moves as a Bishop, but captures only by jumping exactly one piece of either side. It promotes to a Cannon Horse."},
	{Gold, "One cell orthogonally, or diagonally forward."},
	{Silver, "One cell diagonally, or straight forward." + becomesGold},
	{Dabbabah, "Exactly two cells orthogonally" + onOwnBank},
	{Elephant, "Exactly two cells diagonally" + onOwnBank},
	{Alibaba, "Exactly two cells orthogonally or diagonally" + onOwnBank},
	{Mao, "One cell orthogonally, which must be empty, then one diagonally outward."},
	{Lance, "Any distance straight forward." + becomesGold},
	{DiagonalLance, "Any distance diagonally forward." + becomesGold},
	{CompoundLance, "Any distance forward, straight or diagonally." + becomesGold},
	{HonorableKnight, "The two most forward leaps of a Knight." + becomesGold},
	{Pawn, "The Iron General: one cell forward, straight or diagonally, moving or capturing. " +
		"Two on one file must be parted at once. It promotes beyond the river."},
	{DragonKing, "As a Rook, or one cell diagonally."},
	{DragonHorse, "As a Bishop, or one cell orthogonally."},
	{CannonKing, "As a Pao, or one cell diagonally, moving or capturing."},
	{CannonHorse, "As a Vao, or one cell orthogonally, moving or capturing."},
	{PromotedSilver, likeGold},
	{PromotedLance, likeGold},
	{PromotedDiagonalLance, likeGold},
	{PromotedCompoundLance, likeGold},
	{PromotedHonorableKnight, likeGold},
	{PromotedPawn, "One cell forward, diagonally forward or sideways. It may become a Gold General in the zone, " +
		"and on the last rank must become one of 13 pieces."},
}

func guide() rules.Guide {
	area := func(kind rules.RegionKind, army rules.Army, name string, firstFile, firstRank, lastFile, lastRank int) rules.Region {
		return rules.Region{Kind: kind, Army: army, Name: name,
			Low: rules.Square{File: firstFile, Rank: firstRank}, High: rules.Square{File: lastFile, Rank: lastRank}}
	}
	g := rules.Guide{Royal: King.rule().letter, Traits: []rules.Trait{rules.FormerPawns}, Regions: []rules.Region{
		area(rules.Zone, rules.White, "White's promotion zone", 0, Zone, Files-1, lastRank),
		area(rules.Zone, rules.Black, "Black's promotion zone", 0, 0, Files-1, lastRank-Zone),
		area(rules.Palace, rules.White, "White's palace", palaceFirstFile, 0, palaceLastFile, palaceRanks-1),
		area(rules.Palace, rules.Black, "Black's palace", palaceFirstFile, Ranks-palaceRanks, palaceLastFile, lastRank),
		area(rules.River, rules.Neutral, "river", 0, farBank-1, Files-1, farBank),
	}}
	for _, entry := range kindMoves {
		rule := entry.kind.rule()
		g.Pieces = append(g.Pieces, rules.PieceGuide{
			Letter: rule.letter, Name: strings.ToUpper(rule.name[:1]) + rule.name[1:], Moves: entry.text, Reach: entry.kind.reach()})
	}
	return g
}

func (k Kind) reach() []rules.Reach {
	switch k {
	case Knight:
		return rules.Leaps.To(rules.Knightwise)
	case Mao:
		return rules.Slides.To(rules.Knightwise)
	case HonorableKnight:
		return rules.Leaps.To([]rules.Way{{1, 2}})
	}
	rule := k.rule()
	return slices.Concat(rules.Leaps.To(rule.step.ways()), rules.Slides.At(2, rule.jump.ways()),
		rules.Slides.Along(rule.slide.ways()), rules.Shoots.Along(rule.cannon.ways()))
}

func (d directions) ways() (ways []rules.Way) {
	// The western directions are the mirror images of these.
	for i, direction := range []directions{north, northEast, east, southEast, south} {
		if d&direction != 0 {
			ways = append(ways, []rules.Way{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}}[i])
		}
	}
	return ways
}

// Scene implements rules.Scenic.
func (p *Position) Scene() rules.Scene {
	scene := rules.Scene{Remarks: map[rules.Square]string{}}
	for army := range rules.Army(2) {
		for kind, count := range slices.Backward(p.hands[army][:HandKinds]) {
			if count > 0 {
				scene.Hands = append(scene.Hands, rules.Held{Occupant: rules.Occupant{Army: army, Letter: Kind(kind).rule().letter}, Count: int(count)})
			}
		}
	}
	for c := range allCells {
		if p.At(c)&formerPawn != 0 {
			scene.Remarks[SquareOf(c)] = "It was a pawn: it promotes no further, and is a pawn again if captured."
		}
	}
	scene.Checkers = p.checkers()
	if p.bound() {
		scene.Duty = p.explainDuty()
		for from := range p.corrections {
			scene.Bound = append(scene.Bound, SquareOf(from))
		}
		scene.Bound = slices.Compact(scene.Bound)
	}
	return scene
}

// checkers returns the pieces that could take the mover's King if it were their turn.
func (p *Position) checkers() (squares []rules.Square) {
	if !p.now.inCheck {
		return nil
	}
	turned := *p
	turned.turn = p.turn.Other()
	for c := range allCells {
		if p.armies[turned.turn].has(c) && turned.reaches(c, p.kings[p.turn]) {
			squares = append(squares, SquareOf(c))
		}
	}
	return squares
}
