package reinforce

import (
	"fmt"
	"time"
)

// progress words how a run is going.
type progress struct {
	games, total, plies int
	start, told         time.Time
	loss                float64 // of the last round

	// Since it last told.
	leagueGames int
	leagueWins  float64
}

func newProgress(total int) *progress {
	return &progress{total: total, start: time.Now(), told: time.Now()}
}

func (p *progress) add(round []played, loss float64) {
	p.games, p.loss = p.games+len(round), loss
	for _, game := range round {
		p.plies += game.plies
		if game.league {
			p.leagueGames, p.leagueWins = p.leagueGames+1, p.leagueWins+game.wins
		}
	}
}

func (p *progress) due() bool { return p.games < p.total && time.Since(p.told) >= time.Minute }

func (p *progress) describe() string {
	p.told = time.Now()
	elapsed := max(p.told.Sub(p.start), time.Microsecond)
	text := fmt.Sprintf("%d/%d games, %d positions, %.0f a second, error %.4f", p.games, p.total, p.plies, float64(p.plies)/elapsed.Seconds(), p.loss)
	if p.leagueGames > 0 {
		text += fmt.Sprintf("; %.2f times an even share of %d games against the built-in evaluation", p.leagueWins/float64(p.leagueGames), p.leagueGames)
	}
	p.leagueGames, p.leagueWins = 0, 0
	if left := p.total - p.games; left > 0 && p.games > 0 {
		text += fmt.Sprintf("; about %v left", (elapsed / time.Duration(p.games) * time.Duration(left)).Round(time.Second))
	}
	return text
}
