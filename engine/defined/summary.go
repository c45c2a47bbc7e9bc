package defined

import (
	"fmt"
	"strings"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
)

var verdictWords = map[rules.Verdict]string{rules.Loss: "loses", rules.Draw: "draws", rules.Win: "wins"}

// summary tells people the rules, other than how the pieces move, in a sentence for each.
func (g *Game) summary() (sentences []string) {
	def := &g.def
	say := func(applies bool, format string, args ...any) {
		if applies {
			sentences = append(sentences, fmt.Sprintf(format, args...))
		}
	}
	royal := def.Pieces[definition.King].Letter != 0 || def.Extinction.PseudoRoyal
	say(royal && def.Checking, "A player who is checkmated %s.", verdictWords[def.CheckmateValue])
	say(royal && !def.Checking, "No move may give check.")
	say(def.CheckCounting, "A player also wins by giving the number of checks that the position states.")
	for army, seat := range rules.WhiteAndBlack() {
		pieces := g.namesOf(def.Flag.Piece[army].Set())
		say(def.Flag.Region[army] != definition.Region{}, "%s wins by bringing %d of these to the goal: %s.", seat.Name, def.Flag.Count, pieces)
	}
	drawsLevel := def.Flag.Piece[rules.Black] == definition.King || def.Former.FlagRace
	say(def.Flag.Move && drawsLevel, "If White arrives first, Black has one move in which to draw by arriving too.")
	say(def.Flag.Move && !drawsLevel, "The other player then has one move in which to capture it.")
	say(def.Flag.Safe && !def.Flag.Move, "It wins only once it is not attacked there.")
	extinction := &def.Extinction
	say(def.Extinguishes(), "A player who is down to %d of one of these %s: %s.",
		extinction.Count, verdictWords[extinction.Value], g.namesOf(extinction.Types))
	say(extinction.Ends && extinction.Claim, "That player has one move in which to do the same to the other, if that is possible.")
	say(extinction.PseudoRoyal, "The last of one of these may not be left in check: %s.", g.namesOf(extinction.Types))
	say(true, "A player who has no move, and is not in check, %s.", verdictWords[def.StalemateValue])
	say(def.MustCapture, "A player who can capture must do so.")
	say(def.Blast, "A capture blows up the captor too, and every piece next to it that is no pawn.")
	say(def.Blast && extinction.PseudoRoyal, "No capture may blow up one's own royal piece, so two that touch are not in check.")
	say(def.FlyingGeneral, "The Kings may not face each other along an empty line.")
	say(def.Pass != [2]bool{}, "A pass is a move of the King to its own cell.")
	say(def.Pass == [2]bool{true, true} && !def.Former.EndlessPasses, "Two passes in a row draw the game.")
	say(g.castlesAtAll(), "The game has castling.")
	for army, seat := range rules.WhiteAndBlack() {
		choices := g.namesOf(def.PromotionPieceTypes[army])
		say(g.mainPawn(rules.Army(army)) != definition.NoType && choices != "", "%s's pawns promote to one of these: %s.", seat.Name, choices)
	}
	say(g.format.Marks, "A piece that has a promoted form can take it on a move into, within or out of its promotion zone.")
	say(def.Drops.CapturesToHand, "A captured piece goes to its captor's hand.")
	say(def.Drops.Allowed, "Instead of moving, a player may drop a piece from the hand on an empty cell.")
	say(def.Drops.Allowed && def.Drops.NoDoubled != definition.NoType, "These are not dropped on a file that has %d already: %s.",
		def.Drops.NoDoubledCount, g.namesOf(def.Drops.NoDoubled.Set()))
	say(def.Drops.Allowed && !def.Drops.Checks, "No drop may give check.")
	say(def.Drops.Allowed && def.Drops.ShogiPawnMateIllegal, "A pawn may not be dropped to give mate.")
	say(def.Drops.ImmobilityIllegal, "No piece may go where it could never move again.")
	loser := "the player to move"
	if def.NFoldValueAbsolute {
		loser = "White"
	}
	say(def.NFoldRule > 0, "When a position occurs %d times, %s %s.", def.NFoldRule, loser, verdictWords[def.NFoldValue])
	say(def.NFoldRule > 0 && def.PerpetualCheckIllegal, "A player who repeats it by giving check with every move loses.")
	say(def.NFoldRule > 0 && def.Chasing, "A player who repeats it by threatening to win the same piece with every move loses.")
	say(def.Impasse, "A player wins by impasse who is to move, is not in check, has the King and %d other pieces in the promotion zone, and has %d points "+
		"there and in hand, or %d as Black. A Rook or a Bishop counts %d, and any other piece 1.", impassePieces, impassePoints+1, impassePoints, majorPoints)
	say(def.NMoveRule > 0, "The game is drawn after %d moves by each player without progress, such as a capture.", def.NMoveRule)
	return sentences
}

func (g *Game) namesOf(types definition.Types) string {
	if types.Has(definition.AnyType) {
		return "pieces of any kind"
	}
	var names []string
	for _, kind := range g.kinds[1:] {
		if kind.isPlain() && types.Has(kind.Type) {
			names = append(names, g.nameOf(kind))
		}
	}
	return strings.Join(names, ", ")
}
