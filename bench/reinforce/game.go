package reinforce

import (
	"math/rand/v2"

	"oddboard/engine"
	"oddboard/engine/rules"
	"oddboard/engine/search"
	"oddboard/engine/search/paranoid"
	"oddboard/eval/train"
)

const (
	longestGame = 2000 // plies
	// leagueShare of the games are against the built-in evaluation. The rest are self-play.
	leagueShare = 0.2
	// enterprisingShare of the network's players take risks, so that it learns what they cost.
	enterprisingShare = 0.3
	// leavingShare of the self-play loses players at random, since few games would otherwise get down to two.
	leavingShare       = 0.5
	secondLeavingShare = 2.0 / 3 // of those games
	// mostExploration is the highest share of a game's moves that are chosen with loud noise.
	mostExploration = 0.04
	quietNoise      = 8
)

var loudNoises = []int{50, 100, 200, 600}

// game is one game being played.
type game struct {
	variant  *rules.Variant
	random   *rand.Rand
	pos      rules.Melee
	trail    rules.Trail
	tempers  []paranoid.Temper // by player
	learners rules.Armies
	episode  *train.Episode

	exploration float64
	departures  []int // the plies at which a player leaves
}

// played is what came of a game.
type played struct {
	examples []train.Example
	plies    int
	league   bool
	wins     float64 // in a league game, the network's part of first place, where 1 is its even share
}

func newGame(f form, network engine.Scorer, outlook train.Outlook, random *rand.Rand) *game {
	v := f.variant
	g := &game{variant: v, random: random, pos: v.Start().(rules.Melee)}
	g.trail.Push(g.pos.State())
	evaluator := network.NewEvaluator(g.pos)
	for range v.Players() {
		g.tempers = append(g.tempers, paranoid.Temper{Evaluator: evaluator, Enterprising: random.Float64() < enterprisingShare})
	}
	if random.Float64() < leagueShare {
		g.joinLeague(f.builtIn)
	} else {
		g.planSelfPlay()
	}
	g.episode = train.NewEpisode(v, g.pos, evaluator.(rules.MeleeEvaluator), g.learners, outlook)
	return g
}

// joinLeague leaves the network one player, and gives the others to a rival.
func (g *game) joinLeague(rival engine.Scorer) {
	learner, evaluator := g.random.IntN(len(g.tempers)), rival.NewEvaluator(g.pos)
	for army, seat := range g.variant.Seats {
		if seat.Player == learner {
			g.learners |= rules.Army(army).Set()
		} else {
			g.tempers[seat.Player] = paranoid.Temper{Evaluator: evaluator}
		}
	}
}

func (g *game) planSelfPlay() {
	const apart = 400 // the most plies from one departure to the next
	g.learners, g.exploration = g.pos.Survey().Living, mostExploration*g.random.Float64()
	if g.random.Float64() < leavingShare {
		g.departures = []int{g.random.IntN(apart)}
		if g.random.Float64() < secondLeavingShare {
			g.departures = append(g.departures, g.departures[0]+1+g.random.IntN(apart))
		}
	}
}

func (g *game) play(reflex *paranoid.Reflex) played {
	p := played{league: g.learners != g.pos.Survey().Living}
	g.openAtRandom()
	end := g.outcome()
	for ; !end.Over() && p.plies < longestGame && g.pos.Survey().Living&g.learners != 0; end = g.outcome() {
		if len(g.departures) > 0 && g.departures[0] == p.plies {
			g.depart()
		} else {
			g.move(reflex)
		}
		p.plies++
	}
	if p.plies == longestGame && !end.Over() {
		g.episode.Stray()
	}
	if !end.Over() {
		end = g.pos.Outcome(rules.MoveCount)
	}
	p.examples = g.episode.Examples(end)
	p.wins = end.Share(g.variant, g.variant.Seats[g.learners.First()].Player) * float64(len(g.tempers))
	return p
}

func (g *game) openAtRandom() {
	const mostRounds = 4
	armies := len(g.variant.Seats)
	for plies := armies + g.random.IntN(mostRounds*armies); plies > 0 && !g.outcome().Over(); plies-- {
		legal := rules.LegalMoves(g.variant, g.pos)
		g.trail.Push(g.pos.Make(legal[g.random.IntN(len(legal))]))
	}
}

func (g *game) move(reflex *paranoid.Reflex) {
	temper := g.tempers[g.variant.Seats[g.pos.State().Turn].Player]
	temper.Noise = search.Noise{Seed: g.random.Uint64(), Amplitude: quietNoise}
	explores := g.random.Float64() < g.exploration
	if explores {
		temper.Noise.Amplitude = loudNoises[g.random.IntN(len(loudNoises))]
	}
	m := reflex.Choose(g.variant, g.pos, &g.trail, temper)
	g.episode.Observe(m)
	if explores {
		g.episode.Stray()
	}
	g.trail.Push(g.pos.Make(m))
}

// depart removes a player at random, unless that would end the game.
func (g *game) depart() {
	g.departures = g.departures[1:]
	mover := g.pos.State().Turn
	players := append(g.variant.Voters(mover, g.pos.Survey().Living), mover)
	if leaver, mayLeave := g.pos.(rules.Leaver); mayLeave && len(players) > 2 {
		g.episode.Stray()
		g.trail.Push(leaver.Leave(g.variant.Side(players[g.random.IntN(len(players))])))
	}
}

func (g *game) outcome() rules.Outcome { return rules.Result(g.variant, g.pos, &g.trail) }
