package engine

import (
	"math/rand/v2"

	"oddboard/engine/search"
)

// The range of Options.Skill. MaxSkill is full strength.
const (
	MinSkill = 1
	MaxSkill = len(skills)
)

// skill is a level of play. Zero leaves a limit out.
type skill struct {
	name  string
	depth int
	nodes uint64 // if these outlast the depth, the search goes on until they are spent
	noise int    // the most that a move's reported score is moved by
}

// The levels are few and far apart, so that short matches can show each to beat the one below.
var skills = [...]skill{
	{name: "Beginner", depth: 1, noise: 700},
	{name: "Novice", depth: 1, noise: 260},
	{name: "Casual", depth: 2, noise: 95},
	{name: "Club", depth: 4, noise: 40},
	{name: "Expert", depth: 5, nodes: 6000, noise: 12},
	{name: "Full strength"},
}

// SkillName returns what people call a level from MinSkill to MaxSkill.
func SkillName(level int) string { return skills[level-MinSkill].name }

func (s skill) weaken(r *search.Request, forecast *Forecast) {
	switch {
	case s.nodes > 0:
		r.Limits.Effort, r.Limits.LeastDepth = s.nodes, s.depth
	case r.Limits.Depth <= 0 || r.Limits.Depth > s.depth:
		r.Limits.Depth = s.depth
	}
	r.Noise = forecast.noise(rand.Uint64(), s.noise)
}
