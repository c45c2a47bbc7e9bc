package solve

import (
	"fmt"
	"slices"
	"strings"

	"oddboard/engine/rules"
)

// maxListed is how many moves the text names together. Har Meggido may have thousands of like drops.
const maxListed = 12

// layout writes a Solution as problemists do, with the attacker's first move as number 1.
type layout struct {
	strings.Builder
	named bool   // each move has its army's name, since more than two take turns
	goal  string // "mate" or "win"
}

// Goal returns the word for what the attacker is to force.
func (s *Solution) Goal() string {
	if s.ByGoal {
		return "win"
	}
	return "mate"
}

// Stipulation says what the player to move is to do, as in "mate in 2" or "be mated in 2".
func (s *Solution) Stipulation() string {
	switch {
	case !s.Defending:
		return fmt.Sprintf("%s in %d", s.Goal(), s.Mate)
	case s.ByGoal:
		return fmt.Sprintf("lose in %d", s.Mate)
	}
	return fmt.Sprintf("be mated in %d", s.Mate)
}

// Text lays out the tries, the keys with their variations, and the verdict.
func (s *Solution) Text() string {
	l := layout{named: s.armies > 2, goal: s.Goal()}
	for _, try := range s.Tries {
		fmt.Fprintf(&l, "Try: %s?%s but %s!\n", l.moves(1, try), l.menace(1, try, ","), l.moves(1, try.Replies...))
	}
	if len(s.Tries) > 0 {
		l.WriteByte('\n')
	}
	for _, key := range s.Keys {
		fmt.Fprintf(&l, "Key: %s! (%s in %d%s)%s\n", l.moves(1, key), l.goal, key.Mate, by(key.End), l.menace(1, key, ""))
		l.replies(key, 1, 1)
		if len(key.Replies) > 0 {
			l.WriteByte('\n')
		}
	}
	if len(s.Defences) > 0 {
		l.replies(Play{Replies: s.Defences}, 1, 0)
		l.WriteByte('\n')
	}
	l.WriteString(s.sentence() + "\n")
	return l.String()
}

func by(end rules.Reason) string {
	if end == "" {
		return ""
	}
	return " by " + string(end)
}

func names(plays []Play) string {
	var sans []string
	for _, play := range plays[:min(len(plays), maxListed)] {
		sans = append(sans, play.SAN)
	}
	if len(plays) > maxListed {
		return fmt.Sprintf("%s and %d more", strings.Join(sans, "/"), len(plays)-maxListed)
	}
	return strings.Join(sans, "/")
}

// moves writes some alternatives of one army, after their number.
func (l *layout) moves(number int, plays ...Play) string {
	if plays[0].attacking {
		return fmt.Sprintf("%d. %s", number, l.unnumbered(plays...))
	}
	return fmt.Sprintf("%d... %s", number, l.unnumbered(plays...))
}

func (l *layout) unnumbered(plays ...Play) string {
	if l.named {
		return plays[0].Army + " " + names(plays)
	}
	return names(plays)
}

func (l *layout) menace(number int, play Play, after string) string {
	switch {
	case play.Threats != nil:
		return " threat: " + l.moves(number+1, play.Threats...) + after
	case play.Zugzwang:
		return " zugzwang" + after
	}
	return ""
}

// replies writes a line for each answer to a move. Defences that fare alike share one.
func (l *layout) replies(play Play, number, indent int) {
	if len(play.Replies) > 0 && play.Replies[0].attacking {
		l.WriteString(strings.Repeat("    ", indent))
		l.continuation(play, number+1, indent)
		return
	}
	var groups [][]Play
	index := map[string]int{}
	for _, defence := range play.Replies {
		rest := layout{named: l.named, goal: l.goal}
		rest.afterDefence(defence, number, indent)
		i, met := index[rest.String()]
		if !met {
			i, groups = len(groups), append(groups, nil)
			index[rest.String()] = i
		}
		groups[i] = append(groups[i], defence)
	}
	for _, group := range groups {
		l.WriteString(strings.Repeat("    ", indent) + l.moves(number, group...))
		l.afterDefence(group[0], number, indent)
	}
}

