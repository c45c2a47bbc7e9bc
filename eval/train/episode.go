package train

import (
	"math"
	"slices"

	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/eval"
	"oddboard/eval/nnue"
)

// Stakes turns the scores of a game of several players into worths, where a win is 1 and a loss 0.
// They are the search's own, so a network that learns them scores a dead position as the search does a draw.
type Stakes struct {
	scale        int // outlasting a rival doubles the odds of winning
	drawAversion int
}

// NewStakes returns those of a search with some parameters.
func NewStakes(p *search.Parameters) Stakes {
	return Stakes{int(math.Round(float64(p.PlaceWorth) / math.Ln2)), p.DrawAversion}
}

// oddsAgainst returns those of winning with a score of zero.
func oddsAgainst(rivals int) int { return 1 << max(rivals-1, 0) }

func (s Stakes) worth(score, rivals int) float32 {
	return chance(float32(score)/float32(s.scale), oddsAgainst(rivals))
}

// draw returns the worth of drawing with some rivals: a half with one, and little with more.
func (s Stakes) draw(rivals int) float32 { return s.worth(-s.drawAversion*(rivals-1), rivals) }

// Outlook says how far ahead a network learns to see, in moves of each player.
type Outlook struct {
	// Foresight is as in Aim, but of the network's own forecasts: a paranoid search's scores forecast little.
	Foresight float64
	// Horizon is how long, on average, until the hand-written evaluation is asked who stands better, if
	// the game has not ended. Results alone are too rare to learn from, and this way a sooner gain is worth more.
	Horizon float64
}

// Episode follows a game of several players as it is played, and makes examples of it.
type Episode struct {
	Stakes
	Outlook
	variant  *rules.Variant
	profile  *eval.Profile
	pos      rules.Melee
	follower nnue.Follower
	learners rules.Armies
	network  rules.MeleeEvaluator

	anchor   rules.MeleeEvaluator // the hand-written evaluation
	anchored rules.Armies         // those living when it was made
	// headStart is each army's score at the start. Without it, a player with two armies would seem to have won.
	headStart [rules.MaxArmies]int

	plies   int
	moments []moment
}

// moment is a quiet position of an Episode.
type moment struct {
	Example
	ply              int
	forecast, anchor [rules.MaxArmies]float32
	strayed          bool // what follows says nothing of its worth
}

// NewEpisode starts at a game's opening position. The learners are the armies that play by the network.
func NewEpisode(v *rules.Variant, pos rules.Melee, network rules.MeleeEvaluator, learners rules.Armies, o Outlook) *Episode {
	p := eval.ProfileOf(v)
	e := &Episode{
		Stakes: NewStakes(p.Parameters), Outlook: o,
		variant: v, profile: p, pos: pos, follower: p.Inputs.Follow(pos), learners: learners, network: network,
	}
	for army := range rules.Army(len(v.Seats)) {
		e.headStart[army] = e.handWritten(army, pos.Survey().Living)
	}
	return e
}

func (e *Episode) handWritten(army rules.Army, living rules.Armies) int {
	if living != e.anchored {
		e.anchor, e.anchored = e.profile.Terms.NewEvaluator(e.pos).(rules.MeleeEvaluator), living
	}
	return e.anchor.EvaluateFor(army)
}

// Observe takes note of the position, in which a move has been chosen and not yet made.
func (e *Episode) Observe(m rules.Move) {
	const spacing = 3 // between examples, since neighbours are too alike to be worth the time
	e.plies++
	survey := e.pos.Survey()
	if survey.Attacked != 0 || m.IsNoisy() && e.pos.Gain(m) > 0 {
		return
	}
	rivals := rivalsOf(e.pos, e.variant).Count()
	now := moment{ply: e.plies, Example: Example{rivals: uint8(rivals)}}
	for rest := e.learners; rest != 0; rest = rest.Rest() {
		if army := rest.First(); survey.Living&e.variant.Side(army) != 0 {
			now.asked |= army.Set()
			now.forecast[army] = e.worth(e.network.EvaluateFor(army), rivals)
			now.anchor[army] = e.worth(e.handWritten(army, survey.Living)-e.headStart[army], rivals)
		}
	}
	if len(e.moments)%spacing == 0 {
		step := nnue.NewStep()
		e.follower.Step(0, &step)
		var room [128]nnue.Input
		now.inputs, now.phase = slices.Clone(e.follower.Active(room[:0])), uint8(step.Phase)
	}
	e.moments = append(e.moments, now)
}

// Stray marks that the game is about to take a turn that its players would not choose.
func (e *Episode) Stray() {
	if len(e.moments) > 0 {
		e.moments[len(e.moments)-1].strayed = true
	}
}

// Examples ends the episode. If it was cut short for its length, call Stray first.
func (e *Episode) Examples(end rules.Outcome) (examples []Example) {
	winners := len(end.Winners(e.variant))
	for rest := e.learners; rest != 0; rest = rest.Rest() {
		army := rest.First()
		switch {
		case end.Places[army] != 1:
			e.lookBack(army, 0)
		case winners == 1:
			e.lookBack(army, 1)
		default:
			e.lookBack(army, e.draw(winners-1))
		}
	}
	for _, m := range e.moments {
		if m.inputs != nil && m.asked != 0 && !m.strayed {
			examples = append(examples, m.Example)
		}
	}
	return examples
}

// lookBack sets an army's targets, given what the game was worth to it in the end. They are the λ-returns
// of TD(λ), with the trace cut where the game strayed, as in Watkins's Q(λ).
func (e *Episode) lookBack(army rules.Army, ahead float32) {
	var later *moment
	for i := len(e.moments) - 1; i >= 0; i-- {
		now := &e.moments[i]
		if !now.asked.Has(army) {
			continue
		}
		players, moves := float32(now.rivals+1), float32(1)
		if later != nil {
			moves = float32(later.ply-now.ply) / players
		}
		lapse, trust := moves/(moves+float32(e.Horizon)), 1/(1+float32(e.Foresight)*players)
		if now.strayed {
			trust = 1
		}
		now.targets[army] = lapse*now.anchor[army] + (1-lapse)*ahead
		ahead, later = trust*now.forecast[army]+(1-trust)*now.targets[army], now
	}
}
