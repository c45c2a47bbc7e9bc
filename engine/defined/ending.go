package defined

import (
	"fmt"
	"math"

	"oddboard/engine/defined/definition"
	"oddboard/engine/rules"
	"oddboard/internal/boolean"
)

// The reasons that only defined games have.
const (
	Extinction rules.Reason = "extinction"
	Flag       rules.Reason = "reaching the goal"
	CheckCount rules.Reason = "the count of checks"
	TwoPasses  rules.Reason = "two passes"
)

type endingTables struct {
	// withoutMoves holds what having no move means, out of check and in it.
	withoutMoves [2]rules.Status
	quietLimit   int32
	hasGoals     bool // the game can end while there are moves
	passesEnd    bool // two in a row draw

	extinctionTables
	flagTables
	materialTables
}

func (t *Tables) buildEndings() {
	t.withoutMoves = [2]rules.Status{t.def.StalemateValue.Ending(), t.def.CheckmateValue.Ending() | rules.InCheck}
	t.quietLimit = math.MaxInt32
	if t.def.NMoveRule > 0 {
		t.quietLimit = int32(2 * t.def.NMoveRule)
	}
	t.buildExtinction()
	t.buildFlags()
	t.hasGoals = t.def.CheckCounting || t.extinguishes || t.hasFlags
	t.buildMaterial()
	t.passesEnd = t.def.Pass == [2]bool{true, true} && !t.def.Former.EndlessPasses
	t.hasGoals = t.hasGoals || t.passesEnd
}

func (g *Game) repetitionRule() rules.RepetitionRule {
	if g.def.NFoldRule == 0 {
		return rules.RepetitionRule{Leeway: math.MaxInt32 - 3}
	}
	rule := rules.RepetitionRule{Leeway: g.def.NFoldRule - 3, Verdicts: [2]rules.Verdict{g.def.NFoldValue, g.def.NFoldValue}}
	rule.Overrules = g.def.FirstEdition
	if g.def.NFoldValueAbsolute {
		rule.Verdicts[rules.Black] = -g.def.NFoldValue
	}
	return rule
}

// winsByRunningOut reports whether an army wins once it is rid of some pieces, or of its moves.
func (g *Game) winsByRunningOut() bool {
	return g.def.Extinction.Ends && g.def.Extinction.Value == rules.Win || g.def.StalemateValue == rules.Win && !g.hasKings()
}

func (g *Game) hasKings() bool { return g.def.Pieces[definition.King].Letter != 0 }

// PlaysToLose reports whether that is the main aim. It is not where the enemy can spare those pieces, and mate with the rest.
func (g *Game) PlaysToLose() bool {
	return g.winsByRunningOut() && (g.def.MustCapture || !g.hasKings() || g.def.CheckmateValue != rules.Loss)
}

func (g *Game) movesCanLose() bool {
	def := &g.def
	return g.winsByRunningOut() || def.StalemateValue == rules.Win || def.CheckmateValue == rules.Win || def.Flag.Move || def.Flag.Safe || def.Extinction.Claim ||
		def.Blast && def.Extinction.Ends && !def.Extinction.PseudoRoyal
}

// judge sets the status of a frame.
func (p *Position) judge(f *Frame, checked bool) rules.State {
	f.status = p.withoutMoves[boolean.Int(checked)]
	if p.hasGoals {
		f.status |= rules.Passed * rules.Status(boolean.Int(f.passes > 0))
		if verdict, reason := p.decision(); reason != "" {
			f.status = f.status&(rules.InCheck|rules.Passed) | rules.Decided | verdict.Ending()
			return f.state()
		}
		if p.hasFlags && p.canArrive(f.turn.Other()) {
			f.status |= rules.Outrun
		}
	}
	count := rules.MoveCountStatus(f.quiet, p.quietLimit)
	if count&rules.Exhausted != 0 && p.def.Chasing {
		count = rules.MoveCountStatus(f.quiet-p.excusedPlies(f.quiet), p.quietLimit)
	}
	f.status |= count
	if p.def.Impasse && !checked && p.canDeclare(f) {
		f.status |= rules.Declared
	}
	if p.onlyMateWins && p.isBarren() {
		f.status |= rules.Barren
	}
	if p.mustCapture() {
		f.status |= rules.MustCapture
	}
	return f.state()
}

// decision returns the mover's verdict and its reason if a goal has been reached, and no reason if none has.
func (p *Position) decision() (rules.Verdict, rules.Reason) {
	if verdict, over := p.extinction(); over {
		return verdict, Extinction
	}
	if verdict, over := p.flagRace(); over {
		return verdict, Flag
	}
	switch f := p.Board(); {
	case p.def.CheckCounting && f.checks[f.turn.Other()&1] == 0:
		return rules.Loss, CheckCount
	case p.def.CheckCounting && f.checks[f.turn&1] == 0:
		return rules.Win, CheckCount
	case f.passes == 2:
		return rules.Draw, TwoPasses
	}
	return rules.Draw, ""
}

// Outcome implements rules.Judge. It names the rules of repetition and move count by their own numbers.
func (p *Position) Outcome(reason rules.Reason) rules.Outcome {
	f, verdict := p.Board(), rules.Draw
	switch {
	case f.status&rules.Decided != 0:
		verdict, reason = p.decision()
	case reason == rules.Repetition && p.def.NFoldRule != 3:
		reason = rules.Reason(fmt.Sprintf("%d-fold repetition", p.def.NFoldRule))
	case reason == rules.MoveCount && p.def.NMoveRule != 50:
		reason = rules.Reason(fmt.Sprintf("%d-move rule", p.def.NMoveRule))
	}
	return rules.Outcome{Reason: reason, Places: verdict.Places(f.turn)}
}