func (l *layout) afterDefence(defence Play, number, indent int) {
	switch {
	case len(defence.Replies) == 0 && defence.Mate > 0:
		fmt.Fprintf(l, " allows %s in %d\n", l.goal, defence.Mate)
	case len(defence.Replies) == 0 && l.named:
		l.WriteString(" and the game is won" + by(defence.End) + "\n")
	case len(defence.Replies) == 0:
		l.WriteString(" and loses" + by(defence.End) + "\n")
	case defence.Replies[0].attacking:
		l.WriteByte(' ')
		l.continuation(defence, number+1, indent)
	case len(defence.Replies) == 1:
		l.WriteString(" " + l.unnumbered(defence.Replies[0]))
		l.afterDefence(defence.Replies[0], number, indent)
	default:
		l.WriteByte('\n')
		l.replies(defence, number, indent+1)
	}
}

// continuation writes the attacker's replies to a move, and goes on with the first of them.
func (l *layout) continuation(play Play, number, indent int) {
	first := play.Replies[0]
	l.WriteString(l.moves(number, first))
	if others := play.Replies[1:]; play.Dual {
		fmt.Fprintf(l, " (dual %s)", names(others))
	} else if len(others) > 0 {
		fmt.Fprintf(l, " (proposed with %s)", names(others))
	}
	switch {
	case first.Replies == nil && first.Mate > 1:
		fmt.Fprintf(l, " and %ss in %d more\n", l.goal, first.Mate-1)
	case first.End != "":
		l.WriteString(" and wins" + by(first.End) + "\n")
	case len(first.Replies) == 1 && !first.Replies[0].attacking:
		l.WriteString(" " + l.unnumbered(first.Replies[0]))
		l.afterDefence(first.Replies[0], number, indent)
	default:
		l.WriteString(l.menace(number, first, "") + "\n")
		l.replies(first, number, indent+1)
	}
}

func (s *Solution) sentence() string {
	goal := s.Goal()
	switch {
	case s.Over != "":
		return fmt.Sprintf("No solution: the game is already over, by %s.", s.Over)
	case s.Verdict == Unfinished && (s.Searched == 0 || s.Defending):
		return "Unfinished."
	case s.Verdict == Unfinished:
		return fmt.Sprintf("Unfinished: no other move %ss in %d or fewer.", goal, s.Searched)
	case s.Outvoted != nil:
		return fmt.Sprintf("No solution: only %s %ss in %d, and the voters would choose whatever was proposed with it.", s.Outvoted.SAN, goal, s.Mate)
	case s.Escapes != nil:
		return fmt.Sprintf("No solution: there is no %s in %d after %s.", goal, s.Mate, names(s.Escapes))
	case s.Verdict == NoSolution:
		return fmt.Sprintf("No solution: there is no %s in %d.", goal, s.Mate)
	case s.Verdict == Short && s.length() == 0:
		return "Short: every move loses at once."
	case s.Verdict == Short:
		return fmt.Sprintf("Short: there is a %s in %d.", goal, s.length())
	case s.Verdict == Cooked:
		return fmt.Sprintf("Cooked: %d moves %s in %d.", len(s.Keys), goal, s.Mate)
	case s.Defending:
		return fmt.Sprintf("Sound: the best defence allows a %s in %d.", goal, s.Mate)
	case s.Wanted > 1:
		return fmt.Sprintf("Sound: %s,%s is the only proposal that %ss in %d.", s.Keys[0].SAN, s.Keys[1].SAN, goal, s.Mate)
	}
	text := fmt.Sprintf("Sound: %s is the only key.", s.Keys[0].SAN)
	// Problemists do not count a dual after a defence that allows a shorter mate.
	duals := slices.DeleteFunc(slices.Clone(s.Keys[0].Replies), func(p Play) bool { return !p.Dual || p.Mate < s.Mate-1 })
	if len(duals) > 0 {
		text += " There is a dual after " + names(duals) + "."
	}
	return text
}
