package defined

import (
	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// castlingWarnings is for the opening position.
func (p *Position) castlingWarnings() []definition.Fault {
	def := &p.def
	if def.Castling.Allowed && len(p.castlingField()) < len(p.start.Castling) {
		const cause = "the castling rights %s are not all possible, though Fairy-Stockfish may keep them; check the castling keys, or write -"
		return []definition.Fault{def.Differ("startFen", cause, p.start.Castling)}
	}
	for right := range p.Board().rights.rooks {
		if cause := p.castlingQuirk(right); cause != "" && def.FitsFairy() {
			return []definition.Fault{def.Differ("startFen", "%s", cause)}
		}
	}
	return nil
}

// castlingQuirk says how Fairy-Stockfish reads or writes a right otherwise, if it does.
func (p *Position) castlingQuirk(right int) string {
	if !p.Board().rights.has(right) {
		return ""
	}
	m, army, kings := p.castling(right), rules.Army(right/2), 0
	for file := range p.def.Files {
		c, _ := p.castlingCell(army, file)
		kings += boolean.Int(p.isCastlingKing(army, c))
	}
	switch target, _, _ := p.castlingTargets(right); {
	case kings > 1 && (p.def.Chess960 || p.square(m.From()).File != p.def.Castling.KingFile):
		return "several pieces could castle as the king, and Fairy-Stockfish may choose another or none"
	case target == m.From() && !p.def.Chess960:
		return "a king that castles without moving is written as going to its rook, and by Fairy-Stockfish as going nowhere; write chess960 = true"
	case p.def.Chess960 && p.square(m.To()).File == 'k'-'a' && m.To() != p.outerRook(army, right%2, m.From()):
		return "K means the rook on the k-file, and in Fairy-Stockfish the outermost"
	}
	return ""
}

func (g *Game) countWarnings() []definition.Fault {
	switch counts := g.start.Checks; {
	case !g.def.CheckCounting:
	case counts == suddenDeath:
		return []definition.Fault{g.def.Warn("startFen", `the first check wins, since it does not say how many do, as in "w KQkq - 3+3 0 1"`)}
	case max(counts[rules.White], counts[rules.Black]) > 9 && g.def.FitsFairy():
		return []definition.Fault{g.def.Differ("startFen", "Fairy-Stockfish misreads a count of more than 9 checks")}
	}
	return nil
}
