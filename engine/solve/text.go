package solve

import (
	"fmt"
	"slices"
	"strings"
)

// maxListed is how many moves the text names together. Har Meggido may have thousands of like drops.
const maxListed = 12

// layout writes a Solution as problemists do, with the attacker's first move as number 1.
type layout struct {
	strings.Builder
	named bool // each move has its army's name, since more than two take turns
}

// Text lays out the tries, the keys with their variations, and the verdict.
func (s *Solution) Text() string {
	l := layout{named: s.armies > 2}
	for _, try := range s.Tries {
		fmt.Fprintf(&l, "Try: %s?%s but %s!\n", l.moves(1, try), l.menace(1, try, ","), l.moves(1, try.Replies...))
	}
	if len(s.Tries) > 0 {
		l.WriteByte('\n')
	}
	for _, key := range s.Keys {
		fmt.Fprintf(&l, "Key: %s! (mate in %d)%s\n", l.moves(1, key), key.Mate, l.menace(1, key, ""))
		l.replies(key, 1, 1)
		if len(key.Replies) > 0 {
			l.WriteByte('\n')
		}
	}
	l.WriteString(s.sentence() + "\n")
	return l.String()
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
		rest := layout{named: l.named}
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
	case len(defence.Replies) == 0:
		l.WriteString(" and the game is won\n")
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
		fmt.Fprintf(l, " and mates in %d more\n", first.Mate-1)
	case len(first.Replies) == 1 && !first.Replies[0].attacking:
		l.WriteString(" " + l.unnumbered(first.Replies[0]))
		l.afterDefence(first.Replies[0], number, indent)
	default:
		l.WriteString(l.menace(number, first, "") + "\n")
		l.replies(first, number, indent+1)
	}
}

func (s *Solution) sentence() string {
	switch {
	case s.Verdict == Unfinished && s.Searched == 0:
		return "Unfinished."
	case s.Verdict == Unfinished:
		return fmt.Sprintf("Unfinished: no other move mates in %d or fewer.", s.Searched)
	case s.Outvoted != nil:
		return fmt.Sprintf("No solution: only %s mates in %d, and the voters would choose whatever was proposed with it.", s.Outvoted.SAN, s.Mate)
	case s.Verdict == NoSolution:
		return fmt.Sprintf("No solution: there is no mate in %d.", s.Mate)
	case s.Verdict == Short:
		return fmt.Sprintf("Short: there is a mate in %d.", s.Keys[s.Wanted-1].Mate)
	case s.Verdict == Cooked:
		return fmt.Sprintf("Cooked: %d moves mate in %d.", len(s.Keys), s.Mate)
	case s.Wanted > 1:
		return fmt.Sprintf("Sound: %s,%s is the only proposal that mates in %d.", s.Keys[0].SAN, s.Keys[1].SAN, s.Mate)
	}
	text := fmt.Sprintf("Sound: %s is the only key.", s.Keys[0].SAN)
	// Problemists do not count a dual after a defence that allows a shorter mate.
	duals := slices.DeleteFunc(slices.Clone(s.Keys[0].Replies), func(p Play) bool { return !p.Dual || p.Mate < s.Mate-1 })
	if len(duals) > 0 {
		text += " There is a dual after " + names(duals) + "."
	}
	return text
}
