package checkpoint

import (
	"fmt"
	"time"
)

// Pace is how fast a run plays its games.
type Pace struct {
	resumed, total int // games played before this run say nothing of its pace
	start, told    time.Time
}

// NewPace starts the clock of a run that has some of its games already.
func NewPace(resumed, total int) *Pace { return &Pace{resumed, total, time.Now(), time.Now()} }

// Elapsed returns the time that this run has taken.
func (p *Pace) Elapsed() time.Duration { return time.Since(p.start) }

// Due is true once in ten seconds.
func (p *Pace) Due() bool {
	if time.Since(p.told) < 10*time.Second {
		return false
	}
	p.told = time.Now()
	return true
}

// Count words how many of the games are done.
func (p *Pace) Count(done int) string { return fmt.Sprintf("%d/%d games", done, p.total) }

// Left words the time to go as a further clause, if there is any and it can be told.
func (p *Pace) Left(done int) string {
	if done <= p.resumed || done >= p.total {
		return ""
	}
	left := p.Elapsed() / time.Duration(done-p.resumed) * time.Duration(p.total-done)
	return fmt.Sprintf(", about %v left", left.Round(time.Second))
}
