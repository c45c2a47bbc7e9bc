package definition

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"oddboard/engine/rules"
)

// setter applies a key's value to a definition.
type setter func(d *Definition, text string) error

type key struct {
	name string
	set  setter
}

// setting is a key with the value that a section gives it.
type setting struct {
	key
	value string
}

func (s setting) applyTo(d *Definition) error {
	if s.value == "" && !d.FirstEdition {
		return slipf("it has no value, so it changes nothing; - means none")
	}
	return s.set(d, s.value)
}

// field is the setter of one field.
func field[T any](parse parser[T], of func(*Definition) *T) setter {
	return func(d *Definition, text string) error {
		value, err := parse(d, text)
		if err == nil || isSlip(err) {
			*of(d) = value
		}
		return err
	}
}

func one[T any](name string, parse parser[T], of func(*Definition) *T) []key {
	return []key{{name, field(parse, of)}}
}

func onOff(name string, of func(*Definition) *bool) []key { return one(name, boolean, of) }

// both returns a key for both armies, and its White and Black forms. They go where the name has "%s", or at its end.
func both[T any](name string, parse parser[T], of func(*Definition) *[2]T) []key {
	before, after, _ := strings.Cut(name, "%s")
	pair := func(d *Definition, text string) ([2]T, error) {
		value, err := parse(d, text)
		return [2]T{value, value}, err
	}
	keys := one(before+after, pair, of)
	for army, seat := range rules.WhiteAndBlack() {
		keys = append(keys, key{before + seat.Name + after, field(parse, func(d *Definition) *T { return &of(d)[army] })})
	}
	return keys
}

// together returns keys that each set two fields.
func together(first, second []key) (keys []key) {
	for i, k := range first {
		keys = append(keys, key{k.name, func(d *Definition, text string) error { return cmp.Or(k.set(d, text), second[i].set(d, text)) }})
	}
	return keys
}

// Keys returns the name of every key.
func Keys() (names []string) {
	for _, k := range keys() {
		names = append(names, k.name)
	}
	return names
}

// keys returns every key, in the order in which they apply, whatever their order in a section: the
// board and the pieces first, and a general key before those that refine it.
var keys = sync.OnceValue(func() []key {
	return slices.Concat(boardKeys(), pieceKeys(), pawnKeys(), promotionKeys(), castlingKeys(), dropKeys(), dutyKeys(), endingKeys(), xboardKeys(), editionKeys())
})

func boardKeys() []key {
	return slices.Concat(
		one("maxFile", width, func(d *Definition) *int { return &d.Files }),
		one("maxRank", number(1, MaxRanks), func(d *Definition) *int { return &d.Ranks }),
		one("startFen", anyText, func(d *Definition) *string { return &d.StartFEN }),
		onOff("chess960", func(d *Definition) *bool { return &d.Chess960 }),
	)
}

func pieceKeys() []key {
	var letters, regions []key
	for _, t := range InFairyOrder() {
		letters = append(letters, key{t.Key(), func(d *Definition, text string) error { return d.definePiece(t, text) }})
		region := func(d *Definition, text string) (Region, error) {
			cells, err := d.region(text)
			if text == "-" {
				cells = Everywhere()
			}
			if err == nil && !d.has(t) {
				err = slipf("it has no effect, since the game has no %s", t.Key())
			}
			return cells, err
		}
		regions = append(regions, both("mobilityRegion%s"+capitalised(t.Key()), region, func(d *Definition) *[2]Region { return &d.Pieces[t].Mobility })...)
	}
	value := number(-maxNumber, maxNumber)
	return slices.Concat(letters, regions, []key{
		{namesKey, (*Definition).namePieces},
		{"pieceValueMg", perPiece(value, func(p *Piece) *int { return &p.Value[0] })},
		{"pieceValueEg", perPiece(value, func(p *Piece) *int { return &p.Value[1] })},
	})
}

func pawnKeys() []key {
	pawnTypes := func(d *Definition, text string) error {
		types, err := d.types(text)
		pair := [2]Types{types, types}
		d.PromotionPawnTypes, d.EnPassantTypes, d.NMoveRuleTypes = pair, pair, pair
		last, _ := d.lastPiece(text)
		d.MainPawn = [2]Type{last, last}
		return err
	}
	return slices.Concat(
		[]key{{"pawnTypes", pawnTypes}},
		onOff("doubleStep", func(d *Definition) *bool { return &d.DoubleStep }),
		both("doubleStepRegion", (*Definition).region, func(d *Definition) *[2]Region { return &d.DoubleStepRegion }),
		both("tripleStepRegion", (*Definition).region, func(d *Definition) *[2]Region { return &d.TripleStepRegion }),
		both("enPassantRegion", (*Definition).region, func(d *Definition) *[2]Region { return &d.EnPassantRegion }),
		both("enPassantTypes", (*Definition).types, func(d *Definition) *[2]Types { return &d.EnPassantTypes }),
		one("soldierPromotionRank", (*Definition).rank, func(d *Definition) *int { return &d.SoldierPromotionRank }),
	)
}

