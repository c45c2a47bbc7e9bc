package montecarlo

import "oddboard/engine/rules"

// value is the result of a simulation.
type value struct {
	shares shares
	bonus  shares  // what each player values besides
	siege  shares  // the part of the shares that is due to a rules.Besieger
	left   players // at the leaf, before any playout
	over   bool    // likewise
}

func (v *value) isWin() bool { return v.left&(v.left-1) == 0 }

// evaluateLeaf values the position at the end of the path.
func (s *thread) evaluateLeaf() value {
	state, living := s.Frames[s.ply].State, s.board.Survey().Living
	v := value{left: s.playersOf[living]}
	if state.Is(rules.Decided) {
		v.left, v.over = only(s.playerOf[state.Turn]), true
	} else if _, repeated := s.Trail.Occurs(2); repeated || state.Is(rules.Exhausted) {
		// What the players repeat once they may repeat again.
		v.over = true
		s.draw(&v)
		return v
	}
	plies := 0
	if s.tactician == nil {
		plies = s.playOut()
	}
	s.appraise(&v, s.Frames[s.ply+plies].State)
	for range plies {
		s.board.Unmake()
	}
	return v
}

// draw is marked down twice as far in an enterprising search, whose games are meant to end.
func (s *thread) draw(v *value) {
	share, markdown := 1/float32(v.left.count()), s.Params.DrawMarkdown
	if s.enterprising != 0 {
		markdown = min(2*markdown, 100)
	}
	for player := range uint8(maxPlayers) {
		if v.left.has(player) {
			v.shares[player], v.bonus[player] = share, -share*float32(markdown)/100
		}
	}
}

func (s *thread) appraise(v *value, state rules.State) {
	living := s.board.Survey().Living
	if state.Is(rules.Decided) {
		v.shares[s.playerOf[state.Turn]] = 1
	} else {
		asked := s.scoreEach(living)
		if s.shareOut(asked, &v.shares); s.besieger != nil && s.besieger.Besiege(asked, &s.scores) {
			plain := v.shares
			s.shareOut(asked, &v.shares)
			for player := range plain {
				v.siege[player] = v.shares[player] - plain[player]
			}
		}
	}
	s.rewardFalls(v, s.playersOf[living])
}

// shareOut turns the scores of one army for each player into shares, and makes those add up.
func (s *thread) shareOut(armies rules.Armies, to *shares) {
	const most = 20 // logits
	total, rivals := float32(0), float32(armies.Count()-1)
	for ; armies != 0; armies = armies.Rest() {
		logit := max(-most, min(float32(s.scores[armies.First()])*s.perUnit, most))
		share := 1 / (1 + float32(rivals*exp(-logit)))
		to[s.playerOf[armies.First()]], total = share, total+share
	}
	for player := range to {
		to[player] /= total
	}
}

// scoreEach sets the scores of one living army for each player, and returns those armies.
func (s *thread) scoreEach(living rules.Armies) (asked rules.Armies) {
	for ; living != 0; living &^= s.sides[living.First()] {
		if asked |= living.First().Set(); s.tactician == nil {
			s.scores[living.First()] = s.judge.EvaluateFor(living.First())
		}
	}
	if s.tactician != nil {
		s.tactician.EvaluateAll(asked, &s.scores)
	}
	return asked
}

// rewardFalls goes beyond the shares, which hardly tell a won game from one that is far ahead. Those who are left welcome
// each rival's fall. One who must fall prefers to take others along, and then a longer life.
func (s *thread) rewardFalls(v *value, left players) {
	const perPlace, perPly = 1e-3, 1e-5
	fallen := s.playersOf[s.living] &^ left
	for player := uint8(0); player < maxPlayers && fallen != 0; player++ {
		if fallen.has(player) {
			v.bonus[player] = float32(perPly*float32(s.ply)) - float32(perPlace*float32(left.count()))
			continue
		}
		// The worth multiplies the odds, so that no fall is better than a win.
		share, worth := v.shares[player], fallWorth(s.playersOf[s.enterprising].has(player))*fallen.count()
		v.bonus[player] = share/(share+float32((1-share)*exp(-float32(float32(worth)*s.perUnit)))) - share
	}
}