func promotionKeys() []key {
	return slices.Concat(
		both("promotionRegion", (*Definition).region, func(d *Definition) *[2]Region { return &d.PromotionRegion }),
		together(
			both("promotionPawnTypes", (*Definition).types, func(d *Definition) *[2]Types { return &d.PromotionPawnTypes }),
			both("promotionPawnTypes", (*Definition).lastPiece, func(d *Definition) *[2]Type { return &d.MainPawn })),
		both("promotionPieceTypes", (*Definition).promotionTargets, func(d *Definition) *[2]Types { return &d.PromotionPieceTypes }),
		[]key{
			{"promotionLimit", perPiece(number(0, maxNumber), func(p *Piece) *int { return &p.PromotionLimit })},
			{"promotedPieceType", perPiece((*Definition).promotionTarget, func(p *Piece) *Type { return &p.Promoted })},
		},
		onOff("mandatoryPawnPromotion", func(d *Definition) *bool { return &d.MandatoryPawnPromotion }),
		onOff("mandatoryPiecePromotion", func(d *Definition) *bool { return &d.MandatoryPiecePromotion }),
	)
}

func castlingKeys() []key {
	file := (*Definition).file
	return slices.Concat(
		onOff("castling", func(d *Definition) *bool { return &d.Castling.Allowed }),
		onOff("castlingDroppedPiece", func(d *Definition) *bool { return &d.Castling.DroppedPiece }),
		one("castlingRank", (*Definition).rank, func(d *Definition) *int { return &d.Castling.Rank }),
		one("castlingKingFile", file, func(d *Definition) *int { return &d.Castling.KingFile }),
		one("castlingKingsideFile", file, func(d *Definition) *int { return &d.Castling.TargetFiles[0] }),
		one("castlingQueensideFile", file, func(d *Definition) *int { return &d.Castling.TargetFiles[1] }),
		one("castlingRookKingsideFile", file, func(d *Definition) *int { return &d.Castling.RookFiles[0] }),
		one("castlingRookQueensideFile", file, func(d *Definition) *int { return &d.Castling.RookFiles[1] }),
		both("castlingKingPiece", (*Definition).piece, func(d *Definition) *[2]Type { return &d.Castling.King }),
		both("castlingRookPieces", (*Definition).types, func(d *Definition) *[2]Types { return &d.Castling.Rooks }),
	)
}

func dropKeys() []key {
	return slices.Concat(
		onOff("pieceDrops", func(d *Definition) *bool { return &d.Drops.Allowed }),
		onOff("capturesToHand", func(d *Definition) *bool { return &d.Drops.CapturesToHand }),
		both("dropRegion", (*Definition).region, func(d *Definition) *[2]Region { return &d.Drops.Region }),
		[]key{olderDropRegion(rules.White), olderDropRegion(rules.Black)},
		onOff("dropLoop", func(d *Definition) *bool { return &d.Drops.Loop }),
		onOff("dropChecks", func(d *Definition) *bool { return &d.Drops.Checks }),
		one("dropNoDoubled", (*Definition).optionalPiece, func(d *Definition) *Type { return &d.Drops.NoDoubled }),
		one("dropNoDoubledCount", number(0, maxNumber), func(d *Definition) *int { return &d.Drops.NoDoubledCount }),
		onOff("firstRankPawnDrops", func(d *Definition) *bool { return &d.Drops.FirstRankPawns }),
		onOff("promotionZonePawnDrops", func(d *Definition) *bool { return &d.Drops.PromotionZonePawns }),
		onOff("immobilityIllegal", func(d *Definition) *bool { return &d.Drops.ImmobilityIllegal }),
		onOff("shogiPawnDropMateIllegal", func(d *Definition) *bool { return &d.Drops.ShogiPawnMateIllegal }),
	)
}

// olderDropRegion returns whiteDropRegion or blackDropRegion, which gives way to its newer name.
func olderDropRegion(army rules.Army) key {
	seat := rules.WhiteAndBlack()[army].Name
	return key{strings.ToLower(seat) + "DropRegion", func(d *Definition, text string) error {
		region, err := d.region(text)
		if d.FirstEdition || !d.states("dropRegion"+seat) {
			d.Drops.Region[army] = region
		}
		return err
	}}
}

func dutyKeys() []key {
	return slices.Concat(
		onOff("checking", func(d *Definition) *bool { return &d.Checking }),
		onOff("mustCapture", func(d *Definition) *bool { return &d.MustCapture }),
		onOff("blastOnCapture", func(d *Definition) *bool { return &d.Blast }),
		onOff("flyingGeneral", func(d *Definition) *bool { return &d.FlyingGeneral }),
		both("pass", boolean, func(d *Definition) *[2]bool { return &d.Pass }),
	)
}

func endingKeys() []key {
	count := number(0, maxNumber)
	extinctionValue := func(d *Definition, text string) (err error) {
		d.Extinction.Ends = !strings.EqualFold(text, "none")
		if d.Extinction.Ends {
			d.Extinction.Value, err = verdict(d, text)
		}
		return err
	}
	return slices.Concat(
		one("checkmateValue", verdict, func(d *Definition) *rules.Verdict { return &d.CheckmateValue }),
		one("stalemateValue", verdict, func(d *Definition) *rules.Verdict { return &d.StalemateValue }),
		one("nMoveRule", count, func(d *Definition) *int { return &d.NMoveRule }),
		both("nMoveRuleTypes", (*Definition).types, func(d *Definition) *[2]Types { return &d.NMoveRuleTypes }),
		one("nFoldRule", repetitions, func(d *Definition) *int { return &d.NFoldRule }),
		one("nFoldValue", verdict, func(d *Definition) *rules.Verdict { return &d.NFoldValue }),
		onOff("nFoldValueAbsolute", func(d *Definition) *bool { return &d.NFoldValueAbsolute }),
		onOff("perpetualCheckIllegal", func(d *Definition) *bool { return &d.PerpetualCheckIllegal }),
		one("chasingRule", either("none", "axf"), func(d *Definition) *bool { return &d.Chasing }),
		onOff("impasseRule", func(d *Definition) *bool { return &d.Impasse }),
		onOff("checkCounting", func(d *Definition) *bool { return &d.CheckCounting }),

		[]key{{"extinctionValue", extinctionValue}},
		onOff("extinctionClaim", func(d *Definition) *bool { return &d.Extinction.Claim }),
		onOff("extinctionPseudoRoyal", func(d *Definition) *bool { return &d.Extinction.PseudoRoyal }),
		one("extinctionPieceTypes", (*Definition).types, func(d *Definition) *Types { return &d.Extinction.Types }),
		one("extinctionPieceCount", count, func(d *Definition) *int { return &d.Extinction.Count }),
		one("extinctionOpponentPieceCount", count, func(d *Definition) *int { return &d.Extinction.OpponentCount }),

		both("flagPiece", (*Definition).optionalPiece, func(d *Definition) *[2]Type { return &d.Flag.Piece }),
		both("flagRegion", (*Definition).region, func(d *Definition) *[2]Region { return &d.Flag.Region }),
		one("flagPieceCount", count, func(d *Definition) *int { return &d.Flag.Count }),
		onOff("flagPieceBlockedWin", func(d *Definition) *bool { return &d.Flag.BlockedWin }),
		onOff("flagMove", func(d *Definition) *bool { return &d.Flag.Move }),
		onOff("flagPieceSafe", func(d *Definition) *bool { return &d.Flag.Safe }),
	)
}

func xboardKeys() []key {
	matching := func(pattern, wanted string) parser[string] {
		syntax := regexp.MustCompile(pattern)
		return func(_ *Definition, text string) (string, error) {
			if !syntax.MatchString(text) {
				return "", fmt.Errorf("%.40q is not %s", text, wanted)
			}
			return text, nil
		}
	}
	return slices.Concat(
		one("variantTemplate", matching(`^[a-z0-9]+$`, "the name of one of XBoard's games, such as fairy or shogi"),
			func(d *Definition) *string { return &d.XBoard.Template }),
		one("pieceToCharTable", matching(`^[-A-Za-z.+~^*=!']+$`, "a row of pieces' letters and dots"),
			func(d *Definition) *string { return &d.XBoard.PieceToChar }),
		one("pocketSize", number(0, 99), func(d *Definition) *int { return &d.XBoard.PocketSize }),
	)
}
